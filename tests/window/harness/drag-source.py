"""A small window from which the files named as arguments can be dragged. Ends with the drag."""

import pathlib
import sys

import gi

gi.require_version("Gdk", "3.0")
gi.require_version("Gtk", "3.0")
from gi.repository import Gdk, Gtk

uris = [pathlib.Path(file).as_uri() for file in sys.argv[1:]]

source = Gtk.EventBox()
source.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
source.drag_source_add_uri_targets()
source.connect("drag-begin", lambda *_: print("dragging", flush=True))
source.connect("drag-data-get", lambda _source, _drag, data, *_: data.set_uris(uris))
source.connect("drag-end", Gtk.main_quit)

window = Gtk.Window(title="Drag source", default_width=100, default_height=100, child=source)
window.move(0, 0)
window.show_all()
Gtk.main()
