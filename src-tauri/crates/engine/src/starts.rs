//! Starting a plan on demand, once for each idempotency key.

use sortie_plan::{Cause, Job, JobId, Launch, Now, Refusal, Slot};
use sortie_store::Start;

use crate::{Engine, EngineError, error::Result};

impl Engine {
    pub fn start_plan(&mut self, start: &Start, now: Now) -> Result<JobId> {
        self.observe(now);
        match self.db.earlier_start(start)? {
            Some((plan, job)) if plan == start.plan => return Ok(job),
            Some(_) => return Err(Refusal::KeyReused.into()),
            None => {}
        }
        // A cancel or an edit that is only in memory must be seen too.
        self.commit_for_operator(now)?;
        let plan = self.db.present_plan(start.plan)?.ok_or(EngineError::NoSuchPlan)?;
        if let Some(refusal) = plan.why_no_start() {
            return Err(refusal.into());
        }
        self.check_launch(&plan, now)?;
        let mut stored = self.new_job(plan.id, &plan.dock, Launch::Immediate, Slot { begin: now.wall, end: None }, now);
        stored.job = Job { cause: Cause::Started { caller: start.caller.clone() }, terms: plan.terms, ..stored.job };
        let job = stored.job.id;
        self.add_jobs_with(&[], vec![stored], &|db| db.add_start(start, job), now).map(|_| job)
    }
}
