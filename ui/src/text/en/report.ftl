track = Track
track-title = Track: { $plan }
track-map = Map
track-map-label = The flight seen from above
track-photo-spots = Photo spots ({ $count })
track-areas = Current no-fly areas
track-none = No track was recorded.
track-full = The track reached its limit of points, so its end is missing.
track-gaps =
    { $count ->
        [one] The track has a gap, which is drawn and measured as a straight line.
       *[other] The track has { $count } gaps, which are drawn and measured as straight lines.
    }

## The report

report = Flight report
report-title = Flight report: { $plan }
report-print = Print
report-rehearsal = Rehearsal in the dock’s simulator. This was not a real flight.
report-as-planned = As planned
report-times = Times
report-planned = Planned for
report-no-launch = No launch recorded
report-duration = Duration
report-zone = Time zone
report-map-width = { $width } across, north up
report-distance = Distance flown
report-highest = Highest
report-above = { NUMBER($metres, maximumFractionDigits: 0) } m above take-off
report-battery = From { $first }% to { $last }%
report-weather = Weather at the dock
report-at-launch = At launch
report-worst = Worst in flight
report-range = { $low } to { $high }
report-photo = Photo
report-last-of = the last { $shown } of { $count } entries
report-made = Made by Sortie on { $when }. Job { $id }
