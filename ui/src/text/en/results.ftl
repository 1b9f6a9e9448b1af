results-none = No results yet
results-none-text = Every result and warning that Sortie notifies you of stays here, in case you miss the notification.
results-no-service = This desktop has no notification service, so results appear only in the Results list.
results-unread = { $count } unread
results-new = New
results-newer = Newer
results-older = Older
