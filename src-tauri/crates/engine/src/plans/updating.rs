//! Brings a changed plan's jobs in line with it, a few at a time between launches.
//!
//! The plan records how far this has come, so a restart goes on from there, and the gate holds the jobs beyond.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use chrono::TimeDelta;
use sortie_decide::{Command, Input};
use sortie_plan::{
    Cause, Dock, Job, JobId, JobUpdate, LONGEST_WINDOW, Notice, Now, Plan, PlanId, PlannedFlight, Recurrence,
    STORED_AHEAD, Timestamp, Update, UpdateReason, limits,
};
use sortie_store::StoredJob;

use crate::{Engine, error::Result};

/// Jobs in one commit, which then holds the engine for about 10 ms.
pub const JOBS_PER_BATCH: usize = 200;
/// What reading and writing a plan costs, in jobs.
const PLAN_COST: usize = 10;
/// A batch waits for a launch that is this near.
const LAUNCH_NEAR: Duration = Duration::from_millis(40);
/// A plan with no end gets more jobs about once a day.
const TOP_UP: TimeDelta = TimeDelta::days(1);
const TOP_UPS_PER_SCAN: u32 = 32;

impl Engine {
    pub fn is_updating(&self, plan: PlanId) -> bool {
        self.updates.contains(plan)
    }

    /// Those that a restart or a change of owner cut short.
    pub(crate) fn take_up_updates(&mut self) -> Result<()> {
        for plan in self.db.plans_updating()? {
            self.updates.plan_changed(&plan);
        }
        Ok(())
    }

    /// `drafted` is when the change's flights were worked out, and perhaps shown, if that was before it reached the engine.
    pub(super) fn begin_update(&self, plan: &mut Plan, reason: UpdateReason, drafted: Option<Timestamp>, now: Now) {
        let trusted = self.clock.trusted_time(now);
        let since = drafted.map_or(trusted, |drafted| drafted.clamp(trusted - limits::GRACE, trusted));
        plan.begin_update(since - LONGEST_WINDOW, reason).since.get_or_insert(since);
    }

    /// Has the jobs of a plan with no end stored up to this instant. Times that passed meanwhile are not made up for.
    pub fn make_jobs_until(&mut self, id: PlanId, until: Timestamp, now: Now) -> Result<()> {
        self.observe(now);
        let plan = self.plan(id)?;
        self.check_owner(plan.dock())?;
        let id = plan.id;
        self.stage_top_up(plan, until, now);
        self.save(now)?;
        self.update_at_once(id, now)
    }

    pub(crate) fn top_up_plans(&mut self, now: Now) -> Result<()> {
        if !self.clock.in_doubt() && self.batch.error.is_none() {
            for stored in self.db.plans_to_top_up(now.wall + STORED_AHEAD - TOP_UP, TOP_UPS_PER_SCAN)? {
                self.stage_top_up(self.plan(stored.id)?, now.wall + STORED_AHEAD, now);
            }
        }
        Ok(())
    }

    fn stage_top_up(&mut self, mut plan: Plan, until: Timestamp, now: Now) {
        let Some(made) = plan.unmade_after().filter(|made| *made < until) else { return };
        let trusted = self.clock.trusted_time(now);
        plan.made_until = Some(until);
        plan.forget_past(trusted);
        plan.begin_update(made.max(trusted - LONGEST_WINDOW), UpdateReason::TopUp);
        self.stage_plan(plan);
    }

    /// One batch, which is all of it for most plans. Everything else must have been committed.
    pub(crate) fn update_at_once(&mut self, plan: PlanId, now: Now) -> Result<()> {
        if self.is_updating(plan) {
            self.update_some_jobs(plan, JOBS_PER_BATCH, now)?;
            self.save(now)?;
        }
        Ok(())
    }

    /// Stages a batch, if one is due. Everything else must have been committed.
    pub(crate) fn update_plans(&mut self, now: Now) -> bool {
        let is_launch_near = || self.jobs.next_launch_by(now.wall + LAUNCH_NEAR).is_some();
        let plans = self.updates.next_batch(JOBS_PER_BATCH / PLAN_COST, is_launch_near, now);
        let mut budget = JOBS_PER_BATCH;
        for &id in &plans {
            match self.update_some_jobs(id, budget, now) {
                Ok(done) => budget = budget.saturating_sub(done + PLAN_COST),
                Err(error) => {
                    tracing::error!(plan = %id, ?error, "the plan's jobs cannot be brought in line, so they wait");
                    self.updates.failed(id, now);
                }
            }
            if budget == 0 {
                break;
            }
        }
        !plans.is_empty()
    }

