calendar-today = Today
calendar-previous = Earlier
calendar-next = Later
calendar-view = View
calendar-view-name =
    { $view ->
        [month] Month
       *[week] Week
        [day] Day
        [list] List
    }
calendar-dock-filter = Show jobs of
calendar-all-docks = All docks
calendar-dock-zone = Dock time: { $zone }
calendar-laptop-zone = This computer’s time: { $zone }
calendar-jobs = Jobs
calendar-no-jobs = No jobs in this week
calendar-more = { $count } more
calendar-more-hint = Show { $count } more
calendar-open-day = Open { $day }
calendar-job-summary = { $plan } at { $dock }, { $time }: { $state }

## First run

first-steps = Get to your first flight
first-steps-text = Four steps, and the dock flies by itself.
first-step-done = Done
first-step-title =
    { $step ->
       *[broker] Connect to a broker
        [dock] Add a dock
        [route] Import a route
        [plan] Plan a flight
    }
first-step-text =
    { $step ->
       *[broker] The MQTT broker that your docks dial into, such as Mosquitto or EMQX.
        [dock] Docks that speak on the broker are found for you.
        [route] A .kmz file from DJI Pilot 2, FlightHub 2 or another planner. You can drop it on this window.
        [plan] Select a slot on the calendar, or launch at once.
    }
first-step-heard =
    { $count ->
        [0] Listening for docks…
        [one] 1 dock found
       *[other] { $count } docks found
    }
