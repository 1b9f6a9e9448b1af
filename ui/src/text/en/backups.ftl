backups = Backups
backups-text = Sortie backs up its plans, routes and history every day, and keeps the last seven. Those that you make stay until you delete them.
backups-none = There are no backups yet.
backup-now = Back up now
backup-made = The backup is made and checked.
backup-daily = Daily
backup-manual = On request
backup-size = { NUMBER($megabytes, minimumFractionDigits: 1, maximumFractionDigits: 1) } MB

## Restoring

restore = Restore
restore-named = Restore the backup of { $when }
restore-title = Restore the backup of { $when }?
restore-loses = Everything planned, cancelled or flown since then is forgotten. The present database is kept in the data folder, under “replaced”.
restore-holds = Sortie starts again, and launches nothing until you have reviewed the future jobs.
restore-under-way =
    { $count ->
        [one] A flight is under way. It will go on, but you may no longer be able to pause it or call it home from here.
       *[other] { $count } flights are under way. They will go on, but you may no longer be able to pause them or call them home from here.
    }
restore-confirm = Restore and restart
restore-failed = The backup was not restored

## After a restore

review-open = Review future jobs
review-title = Review the future jobs
review-text = These jobs were planned when the backup was made. Cancel any that you have cancelled, moved or flown since. A job whose time passes meanwhile is missed.
review-none = There are no more future jobs.
review-cancel-plan = Cancel its plan
review-later = Keep on hold
review-confirm = Launches may go on
review-done = The hold is lifted.
