# Why a route file was refused. One message for each kind of `sortie_wpml::ReadError`.

route-empty = The file is empty. Export or copy the route again.
route-too_large = The file is larger than { $limit_mb } MB. Split the route, or export it without terrain data and reference photos.
route-not_zip = This is not a KMZ file. Export the route as KMZ from DJI Pilot 2 or FlightHub 2.
route-damaged = The file is damaged or was cut short. Export or copy it again.
route-unsupported_packing = The file has a password or an unusual kind of compression. Export it again, or zip it with the standard settings.
route-too_many_entries = The KMZ holds more than { $limit } files. Export the route by itself.
route-unpacks_too_large = The file unpacks to more than { $limit_mb } MB. Split the route, or export it without terrain data and reference photos.
route-packed_too_densely = The file unpacks to more than { $limit } times its size, which no real route does. Export the route again.
route-no_waylines = The KMZ has no flight route (wpmz/waylines.wpml), so it may be a map drawing or a bare template. Open it in DJI Pilot 2 or FlightHub 2 and export it as a route.
route-wrong_folder = The route's files are not in a folder named wpmz, where a dock looks for them. Unzip the file, move template.kml and waylines.wpml into a folder named wpmz, and zip that folder.
route-bad_xml = The route's waylines.wpml is not valid XML, near byte { $offset }. Undo any edit made by hand, or export the route again.
route-nested_too_deep = The route's XML is nested more than { $limit } levels deep, which no real route is. Export the route again.
route-text_too_long = The route's XML has a tag or text longer than { $limit_mb } MB, which no real route has. Export the route again.
route-too_many_elements = The route's XML has more than { $limit } elements in a row with no waypoint, which no real route has. Export the route again.
route-consumer_route = This route names no camera and no safe take-off height, like those made for DJI Fly, so a dock cannot fly it. Plan it for the dock's aircraft in DJI Pilot 2 or FlightHub 2.
route-too_few_waypoints = A route needs at least two waypoints, and this one has { $count }. Add waypoints and export it again.
route-too_many_waypoints = The route has more than { $limit } waypoints. Split it into smaller routes.
route-bad_position = Waypoint { $waypoint } has no readable longitude and latitude. Correct it and export the route again.
route-not_degrees = Waypoint { $waypoint } is at { $longitude }, { $latitude }, which is not a longitude and latitude in degrees. The values may be projected metres, or swapped. Export the route in WGS 84 degrees.
route-bad_height = Waypoint { $waypoint } has no usable height. Give it one and export the route again.
