## sortie --help

help-sortie = Mission planner for DJI docks. With no command, opens the window.
help-demo = Opens the window on simulated docks, routes and a week of plans. Nothing is kept.
help-serve = Runs the station with no window. Its address and token are in DIR/api.json.
help-route = Works with route files.
help-backup = Makes, lists and restores backups of a station's database.
help-support-bundle = Packs the logs and the station's state, without secrets, into a zip file, and prints its path.
help-route-inspect = Checks a .kmz route and prints its waypoints, length and estimated duration.
help-json = Print JSON.
help-backup-create = Writes a checked backup into DIR/backups. The station may be running.
help-backup-list = Lists the backups, newest first.
help-backup-restore = Replaces the database of a stopped station, and keeps the old one in DIR/replaced.
help-backup-name = A name from the list (default: the newest)
help-data = The station's data folder (default: "sortie" in the user's data folder)
