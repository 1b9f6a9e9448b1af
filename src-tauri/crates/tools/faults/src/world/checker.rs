//! Watches what the station is told and what it sends, and checks each execute by that alone.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use anyhow::{Context, Result, ensure};
use chrono::TimeDelta;
use sortie_dji::{Body, Inbound, Message, Reply, Service};
use sortie_engine::Outbox;
use sortie_plan::{Cause, FlightStatus, Job, JobId, Launch, Notice, Now, PlanId, Serial, Slot, State, Timestamp};
use sortie_store::{Db, StoredNotice};

use super::{
    Ms, World,
    steps_checker::{StepsChecker, root_plan},
};

pub const GRACE: TimeDelta = TimeDelta::seconds(30);
const ONLINE: Ms = 10_000;
const ANSWER: Ms = 25_000;
const CLOCK_JUMP_MS: i64 = 60_000;

/// A job as the operator asked for it.
#[derive(Clone, Copy)]
pub struct Order {
    pub launch: Launch,
    pub slot: Slot,
    pub given: Ms,
}

#[derive(Default)]
pub struct Checker {
    pub orders: BTreeMap<JobId, Order>,
    /// When each job's execute left.
    pub executed: BTreeMap<JobId, Ms>,
    pub canceled: BTreeSet<JobId>,
    /// Skipped, and then asked for again. A successor may fly.
    pub restored: BTreeSet<JobId>,
    /// By the job that was asked for: the try of it that the operator came too late to cancel, and so its last.
    last_tries: BTreeMap<JobId, JobId>,
    /// Results that the station has acknowledged to their dock.
    pub acknowledged: BTreeSet<JobId>,
    /// Notices that were shown, or whose showing a crash cut off.
    pub announced: BTreeSet<u32>,
    pub disturbances: Vec<RangeInclusive<Ms>>,
    pub flights: Vec<(usize, RangeInclusive<Ms>)>,
    /// With the jobs that had been asked for by then. Flying one again is a new wish.
    canceled_plans: BTreeMap<PlanId, BTreeSet<JobId>>,
    pub suspended_plans: BTreeMap<PlanId, BTreeSet<JobId>>,
    /// Their pilot has tried to stop or move them.
    pub steered: BTreeSet<JobId>,
    pub flown_again: BTreeSet<PlanId>,
    pub steps: StepsChecker,
    pub is_grounded: bool,
    /// On the present connection.
    heard_at: BTreeMap<Serial, Ms>,
    /// When each dock last said that it had started, and when each job's last prepare left.
    restarted_at: BTreeMap<Serial, Ms>,
    prepared_at: BTreeMap<JobId, Ms>,
    aircraft_is_on: BTreeMap<Serial, bool>,
    /// The latest `execute_time` of each timed job.
    execute_times: BTreeMap<JobId, Timestamp>,
    /// Each dock's launch of which nothing has been heard yet.
    unanswered: BTreeMap<Serial, (JobId, Ms)>,
    clock_offset_ms: i64,
    clock_jumped: bool,
    jump_was_announced: bool,
}

impl Checker {
    pub fn asked_for(&mut self, job: JobId, launch: Launch, slot: Slot, given: Ms) {
        self.orders.insert(job, Order { launch, slot, given });
    }

    pub fn canceled(&mut self, job: JobId) {
        self.canceled.insert(job);
    }

    pub fn canceled_too_late(&mut self, db: &Db, job: JobId) -> Result<()> {
        self.last_tries.insert(self.origin(db, job)?.0, job);
        Ok(())
    }

    pub fn plan_canceled(&mut self, plan: PlanId) {
        self.canceled_plans.insert(plan, self.orders.keys().copied().collect());
    }

    pub fn plan_suspended(&mut self, plan: PlanId) {
        self.suspended_plans.insert(plan, self.orders.keys().copied().collect());
    }

    pub fn is_canceled(&self, plan: PlanId) -> bool {
        self.canceled_plans.contains_key(&plan)
    }

    pub fn has_stopped(&self, plan: PlanId) -> bool {
        self.canceled_plans.contains_key(&plan) || self.suspended_plans.contains_key(&plan)
    }

    pub fn disturbed(&mut self, from: Ms, until: Ms) {
        self.disturbances.push(from..=until);
    }

    pub fn dock_occupied(&mut self, dock: usize, from: Ms, until: Ms) {
        self.flights.push((dock, from..=until));
    }

    pub fn connected(&mut self) {
        self.heard_at.clear();
    }

