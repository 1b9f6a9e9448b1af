//! A transaction whose commit is quick, because the slow parts come before it or are put off.

use crate::{Db, Result, StoreError};

/// SQLite's defaults.
const CHECKPOINT_PAGES: u32 = 1000;
const CACHE_KIB: i32 = 2000;
/// Changed pages that may not spill would fill the usual cache, and every row would read its indexes again.
const CACHE_KIB_WITHOUT_SPILL: i32 = 64_000;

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
        self.connection.pragma_update(None, "cache_size", -if allow { CACHE_KIB } else { CACHE_KIB_WITHOUT_SPILL })?;
        Ok(self.connection.pragma_update(None, "cache_spill", allow)?)
    }
}
