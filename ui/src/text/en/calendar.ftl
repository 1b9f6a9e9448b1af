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
first-steps-text = Three steps, and the dock flies by itself.
first-step-done = Done
first-step-title =
    { $step ->
       *[dock] Join a dock
        [route] Import a route
        [plan] Plan a flight
    }
first-step-text =
    { $step ->
       *[dock] A dock and this computer on one router are all it takes. A guide shows what to type into DJI Pilot 2.
        [route] A .kmz file from DJI Pilot 2, FlightHub 2 or another planner. You can drop it on this window.
        [plan] Select a slot on the calendar, or launch at once.
    }
first-step-finish-joining = Finish joining
