## sortie --help

help-sortie = Mission planner for DJI docks. With no command, opens the window.
help-demo = Opens the window on simulated docks, routes and a week of plans. Nothing is kept.
help-serve = Runs the station with no window. Its address and token are in DIR/api.json.
help-route = Imports, lists, exports and inspects routes.
help-backup = Makes, lists and restores backups of a station's database.
help-support-bundle = Packs the logs and the station's state, without secrets, into a zip file, and prints its path.
help-route-inspect = Checks a .kmz route and prints its waypoints, length and estimated duration. Needs no station.
help-json = Print JSON, for scripts
help-backup-create = Writes a checked backup into DIR/backups. The station may be running.
help-backup-list = Lists the backups, newest first.
help-backup-restore = Replaces the database of a stopped station, and keeps the old one in DIR/replaced.
help-backup-name = A name from the list (default: the newest)
help-data = The station's data folder (default: "sortie" in the user's data folder)
help-files = Route files to import as the window opens
help-exit-codes =
    Exit codes:
      0  Done
      1  Refused or failed
      2  The command line is wrong
      3  No station is running on the data folder
      4  The watched job ended without success
      5  The outcome is unknown: look before you try again
      6  The doctor found a problem
help-doctor = Checks brokers, docks, ports, clock, notifications and disk, and says how to fix each.
help-call = Sends any request of the API by its name, and prints the answer.
help-call-method = Such as GetStation. "sortie openapi" lists them all.
help-call-params = Its fields, as JSON
help-completions = Prints a script that completes Sortie's commands in a shell.
help-completions-shell = The shell
help-man = Prints the manual page.
help-man-into = Write a page for each command into this folder instead
help-openapi = Prints the OpenAPI document of the HTTP API.
help-name = Its name
help-yes = Go ahead. Without this, it only says what would happen.
help-which-dock = A dock's serial number or name
help-which-route = A route's id or name
help-which-plan = A plan's id
help-which-job = A job's id
help-broker = Lists, adds and removes MQTT brokers.
help-broker-list = Lists the brokers, with the docks heard on them that have not been added.
help-broker-add = Tests a broker and adds it.
help-broker-url = mqtt://, mqtts://, ws:// or wss://, a host, and perhaps a port
help-broker-username = The user name to log in with
help-broker-password = Read the password from the first line of standard input
help-broker-ca = PEM certificates to trust instead of the system's
help-broker-untested = Add it even if it cannot be reached now
help-broker-remove = Removes a broker with its docks, and cancels their future jobs.
help-dock = Lists, adds, holds and removes docks.
help-dock-list = Lists the docks.
help-dock-show = Shows one dock with its alerts.
help-dock-add = Adds a dock.
help-dock-sn = Its serial number
help-dock-name = Its name (default: the serial number)
help-dock-zone = The time zone where it stands, such as Europe/Berlin
help-dock-broker = The name of the broker that it connects to
help-dock-joining = Shows what to type into DJI Pilot 2, password included, and how far the dock has come.
help-dock-hold = Keeps a dock's jobs on the ground until it is released.
help-dock-release = Lifts a hold on a dock's jobs.
help-dock-remove = Removes a dock and cancels its future jobs. Its history stays.
help-route-list = Lists the routes.
help-route-import = Imports a route file.
help-route-file = A .kmz file
help-route-name = Its name (default: the file's)
help-route-export = Saves a route as a .kmz file, and prints its path.
help-route-export-file = A file that does not exist yet (default: the route's name, in this folder)
help-route-remove = Removes a route that no future job uses.
help-plan = Makes, lists, suspends and cancels plans.
help-plan-list = Lists the plans that have a job ahead, or can still make one.
help-plan-show = Shows one plan.
help-plan-add = Makes a plan. Days and times are local to the dock.
help-plan-now = Fly at once
help-plan-on-demand = Fly whenever "sortie plan start" or a token asks
help-plan-at = Fly at these times: 09:00,14:30 or sunset-30
help-plan-window = Fly between these times, once the battery is ready
help-plan-min-battery = The charge that a flight in a window waits for
help-plan-day = On these days: 2027-03-01, today or tomorrow
help-plan-repeat = On the days of this RFC 5545 rule: "FREQ=WEEKLY;BYDAY=MO,TH;COUNT=8"
help-plan-from = The rule's first day (default: today)
help-plan-rth-altitude = The return altitude above the dock (default: the route's)
help-plan-max-wind = The most wind to launch in
help-plan-preview = Show the jobs and warnings, and store nothing
help-plan-watch = Then follow its first job, as "sortie job watch" does
help-plan-load = Makes a plan from JSON, with any option or step that the API has.
help-plan-file = The file, or - for standard input
help-plan-start = Flies a plan at once.
help-plan-suspend = Takes a plan's waiting jobs off the dock until it is resumed.
help-plan-resume = Brings back a suspended plan's jobs whose time has not passed.
help-plan-cancel = Cancels every job of a plan that has not launched.
help-job = Lists, watches and controls jobs.
help-job-list = Lists jobs by time.
help-job-state = Only those in this state, such as planned or unconfirmed
help-job-from = From 2027-03-01T00:00:00Z on (default: a day ago, unless --plan, --state or --to is given)
help-job-to = Before this instant
help-job-limit = At most so many
help-job-show = Shows one job, and why it is in its state.
help-job-history = Shows each change of a job, with its cause.
help-job-watch = Follows a job and its retries to the end. Exits 0 only on success.
help-job-cancel = Cancels a job that has not launched.
help-job-pause = Pauses a flight.
help-job-resume = Lets a paused flight go on.
help-job-return-home = Brings the aircraft home.
help-job-approve = Gives the approval that a job waits for.
help-job-reject = Refuses the approval that a job waits for.
help-job-step = Which approval, if several wait: before.1
help-job-by = Who decides (default: the pilot on duty)
help-job-note = A note for the history
help-job-settle = Records how an unconfirmed job ended.
help-job-result = succeeded, partial, failed, canceled or missed
help-backup-confirm = Lifts the hold after a restore, once you have reviewed the future jobs.
