//! A transaction whose commit is quick, because the slow parts come before it or are put off.

use crate::{Db, Result, StoreError};

/// SQLite's default.
const CHECKPOINT_PAGES: u32 = 1000;

impl Db {
    /// Like `transaction`, but calls `gate` when only the commit is left. Until then, a crash discards the work.
    pub fn punctual_transaction(&self, work: impl FnOnce(&Db) -> Result<()>, gate: impl FnOnce()) -> Result<()> {
        let outcome = self.allow_housekeeping(false).and_then(|()| {
            self.transaction(|db| {
                work(db)?;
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
}
