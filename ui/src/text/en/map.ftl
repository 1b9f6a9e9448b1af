map-zoom-in = Zoom in
map-zoom-out = Zoom out
map-fit = Show everything
map-failed = The map cannot be drawn on this computer. It needs WebGL 2: update the system's web view and graphics driver. ({ $reason })
map-tiles-failed = { $name } cannot be drawn. { $reason }
map-dismiss = Hide this message
map-hold-control = Hold Ctrl and scroll to zoom
map-hold-command = Hold ⌘ and scroll to zoom
map-two-fingers = Move the map with two fingers
map-of-docks = Map of the docks
map-aircraft-of = The aircraft of { $dock }

map-files = Map files
map-files-text = Your own PMTiles or MBTiles files show streets or aerial images with no internet. Sortie reads them where they lie, and draws later ones on top.
map-file-path = Path of a map file
map-file-hint = You can also drop a file on this window.
map-file-add = Add file
map-file-pick = Choose file…
map-file-added = “{ $file }” is now on the map.
map-file-summary =
    { $kind ->
        [vector] Vector
       *[raster] Images
    }, zoom { $least } to { $most }

map-online = Online map
map-online-text = Image tiles from a server that you may use, drawn under your files. The server learns which places you look at.
map-online-saved = Online map saved
map-address = Tile address
map-address-hint = Leave it empty to switch the online map off.
map-attribution = Attribution
map-attribution-hint = The credit that the provider asks for. It is shown on every map.
map-key = Tile key
map-max-zoom = Highest zoom level
