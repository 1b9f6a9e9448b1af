//! An operator who plans flights, and changes their mind at the worst moment.

use anyhow::Result;
use chrono::{SubsecRound, TimeDelta};
use rand::Rng;
use sortie_decide::{Command, Control};
use sortie_engine::EngineError;
use sortie_plan::{JobId, Launch, NewPlan, Notice, Now, PlanId, Refusal, Revision, RouteId, Slot, State, Trigger};
use sortie_store::{JobFilter, StoredNotice};

use super::{Event, FAULTS_END, Ms, OperatorAction, World};

pub struct Operator {
    moves: u32,
    /// Cancels a plan as one of its flights ends, while the steps after it run.
    cancels_after_flights: bool,
}

impl Operator {
    pub fn of_seed(seed: u64) -> Operator {
        Operator { moves: 0, cancels_after_flights: seed % 4 == 1 }
    }
}

impl World {
    pub fn operator_reads(&mut self, notices: &[StoredNotice]) -> Result<()> {
        for stored in notices {
            if let Notice::Job { job, .. } = stored.notice
                && self.operator.cancels_after_flights
                && let Some(job) = self.station.db()?.job(job)?.map(|it| it.job).filter(|it| it.constraints.has_after)
            {
                let wait = self.random.random_range(0..8_000);
                self.tally.count("cancels after a flight");
                self.after_and_await(wait, Event::Operator(OperatorAction::CancelPlan(job.plan)));
            }
        }
        Ok(())
    }

    pub fn plan_actions(&mut self) {
        for _ in 0..self.random.random_range(1..=3) {
            let wait = self.random.random_range(0..FAULTS_END / 2);
            let action = if self.chance(0.3) { OperatorAction::PlanToEdit } else { OperatorAction::Plan };
            self.after_and_await(wait, Event::Operator(action));
        }
    }

    pub fn operator_does(&mut self, action: OperatorAction, now: Now) -> Result<()> {
        let engine = self.station.engine()?;
        match action {
            OperatorAction::Plan => self.make_plan(now)?,
            OperatorAction::PlanToEdit => self.make_plan_to_edit(now)?,
            OperatorAction::Change(plan, change) => self.change_plan(plan, change, now)?,
            OperatorAction::Cancel(job) => match engine.command(job, Command::Cancel, now) {
                Ok(()) => {
                    self.tally.count("cancels acknowledged");
                    self.checker.canceled(job);
                }
                Err(EngineError::Refused(Refusal::AlreadyLaunched)) if engine.storage_failure().is_none() => {
                    self.tally.count("cancels too late");
                    self.checker.canceled_too_late(engine.db(), job)?;
                }
                Err(_) => {}
            },
            OperatorAction::CancelPlan(plan) => {
                if engine.cancel_plan(plan, None, now).is_ok() {
                    self.tally.count("plans cancelled");
                    self.checker.plan_canceled(plan);
                }
            }
            OperatorAction::Suspend(plan) => {
                if engine.suspend_plan(plan, now).is_ok() {
                    self.tally.count("plans suspended");
                    self.checker.plan_suspended(plan);
                }
                let wait = self.random.random_range(0..30_000);
                self.after_and_await(wait, Event::Operator(OperatorAction::Unsuspend(plan)));
            }
            OperatorAction::Unsuspend(plan) => {
                let _ = engine.resume_plan(plan, now);
                self.checker.suspended_plans.remove(&plan);
                // Its jobs come back as new ones, at any distance from their times.
                self.checker.disturbed(self.time, self.time);
            }
            OperatorAction::Move(job) => self.move_job(job, now)?,
            OperatorAction::ReturnHome(job) => drop(engine.control(job, Control::ReturnHome, now)),
            OperatorAction::Settle(job) => {
                drop(engine.command(job, Command::Settle { state: State::Failed, note: String::new() }, now))
            }
            OperatorAction::FlyAgain(job) => {
                if let Ok(again) = engine.fly_again(job, now) {
                    self.checker.flown_again.extend(engine.db().job(again)?.map(|stored| stored.job.plan));
                    self.checker.asked_for(again, Launch::Immediate, Slot { begin: now.wall, end: None }, self.time);
                }
            }
            OperatorAction::Answer { job, approved } => self.answer_approval(job, approved, now)?,
            OperatorAction::DrawArea => self.change_area(true, now)?,
            OperatorAction::RemoveArea => self.change_area(false, now)?,
            OperatorAction::AcceptArea => self.accept_area(now)?,
            OperatorAction::Dispatch(alarm) => self.dispatch(alarm, now)?,
            OperatorAction::Steer(job, steering) => self.steer(job, steering, now)?,
            OperatorAction::ConfirmClock => self.confirm_clock(now)?,
            OperatorAction::Ground => {
                if engine.ground(self.random.random_bool(0.5), now).is_ok() {
                    self.tally.count("groundings");
                    self.checker.is_grounded = true;
                }
                let wait = self.random.random_range(0..45_000);
                self.checker.disturbed(self.time, self.time + wait);
                self.after_and_await(wait, Event::Operator(OperatorAction::AllowLaunches));
            }
            OperatorAction::AllowLaunches => {
                match engine.allow_launches(now) {
                    Ok(()) => self.checker.is_grounded = false,
                    Err(_) => self.after_and_await(3_000, Event::Operator(action)),
                }
                self.checker.disturbed(self.time, self.time);
            }
        }
        Ok(())
    }

