//! A transaction whose commit is quick, because the slow parts come before it or are put off.

use std::fs::File;

use crate::{Db, Result, StoreError};

/// SQLite's default.
const CHECKPOINT_PAGES: u32 = 1000;

impl Db {
    /// Like `transaction`, but calls `gate` when the pages are on the disk and only the commit mark is missing.
    /// Until that mark, no reader sees them and a crash discards them.
    pub fn punctual_transaction(&self, work: impl FnOnce(&Db) -> Result<()>, gate: impl FnOnce()) -> Result<()> {
        let outcome = self.allow_housekeeping(false).and_then(|()| {
            self.transaction(|db| {
                work(db)?;
                db.connection.cache_flush()?;
                db.sync_log();
                gate();
                Ok::<_, StoreError>(())
            })
        });
        // Only speed rests on this, so it must not make a commit look failed.
        let _ = self.allow_housekeeping(true);
        outcome
    }

    /// A checkpoint runs inside a commit. So does the summing afresh of the log, if a page has spilt into it twice.
    fn allow_housekeeping(&self, allow: bool) -> Result<()> {
        self.connection.pragma_update(None, "wal_autocheckpoint", if allow { CHECKPOINT_PAGES } else { 0 })?;
        Ok(self.connection.pragma_update(None, "cache_spill", allow)?)
    }

    /// A head start only: the commit syncs the log again, and reports what fails.
    /// SQLite keeps no lock on this file, so closing a second handle releases none.
    fn sync_log(&self) {
        if let Some(path) = self.connection.path().filter(|path| !path.is_empty()) {
            let _ = File::options().write(true).open(format!("{path}-wal")).and_then(|log| log.sync_data());
        }
    }
}
