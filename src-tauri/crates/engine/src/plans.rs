//! Making, editing, suspending and ending plans, and storing more of those that have no end.

use chrono::{SubsecRound, TimeDelta};
use sortie_plan::{
    Action, Cause, Command, Input, Job, JobId, Launch, Now, Plan, PlanId, Refusal, STORED_AHEAD, Schedule, Serial,
    Slot, State, Timestamp, Trigger,
};
use sortie_store::{Db, JobFilter, StoredJob};

use crate::{Engine, EngineError, commit::Rows, error::Result, jobs::first_history_row};

/// A plan's jobs are topped up about once a day.
const TOP_UP: TimeDelta = TimeDelta::days(1);
/// So that one scan stays short.
const PLANS_PER_SCAN: u32 = 8;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct PlanCancellation {
    pub canceled: u32,
    pub under_way: u32,
}

/// The jobs that an edit takes the place of.
#[derive(Debug, Clone, Copy)]
pub enum Replaced {
    Job(JobId),
    Plan { id: PlanId, from: Option<Timestamp> },
}

pub struct NewPlan {
    pub plan: Plan,
    pub schedule: Schedule,
    pub replaces: Option<Replaced>,
}

impl Engine {
    /// Stores all or none, in the commit that cancels what they replace.
    pub fn create_plans(&mut self, mut new: Vec<NewPlan>, now: Now) -> Result<Vec<JobId>> {
        new.iter_mut().try_for_each(|new| self.vet(new, now))?;
        for immediate in new.iter().filter(|new| new.schedule.launch == Launch::Immediate) {
            self.check_launch(&immediate.plan, now)?;
        }
        if new.iter().any(|new| new.replaces.is_some()) {
            // On a failing disk an edit must not become a mere cancel.
            self.commit_for_operator(now)?;
        }
        let (mut plans, mut jobs) = (Vec::new(), Vec::new());
        for NewPlan { plan, schedule, replaces } in new {
            match replaces {
                Some(Replaced::Job(id)) => {
                    self.find(id, now)?;
                    self.apply(id, Input::Operator(Command::Withdraw(Cause::Replaced)), now);
                }
                Some(Replaced::Plan { id, from }) => {
                    self.stop_plan(id, from, Cause::Replaced, now)?;
                    self.batch.plans.entry(id).and_modify(|old| old.course.successor = Some(plan.id));
                }
                None => {}
            }
            if plan.terms.rehearsal {
                self.hold_for_rehearsal(&plan.dock);
            }
            jobs.extend(self.jobs_of(&plan, schedule.launch, &schedule.slots, now));
            plans.push(plan);
        }
        self.add_jobs(&plans, jobs, now)
    }

    /// Checks a plan against how things stand, and takes from an edit what must not come back.
    pub fn vet(&mut self, NewPlan { plan, schedule, replaces }: &mut NewPlan, now: Now) -> Result<()> {
        self.observe(now);
        self.own(&plan.dock)?;
        if schedule.launch == Launch::Immediate {
            match self.check_launch(plan, now) {
                // A preview lists the findings, so that they can be accepted. `create_plans` refuses.
                Err(EngineError::Refused(Refusal::Blocked { .. })) => {}
                outcome => outcome?,
            }
        }
        match *replaces {
            None => Ok(()),
            Some(Replaced::Job(id)) => match self.find(id, now)?.state {
                state if state.is_waiting() => Ok(()),
                state if state.is_under_way() => Err(Refusal::AlreadyLaunched.into()),
                state => Err(Refusal::ActionDoesNotFit { action: Action::Move, state }.into()),
            },
            Some(Replaced::Plan { id, .. }) => {
                let old = self.plan(id)?;
                self.check_owner(&old.dock)?;
                if old.course.suspended {
                    return Err(Refusal::PlanSuspended.into());
                }
                if let Trigger::OnDemand {} = plan.trigger {
                    return Ok(());
                }
                Ok(plan.course.inherit(&old.course, &self.recent_jobs(id, now)?, schedule, now.wall)?)
            }
        }
    }

