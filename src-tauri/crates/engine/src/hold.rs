//! Holds on launches that last until the operator lifts them, through any restart.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sortie_plan::{Dock, Input, Now, Obstacle, Timestamp};
use sortie_store::{Db, Setting, StoreError};

use crate::{Engine, EngineError};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Holds {
    /// When the backup was made that this database came from, until its future jobs are reviewed.
    restored_from: Option<Timestamp>,
}

impl Setting for Holds {
    const NAME: &str = "holds";
}

impl Holds {
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.restored_from.map(|_| Obstacle::Restored)
    }
}

impl Engine {
    /// Makes a copy of a backup safe to run: launches are held, and no job that may have flown since can fly again.
    pub fn mark_restored(db: Db, backup_made: Timestamp, seed: [u8; 32], now: Now) -> Result<Db, StoreError> {
        db.put_setting(&Holds { restored_from: Some(backup_made) })?;
        let mut engine = Engine::before_first_scan(db, seed, now)?;
        let due_by = now.wall + Duration::from_secs(Dock::MAX_LEAD_S.into());
        for stored in engine.db.open_jobs(Timestamp::MIN_UTC, due_by)? {
            let id = engine.admit(stored, true, now);
            engine.apply(id, Input::Restored, now);
        }
        engine.commit_for_operator(now)?;
        Ok(engine.db)
    }

    /// When the backup was made, while the jobs restored from it await review.
    pub fn restored_from(&self) -> Option<Timestamp> {
        self.holds.restored_from
    }

    pub fn confirm_restore(&mut self, now: Now) -> Result<(), EngineError> {
        // Jobs whose time has run out are judged while the hold still explains it.
        self.tick(now);
        // The cancels of the review must be on the disk before the hold is off it.
        self.commit_for_operator(now)?;
        let mut holds = self.holds.clone();
        holds.restored_from = None;
        self.db.put_setting(&holds)?;
        self.holds = holds;
        self.outbox.warnings_changed = true;
        self.rearm_timers(now);
        Ok(())
    }
}
