use sortie_plan::{Concern, Job, Now, Outlook, concerns};

use crate::{Engine, EngineError};

impl Engine {
    /// What would keep this job on the ground if its time were now.
    pub fn concerns(&self, job: &Job, routes_reachable: bool, now: Now) -> Result<Vec<Concern>, EngineError> {
        let job = self.live_job(job.id).unwrap_or(job);
        let state = self.known(&job.dock)?;
        let options = self.db.flight_sheet(job.plan)?.ok_or(EngineError::NoSuchJob)?.options;
        let outlook = Outlook {
            options: &options,
            alerts: &state.alerts(),
            clock_ahead_s: state.clock_ahead_s(),
            routes_reachable,
        };
        Ok(concerns(job, &self.situation(&job.dock, Some(job.id), now), &outlook))
    }
}