    /// Returns how many it has looked at.
    fn update_some_jobs(&mut self, id: PlanId, most: usize, now: Now) -> Result<usize> {
        let mut plan = self.plan(id)?;
        let Some(update) = plan.update.clone().filter(|_| self.plans_for(plan.dock())) else {
            self.updates.remove(id);
            return Ok(0);
        };
        let mut recurrence = self.updates.take_recurrence(&plan);
        let since = update.since.unwrap_or(self.clock.trusted_time(now));

        let (mut jobs, jobs_until) = self.db.pending_jobs(id, update.done_until, most as u32)?;
        let last = plan.made_until.into_iter().chain(jobs_until).min().unwrap_or(Timestamp::MAX_UTC);
        let mut flights = recurrence.between(update.done_until, last, most);
        let until = flights.get(most - 1).map(|flight| flight.slot.begin).or(jobs_until);
        jobs.retain(|stored| until.is_none_or(|until| stored.job.begin <= until));
        let looked_at = jobs.len().max(flights.len());

        let with_job: BTreeSet<_> = jobs.iter().map(|stored| stored.job.occurrence).collect();
        flights.retain(|flight| flight.slot.is_ahead(since) && !with_job.contains(&flight.occurrence));
        let mut missing = Vec::new();
        for flight in flights {
            let known = flight.occurrence.map(|it| self.db.jobs_of_occurrence(id, it)).transpose()?.unwrap_or_default();
            missing.extend(flight.needs_job(known.iter().map(|stored| &stored.job), since).then_some(flight));
            // Its job may still have a later time.
            jobs.extend(known.into_iter().filter(|stored| stored.job.is_pending()));
        }
        let mut revisions = BTreeMap::new();
        let mut updates = Vec::new();
        for stored in jobs {
            let job = &stored.job;
            let own = revisions.get(&job.revision).cloned().map_or_else(|| self.revision_of(job), Ok)?;
            let is_canceled = update.cancels_from.is_some_and(|from| job.begin >= from && job.is_ahead(since));
            let verdict = if is_canceled { JobUpdate::Remove } else { recurrence.update_of(job, &own, since) };
            revisions.insert(own.id, own);
            updates.push((stored, verdict));
        }

        // Nothing can fail from here on, so the plan never claims more than has been done.
        plan.update = until.map(|done_until| Update { done_until, ..update.clone() });
        plan.suspended &= until.is_some() || !plan.is_canceled();
        self.stage_plan(plan);
        self.updates.keep_recurrence(id, recurrence);
        if until.is_none_or(|until| until > now.wall + Duration::from_secs(Dock::MAX_LEAD_S.into())) {
            self.updates.clear_urgent(id);
        }
        let removal = if update.cancels_from.is_some() { Cause::Canceled } else { Cause::RemovedByEdit };
        for (stored, verdict) in updates {
            self.carry_out(stored, verdict, &update.cause, &removal, now);
        }
        for flight in missing {
            let stored = self.new_job(&flight, Cause::Created, now);
            self.stage_new(stored, now);
        }
        Ok(looked_at)
    }

    /// For a job that has come to wait only now: a retry, a later part, or one whose execute never left.
    pub(crate) fn bring_in_line(&mut self, id: JobId, now: Now) {
        let Some(stored) = self.jobs.stored(id).cloned() else { return };
        let decided = self.plan(stored.job.plan).and_then(|plan| {
            if plan.version == 1 {
                return Ok(JobUpdate::Keep);
            }
            let own = self.revision_of(&stored.job)?;
            Ok(Recurrence::of(&plan).update_of(&stored.job, &own, self.clock.trusted_time(now)))
        });
        // A job whose plan cannot be read must not fly what an edit may have changed.
        let verdict = decided.inspect_err(|error| tracing::error!(job = %id, ?error, "the job's plan cannot be read"));
        self.carry_out(stored, verdict.unwrap_or(JobUpdate::Remove), &Cause::Edited, &Cause::RemovedByEdit, now);
    }

    fn carry_out(&mut self, stored: StoredJob, verdict: JobUpdate, cause: &Cause, removal: &Cause, now: Now) {
        let job = stored.job.clone();
        let input = match &verdict {
            JobUpdate::Keep => Input::Tick,
            JobUpdate::Rename(revision) => Input::Operator(Command::Rename(*revision)),
            JobUpdate::Replace(_) => Input::Operator(Command::Withdraw(Cause::Replaced)),
            JobUpdate::Remove => Input::Operator(Command::Withdraw(removal.clone())),
            JobUpdate::Cancel => Input::Operator(Command::Withdraw(Cause::Canceled)),
        };
        if verdict != JobUpdate::Keep {
            self.admit(stored, now);
        }
        self.apply(job.id, input, now);
        if let JobUpdate::Replace(flight) = verdict {
            if *cause == Cause::Retimed && flight.slot != job.slot() {
                let version = sortie_zone::rules_version();
                if self.updates.announce_zone_rules(&version) {
                    self.notify(Notice::ZoneRulesChanged { version }, now);
                }
            }
            self.stage_successor(&job, &flight, cause.clone(), now);
        }
    }

    /// The new job goes on with the attempt and the part of the mission that `old` has.
    pub(super) fn stage_successor(&mut self, old: &Job, flight: &PlannedFlight, cause: Cause, now: Now) -> JobId {
        let mut stored = self.new_job(flight, cause, now);
        let Job { attempt, resumes, continues, .. } = *old;
        stored.job = Job { follows: Some(old.id), attempt, resumes, continues, ..stored.job };
        self.stage_new(stored, now)
    }
}
