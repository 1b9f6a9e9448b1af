//! Plans with real triggers, an operator who edits them as they launch, and a record of what each edit promised.
//!
//! Every time and altitude is used once, so a job's time tells which flight it is, and whether it is up to date.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, anyhow, ensure};
use chrono::{DurationRound, SubsecRound, TimeDelta};
use rand::Rng;
use sortie_engine::{JobChange, Outbox, PlanEdit};
use sortie_plan::{
    Cause, Conditional, Edit, EditScope, FlightOptions, Job, JobId, Launch, NewPlan, Now, PlanId, Recurrence, Revision,
    RouteId, Slot, Timed, Timestamp, Trigger,
};
use sortie_store::{Db, JobFilter};

use super::{
    Change, Event, Ms, OperatorAction, World,
    checker::{Order, carries_on},
    dock::Ending,
    fault::Fault,
};

const WINDOW: TimeDelta = TimeDelta::seconds(60);
const TIME_STEP: TimeDelta = TimeDelta::seconds(5);

#[derive(Default)]
pub struct Edits {
    plans: BTreeMap<PlanId, EditedPlan>,
    used_times: BTreeSet<Timestamp>,
    altitudes_used: u32,
    /// Of each job, as its last prepare had it.
    pub prepared_altitudes: BTreeMap<JobId, u32>,
}

#[derive(Clone)]
struct EditedPlan {
    launch: Launch,
    has_windows: bool,
    flights: Vec<Flight>,
}

#[derive(Clone, Default)]
struct Flight {
    usual: Timestamp,
    moved: Option<Timestamp>,
    /// Times that it had when its first job was already over.
    earlier: Vec<Timestamp>,
    altitude_m: u32,
    is_removed: bool,
    skipped: Option<JobId>,
    launched: Vec<JobId>,
}

impl Flight {
    fn time(&self) -> Timestamp {
        self.moved.unwrap_or(self.usual)
    }

    fn has_job(&self, job: &Job) -> bool {
        !job.is_superseded() && (time_of(job) == self.time() || self.earlier.contains(&time_of(job)))
    }
}

/// A retry begins later, and ends with its window.
fn time_of(job: &Job) -> Timestamp {
    job.end.map_or(job.begin, |end| end - WINDOW)
}

fn jobs_of(db: &Db, plan: PlanId) -> Result<Vec<Job>> {
    Ok(db.jobs(&JobFilter { plan: Some(plan), ..JobFilter::default() })?)
}

impl EditedPlan {
    fn slot(&self, begin: Timestamp) -> Slot {
        Slot { begin, end: self.has_windows.then(|| begin + WINDOW) }
    }

    fn trigger_for(&self, times: &[Timestamp]) -> Trigger {
        let text = |time: Timestamp| time.format("%T").to_string();
        let days = Some(times.iter().take(1).map(|time| time.date_naive().to_string()).collect());
        if let Launch::Conditional { min_battery, .. } = self.launch {
            let windows = times.iter().map(|&time| (text(time), text(time + WINDOW))).collect();
            return Trigger::Conditional(Conditional {
                days,
                windows,
                min_battery: min_battery.into(),
                ..Default::default()
            });
        }
        let (times, may_start_late_min) = (times.iter().copied().map(text).collect(), self.has_windows.then_some(1));
        Trigger::Timed(Timed { days, times: Some(times), may_start_late_min, ..Timed::default() })
    }

    fn trigger(&self) -> Trigger {
        self.trigger_for(&Vec::from_iter(self.flights.iter().filter(|it| !it.is_removed).map(|it| it.usual)))
    }
}

impl World {
    fn unused_time(&mut self, after: Timestamp) -> Result<Timestamp> {
        let mut time = after.duration_trunc(TIME_STEP)? + TIME_STEP * self.random.random_range(2..=9);
        while !self.edits.used_times.insert(time) {
            time += TIME_STEP;
        }
        Ok(time)
    }

    fn unused_altitude_m(&mut self) -> u32 {
        self.edits.altitudes_used += 1;
        200 + self.edits.altitudes_used
    }

