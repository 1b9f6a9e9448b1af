//! Asks the gate about jobs and plans, for whoever wants its answer ahead of a launch.

use sortie_plan::{
    Concern, ConflictKind, Hazard, Job, JobId, Launch, Now, Outlook, Plan, Situation, Slot, blocking_hazards, concerns,
    why_not_now,
};
use uuid::Uuid;

use crate::{Engine, error::Result, findings::PlanRoute};

pub struct JobOutlook {
    pub concerns: Vec<Concern>,
    /// The findings that stop its flight.
    pub hazards: Vec<Hazard>,
}

impl Engine {
    /// `conflict` is with another job of its dock.
    pub fn outlook(&self, job: &Job, conflict: Option<ConflictKind>, now: Now) -> Result<JobOutlook> {
        let job = self.live_job(job.id).unwrap_or(job);
        match self.checks.plans.get(&job.plan) {
            Some(plan) => self.outlook_under(job, plan, conflict, now),
            None => self.outlook_under(job, &PlanRoute::of(&self.plan(job.plan)?), conflict, now),
        }
    }

    /// The same for a job that a plan would make.
    pub fn outlook_of_draft(
        &self,
        plan: &Plan,
        launch: Launch,
        slot: Slot,
        conflict: Option<ConflictKind>,
        now: Now,
    ) -> Result<JobOutlook> {
        let mut outlook = self.outlook_under(&unmade_job(plan, launch, slot), &PlanRoute::of(plan), conflict, now)?;
        // No dock can have a job that has yet to be made.
        outlook.concerns.retain(|concern| !concern.follows_from_being_new());
        Ok(outlook)
    }

    fn outlook_under(
        &self,
        job: &Job,
        plan: &PlanRoute,
        conflict: Option<ConflictKind>,
        now: Now,
    ) -> Result<JobOutlook> {
        let (state, situation) = (self.known(&job.dock)?, self.situation_under(job, plan, now));
        let (alerts, clock_ahead_s) = (&state.alerts(), state.clock_ahead_s());
        let outlook = Outlook { positioning: plan.positioning, alerts, clock_ahead_s, conflict };
        let hazards = blocking_hazards(job, &situation).cloned().collect();
        Ok(JobOutlook { concerns: concerns(job, &situation, &outlook), hazards })
    }

    fn situation_under<'a>(&'a self, job: &Job, plan: &'a PlanRoute, now: Now) -> Situation<'a> {
        Situation {
            hold: self.hold_on(&job.dock, job.terms.rehearsal),
            findings: self.findings_of(Some(plan)),
            ..self.situation(&job.dock, Some(job.id), now)
        }
    }

    /// Refuses an immediate job of this plan that its dock could not fly now.
    pub(crate) fn check_launch(&mut self, plan: &Plan, now: Now) -> Result<()> {
        self.observe(now);
        let state = self.own(&plan.dock)?;
        self.check_route_kept(plan)?;
        let (job, route) =
            (unmade_job(plan, Launch::Immediate, Slot { begin: now.wall, end: None }), PlanRoute::of(plan));
        let mut situation = self.situation_under(&job, &route, now);
        // A double click must not become two flights.
        let mut jobs = state.jobs.iter().filter_map(|&(_, id)| self.live_job(id));
        situation.dock.busy |= jobs.any(|job| job.launch == Launch::Immediate && job.state.is_waiting());
        why_not_now(&job, &situation).map_or(Ok(()), |refusal| Err(refusal.into()))
    }
}

fn unmade_job(plan: &Plan, launch: Launch, slot: Slot) -> Job {
    Job { terms: plan.terms, ..Job::new(JobId(Uuid::nil()), plan.id, plan.dock.clone(), launch, slot) }
}