    pub fn heard(&mut self, message: &Inbound, time: Ms) {
        self.heard_at.insert(message.sn.clone(), time);
        if let Body::Topology(topology) = &message.body
            && let is_on = topology.aircraft.is_some()
            && self.aircraft_is_on.insert(message.sn.clone(), is_on) != Some(!is_on)
        {
            self.restarted_at.insert(message.sn.clone(), time);
        }
        let ended = match &message.body {
            Body::Answer(answer) if answer.refusal.is_some() => JobId(answer.tid),
            Body::Progress { flight, report }
                if !matches!(report.status, FlightStatus::Flying | FlightStatus::Paused) =>
            {
                *flight
            }
            _ => return,
        };
        self.held_back(ended);
    }

    pub fn held_back(&mut self, job: JobId) {
        self.unanswered.retain(|_, (launched, _)| *launched != job);
    }

    pub fn clock_read(&mut self, offset_ms: i64) {
        self.clock_jumped |= (offset_ms - self.clock_offset_ms).abs() > CLOCK_JUMP_MS;
        self.clock_offset_ms = offset_ms;
    }

    pub fn clock_confirmed(&mut self) {
        (self.clock_jumped, self.jump_was_announced) = (false, false);
    }

    pub fn clock_unquestioned(&self) -> Result<()> {
        ensure!(!self.clock_jumped, "the clock jumped by over a minute, and the operator was not asked");
        Ok(())
    }

    /// A step of the clock while the station was down looks like time passing.
    pub fn station_started(&mut self, offset_ms: i64) {
        self.clock_offset_ms = offset_ms;
    }

    /// A jump that the station had no chance to store is forgotten.
    pub fn station_crashed(&mut self) {
        self.clock_jumped &= self.jump_was_announced;
    }

    pub fn notices_cut_off(&mut self, notices: &[StoredNotice]) {
        self.announced.extend(notices.iter().map(|notice| notice.id));
    }

    /// The job that the operator asked for, of which this one may be a retry.
    pub fn origin(&self, db: &Db, mut id: JobId) -> Result<(JobId, Order)> {
        loop {
            if let Some(order) = self.orders.get(&id) {
                return Ok((id, *order));
            }
            let stored = db.job(id)?.context("an execute for a job that is not stored")?;
            let first_cause = db.history(stored.number)?.into_iter().next().map(|row| row.cause);
            // The operator was told that the move had not been saved, and it was saved later. `audit_steps` checks the other.
            if matches!(first_cause, Some(Cause::Moved | Cause::StartedByStep { .. } | Cause::ResumedAfterDispatch)) {
                let (launch, slot) = (stored.job.launch, Slot { begin: stored.job.begin, end: stored.job.end });
                return Ok((id, Order { launch, slot, given: 0 }));
            }
            id = stored.job.follows.context("a job that nobody asked for")?;
        }
    }
}

impl World {
    /// Checks the decision to launch, as the engine lets it out.
    pub fn check_outbox(&mut self, outbox: &Outbox) -> Result<()> {
        for stored in &outbox.notices {
            self.note(format_args!("    notice: {:?}", stored.notice));
            ensure!(self.checker.announced.insert(stored.id), "notice {} was shown twice", stored.id);
            self.checker.jump_was_announced |= matches!(stored.notice, Notice::ClockJumped { .. });
        }
        let (checker, db) = (&mut self.checker, self.station.db()?);
        for (sn, job) in outbox.messages.iter().filter_map(|out| Some((&out.message.sn, out.launch.as_ref()?.job))) {
            let stored = db.job(job)?.context("an execute for a job that is not stored")?.job;
            ensure!(stored.state == State::Launching, "{job}: an execute before its commit");
            ensure!(!checker.clock_jumped, "{job}: launched on a clock that had jumped");
            ensure!(!checker.is_grounded, "{job}: launched while all were grounded");
            let is_online = checker.heard_at.get(sn).is_some_and(|heard| self.time - heard <= ONLINE);
            ensure!(is_online, "{job}: launched for a dock that was offline");
            let is_prepared = checker.prepared_at.get(&job) >= checker.restarted_at.get(sn).or(Some(&0));
            ensure!(is_prepared, "{job}: launched without a prepare since its dock restarted");
            let (origin, _) = checker.origin(db, job)?;
            let is_called_off = checker.canceled_plans.get(&stored.plan).is_some_and(|known| known.contains(&origin));
            ensure!(!is_called_off, "{job}: launched after its plan was cancelled");
            let is_suspended = checker.suspended_plans.get(&stored.plan).is_some_and(|known| known.contains(&origin));
            ensure!(!is_suspended, "{job}: launched while its plan was suspended");
            if carries_on(db, &stored)? {
                self.tally.count("flights resumed after a dispatch");
                let is_stopped = checker.has_stopped(stored.plan) && !checker.flown_again.contains(&stored.plan);
                ensure!(!is_stopped, "{job}: resumed although its plan was stopped");
            }
            let root = root_plan(db, &stored)?;
            checker.steps.check_cleared(db, job, root)?;
            self.hazards.check_launch(&stored, root, self.time)?;
            let is_unwanted = checker.canceled_plans.contains_key(&root) && !checker.flown_again.contains(&root);
            ensure!(root == stored.plan || !is_unwanted, "{job}: launched by a step after its plan was cancelled");
            if let Some((other, since)) = checker.unanswered.insert(sn.clone(), (job, self.time)) {
                ensure!(self.time - since >= ANSWER, "{job}: launched while {other} was under way on its dock");
            }
        }
        Ok(())
    }