    pub fn make_plan_to_edit(&mut self, now: Now) -> Result<()> {
        let conditional = Launch::Conditional { min_battery: 80, min_storage_mb: None };
        let launch = if self.chance(0.2) { conditional } else { Launch::Timed };
        let mut plan =
            EditedPlan { launch, has_windows: launch != Launch::Timed || self.chance(0.25), flights: Vec::new() };
        let altitude_m = self.unused_altitude_m();
        for _ in 0..self.random.random_range(1..=2) {
            plan.flights.push(Flight { usual: self.unused_time(now.wall)?, altitude_m, ..Flight::default() });
        }
        let dock = self.random.random_range(0..self.docks.len());
        let (mut steps, mut constraints) = if self.chance(0.2) { self.pick_steps()? } else { Default::default() };
        (steps.after, constraints.has_after) = (Vec::new(), false);
        let engine = self.station.engine()?;
        let (id, sn) = (PlanId(engine.new_id(now)), self.docks[dock].setup.sn.clone());
        let plain = Revision::new(id, id.to_string(), sn, RouteId::default(), plan.trigger(), now.wall);
        let options = FlightOptions { rth_altitude_m: altitude_m, ..plain.options };
        let new = NewPlan::new(Revision { options, constraints, steps, ..plain }, now.wall)
            .map_err(|it| anyhow!("{it:?}"))?;
        if engine.create_plans(vec![new], now).is_err() {
            return Ok(());
        }
        for flight in &plan.flights {
            let launch_in =
                (flight.usual - now.wall).num_milliseconds() - i64::from(self.docks[dock].setup.lead_s) * 1000;
            for _ in 0..self.random.random_range(1..=2) {
                let changes = [Change::Edit, Change::Edit, Change::Edit, Change::Edit, Change::Skip, Change::Revise];
                let action = match self.random.random_range(0..12) {
                    0 => OperatorAction::CancelPlan(id),
                    1 => OperatorAction::Suspend(id),
                    _ => OperatorAction::Change(id, self.one_of(&changes).unwrap_or(Change::Edit)),
                };
                let spread = self.one_of(&[1, 20, 15_000]).unwrap_or_default();
                let wait = launch_in + self.random.random_range(-spread..=spread / 2 + 1);
                self.after_and_await(wait.max(0) as Ms, Event::Operator(action));
            }
        }
        self.promise(id, plan)
    }

    /// Takes the plan as the operator was told that it now is. Its waiting jobs must leave on time.
    fn promise(&mut self, id: PlanId, plan: EditedPlan) -> Result<()> {
        for job in jobs_of(self.station.db()?, id)?.iter().filter(|job| job.state.is_waiting() && !job.continues) {
            let order = Order { launch: plan.launch, slot: job.slot(), given: self.time };
            self.checker.orders.entry(job.id).or_insert(order);
        }
        self.edits.plans.insert(id, plan);
        Ok(())
    }

    pub fn change_plan(&mut self, id: PlanId, change: Change, now: Now) -> Result<()> {
        let mut plan = self.edits.plans.get(&id).context("an unknown plan")?.clone();
        let jobs = jobs_of(self.station.db()?, id)?;
        let with_flight =
            |job: &Job| Some((plan.flights.iter().position(|it| it.time() == time_of(job))?, job.clone()));
        let ahead: Vec<_> = jobs.iter().filter(|job| job.is_ahead(now.wall)).filter_map(with_flight).collect();
        let this = if self.chance(0.7) { ahead.first() } else { ahead.last() }.cloned();
        let what = match (change, this) {
            (Change::Edit, this) => self.edit(id, &mut plan, this, &jobs, now)?,
            (Change::Skip, Some((flight, job))) => {
                let is_done = self.station.engine()?.change_jobs(&[(job.id, JobChange::Skip)], None, now).is_ok();
                plan.flights[flight].skipped = Some(job.id);
                let wait = self.random.random_range(0..20_000);
                if is_done {
                    self.checker.canceled(job.id);
                    self.after_and_await(wait, Event::Operator(OperatorAction::Change(id, Change::Restore(job.id))));
                }
                is_done.then_some("skips")
            }
            (Change::Skip, None) => None,
            (Change::Restore(job), _) => {
                for flight in plan.flights.iter_mut().filter(|flight| flight.skipped == Some(job)) {
                    flight.skipped = None;
                }
                let is_done = self.station.engine()?.change_jobs(&[(job, JobChange::Restore)], None, now).is_ok();
                self.checker.restored.extend(is_done.then_some(job));
                is_done.then_some("restores")
            }
            (Change::Revise, _) => {
                let rth_altitude_m = self.unused_altitude_m();
                plan.flights.iter_mut().for_each(|flight| flight.altitude_m = rth_altitude_m);
                let higher =
                    |it: &Revision| Revision { options: FlightOptions { rth_altitude_m, ..it.options }, ..it.clone() };
                let is_done = self.station.engine()?.revise_plans(&[id], higher, now).is_ok();
                // Its jobs are replaced a little later.
                self.checker.disturbed(self.time, self.time);
                if is_done && self.chance(0.3) {
                    let fault = if self.chance(0.7) { Fault::Crash } else { Fault::FailingDisk };
                    self.tally.count("faults in the middle of an update");
                    self.after_and_await(0, Event::Begin(fault));
                }
                is_done.then_some("plans revised")
            }
        };
        let Some(what) = what else { return Ok(()) };
        self.tally.count(what);
        self.note(format_args!(
            "    {what}: {:?}",
            Vec::from_iter(plan.flights.iter().map(|it| (it.time(), it.altitude_m)))
        ));
        self.promise(id, plan)
    }

