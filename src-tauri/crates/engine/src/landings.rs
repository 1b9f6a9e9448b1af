//! After a flight, the dock's status settles whether the aircraft is back inside.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sortie_plan::{Danger, DockMode, JobId, Now, Readings, Serial, limits, may_have_landed_away};

use crate::Engine;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Landing {
    job: JobId,
    code: Option<u32>,
    #[serde(skip)]
    since: Duration,
}

impl Engine {
    pub(crate) fn check_landing(&mut self, sn: &Serial, job: JobId, code: Option<u32>, now: Now) {
        let landing = Landing { job, code, since: now.uptime };
        if code.is_some_and(may_have_landed_away) {
            self.holds.landings.insert(sn.clone(), landing);
            self.holds_changed();
        } else if let Some(state) = self.docks.get_mut(sn) {
            state.landing = Some(landing);
        }
    }

    pub(crate) fn landing_reported(&mut self, sn: &Serial, status: &Readings, now: Now) {
        let Some((state, is_inside)) = self.docks.get_mut(sn).zip(status.aircraft_in_dock) else { return };
        if is_inside || state.current_job().is_some() {
            state.landing = None;
        }
        let is_working = status.mode == Some(DockMode::Working);
        // A dock may report a result while its aircraft is still coming down.
        state.landing.iter_mut().filter(|_| is_working).for_each(|landing| landing.since = now.uptime);
        if let Some(landing) = state.landing.take_if(|landing| now.since(landing.since) >= limits::SILENCE) {
            self.raise(sn, Some(landing.job), Danger::LandedAway { code: landing.code }, now);
        }
        if is_inside && self.holds.landings.remove(sn).is_some() {
            self.holds_changed();
            self.tick_due_jobs(sn, now);
        }
    }

    /// After a doubtful ending, no word is as bad as a no.
    pub(crate) fn expire_landings(&mut self, now: Now) {
        let awake_since = self.clock.awake_since;
        let is_overdue =
            |_: &Serial, landing: &mut Landing| now.since(landing.since.max(awake_since)) >= limits::LANDING_CHECK;
        for (sn, landing) in self.holds.landings.extract_if(.., is_overdue).collect::<Vec<_>>() {
            self.holds_changed();
            self.raise(&sn, Some(landing.job), Danger::LandedAway { code: landing.code }, now);
        }
    }
}
