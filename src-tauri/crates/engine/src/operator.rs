//! What the operator asks for. Each call is committed before it returns.

use chrono::SubsecRound;
use sortie_plan::{
    Action, Cause, Command, Control, Dock, Input, Job, JobId, Launch, Now, Plan, PlanId, Refusal, Schedule, Serial,
    Slot, Timestamp, why_not_now,
};
use sortie_store::{JobFilter, StoreError, StoredJob};
use uuid::Uuid;

use crate::{DockState, Engine, jobs::first_history_row};

#[derive(Debug, Clone, PartialEq)]
pub enum EngineError {
    Refused(Refusal),
    NoSuchJob,
    NoSuchDock(Serial),
    DockInFlight {
        name: String,
    },
    /// Nothing has changed.
    Store(StoreError),
    /// The change holds in memory, and is stored once the disk works again.
    NotSaved(StoreError),
}

impl From<StoreError> for EngineError {
    fn from(error: StoreError) -> Self {
        EngineError::Store(error)
    }
}

type Result<T> = std::result::Result<T, EngineError>;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct PlanCancellation {
    pub canceled: u32,
    pub under_way: u32,
}

impl Engine {
    pub fn create_plan(&mut self, plan: &Plan, schedule: &Schedule, now: Now) -> Result<Vec<JobId>> {
        self.check_launch(&plan.dock, schedule.launch, now)?;
        let jobs =
            schedule.slots.iter().map(|&slot| self.new_job(plan.id, &plan.dock, schedule.launch, slot, now)).collect();
        self.add_jobs(Some(plan), jobs, now)
    }

    pub fn fly_again(&mut self, id: JobId, now: Now) -> Result<JobId> {
        self.observe(now);
        let old = self.find(id, now)?.clone();
        if !Action::FlyAgain.fits(old.state) {
            return Err(EngineError::Refused(Refusal::ActionDoesNotFit { action: Action::FlyAgain, state: old.state }));
        }
        self.check_launch(&old.dock, Launch::Immediate, now)?;
        let mut stored = self.new_job(old.plan, &old.dock, Launch::Immediate, Slot { begin: now.wall, end: None }, now);
        stored.job = Job { follows: Some(id), cause: Cause::FlyAgain, ..stored.job };
        let again = stored.job.id;
        self.add_jobs(None, vec![stored], now).map(|_| again)
    }

    /// Whether a plan that launches this way can be made for the dock now.
    pub fn check_launch(&mut self, sn: &Serial, launch: Launch, now: Now) -> Result<()> {
        self.observe(now);
        let state = self.docks.get(sn).ok_or_else(|| EngineError::NoSuchDock(sn.clone()))?;
        if launch != Launch::Immediate {
            return Ok(());
        }
        let mut situation = self.situation(sn, None, now);
        // A double click must not become two flights.
        let mut jobs = state.jobs.iter().filter_map(|&(_, id)| self.live_job(id));
        situation.dock.busy |= jobs.any(|job| job.launch == Launch::Immediate && job.state.is_waiting());
        why_not_now(&situation).map_or(Ok(()), |refusal| Err(EngineError::Refused(refusal)))
    }

    pub(crate) fn new_job(&mut self, plan: PlanId, sn: &Serial, launch: Launch, slot: Slot, now: Now) -> StoredJob {
        self.last_job_number.0 += 1;
        // The database keeps milliseconds, and memory must agree with it.
        let slot = Slot { begin: slot.begin.trunc_subsecs(3), ..slot };
        StoredJob {
            number: self.last_job_number,
            job: Job::new(JobId(self.new_id(now)), plan, sn.clone(), launch, slot),
        }
    }

    fn add_jobs(&mut self, plan: Option<&Plan>, jobs: Vec<StoredJob>, now: Now) -> Result<Vec<JobId>> {
        self.db.transaction(|db| {
            plan.map_or(Ok(()), |plan| db.add_plan(plan))?;
            jobs.iter().try_for_each(|stored| {
                db.add_job(stored)?;
                db.add_history(stored.number, &first_history_row(&stored.job, now))
            })
        })?;
        let ids: Vec<_> = jobs.iter().map(|stored| stored.job.id).collect();
        self.outbox.changed_jobs.extend(&ids);
        self.outbox.changed_jobs.extend(jobs.iter().filter_map(|stored| stored.job.follows));
        let horizon = self.scanner.horizon;
        for stored in jobs.into_iter().filter(|stored| stored.job.begin <= horizon) {
            let id = self.admit(stored, true, now);
            self.apply(id, Input::Tick, now);
        }
        Ok(ids)
    }

    pub fn command(&mut self, id: JobId, command: Command, now: Now) -> Result<()> {
        self.observe(now);
        self.find(id, now)?;
        let refusal = self.apply(id, Input::Operator(command), now);
        let saved = self.save(now);
        refusal.map_or(saved, |refusal| Err(EngineError::Refused(refusal)))
    }

