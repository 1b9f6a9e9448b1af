## This computer

refusal-keyring_unavailable = Sortie keeps its passwords in the system keyring, which it cannot open ({ $detail }). Unlock the keyring.