    fn confirm_clock(&mut self, now: Now) -> Result<()> {
        let engine = self.station.engine()?;
        engine.tick(now);
        if !engine.clock_in_doubt() {
            return self.checker.clock_unquestioned();
        }
        if engine.confirm_clock(now).is_err() {
            self.after_and_await(3_000, Event::Operator(OperatorAction::ConfirmClock));
        }
        self.tally.count("clocks confirmed");
        self.checker.clock_confirmed();
        Ok(())
    }

    fn make_plan(&mut self, now: Now) -> Result<()> {
        let conditional = Launch::Conditional { min_battery: 80, min_storage_mb: None };
        let launch =
            self.one_of(&[Launch::Immediate, Launch::Timed, Launch::Timed, conditional]).unwrap_or(conditional);
        let count = if launch == Launch::Immediate { 1 } else { self.random.random_range(1..=2) };
        let slots: Vec<_> = (0..count).map(|_| self.pick_slot(launch, now)).collect();
        let dock = self.random.random_range(0..self.docks.len());
        let (steps, mut constraints) = if self.chance(0.4) { self.pick_steps()? } else { Default::default() };
        constraints.limits.max_wind_mps = self.chance(0.5).then_some(super::hazards::MAX_WIND_MPS);
        let engine = self.station.engine()?;
        let id = PlanId(engine.new_id(now));
        let sn = self.docks[dock].setup.sn.clone();
        let plain = Revision::new(id, id.to_string(), sn, RouteId::default(), Trigger::Immediate {}, now.wall);
        match engine
            .create_plans(vec![NewPlan::of_slots(Revision { constraints, steps, ..plain }, launch, &slots)], now)
        {
            Ok(jobs) => {
                for (job, slot) in jobs.into_iter().zip(slots) {
                    self.checker.asked_for(job, launch, slot, self.time);
                    self.race_with(id, job, slot, dock, now);
                }
            }
            Err(_) => {
                let left = engine.db().count_jobs(&JobFilter { plan: Some(id), ..JobFilter::default() })?;
                anyhow::ensure!(left == 0, "a plan was refused, but {left} of its jobs are stored");
            }
        }
        Ok(())
    }

    fn move_job(&mut self, job: JobId, now: Now) -> Result<()> {
        let Some(old) = self.station.db()?.job(job)?.map(|stored| stored.job) else { return Ok(()) };
        let slot = self.pick_slot(Launch::Timed, now);
        let slot = Slot { end: old.end.map(|end| slot.begin + (end - old.begin)), ..slot };
        if let Ok(moved) = self.station.engine()?.move_job(job, slot.begin, now) {
            self.tally.count("moves");
            // A job that was lost stays so, and gets a successor. The engine may only now have found that it was.
            let state = self.station.db()?.job(job)?.map(|stored| stored.job.state);
            let was_missed = old.last_launch_time() < now.wall && state == Some(State::Missed);
            self.checker.canceled.extend((old.is_pending() && !was_missed).then_some(job));
            self.checker.asked_for(moved, if old.end.is_some() { old.launch } else { Launch::Timed }, slot, self.time);
            self.operator.moves += 1;
            if self.operator.moves < 3 {
                let dock = self.docks.iter().position(|dock| dock.setup.sn == old.dock).unwrap_or_default();
                self.race_with(old.plan, moved, slot, dock, now);
            }
        }
        Ok(())
    }

    fn pick_slot(&mut self, launch: Launch, now: Now) -> Slot {
        // Whole tens of seconds, so that jobs often fall due together.
        let tens = now.wall.timestamp() / 10 + self.random.random_range(1..=6);
        let begin = now.wall.trunc_subsecs(0) + TimeDelta::seconds(tens * 10 - now.wall.timestamp());
        match launch {
            Launch::Immediate => Slot { begin: now.wall, end: None },
            Launch::Timed => Slot { begin, end: self.chance(0.25).then(|| begin + TimeDelta::seconds(60)) },
            Launch::Conditional { .. } => {
                Slot { begin, end: Some(begin + TimeDelta::seconds(self.random.random_range(1..=60))) }
            }
        }
    }

    pub fn race_with(&mut self, plan: PlanId, job: JobId, slot: Slot, dock: usize, now: Now) {
        let lead_ms = i64::from(self.docks[dock].setup.lead_s) * 1000;
        let launch_in = (slot.begin - now.wall).num_milliseconds() - lead_ms;
        let races = [
            OperatorAction::Cancel(job),
            OperatorAction::Cancel(job),
            OperatorAction::Move(job),
            OperatorAction::CancelPlan(plan),
            OperatorAction::Suspend(plan),
            OperatorAction::Ground,
            OperatorAction::DrawArea,
        ];
        if let Some(action) = self.one_of(&races).filter(|_| self.chance(0.4)) {
            let spread = self.one_of(&[1, 20, 15_000]).unwrap_or_default();
            let wait = launch_in + self.random.random_range(-spread..=spread);
            self.after_and_await(wait.max(0) as Ms, Event::Operator(action));
        }
        let afterthoughts =
            [OperatorAction::ReturnHome(job), OperatorAction::Settle(job), OperatorAction::FlyAgain(job)];
        if let Some(action) = self.one_of(&afterthoughts).filter(|_| self.chance(0.3)) {
            let wait = launch_in + self.random.random_range(0..45_000);
            self.after_and_await(wait.max(0) as Ms, Event::Operator(action));
        }
    }
}