    /// A plan's jobs that are not long past.
    pub(crate) fn recent_jobs(&self, plan: PlanId, now: Now) -> Result<Vec<Job>> {
        let from = Some(now.wall - TimeDelta::days(2));
        let listings = self.db.list_jobs(&JobFilter { plan: Some(plan), from, ..JobFilter::default() })?;
        let latest = |job: Job| self.live_job(job.id).cloned().unwrap_or(job);
        Ok(listings.into_iter().map(|listing| latest(listing.job)).collect())
    }

    pub fn cancel_plan(&mut self, id: PlanId, from: Option<Timestamp>, now: Now) -> Result<PlanCancellation> {
        self.observe(now);
        let tally = self.stop_plan(id, from, Cause::Canceled, now)?;
        self.save(now).map(|()| tally)
    }

    pub fn suspend_plan(&mut self, id: PlanId, now: Now) -> Result<()> {
        self.observe(now);
        self.stop_plan(id, None, Cause::Suspended, now)?;
        self.save(now)
    }

    pub fn resume_plan(&mut self, id: PlanId, now: Now) -> Result<()> {
        self.observe(now);
        self.save(now)?;
        let mut plan = self.plan(id)?;
        self.own(&plan.dock)?;
        self.check_route_kept(&plan)?;
        let filter = JobFilter { plan: Some(id), suspended: true, from: Some(now.wall), ..JobFilter::default() };
        for job in self.db.job_ids(&filter)? {
            self.apply_to_stored(job, Input::Operator(Command::Unsuspend), now);
        }
        plan.course.suspended = false;
        self.batch.plans.insert(id, plan);
        self.save(now)?;
        self.make_jobs_until(id, now.wall + STORED_AHEAD, now)
    }

    /// Stages the end or the suspension of a plan, and the cancel of its jobs.
    pub(crate) fn stop_plan(
        &mut self,
        id: PlanId,
        from: Option<Timestamp>,
        cause: Cause,
        now: Now,
    ) -> Result<PlanCancellation> {
        let mut plan = self.plan(id)?;
        self.check_owner(&plan.dock)?;
        match cause {
            Cause::Suspended => plan.course.suspended = true,
            _ => plan.course.end_at(from.unwrap_or(now.wall)),
        }
        let of_plan = JobFilter { plan: Some(id), from, ..JobFilter::default() };
        // A late refusal of an unconfirmed job would be retried, and a suspended one would come back.
        let unconfirmed = JobFilter { state: Some(State::Unconfirmed), ..of_plan.clone() };
        let suspended = JobFilter { suspended: true, from: from.or(Some(now.wall)), ..of_plan.clone() };
        // So would a flight that a step has planned, or has yet to.
        let in_steps = self.runs.after_flights_of(id);
        for job in [self.db.job_ids(&unconfirmed)?, self.db.job_ids(&suspended)?, in_steps.clone()].concat() {
            self.fetch(job, now)?;
        }
        let mut tally = PlanCancellation::default();
        let is_meant = |job: &Job| job.plan == id && from.is_none_or(|from| job.begin >= from);
        for job in self.open_jobs(of_plan, is_meant, now)? {
            if let Some(state) = self.live_job(job).map(|job| job.state) {
                tally.canceled += u32::from(state.is_waiting());
                tally.under_way += u32::from(state.is_under_way());
                self.apply(job, Input::Operator(Command::Withdraw(cause.clone())), now);
            }
        }
        self.batch.plans.insert(id, plan);
        in_steps.into_iter().try_for_each(|job| self.poll_run_after(job, now))?;
        Ok(tally)
    }

    /// Stores the jobs of a plan with no end up to this instant. Times that passed meanwhile are not made up for.
    pub fn make_jobs_until(&mut self, id: PlanId, until: Timestamp, now: Now) -> Result<()> {
        let mut plan = self.plan(id)?;
        self.check_owner(&plan.dock)?;
        if plan.course.suspended {
            return Err(Refusal::PlanSuspended.into());
        }
        let Some((launch, slots)) = plan.unmade(now.wall, until)? else { return Ok(()) };
        plan.course.made_until = Some(until);
        let jobs = self.jobs_of(&plan, launch, &slots, now);
        self.outbox.plans_changed = true;
        self.add_jobs(&[plan], jobs, now).map(drop)
    }

