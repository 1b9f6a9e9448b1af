//! Passwords, kept apart from the database so that its backups hold none.

use std::{
    collections::BTreeMap,
    fs, io,
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use sortie_plan::BrokerId;

use crate::{
    failure::{Failure, Result},
    folder::{Folder, write_private},
};

pub(crate) struct Secrets {
    path: PathBuf,
    values: Mutex<BTreeMap<String, String>>,
}

impl Secrets {
    pub fn load(folder: &Folder) -> Result<Secrets> {
        let path = folder.path.join("secrets.json");
        let values = match fs::read(&path).and_then(|json| Ok(serde_json::from_slice(&json)?)) {
            Ok(values) => values,
            Err(error) if error.kind() == io::ErrorKind::NotFound => BTreeMap::new(),
            // The kind alone, since a parser's message may quote the file.
            Err(error) => {
                return Err(Failure::CannotReadFile {
                    path: path.display().to_string(),
                    detail: error.kind().to_string(),
                });
            }
        };
        Ok(Secrets { path, values: Mutex::new(values) })
    }

    pub fn broker_password(&self, broker: BrokerId) -> Option<String> {
        self.get(&broker_key(broker))
    }

    pub fn set_broker_password(&self, broker: BrokerId, password: Option<String>) -> Result<()> {
        self.set(&broker_key(broker), password)
    }

    /// Why the secrets cannot be had.
    pub fn problem(&self) -> Option<Failure> {
        None
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.values().get(name).cloned()
    }

    pub fn set(&self, name: &str, secret: Option<String>) -> Result<()> {
        self.put(&mut self.values(), name, secret)
    }

    /// A random secret, made when it is first asked for and the same ever after.
    pub fn made(&self, name: &str) -> Result<String> {
        let mut values = self.values();
        let secret = values.get(name).cloned().unwrap_or_else(new_token);
        self.put(&mut values, name, Some(secret.clone())).map(|()| secret)
    }

    fn put(&self, values: &mut BTreeMap<String, String>, name: &str, secret: Option<String>) -> Result<()> {
        let mut changed = values.clone();
        match secret {
            Some(secret) => changed.insert(name.to_owned(), secret),
            None => changed.remove(name),
        };
        if changed != *values {
            write_private(&self.path, &changed)?;
            *values = changed;
        }
        Ok(())
    }

    fn values(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.values.lock().unwrap_or_else(PoisonError::into_inner)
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
