network = Docks’ network
network-text = Docks download their routes from this computer. Choose the network that they are on; Sortie listens on no other.
network-address = This computer’s address
network-loopback = This computer only
network-loopback-note = Real docks cannot download routes
network-reaches = { $name } · reaches { $brokers }
network-gone = Not among this computer’s networks now
network-public-host = Address that docks use, if different
network-public-host-hint = A host or host:port, for docks that reach this computer through a port forward.
network-route-url = Docks download routes from { $url }
network-saved = The docks’ network is saved.

theme = Appearance
theme-name =
    { $theme ->
       *[system] System
        [light] Light
        [dark] Dark
    }

about = About
about-version = Version
about-station = Station
about-data-folder = Data folder
about-notifications = Notifications
about-notifications-on = Shown on the desktop, and kept in Results.
about-closing = Closing the window
about-closing-tray = Flights go on from the tray.
about-closing-minimise = This desktop has no tray, so the window is minimised and flights go on.
about-shortcuts = Keyboard
about-shortcuts-list = Ctrl+N new plan · Ctrl+1 to Ctrl+5 screens · Esc close · Ctrl+Q quit
