//! Starting a plan on demand, once for each idempotency key.

use sortie_plan::{Cause, JobId, Now, Refusal};
use sortie_store::Start;

use crate::{Engine, error::Result, readiness::immediate_flight};

impl Engine {
    pub fn start_plan(&mut self, start: &Start, now: Now) -> Result<JobId> {
        self.observe(now);
        let start = &Start { plan: self.plan(start.plan)?.id, ..start.clone() };
        match self.db.earlier_start(start)? {
            Some((plan, job)) if plan == start.plan => return Ok(job),
            Some(_) => return Err(Refusal::KeyReused.into()),
            None => {}
        }
        self.commit_for_operator(now)?;
        let plan = self.plan(start.plan)?;
        if let Some(refusal) = plan.why_no_start() {
            return Err(refusal.into());
        }
        self.check_launch(plan.revision(), &plan.accepted, now)?;
        let cause = Cause::Started { caller: start.caller.clone() };
        let stored = self.new_job(&immediate_flight(plan.revision(), now), cause, now);
        let job = stored.job.id;
        self.add_jobs_with(&[], vec![stored], &|db| db.add_start(start, job), now).map(|_| job)
    }
}
