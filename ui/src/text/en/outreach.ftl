outreach-channel = { $channel ->
       *[webhook] Webhook
        [email] E-mail
        [heartbeat] Heartbeat
    }
outreach-webhook-text = Posts alarms, failed or missed flights and docks going offline to a chat or your own system.
outreach-email-text = Mails alarms, failed or missed flights and docks going offline to people who are away.
outreach-heartbeat-text = Calls a monitor at intervals while Sortie can launch, so that the monitor can tell you when it cannot.
outreach-set-up = { $channel ->
       *[webhook] Set up a webhook
        [email] Set up e-mail
        [heartbeat] Set up a heartbeat
    }
outreach-turn-on = Turn on
outreach-saved = Saved and turned on
outreach-test = Send a test
outreach-test-sent = The server accepted the test
outreach-off = Turn off
outreach-off-title = { $channel ->
       *[webhook] Turn off the webhook?
        [email] Turn off e-mail?
        [heartbeat] Turn off the heartbeat?
    }
outreach-off-text = Nothing more is sent this way, and Sortie forgets these settings.

outreach-on = On. Nothing has been sent since Sortie started.
outreach-last-sent = On. Last sent { $time }.
outreach-backlog = { $count ->
        [one] One message is waiting.
       *[other] { $count } messages are waiting.
    }
outreach-retry = Next try { $when }.
outreach-trying = Trying again now.
outreach-discard = Discard
outreach-discard-title = Discard the waiting messages?
outreach-discard-text = { $count ->
        [one] The waiting message will never be sent this way.
       *[other] The { $count } waiting messages will never be sent this way.
    }

outreach-webhook-url = Webhook address
outreach-heartbeat-url = Monitor's address
outreach-url-hint = Kept as a secret, since it often holds a token.
outreach-url-kept = Stored as a secret; type to replace.
outreach-header-name = Header name
outreach-header-hint = Optional, such as Authorization.
outreach-header-value = Header value
outreach-successes = Also tell of flights that went well
outreach-interval = Interval (s)
outreach-host = Mail server (SMTP)
outreach-port = Mail port
outreach-security = Security
outreach-security-name = { $security ->
       *[starttls] STARTTLS
        [tls] TLS
        [plain] None
    }
outreach-plain-hint = The password and the mail travel unencrypted. Use this only on your own network.
outreach-username = Mail user name
outreach-password = Mail password
outreach-from = Sender
outreach-to = Recipients
outreach-to-hint = Separate addresses with commas.
