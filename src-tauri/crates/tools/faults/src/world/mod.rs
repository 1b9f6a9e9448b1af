//! One station and its docks, in true time and over a network that fails.
//!
//! `dock`, `operator`, `edits`, `steps`, `dispatch`, `pilot`, `hazards` and `fault` act. `checker`, `steps_checker` and
//! `edits` check what leaves, and `audit` checks the database at the end.

mod audit;
mod checker;
mod dispatch;
mod dock;
mod edits;
mod fault;
mod hazards;
mod operator;
mod pilot;
mod station;
mod steps;
mod steps_checker;

use std::{collections::BTreeMap, time::Duration};

use anyhow::Result;
use chrono::TimeDelta;
use rand::{Rng, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use sortie_dji::{Inbound, Message};
use sortie_plan::{BrokerId, JobId, Now, PlanId, Timestamp};

use self::{
    checker::Checker,
    dispatch::{Alarm, Dispatches},
    dock::{DockEvent, ModelDock},
    edits::Edits,
    fault::{Fault, FaultRates},
    hazards::Hazards,
    operator::Operator,
    pilot::Steering,
    station::Station,
    steps::Reply,
};
pub use self::{checker::GRACE, hazards::check_routes};
use crate::Tally;

/// Milliseconds of true time since the run began.
pub type Ms = u64;

pub const BROKER: BrokerId = BrokerId(1);

/// Plans are made, and faults begin, before this.
pub const FAULTS_END: Ms = 90_000;
/// No run takes this long to come to rest, unless a job is stuck.
const LONGEST_RUN: Ms = 4 * 3_600_000;
const START_MS: i64 = 1_803_891_600_000;

#[derive(Debug)]
pub enum Event {
    /// The station's timer, if it is still the one with this number.
    Tick(u64),
    /// The end of the run-up that began with this timer.
    Launch(u64),
    /// The link writes what it has queued.
    Write,
    ToStation {
        connection: u32,
        message: Box<Inbound>,
    },
    ToDock {
        dock: usize,
        message: Message,
    },
    Dock(usize, DockEvent),
    Operator(OperatorAction),
    Replied(Reply),
    Begin(Fault),
    End(Fault),
    Connect,
    /// Ends the run, if all has come to rest.
    Look,
}

#[derive(Debug, Clone, Copy)]
pub enum OperatorAction {
    Plan,
    PlanToEdit,
    Change(PlanId, Change),
    Cancel(JobId),
    CancelPlan(PlanId),
    Suspend(PlanId),
    Unsuspend(PlanId),
    Move(JobId),
    ReturnHome(JobId),
    Settle(JobId),
    FlyAgain(JobId),
    Answer { job: JobId, approved: bool },
    ConfirmClock,
    Ground,
    AllowLaunches,
    DrawArea,
    RemoveArea,
    AcceptArea,
    Dispatch(Alarm),
    Steer(JobId, Steering),
}

#[derive(Debug, Clone, Copy)]
pub enum Change {
    Edit,
    Skip,
    Restore(JobId),
    /// As when a plan follows a new version of its route, whose jobs are replaced only after the answer.
    Revise,
}

pub struct World {
    pub random: SmallRng,
    pub time: Ms,
    /// How far the station's wall clock is ahead of true time.
    pub clock_offset_ms: i64,
    pub rates: FaultRates,
    pub station: Station,
    pub docks: Vec<ModelDock>,
    pub operator: Operator,
    pub edits: Edits,
    pub hazards: Hazards,
    pub dispatches: Dispatches,
    pub checker: Checker,
    pub tally: Tally,
    /// Nothing that is on its way, or has yet to end, comes later than this.
    pub busy_until: Ms,
    events: BTreeMap<(Ms, u64), Event>,
    sequence: u64,
    trace: bool,
}

impl World {
    pub fn new(seed: u64, trace: bool) -> Result<World> {
        let mut random = SmallRng::seed_from_u64(seed);
        let docks: Vec<_> =
            (0..random.random_range(1..=2)).map(|n| ModelDock::new(n, &mut random)).collect::<Result<_>>()?;
        let mut world = World {
            time: 0,
            clock_offset_ms: 0,
            rates: FaultRates::pick(&mut random),
            station: Station::installed(&docks)?,
            operator: Operator::of_seed(seed),
            edits: Edits::default(),
            hazards: Hazards::default(),
            dispatches: Dispatches::default(),
            checker: Checker::default(),
            tally: Tally::default(),
            busy_until: FAULTS_END,
            events: BTreeMap::new(),
            sequence: 0,
            docks,
            random,
            trace,
        };
        world.note(format_args!("{:?}", world.rates));
        world.plan_dispatches();
        world.start_station()?;
        world.start_docks();
        world.plan_actions();
        world.plan_faults();
        world.plan_hazards();
        world.after(FAULTS_END, Event::Look);
        Ok(world)
    }

    pub fn run(mut self) -> Result<Tally> {
        while let Some(((time, _), event)) = self.events.pop_first() {
            self.time = time;
            if !matches!(event, Event::Tick(_) | Event::Look | Event::Dock(_, DockEvent::Status)) {
                self.note(format_args!("{event:?}"));
            }
            match event {
                Event::Look if time > LONGEST_RUN || self.is_at_rest()? => break,
                Event::Look => self.after(10_000, Event::Look),
                Event::ToDock { dock, message } => self.dock_receives(dock, message),
                Event::Dock(dock, event) => self.dock_acts(dock, event),
                Event::Begin(fault) => self.begin_fault(fault)?,
                Event::End(fault) => self.end_fault(fault)?,
                event => self.station_handles(event)?,
            }
        }
        self.audit()?;
        self.tally.count("runs");
        Ok(self.tally)
    }

    fn is_at_rest(&self) -> Result<bool> {
        Ok(self.time > self.busy_until && self.docks.iter().all(ModelDock::is_at_rest) && self.station.is_at_rest()?)
    }

    pub fn true_wall(&self) -> Timestamp {
        Timestamp::UNIX_EPOCH + TimeDelta::milliseconds(START_MS + self.time as i64)
    }

    /// As the station reads its clocks.
    pub fn now(&self) -> Now {
        let wall = self.true_wall() + TimeDelta::milliseconds(self.clock_offset_ms);
        Now { wall, uptime: Duration::from_millis(self.time - self.station.started) }
    }

    pub fn after(&mut self, wait: Ms, event: Event) {
        self.sequence += 1;
        self.events.insert((self.time + wait, self.sequence), event);
    }

    /// Like `after`, for what the run must wait for.
    pub fn after_and_await(&mut self, wait: Ms, event: Event) {
        self.busy_until = self.busy_until.max(self.time + wait);
        self.after(wait, event);
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.random.random_bool(probability)
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.choose(&mut self.random).copied()
    }

    /// Sends over the network, which may lose, delay and so reorder a message, and repeat one that `may_repeat`.
    pub fn transmit(&mut self, may_repeat: bool, arrival: impl Fn() -> Event) {
        let FaultRates { loss, repetition, delay, .. } =
            if self.time < self.rates.until { self.rates } else { FaultRates::NONE };
        if self.chance(loss) {
            return self.disturb("messages lost");
        }
        if self.chance(delay) {
            self.disturb("messages delayed");
            let wait = self.random.random_range(100..=30_000);
            self.after_and_await(wait, arrival());
        } else {
            self.after(5, arrival());
        }
        if may_repeat && self.chance(repetition) {
            self.disturb("messages repeated");
            let wait = self.random.random_range(0..=30_000);
            self.after_and_await(wait, arrival());
        }
    }

    pub fn disturb(&mut self, what: &'static str) {
        self.tally.count(what);
        self.checker.disturbed(self.time, self.time + 30_000);
    }

    pub fn note(&self, what: std::fmt::Arguments) {
        if self.trace {
            println!("{:>9.3}  {}  {what}", self.time as f64 / 1000.0, self.now().wall.format("%T"));
        }
    }
}