    pub(crate) fn top_up_plans(&mut self, now: Now) -> Result<()> {
        let is_launch_near = self.launches_within(std::time::Duration::from_secs(2), now);
        if !self.clock.in_doubt() && self.batch.failure.is_none() && !is_launch_near {
            for plan in self.db.plans_unmade_by(now.wall + STORED_AHEAD - TOP_UP, PLANS_PER_SCAN)? {
                self.make_jobs_until(plan.id, now.wall + STORED_AHEAD, now)?;
            }
        }
        Ok(())
    }

    pub(crate) fn plan(&self, id: PlanId) -> Result<Plan> {
        match self.batch.plans.get(&id) {
            Some(unsaved) => Ok(unsaved.clone()),
            None => self.db.plan(id)?.ok_or(EngineError::NoSuchPlan),
        }
    }

    fn jobs_of(&mut self, plan: &Plan, launch: Launch, slots: &[Slot], now: Now) -> Vec<StoredJob> {
        let make = |&slot| {
            let mut stored = self.new_job(plan.id, &plan.dock, launch, slot, now);
            stored.job.terms = plan.terms;
            stored
        };
        slots.iter().map(make).collect()
    }

    pub(crate) fn new_job(&mut self, plan: PlanId, sn: &Serial, launch: Launch, slot: Slot, now: Now) -> StoredJob {
        self.last_job_number.0 += 1;
        // The database keeps milliseconds, and memory must agree with it.
        let slot = Slot { begin: slot.begin.trunc_subsecs(3), end: slot.end.map(|end| end.trunc_subsecs(3)) };
        StoredJob {
            number: self.last_job_number,
            job: Job::new(JobId(self.new_id(now)), plan, sn.clone(), launch, slot),
        }
    }

    /// Unlike other changes, these are dropped if the commit fails.
    pub(crate) fn add_jobs(&mut self, plans: &[Plan], jobs: Vec<StoredJob>, now: Now) -> Result<Vec<JobId>> {
        self.add_jobs_with(plans, jobs, &|_| Ok(()), now)
    }

    pub(crate) fn add_jobs_with(
        &mut self,
        plans: &[Plan],
        jobs: Vec<StoredJob>,
        more: Rows,
        now: Now,
    ) -> Result<Vec<JobId>> {
        let rows = |db: &Db| {
            plans.iter().try_for_each(|plan| db.add_plan(plan))?;
            jobs.iter().try_for_each(|stored| {
                db.add_job(stored)?;
                if !stored.job.is_open() {
                    db.update_job(stored)?;
                    db.set_open(stored.number, false)?;
                }
                db.add_history(stored.number, &first_history_row(&stored.job, now))
            })?;
            more(db)
        };
        self.commit_with(now, &rows)?;
        plans.iter().for_each(|plan| self.want_check(plan.flight_key()));
        if let Some(team) = &mut self.team {
            let docks = plans.iter().map(|plan| &plan.dock).chain(jobs.iter().map(|stored| &stored.job.dock));
            docks.for_each(|sn| team.touch(sn));
        }
        let ids: Vec<_> = jobs.iter().map(|stored| stored.job.id).collect();
        self.outbox.changed_jobs.extend(&ids);
        self.outbox.changed_jobs.extend(jobs.iter().filter_map(|stored| stored.job.follows));
        self.outbox.plans_changed |=
            plans.iter().any(|plan| plan.course.made_until.is_some() || plan.trigger == Trigger::OnDemand {});
        let horizon = self.scanner.horizon;
        for stored in jobs.into_iter().filter(|stored| stored.job.is_open() && stored.job.begin <= horizon) {
            let id = self.admit(stored, true, now);
            self.apply(id, Input::Tick, now);
        }
        Ok(ids)
    }
}