    /// Changes `plan` as the edit should. Returns what kind it was, if it was acknowledged.
    fn edit(
        &mut self,
        id: PlanId,
        plan: &mut EditedPlan,
        this: Option<(usize, Job)>,
        jobs: &[Job],
        now: Now,
    ) -> Result<Option<&'static str>> {
        let (choice, db) = (self.random.random_range(0..3), self.station.db()?);
        let stored = db.plan(id)?.context("a plan is lost")?;
        let index = this.as_ref().map(|(index, _)| *index).or(plan.flights.iter().position(|it| !it.is_removed));
        let index = index.context("a plan with no flight")?;
        // An edit that leaves a retry's time as the form shows it is no move.
        self.edits.used_times.extend(this.as_ref().map(|(_, job)| job.begin.trunc_subsecs(0)));
        let (usual, before) = (plan.flights[index].usual, plan.clone());
        let (scope, what) = match this {
            Some((_, job)) if choice == 0 => {
                let own = db.revision(job.revision)?.context("a job without its revision")?;
                (EditScope::Job(Box::new(job), own), "edits of one job")
            }
            Some((_, job)) if choice == 1 => {
                (EditScope::Following { from: job.begin, occurrence: job.occurrence }, "edits of this and following")
            }
            _ => (EditScope::Plan, "edits of a whole plan"),
        };
        let mut wanted = Revision { created: now.wall, ..Recurrence::of(&stored).base_of(&scope) };
        let is_of_job = matches!(scope, EditScope::Job(..));
        let changes_times = self.chance(0.6);
        match self.random.random_range(0..4) {
            _ if !changes_times => {}
            0 if !is_of_job && plan.flights.iter().filter(|flight| !flight.is_removed).count() > 1 => {
                plan.flights[index].is_removed = true;
            }
            _ if is_of_job => plan.flights[index].moved = Some(self.unused_time(now.wall)?),
            _ => plan.flights[index].usual = self.unused_time(now.wall)?,
        }
        if changes_times {
            wanted.trigger = if is_of_job { plan.trigger_for(&[plan.flights[index].time()]) } else { plan.trigger() };
        } else {
            wanted.options.rth_altitude_m = self.unused_altitude_m();
            let covered = plan.flights.iter_mut().enumerate().filter(|(other, flight)| match scope {
                EditScope::Job(..) => *other == index,
                EditScope::Following { .. } => flight.usual >= usual,
                EditScope::Plan => true,
            });
            covered.for_each(|(_, flight)| flight.altitude_m = wanted.options.rth_altitude_m);
        }
        let skipped = jobs.iter().filter(|job| job.is_skipped()).filter_map(|job| job.occurrence).collect();
        let edit = Edit { scope, wanted, skipped };
        let request = PlanEdit { plan: id, version: stored.version, edit, accepted: Vec::new() };
        let unsaved = self.station.engine()?.unsaved_jobs().to_vec();
        let is_done = self.station.engine()?.edit_plan(request, now).is_ok();
        // A flight whose job is over stays where it was. After a failing disk, only the edit's commit shows that it is.
        let caught_up = jobs_of(self.station.db()?, id)?.into_iter().filter(|job| unsaved.contains(&job.id));
        let (flight, old) = (&mut plan.flights[index], &before.flights[index]);
        let is_over = |job: Job| old.has_job(&job) && !job.is_pending();
        if flight.time() != old.time() && jobs.iter().cloned().chain(caught_up).any(is_over) {
            flight.earlier.push(old.time());
        }
        Ok(is_done.then_some(what))
    }

    /// Checks each decision to launch by the last change that was acknowledged.
    pub fn check_edits(&mut self, outbox: &Outbox) -> Result<()> {
        for id in outbox.messages.iter().filter_map(|out| Some(out.launch.as_ref()?.job)) {
            let job = self.station.db()?.job(id)?.context("an execute for a job that is not stored")?.job;
            if carries_on(self.station.db()?, &job)? {
                continue;
            }
            let Some(plan) = self.edits.plans.get_mut(&job.plan) else { continue };
            let order = Order { launch: plan.launch, slot: plan.slot(time_of(&job)), given: self.time };
            let flight = plan.flights.iter_mut().find(|flight| flight.time() == time_of(&job));
            let flight = flight.with_context(|| format!("{id}: launched at a time that an edit had replaced"))?;
            ensure!(!flight.is_removed, "{id}: launched after an edit had removed it");
            ensure!(flight.skipped.is_none(), "{id}: launched after a skip");
            let altitude_m = self.edits.prepared_altitudes.get(&id);
            ensure!(altitude_m == Some(&flight.altitude_m), "{id}: launched with settings that an edit had replaced");
            ensure!(!self.checker.has_stopped(job.plan), "{id}: launched after its plan was cancelled or suspended");
            let has_flown = |other: &JobId| {
                let ending = self.docks.iter().find_map(|dock| dock.flown.get(other));
                let may_be_retried = job.end.is_some() && ending.is_none_or(|it| *it == Some(Ending::NeverTookOff));
                self.checker.executed.contains_key(other) && !may_be_retried
            };
            ensure!(!flight.launched.iter().any(has_flown), "{id}: its flight was launched twice");
            flight.launched.push(id);
            self.checker.orders.entry(id).or_insert(order);
            self.tally.count("launches of plans that are edited");
        }
        Ok(())
    }

    /// Once the clock is set back, a job whose time passed during a suspension is ahead again.
    fn went_with_canceled_plan(&self, job: &Job) -> Result<bool> {
        let db = self.station.db()?;
        let history = db.history(db.job(job.id)?.context("a listed job is missing")?.number)?;
        let mut causes = history.iter().rev().map(|row| &row.cause);
        let was_removed = causes.next() == Some(&Cause::RemovedByEdit) && causes.any(|it| *it == Cause::Suspended);
        Ok(was_removed && self.checker.is_canceled(job.plan) && self.tally.of("clock steps back") > 0)
    }

    /// Every flight has come to a result that the operator can see, and no job is of a flight that the plan lacks.
    pub fn audit_edits(&self) -> Result<()> {
        for (&id, plan) in &self.edits.plans {
            let jobs = jobs_of(self.station.db()?, id)?;
            let mut gone = Vec::new();
            for job in &jobs {
                gone.extend(self.went_with_canceled_plan(job)?.then(|| time_of(job)));
            }
            for flight in plan.flights.iter().filter(|flight| !flight.is_removed && !gone.contains(&flight.time())) {
                ensure!(jobs.iter().any(|job| flight.has_job(job)), "the flight at {} is lost", flight.time());
            }
            for job in jobs.iter().filter(|job| !job.is_superseded()) {
                let is_known =
                    plan.flights.iter().any(|flight| flight.has_job(job)) || carries_on(self.station.db()?, job)?;
                ensure!(is_known, "{}: it ended at a time that an edit had replaced", job.id);
            }
        }
        Ok(())
    }
}
