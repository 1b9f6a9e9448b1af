use sortie_plan::{JobId, Serial};
use sortie_team::{Holding, StationId};

use crate::{
    Db, Result,
    column::{Columns, Json, Word},
};

impl Db {
    pub fn holdings(&self) -> Result<Vec<(Serial, Holding)>> {
        self.all("SELECT dock, holding FROM holdings", [], |row| {
            let mut row = Columns::of(row);
            Ok((row.word()?, row.json()?))
        })
    }

    pub fn put_holding(&self, sn: &Serial, holding: &Holding) -> Result<()> {
        self.run(
            "INSERT OR REPLACE INTO holdings VALUES (?, ?, ?)",
            (sn.as_str(), !holding.role.plans(), Json(holding)),
        )
        .map(drop)
    }

    pub fn forget_holdings(&self) -> Result<()> {
        self.run("DELETE FROM holdings", []).map(drop)
    }

    /// `None` for a job that is this station's.
    pub fn keeper(&self, job: JobId) -> Result<Option<StationId>> {
        self.one("SELECT station FROM keepers WHERE job = ?", [Word(job)], |row| Columns::of(row).word())
    }

    pub fn set_keeper(&self, job: JobId, keeper: Option<StationId>) -> Result<()> {
        match keeper {
            Some(station) => self.run("INSERT OR REPLACE INTO keepers VALUES (?, ?)", (Word(job), Word(station))),
            None => self.run("DELETE FROM keepers WHERE job = ?", [Word(job)]),
        }
        .map(drop)
    }
}
