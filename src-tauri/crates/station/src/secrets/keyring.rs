//! Carries secrets between the folder and the system keyring.

use std::{
    sync::{
        Arc, OnceLock,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use sortie_api::{Event, SecretHome, SecretStore};
use sortie_words::say;

use super::{
    ledger::{Ledger, Secret},
    new_token,
};
use crate::{
    Station, built_in,
    failure::{Failure, Result},
};

/// How long the start waits for the keyring.
const PATIENCE: Duration = Duration::from_secs(2);
/// Each try may prompt the user, so the pause doubles up to the longest.
const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

type Read = fn(entry: &str) -> std::result::Result<Option<String>, String>;
type Write = fn(entry: &str, secret: Option<&str>) -> std::result::Result<(), String>;

struct Keyring {
    read: Read,
    write: Write,
    home: SecretHome,
}

static KEYRING: OnceLock<Keyring> = OnceLock::new();

impl Station {
    /// Lends the keyring to the stations that this process starts. Without it they use only their folders.
    pub fn use_keyring(read: Read, write: Write, home: SecretHome) {
        KEYRING.get_or_init(|| Keyring { read, write, home });
    }

    pub fn secret_store(&self) -> SecretStore {
        self.secrets.store()
    }

    /// Logs in with the secrets that the keyring gave up too late for the start, and then ends.
    pub async fn await_keyring(self) {
        let mut missing = self.secrets.courier.missing_at_start.clone();
        while !missing.is_empty() {
            let (arrived, rest): (Vec<_>, _) =
                missing.iter().cloned().partition(|name| self.secrets.get(name).is_some());
            if !arrived.is_empty() {
                match self.log_in_with(&arrived).await {
                    Ok(()) => missing = rest,
                    Err(failure) => tracing::warn!(?failure, "cannot log in with the keyring's passwords"),
                }
            }
            tokio::time::sleep(FIRST_PAUSE).await;
        }
    }

    async fn log_in_with(&self, names: &[String]) -> Result<()> {
        for broker in self.readers.read(|db| db.brokers()).await? {
            if names.contains(&super::broker_key(broker.id)) {
                self.links.open(&broker, self.secrets.broker_password(broker.id)).await;
            }
        }
        let own_docks = built_in::docks(self).await?;
        match self.built_in.admit(self, own_docks).await {
            // Their secret is among those still missing.
            Ok(()) | Err(Failure::KeyringUnavailable { .. }) => {}
            Err(failure) => return Err(failure),
        }
        self.announce(Event::Everything);
        Ok(())
    }
}

pub(super) struct Courier {
    bell: mpsc::Sender<()>,
    missing_at_start: Vec<String>,
}

impl Courier {
    pub fn start(ledger: Arc<Ledger>) -> Courier {
        let (bell, rung) = mpsc::channel();
        if let Some(keyring) = KEYRING.get() {
            let (fetching, fetched) = mpsc::channel::<()>();
            let ledger = ledger.clone();
            thread::spawn(move || {
                keyring.fetch(&ledger);
                drop(fetching);
                keyring.keep_up(&ledger, &rung);
            });
            let _ = fetched.recv_timeout(PATIENCE);
        }
        Courier { bell, missing_at_start: unread(&ledger).map(|(name, _)| name).collect() }
    }

    pub fn wake(&self) {
        // It fails only where there is no keyring.
        let _ = self.bell.send(());
    }
}

impl Keyring {
    fn keep_up(&self, ledger: &Ledger, rung: &mpsc::Receiver<()>) {
        let mut pause = FIRST_PAUSE;
        loop {
            if let Err(problem) = self.rehouse(ledger) {
                tracing::info!(problem, "secrets stay where they are");
            }
            let wait = if unread(ledger).next().is_some() { pause } else { Duration::MAX };
            if rung.recv_timeout(wait) == Err(RecvTimeoutError::Disconnected) {
                return;
            }
            pause = LONGEST_PAUSE.min(pause * 2);
            self.fetch(ledger);
        }
    }

    fn fetch(&self, ledger: &Ledger) {
        let mut refusal = None;
        for (name, secret) in unread(ledger) {
            let Some(entry) = &secret.entry else { continue };
            // One refusal stands for all, or the user would be prompted for each secret.
            let answer = refusal.clone().map_or_else(|| (self.read)(entry), Err);
            refusal = answer.clone().err();
            let value = answer.and_then(|value| value.ok_or_else(|| say("keyring-lacks-entry", &())));
            let value = value.map_err(|detail| Failure::KeyringUnavailable { detail });
            // The entry is the same, so nothing is written and nothing can fail.
            let _ = replace(ledger, &name, &secret, Secret { value, entry: secret.entry.clone() });
        }
    }

    /// A secret is in its new place, and the file says so, before it leaves the old one.
    fn rehouse(&self, ledger: &Ledger) -> std::result::Result<(), String> {
        // A copy of a folder makes entries of its own, and leaves the original's alone.
        let own = format!("{} | ", ledger.folder.display());
        for (name, secret) in ledger.all() {
            let Ok(value) = &secret.value else { continue };
            let entry = match (self.home, &secret.entry) {
                (SecretHome::File, Some(_)) => None,
                (SecretHome::Keyring, entry) if !entry.as_ref().is_some_and(|entry| entry.starts_with(&own)) => {
                    let entry = format!("{own}{name} | {}", new_token());
                    (self.write)(&entry, Some(value))?;
                    Some(entry)
                }
                _ => continue,
            };
            let moved = replace(ledger, &name, &secret, Secret { value: secret.value.clone(), entry: entry.clone() });
            if let Some(unused) = entry.filter(|_| moved != Ok(true)) {
                (self.write)(&unused, None)?;
            }
            moved.map_err(Failure::message)?;
        }
        let disused = ledger.take_disused();
        disused.iter().filter(|entry| entry.starts_with(&own)).try_for_each(|entry| (self.write)(entry, None))
    }
}

fn unread(ledger: &Ledger) -> impl Iterator<Item = (String, Secret)> + use<> {
    ledger.all().into_iter().filter(|(_, secret)| secret.value.is_err())
}

/// Unless the operator has changed the secret while the keyring was being asked.
fn replace(ledger: &Ledger, name: &str, seen: &Secret, next: Secret) -> Result<bool> {
    ledger.change(name, |now| Ok(if now == Some(seen) { Some(next) } else { now.cloned() }))
}
