route-repaired = “{ $name }” was repaired
route-repaired-text = The repaired route is ready to fly. Your own file is unchanged.
route-export = Export “{ $name }” as a .kmz file
route-exported = Saved as { $path }
route-export-show = Show in folder
route-not-exported = The route was not exported
