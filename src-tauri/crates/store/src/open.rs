use std::{path::Path, time::Duration};

use rusqlite::{Connection, OpenFlags};

use crate::{Db, Result, StoreError};

/// Each runs once, in its own transaction. A released one never changes.
const MIGRATIONS: &[&str] = &[include_str!("../migrations/001_first.sql")];
pub const FORMAT_VERSION: u32 = MIGRATIONS.len() as u32;

impl Db {
    /// Opens the one connection that writes, creating or upgrading the database.
    pub fn open(path: &Path) -> Result<Db> {
        if path.exists() {
            // Judged through a connection that cannot write, so that a file we refuse stays as it is.
            Db::open_reader(path)?.format_version()?;
        }
        let db = Db::new(Connection::open(path)?)?;
        db.connection.pragma_update(None, "journal_mode", "WAL")?;
        db.connection.pragma_update(None, "synchronous", "FULL")?;
        // On macOS a plain fsync stops at the drive's cache.
        db.connection.pragma_update(None, "fullfsync", true)?;
        db.migrate()
    }

    pub fn open_reader(path: &Path) -> Result<Db> {
        Db::new(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX)?)
    }

    pub fn in_memory() -> Result<Db> {
        Db::new(Connection::open_in_memory()?)?.migrate()
    }

    fn new(connection: Connection) -> Result<Db> {
        connection.busy_timeout(Duration::from_secs(2))?;
        connection.set_prepared_statement_cache_capacity(96);
        connection.pragma_update(None, "foreign_keys", true)?;
        Ok(Db { connection })
    }

    fn format_version(&self) -> Result<u32> {
        match self.connection.pragma_query_value(None, "user_version", |row| row.get(0))? {
            found if found > FORMAT_VERSION => Err(StoreError::Newer { found }),
            found => Ok(found),
        }
    }

    fn migrate(self) -> Result<Db> {
        for (version, script) in (1u32..).zip(MIGRATIONS).skip(self.format_version()? as usize) {
            self.transaction(|db| {
                db.connection.execute_batch(script)?;
                db.connection.pragma_update(None, "user_version", version).map_err(StoreError::from)
            })?;
        }
        Ok(self)
    }
}