    /// Returns the job that takes its place.
    pub fn move_job(&mut self, id: JobId, begin: Timestamp, now: Now) -> Result<JobId> {
        self.command(id, Command::Move { begin }, now)?;
        self.db.job_listing(id)?.and_then(|listing| listing.followed_by).ok_or(EngineError::NoSuchJob)
    }

    /// Returns the `tid` under which the outbox will report the dock's answer.
    pub fn control(&mut self, id: JobId, control: Control, now: Now) -> Result<Uuid> {
        match self.command(id, Command::Control(control), now) {
            // The command has left, and that is what the operator needs to know.
            Ok(()) | Err(EngineError::NotSaved(_)) => self.exchanges.last_control.take().ok_or(EngineError::NoSuchJob),
            Err(error) => Err(error),
        }
    }

    pub fn cancel_plan(&mut self, plan: PlanId, now: Now) -> Result<PlanCancellation> {
        self.observe(now);
        let mut tally = PlanCancellation::default();
        for id in self.open_jobs(JobFilter { plan: Some(plan), ..JobFilter::default() }, |job| job.plan == plan, now)? {
            if self.live_job(id).is_some_and(|job| !job.state.is_result()) {
                match self.apply(id, Input::Operator(Command::Cancel), now) {
                    None => tally.canceled += 1,
                    Some(_) => tally.under_way += 1,
                }
            }
        }
        // A late refusal of an unconfirmed job would otherwise be retried.
        let unconfirmed =
            JobFilter { plan: Some(plan), state: Some(sortie_plan::State::Unconfirmed), ..JobFilter::default() };
        for id in self.db.job_ids(&unconfirmed)? {
            self.apply_to_stored(id, Input::Operator(Command::Cancel), now);
        }
        self.save(now).map(|()| tally)
    }

    pub fn confirm_clock(&mut self, now: Now) -> Result<()> {
        self.observe(now);
        self.trust_clock(now);
        self.save(now)
    }

    /// Adds a dock, or changes the one with its serial number.
    pub fn put_dock(&mut self, dock: Dock, now: Now) -> Result<()> {
        self.observe(now);
        let sn = dock.sn.clone();
        let moves = self.docks.get(&sn).is_some_and(|state| state.dock.broker != dock.broker);
        if moves {
            self.check_on_the_ground(&sn)?;
        }
        self.db.put_dock(&dock)?;
        let state = self.docks.entry(sn.clone()).or_insert_with(|| DockState::new(dock.clone()));
        state.dock = dock;
        state.heard_at.take_if(|_| moves);
        self.outbox.docks_changed = true;
        self.outbox.heard_docks_changed = true;
        self.apply_to_jobs_of(&sn, Timestamp::MAX_UTC, &Input::Tick, now);
        Ok(())
    }

    pub fn remove_dock(&mut self, sn: &Serial, now: Now) -> Result<()> {
        self.observe(now);
        self.check_on_the_ground(sn)?;
        for id in
            self.open_jobs(JobFilter { dock: Some(sn.clone()), ..JobFilter::default() }, |job| job.dock == *sn, now)?
        {
            self.apply(id, Input::Operator(Command::RemoveDock), now);
        }
        self.save(now)?;
        self.db.remove_dock(sn)?;
        if let Some(aircraft) = self.docks.remove(sn).and_then(|state| state.aircraft) {
            self.aircraft.remove(&aircraft);
        }
        self.outbox.docks_changed = true;
        Ok(())
    }

    pub fn check_on_the_ground(&self, sn: &Serial) -> Result<()> {
        let state = self.docks.get(sn).ok_or_else(|| EngineError::NoSuchDock(sn.clone()))?;
        match state.current_job() {
            Some(_) => Err(EngineError::DockInFlight { name: state.dock.name.clone() }),
            None => Ok(()),
        }
    }

    /// Brings the matching open jobs into memory. `matches` finds those that the disk does not know of yet.
    fn open_jobs(&mut self, filter: JobFilter, matches: impl Fn(&Job) -> bool, now: Now) -> Result<Vec<JobId>> {
        for id in self.db.job_ids(&JobFilter { open: true, ..filter })? {
            self.fetch(id, now)?;
        }
        Ok(self.jobs.values().map(|live| &live.stored.job).filter(|job| matches(job)).map(|job| job.id).collect())
    }

    fn find(&mut self, id: JobId, now: Now) -> Result<&Job> {
        self.fetch(id, now)?;
        self.live_job(id).ok_or(EngineError::NoSuchJob)
    }

    fn save(&mut self, now: Now) -> Result<()> {
        self.commit_for_operator(now).map_err(EngineError::NotSaved)
    }
}
