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
        self.values().get(&broker_key(broker)).cloned()
    }

    pub fn set_broker_password(&self, broker: BrokerId, password: Option<String>) -> Result<()> {
        let mut values = self.values();
        let mut changed = values.clone();
        match password {
            Some(password) => changed.insert(broker_key(broker), password),
            None => changed.remove(&broker_key(broker)),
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
