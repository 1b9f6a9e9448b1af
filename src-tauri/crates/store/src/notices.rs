use sortie_plan::{Notice, Timestamp};

use crate::{
    Db, Result,
    column::{Columns, Json, Millis},
};

#[derive(Debug, Clone, PartialEq)]
pub struct StoredNotice {
    pub id: u32,
    pub at: Timestamp,
    pub notice: Notice,
}

impl Db {
    pub fn add_notice(&self, notice: &StoredNotice) -> Result<()> {
        let values = (notice.id, Millis(notice.at), Json(&notice.notice));
        self.run("INSERT OR REPLACE INTO notices VALUES (?, ?, ?)", values).map(drop)
    }

    /// Ids count up from 1 without gaps.
    pub fn last_notice_id(&self) -> Result<u32> {
        self.count("SELECT coalesce(max(id), 0) FROM notices", [])
    }

    /// Newest first.
    pub fn notices(&self, before: u32, limit: u32) -> Result<Vec<StoredNotice>> {
        self.all(
            "SELECT id, at_ms, notice FROM notices WHERE id < ? ORDER BY id DESC LIMIT ?",
            (before, limit),
            |row| {
                let mut row = Columns::of(row);
                Ok(StoredNotice { id: row.plain()?, at: row.time()?, notice: row.json()? })
            },
        )
    }
}
