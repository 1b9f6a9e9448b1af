//! A dock at its least forgiving. It reports as a real one does, takes off whatever it was told on the ground, and
//! refuses a timed task once its `execute_time` has passed.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use anyhow::{Result, anyhow};
use rand::{Rng, rngs::SmallRng};
use sortie_decide::Control;
use sortie_dji::{Answer, Body, Channel, Inbound, Message, ReplyTo, Service, Topology};
use sortie_plan::{
    BreakPoint, Dock, DockMode, FlightReport, FlightStatus, JobId, Launch, Leg, Readings, Serial, Timestamp,
};
use uuid::Uuid;

use super::{BROKER, Event, Ms, OperatorAction, World, hazards::DockCondition};

const STATUS_INTERVAL: Ms = 2_000;
const WAY_HOME: Ms = 4_000;
/// Longer than the faults of a run last.
const HOVERS_FOR: Ms = 600_000;
const BUSY: u32 = 319001;
const ALREADY_RUNNING: u32 = 319006;
const NO_SUCH_TASK: u32 = 319003;
const EXPIRED: u32 = 319004;
const WIND: u32 = 514135;
const BAD_ROUTE: u32 = 314013;

#[derive(Debug)]
pub enum DockEvent {
    Status,
    TakeOff(JobId),
    EndRoute(JobId),
    Drain(JobId),
    Land(JobId, Ending),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ending {
    Done,
    SentHome,
    LowBattery,
    Failed,
    NeverTookOff,
}

impl Ending {
    fn report(self) -> FlightReport {
        let broken_off = |reason| BreakPoint { index: 1, state: 0, progress: 0.5, wayline_id: 0, reason: Some(reason) };
        let (code, break_point, leg) = match self {
            Ending::Done => return FlightReport::of(FlightStatus::Done),
            Ending::SentHome => (322283, Some(broken_off(1283)), None),
            Ending::LowBattery => (321773, Some(broken_off(773)), None),
            Ending::Failed => (321517, Some(broken_off(517)), None),
            Ending::NeverTookOff => (316009, None, Some(Leg::NoRoute)),
        };
        FlightReport { code: Some(code), break_point, leg, ..FlightReport::of(FlightStatus::Failed) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Phase {
    Preparing,
    OnRoute,
    Paused,
    OffRoute,
    Returning,
}

pub struct ModelDock {
    pub setup: Dock,
    /// Each with its `execute_time`.
    pub tasks: BTreeMap<JobId, (Launch, Timestamp)>,
    /// Every task that it began, with its result once it has one.
    pub flown: BTreeMap<JobId, Option<Ending>>,
    pub flying: Option<JobId>,
    phase: Phase,
    /// The flights that hovered until their battery was low.
    pub drained: BTreeSet<JobId>,
    /// The `tid` of the last order for a flight that has left the station.
    pub latest_order: Uuid,
    pub condition: Option<(DockCondition, Range<Ms>)>,
    /// DJI does not say whether a dock repeats a final report until it is answered, so some do and some do not.
    repeats_results: bool,
    unanswered: Vec<(JobId, Ending)>,
    charged_at: Ms,
    off_until: Ms,
}

impl ModelDock {
    pub fn new(index: usize, random: &mut SmallRng) -> Result<ModelDock> {
        let sn = format!("DOCK{index}").parse().map_err(|refusal| anyhow!("{refusal:?}"))?;
        let lead_s = if random.random_bool(0.2) { random.random_range(1..=20) } else { 0 };
        Ok(ModelDock {
            setup: Dock {
                sn,
                name: String::new(),
                zone: sortie_zone::Tz::UTC,
                broker: BROKER,
                lead_s,
                rules: Default::default(),
            },
            tasks: BTreeMap::new(),
            flown: BTreeMap::new(),
            flying: None,
            phase: Phase::Preparing,
            drained: BTreeSet::new(),
            latest_order: Uuid::nil(),
            condition: None,
            repeats_results: random.random_bool(0.7),
            unanswered: Vec::new(),
            charged_at: if random.random_bool(0.5) { 0 } else { random.random_range(0..120_000) },
            off_until: 0,
        })
    }

    pub fn switch_off(&mut self, until: Ms) {
        self.off_until = self.off_until.max(until);
        self.flying = None;
        self.tasks.clear();
        self.unanswered.clear();
    }

    pub fn is_at_rest(&self) -> bool {
        self.flying.is_none() && self.unanswered.is_empty()
    }
}

impl World {
    pub fn start_docks(&mut self) {
        for dock in 0..self.docks.len() {
            let wait = self.random.random_range(0..STATUS_INTERVAL);
            self.after(wait, Event::Dock(dock, DockEvent::Status));
        }
    }

    pub fn dock_announces_itself(&mut self, dock: usize) {
        let aircraft = self.docks[dock].flying.and_then(|_| format!("AIR{dock}").parse::<Serial>().ok());
        self.dock_says(dock, Body::Topology(Topology { is_dock: true, aircraft, ..Topology::default() }), None);
    }

    pub fn dock_acts(&mut self, dock: usize, event: DockEvent) {
        match event {
            DockEvent::Status => {
                self.after(STATUS_INTERVAL, Event::Dock(dock, DockEvent::Status));
                self.report_status(dock);
            }
            DockEvent::TakeOff(flight)
            | DockEvent::EndRoute(flight)
            | DockEvent::Drain(flight)
            | DockEvent::Land(flight, _)
                if self.docks[dock].flying != Some(flight) => {}
            DockEvent::TakeOff(flight) => match self.chance(0.1) {
                true => self.land(dock, flight, Ending::NeverTookOff),
                false => {
                    self.docks[dock].phase = Phase::OnRoute;
                    self.perhaps_interrupt();
                    self.perhaps_steer(flight);
                }
            },
            DockEvent::Drain(flight) => {
                self.docks[dock].drained.insert(flight);
                self.turn_back(dock, flight, Ending::LowBattery);
            }
            DockEvent::EndRoute(_) if self.docks[dock].phase == Phase::Paused => {
                self.after(5_000, Event::Dock(dock, event))
            }
            DockEvent::EndRoute(_) if matches!(self.docks[dock].phase, Phase::OffRoute | Phase::Returning) => {}
            DockEvent::EndRoute(flight) => {
                use Ending::*;
                match self.one_of(&[Done, Done, Done, LowBattery, Failed]).unwrap_or(Done) {
                    LowBattery => self.turn_back(dock, flight, LowBattery),
                    ending => self.land(dock, flight, ending),
                }
            }
            DockEvent::Land(flight, ending) => self.land(dock, flight, ending),
        }
    }

    pub fn dock_receives(&mut self, dock: usize, message: Message) {
        if self.time < self.docks[dock].off_until {
            return;
        }
        match message {
            Message::Reply { to, .. } => self.docks[dock].unanswered.retain(|(flight, _)| flight.to_string() != to.tid),
            // MQTT keeps their order, which this network does not.
            Message::Command { tid, service: Service::Control(Control::Pause) | Service::Order(_) }
                if tid != self.docks[dock].latest_order => {}
            Message::Command { tid, service } => {
                let executed = if let Service::Execute(job) = service { Some(job) } else { None };
                let refusal = self.obey(dock, service).err();
                // A cancel that crosses a refusal must stop the retry, and would hardly ever do so by chance.
                if let Some(job) = executed.filter(|_| refusal.is_some() && self.chance(0.3)) {
                    self.after_and_await(0, Event::Operator(OperatorAction::Cancel(job)));
                }
                self.dock_says(dock, Body::Answer(Answer { tid, refusal, data: Default::default() }), None);
            }
        }
    }

    fn obey(&mut self, index: usize, service: Service) -> Result<(), u32> {
        let may_refuse = self.time < self.rates.until && !matches!(service, Service::Undo(_));
        if may_refuse && self.chance(self.rates.refusal) {
            self.disturb("refusals");
            return Err(self.one_of(&[BUSY, WIND, WIND, BAD_ROUTE]).unwrap_or(BUSY));
        }
        let (now, dock) = (self.true_wall(), &mut self.docks[index]);
        match service {
            Service::Prepare(task) => drop(dock.tasks.insert(task.flight, (task.launch, task.execute_time))),
            Service::Undo(flight) if dock.flying == Some(flight) => return Err(ALREADY_RUNNING),
            Service::Undo(flight) => drop(dock.tasks.remove(&flight)),
            Service::Execute(_) if dock.flying.is_some() => return Err(BUSY),
            Service::Execute(flight) => {
                let (launch, execute_time) = dock.tasks.remove(&flight).ok_or(NO_SUCH_TASK)?;
                if launch == Launch::Timed && now > execute_time {
                    self.tally.count("executes that came too late for their dock");
                    return Err(EXPIRED);
                }
                (dock.flying, dock.phase) = (Some(flight), Phase::Preparing);
                dock.flown.insert(flight, None);
                let preparing = self.random.random_range(1..5_000);
                let lasts = preparing + self.random.random_range(1_000..20_000);
                self.tally.count("flights");
                self.checker.dock_occupied(index, self.time, self.time + lasts + WAY_HOME);
                self.after(preparing, Event::Dock(index, DockEvent::TakeOff(flight)));
                self.after(lasts, Event::Dock(index, DockEvent::EndRoute(flight)));
                self.dock_announces_itself(index);
            }
            Service::Order(order) if order.method == "fly_to_point" && dock.phase == Phase::Paused => {
                dock.phase = Phase::OffRoute;
                self.tally.count("aircraft sent off their route");
            }
            Service::Order(_) => {}
            Service::Control(control) => match (control, dock.phase, dock.flying.ok_or(NO_SUCH_TASK)?) {
                (Control::ReturnHome, Phase::OnRoute | Phase::Paused | Phase::OffRoute, flight) => {
                    self.tally.count("flights sent home");
                    self.turn_back(index, flight, Ending::SentHome);
                }
                (Control::Pause, Phase::OnRoute, flight) => {
                    dock.phase = Phase::Paused;
                    self.dock_says(
                        index,
                        Body::Progress { flight, report: FlightReport::of(FlightStatus::Paused) },
                        None,
                    );
                    self.after(HOVERS_FOR, Event::Dock(index, DockEvent::Drain(flight)));
                }
                (Control::Resume, Phase::Paused, _) => {
                    dock.phase = Phase::OnRoute;
                    self.tally.count("paused flights that carried on");
                }
                _ => {}
            },
        }
        Ok(())
    }

    /// It reports a pause, and then nothing until it has landed.
    fn turn_back(&mut self, index: usize, flight: JobId, ending: Ending) {
        self.docks[index].phase = Phase::Returning;
        let report =
            FlightReport { break_point: ending.report().break_point, ..FlightReport::of(FlightStatus::Paused) };
        self.dock_says(index, Body::Progress { flight, report }, None);
        self.after(WAY_HOME, Event::Dock(index, DockEvent::Land(flight, ending)));
    }

    fn land(&mut self, index: usize, flight: JobId, ending: Ending) {
        let dock = &mut self.docks[index];
        dock.flying = None;
        dock.flown.insert(flight, Some(ending));
        if dock.repeats_results {
            dock.unanswered.push((flight, ending));
        }
        if ending == Ending::NeverTookOff {
            self.tally.count("failures before take-off");
        }
        self.report_result(index, flight, ending);
        self.dock_announces_itself(index);
    }

    fn report_result(&mut self, dock: usize, flight: JobId, ending: Ending) {
        let reply_to = ReplyTo { channel: Channel::Events, tid: flight.to_string(), bid: String::new(), method: None };
        self.dock_says(dock, Body::Progress { flight, report: ending.report() }, Some(reply_to));
    }

    fn report_status(&mut self, index: usize) {
        let dock = &self.docks[index];
        let is_charged = self.time >= dock.charged_at;
        let readings = Readings {
            mode: Some(if dock.flying.is_some() { DockMode::Working } else { DockMode::Idle }),
            battery_percent: Some(if is_charged { 95 } else { 50 }),
            aircraft_in_dock: Some(dock.flying.is_none() || dock.phase == Phase::Preparing),
            ..Readings::NONE
        };
        let conditional = dock.tasks.iter().filter(|(_, (launch, _))| matches!(launch, Launch::Conditional { .. }));
        let ready: Vec<_> = conditional.filter(|_| is_charged).map(|(flight, _)| *flight).collect();
        let (flying, unanswered) = (dock.flying, dock.unanswered.clone());
        let leg = match dock.phase {
            Phase::Preparing => Some(Leg::NoRoute),
            Phase::OnRoute => Some(Leg::OnRoute),
            Phase::Paused | Phase::OffRoute | Phase::Returning => None,
        };

        self.dock_says(index, Body::Status(self.with_condition(index, readings)), None);
        if let Some(flight) = flying.filter(|_| leg.is_some()) {
            let report = FlightReport { leg, ..FlightReport::of(FlightStatus::Flying) };
            self.dock_says(index, Body::Progress { flight, report }, None);
        } else if flying.is_none() && !ready.is_empty() {
            self.dock_says(index, Body::Ready { flights: ready }, None);
        }
        for (flight, ending) in unanswered {
            self.report_result(index, flight, ending);
        }
    }

    fn dock_says(&mut self, dock: usize, mut body: Body, reply_to: Option<ReplyTo>) {
        let dock = &self.docks[dock];
        let Some(connection) = self.station.connection.filter(|_| self.time >= dock.off_until) else { return };
        let sent = Some(self.true_wall());
        if let Body::Progress { report, .. } = &mut body {
            report.sent = sent;
        }
        let message = Inbound { sn: dock.setup.sn.clone(), gateway: None, sent, reply_to, body };
        self.transmit(true, || Event::ToStation { connection, message: Box::new(message.clone()) });
    }
}
