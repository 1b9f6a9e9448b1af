map-zoom-in = Zoom in
map-zoom-out = Zoom out
map-fit = Show everything
map-failed = The map cannot be drawn on this computer. It needs WebGL 2: update the system's web view and graphics driver. ({ $reason })
