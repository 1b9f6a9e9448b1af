"""A stand-in for a panel's tray. Each line on standard input is the label of a menu item to click, or "?" to list them."""

import sys

from gi.repository import Gio, GLib

WATCHER = "org.kde.StatusNotifierWatcher"
INTERFACE = f"""<node><interface name="{WATCHER}">
  <method name="RegisterStatusNotifierItem"><arg type="s" direction="in"/></method>
  <property name="IsStatusNotifierHostRegistered" type="b" access="read"/>
</interface></node>"""

bus = Gio.bus_get_sync(Gio.BusType.SESSION)
icon = {}


def register(_bus, sender, _path, _interface, _method, arguments, invocation):
    icon.update(owner=sender, path=arguments[0])
    invocation.return_value(None)
    print("registered", flush=True)


def call(path, interface, method, signature, *arguments):
    parameters = GLib.Variant(signature, arguments)
    return bus.call_sync(icon["owner"], path, interface, method, parameters, None, Gio.DBusCallFlags.NONE, -1).unpack()


def click(_source, _condition):
    label = sys.stdin.readline().strip()
    (menu,) = call(icon["path"], "org.freedesktop.DBus.Properties", "Get", "(ss)", "org.kde.StatusNotifierItem", "Menu")
    _revision, (_id, _properties, items) = call(menu, "com.canonical.dbusmenu", "GetLayout", "(iias)", 0, -1, [])
    if label == "?":
        print("menu:", *(properties.get("label", "") for _number, properties, _children in items), sep="|", flush=True)
        return GLib.SOURCE_CONTINUE
    (item,) = [number for number, properties, _children in items if properties.get("label") == label]
    call(menu, "com.canonical.dbusmenu", "Event", "(isvu)", item, "clicked", GLib.Variant("i", 0), 0)
    return GLib.SOURCE_CONTINUE


interface = Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0]
bus.register_object("/StatusNotifierWatcher", interface, register, lambda *_: GLib.Variant("b", True))
Gio.bus_own_name_on_connection(bus, WATCHER, Gio.BusNameOwnerFlags.NONE)
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN, click)
GLib.MainLoop().run()