    /// Checks a message as it leaves the station, and says whether it is an execute.
    pub fn check_message(&mut self, dock: usize, message: &Message, now: Now) -> Result<bool> {
        let job = match message {
            Message::Command { service: Service::Execute(job), .. } => *job,
            Message::Command { service: Service::Prepare(task), .. } => {
                self.checker.prepared_at.insert(task.flight, self.time);
                self.edits.prepared_altitudes.insert(task.flight, task.options.rth_altitude_m);
                self.checker
                    .execute_times
                    .extend((task.launch == Launch::Timed).then_some((task.flight, task.execute_time)));
                return Ok(false);
            }
            Message::Command { tid, service: Service::Control(_) | Service::Order(_) } => {
                self.docks[dock].latest_order = *tid;
                return Ok(false);
            }
            Message::Reply { to, reply: Reply::Ok } => {
                self.checker.acknowledged.extend(to.tid.parse::<JobId>());
                return Ok(false);
            }
            _ => return Ok(false),
        };
        self.tally.count("executes");
        let checker = &mut self.checker;
        ensure!(checker.executed.insert(job, self.time).is_none(), "{job}: executed twice");
        ensure!(!checker.is_grounded, "{job}: its execute left the queue after Ground all");
        let has_expired = checker.execute_times.get(&job).is_some_and(|named| now.wall >= *named);
        ensure!(!has_expired, "{job}: executed after the time that its prepare named");
        let (origin, Order { launch, slot, .. }) = checker.origin(self.station.db()?, job)?;
        ensure!(
            !checker.canceled.contains(&job)
                && (!checker.canceled.contains(&origin) || checker.restored.contains(&origin)),
            "{job}: executed after a cancel"
        );
        ensure!(checker.last_tries.get(&origin).is_none_or(|last| *last == job), "{job}: retried after a cancel");
        let lead = TimeDelta::seconds(if launch == Launch::Timed { self.docks[dock].setup.lead_s.into() } else { 0 });
        ensure!(now.wall >= slot.begin - lead, "{job}: executed early, at {} for {}", now.wall, slot.begin);
        let due = if launch == Launch::Immediate { immediate_due(self.station.db()?, job, slot)? } else { slot.begin };
        let last = slot.end.unwrap_or(due + GRACE);
        ensure!(now.wall <= last, "{job}: executed late, at {} for {last} at the latest", now.wall);
        Ok(true)
    }
}

/// Whether it is the rest of a flight that a dispatch interrupted, or a retry of that.
pub fn carries_on(db: &Db, job: &Job) -> Result<bool> {
    let Some(before) = job.follows.map(|id| db.job(id)).transpose()?.flatten() else { return Ok(false) };
    let history = db.history(db.job(job.id)?.context("a job is not stored")?.number)?;
    let is_rest = history.first().is_some_and(|row| row.cause == Cause::ResumedAfterDispatch);
    Ok(is_rest || job.launch != Launch::Immediate && carries_on(db, &before.job)?)
}

/// When its steps let it go, which they must do within their time.
fn immediate_due(db: &Db, job: JobId, slot: Slot) -> Result<Timestamp> {
    let stored = db.job(job)?.context("an execute for a job that is not stored")?;
    let passed = db.history(stored.number)?.into_iter().find(|row| row.cause == Cause::StepsPassed);
    let deadline = slot.begin + TimeDelta::seconds(stored.job.constraints.before_s.unwrap_or(0).into());
    Ok(passed.map_or(slot.begin, |row| deadline.min(row.at + TimeDelta::milliseconds(1))))
}
