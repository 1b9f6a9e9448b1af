plan-new = New plan
plan-create = Create plan
plan-launch = Launch now…
plan-created =
    “{ $plan }” is on the calendar with { $count ->
        [one] 1 job
       *[other] { $count } jobs
    }.
plan-needs =
    { $missing ->
       *[docks] A plan needs a dock to fly from. Add one first.
        [routes] A plan needs a route to fly. Import one first.
    }
plan-needs-action =
    { $missing ->
       *[docks] Go to Docks
        [routes] Go to Routes
    }

## What flies

plan-dock-online = Online · battery { $percent }%
plan-dock-offline = Offline. You can still plan ahead.
plan-return-altitude = Return altitude (m)
plan-return-altitude-hint = Above the dock
plan-positioning = Positioning
positioning =
    { $positioning ->
       *[rtk] RTK
        [gps] GPS
    }
positioning-explained =
    { $positioning ->
       *[rtk] Waits for a precise fix
        [gps] Sooner, less precise
    }
plan-signal-loss-hint = Set in the route file

## When it flies

plan-trigger = Launch
trigger-kind =
    { $kind ->
        [immediate] Immediate
       *[timed] Timed
        [conditional] Conditional
    }
trigger-explained =
    { $kind ->
        [immediate] Takes off as soon as you confirm. The dock must be online and idle.
       *[timed] Takes off at each time, on each chosen day.
        [conditional] Takes off once in each window, as soon as the dock is ready.
    }
plan-days = Days
plan-days-hint = Shift-click to choose a run of days.
days-previous-month = Previous month
days-next-month = Next month
days-clear = Clear
days-chosen =
    { $count ->
        [0] No day chosen
        [one] 1 day chosen
       *[other] { $count } days chosen
    }
plan-times = Times
plan-times-hint = 24-hour, at the dock. Seconds are optional: 14:30 or 14:30:15.
plan-time = Time { $number }
plan-add-time = Add time
plan-remove-time = Remove time { $number }
plan-windows = Windows
plan-windows-hint = 24-hour, at the dock. A window can run past midnight: 22:00–02:00.
plan-window-opens = Window { $number } opens
plan-window-closes = Window { $number } closes
plan-add-window = Add window
plan-remove-window = Remove window { $number }
plan-min-battery = Minimum battery (%)
plan-min-storage = Free storage (MB)

## Preview

preview = Jobs
preview-jobs =
    { $count ->
        [one] Makes 1 job
       *[other] Makes { $count } jobs
    }
preview-skipped = { $count } skipped as past
preview-immediate = Now, once you confirm.
preview-refused = Correct the marked field to see the jobs.
preview-more = Show more ({ $count } left)

## Confirming

plan-warnings-title = Create this plan despite the warnings?
plan-create-anyway = Create anyway
launch-title =
    { $kind ->
       *[immediate] Launch now?
        [timed] The first job is due now
        [conditional] The window is already open
    }
launch-text =
    { $kind ->
       *[other] The aircraft at { $dock } will take off now and fly “{ $route }”.
        [conditional] The aircraft at { $dock } will take off and fly “{ $route }” as soon as it is ready, which may be at once.
    }
launch-check-area = Make sure that the dock’s cover and the air above it are clear.
launch-confirm =
    { $kind ->
       *[other] Launch
        [conditional] Launch when ready
    }

## Cancelling

plan-cancel = Cancel whole plan
plan-cancel-title = Cancel the whole plan?
plan-cancel-text =
    { $count ->
        [one] The one job of “{ $plan }” that has not launched will not fly.
       *[other] The { $count } jobs of “{ $plan }” that have not launched will not fly.
    } This cannot be undone.
plan-cancel-confirm =
    { $count ->
        [one] Cancel 1 job
       *[other] Cancel { $count } jobs
    }
plan-cancel-failed = The plan was not cancelled
plan-canceled =
    { $count ->
        [one] 1 job cancelled
       *[other] { $count } jobs cancelled
    }
plan-still-under-way =
    { $count ->
        [one] One job had already launched. To stop it, open it and select Return home.
       *[other] { $count } jobs had already launched. To stop one, open it and select Return home.
    }
