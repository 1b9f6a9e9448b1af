checks = Checks
checks-dock = Check against the dock
checks-findings = What the checks found
checks-passed = The checks found nothing wrong.

profile = Height profile
profile-none = There is no height profile, since the route does not say what its heights are measured from.
profile-zero =
    Heights above { $zero ->
       *[sea_level] sea level
        [take_off] the take-off
        [ground] the ground
    }
profile-height =
    { NUMBER($metres, maximumFractionDigits: 0) } m above { $zero ->
       *[sea_level] sea level
        [ellipsoid] ellipsoid
        [take_off] take-off
        [ground] ground
    }
profile-clearance = { NUMBER($lowest, maximumFractionDigits: 0) } to { NUMBER($highest, maximumFractionDigits: 0) } m over the ground
profile-geoid = Sea level (EGM96) is at { NUMBER($metres, maximumFractionDigits: 1) } m ellipsoid height

## No-fly areas

areas = No-fly areas
areas-text = Plans that cross an area get a warning. Every dock gets these areas, in place of any from other software, so that its aircraft keeps out of them.
areas-none = There are no areas yet.
areas-map = Map of the no-fly areas
areas-done = Done
areas-at-docks = Docks that are up to date: { $current } of { $all }
area-draw = Draw an area
area-draw-stop = Stop drawing
area-draw-hint = Click each corner, then the first one again.
area-default-name = Area { $number }
area-name-title = Name the no-fly area
area-rename = Rename { $name }
area-remove-text = Aircraft may then fly there, and plans that cross it get no warning.
areas-import = Import areas
areas-import-title =
    { $count ->
        [one] Add one no-fly area?
       *[other] Add { $count } no-fly areas?
    }
areas-not-imported = No areas were imported from “{ $file }”
areas-too-large = The file is larger than { $most } MB. Export only the areas that you need.
areas-only-lines = The file holds only lines. Draw the areas as polygons.
areas-lines-left-out = The file’s lines are left out.
areas-holes-filled = Docks take no holes, so a polygon’s holes become no-fly too.

## Settings

check-settings = Route checks
check-settings-text = What a route is held against before it is planned. A finding is a warning that you confirm.
check-settings-saved = The route checks are saved
check-height-limit = Height limit (m)
check-height-limit-hint = Above the ground. Empty for none.
check-obstacle = Tallest obstacle (m)
check-obstacle-hint = A mast or tree that a return must clear.
check-start = Start within (m)
check-start-hint = From the dock to the first waypoint.
check-battery = Flight time per battery (min)
check-battery-hint = Empty for 25 to 35, by the aircraft.
check-elevation = Elevation file
check-elevation-hint = The full path of a GeoTIFF in WGS 84 or UTM. It is read where it is.
check-datum = Its heights are above
check-datum-hint = Public elevation models use sea level. A model from your own RTK survey often uses the ellipsoid.
check-datum-sea = Sea level
check-datum-ellipsoid = The WGS 84 ellipsoid
