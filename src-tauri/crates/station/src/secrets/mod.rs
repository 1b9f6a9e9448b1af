//! Passwords, kept apart from the database so that its backups hold none. All reads come from memory, and all
//! writes go to the folder. The keyring, which may prompt or hang, is left to a thread of its own.

mod keyring;
mod ledger;

use std::{path::Path, sync::Arc};

use keyring::Courier;
use ledger::{Ledger, Secret};
use sortie_api::SecretStore;
use sortie_plan::BrokerId;

use crate::{
    failure::{Failure, Result},
    folder::Folder,
};

pub(crate) struct Secrets {
    ledger: Arc<Ledger>,
    courier: Courier,
}

impl Secrets {
    pub fn load(folder: &Folder) -> Result<Secrets> {
        let ledger = Arc::new(Ledger::load(&folder.path)?);
        Ok(Secrets { courier: Courier::start(ledger.clone()), ledger })
    }

    pub fn broker_password(&self, broker: BrokerId) -> Option<String> {
        self.get(&broker_key(broker))
    }

    pub fn set_broker_password(&self, broker: BrokerId, password: Option<String>) -> Result<()> {
        self.set(&broker_key(broker), password)
    }

    /// Why the secrets cannot be had.
    pub fn problem(&self) -> Option<Failure> {
        self.ledger.all().values().find_map(|secret| secret.value.clone().err())
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.ledger.value(name)
    }

    /// Without the prefix.
    pub fn names_after(&self, prefix: &str) -> Vec<String> {
        self.ledger.all().keys().filter_map(|name| name.strip_prefix(prefix)).map(str::to_owned).collect()
    }

    pub fn set(&self, name: &str, secret: Option<String>) -> Result<()> {
        let change = |before: Option<&Secret>| match (before.map(|before| &before.value), secret) {
            // The caller may only be handing back the nothing that `get` gave it.
            (Some(Err(unread)), None) => Err(unread.clone()),
            (Some(Ok(kept)), Some(secret)) if *kept == secret => Ok(before.cloned()),
            (_, secret) => Ok(secret.map(Secret::in_file)),
        };
        self.change(name, change)
    }

    /// A random secret, made when it is first asked for and the same ever after.
    pub fn made(&self, name: &str) -> Result<String> {
        let mut secret = Secret::in_file(new_token());
        self.change(name, |before| {
            secret = before.unwrap_or(&secret).clone();
            Ok(Some(secret.clone()))
        })?;
        secret.value
    }

    /// Every secret that can be had, to strike from what leaves this computer.
    pub fn values(&self) -> Vec<String> {
        self.ledger.values()
    }

    /// The same for a folder whose station is not running, without asking the keyring.
    pub fn values_in(data: &Path) -> Vec<String> {
        Ledger::load(data).map(|ledger| ledger.values()).unwrap_or_default()
    }

    pub fn store(&self) -> SecretStore {
        let secrets = self.ledger.all();
        if secrets.is_empty() {
            SecretStore::Empty
        } else if secrets.values().any(|secret| secret.value.is_err()) {
            SecretStore::KeyringUnavailable
        } else if secrets.values().all(|secret| secret.entry.is_some()) {
            SecretStore::Keyring
        } else {
            SecretStore::File
        }
    }

    fn change(&self, name: &str, change: impl FnOnce(Option<&Secret>) -> Result<Option<Secret>>) -> Result<()> {
        if self.ledger.change(name, change)? {
            self.courier.wake();
        }
        Ok(())
    }
}

fn broker_key(broker: BrokerId) -> String {
    format!("broker-{}", broker.0)
}

/// 128 random bits, in a form that fits a URL or a header.
pub(crate) fn new_token() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}

/// Five bits of each byte, as characters that are hard to mistake when typed on a remote controller.
pub(crate) fn typable(bytes: &[u8]) -> String {
    const CHARACTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
    bytes.iter().map(|byte| char::from(CHARACTERS[usize::from(byte % 32)])).collect()
}
