computer = This computer
computer-text = Jobs launch only while this computer is awake and Sortie is running.
computer-login = Start Sortie when I log in
computer-sleep = Sleep
computer-sleep-state =
    { $kind ->
        [kept] Sortie is keeping this computer awake for a job. Leave the lid open.
        [refused] Sortie cannot keep this computer awake.
       *[not_needed] Allowed now. Sortie prevents it from an hour before a job, but cannot wake a computer that is already asleep.
    }
computer-sleep-demo = The demo does not keep this computer awake.
computer-sleep-refused = Turn off sleep in the system's power settings, or jobs may be missed ({ $detail }).
computer-secrets = Passwords
computer-secrets-store =
    { $store ->
        [keyring] In the system keyring.
        [keyring_unavailable] In the system keyring, which Sortie cannot read now. Unlock it.
        [file] In a file in the data folder that only your user can read.
       *[empty] None is stored yet.
    }

support = Support
support-text = A bundle has the logs and the state of your docks and jobs, with their names and addresses. It has no passwords, and Sortie sends it nowhere.
support-create = Create support bundle
support-created = Saved as { $path }
support-show = Show in folder
