//! A dock at its least forgiving: it flies whatever it holds as soon as it is told to, however late.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use rand::{Rng, rngs::SmallRng};
use sortie_dji::{Answer, Body, Channel, Inbound, Message, ReplyTo, Service, Status, Topology};
use sortie_plan::{Control, Dock, DockMode, FlightReport, FlightStatus, JobId, Launch, Readings};

use crate::{
    operator::Deed,
    station::BROKER,
    world::{Event, Ms, World},
};

const STATUS_INTERVAL: Ms = 2_000;
const BUSY: u32 = 319001;
const ALREADY_RUNNING: u32 = 319006;
const NO_SUCH_TASK: u32 = 319004;
const WIND: u32 = 514135;
const BAD_ROUTE: u32 = 314013;

#[derive(Debug)]
pub enum DockEvent {
    Status,
    Land(JobId),
}

pub struct ModelDock {
    pub setup: Dock,
    pub tasks: BTreeMap<JobId, Launch>,
    /// Every flight that took off, with its result once it has one.
    pub flown: BTreeMap<JobId, Option<FlightStatus>>,
    pub flying: Option<JobId>,
    /// DJI does not say whether a dock repeats a final report until it is answered, so some do and some do not.
    repeats_results: bool,
    unanswered: Vec<(JobId, FlightStatus)>,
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
                zone: chrono_tz::UTC,
                broker: BROKER,
                lead_s,
                rules: Default::default(),
            },
            tasks: BTreeMap::new(),
            flown: BTreeMap::new(),
            flying: None,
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
        self.dock_says(dock, Body::Topology(Topology { is_dock: true, ..Topology::default() }), None);
    }

    pub fn dock_acts(&mut self, dock: usize, event: DockEvent) {
        match event {
            DockEvent::Status => {
                self.after(STATUS_INTERVAL, Event::Dock(dock, DockEvent::Status));
                self.report_status(dock);
            }
            DockEvent::Land(flight) if self.docks[dock].flying == Some(flight) => {
                use FlightStatus::*;
                let status = self.one_of(&[Done, Done, Done, PartlyDone, Failed]).unwrap_or(Done);
                self.land(dock, flight, status);
            }
            DockEvent::Land(_) => {}
        }
    }

    pub fn dock_receives(&mut self, dock: usize, message: Message) {
        if self.time < self.docks[dock].off_until {
            return;
        }
        match message {
            Message::Reply { to, .. } => self.docks[dock].unanswered.retain(|(flight, _)| flight.to_string() != to.tid),
            Message::Command { tid, service } => {
                let executed = if let Service::Execute(job) = service { Some(job) } else { None };
                let refusal = self.obey(dock, service).err();
                // A cancel that crosses a refusal must stop the retry, and would hardly ever do so by chance.
                if let Some(job) = executed.filter(|_| refusal.is_some() && self.chance(0.3)) {
                    self.without_fail(0, Event::Operator(Deed::Cancel(job)));
                }
                self.dock_says(dock, Body::Answer(Answer { tid, refusal, data: Default::default() }), None);
            }
        }
    }

    fn obey(&mut self, index: usize, service: Service) -> Result<(), u32> {
        let may_refuse = self.time < self.weather.clears && !matches!(service, Service::Undo(_));
        if may_refuse && self.chance(self.weather.refusal) {
            self.disturb("refusals");
            return Err(self.one_of(&[BUSY, WIND, WIND, BAD_ROUTE]).unwrap_or(BUSY));
        }
        let dock = &mut self.docks[index];
        match service {
            Service::Prepare(task) => drop(dock.tasks.insert(task.flight, task.launch)),
            Service::Undo(flight) if dock.flying == Some(flight) => return Err(ALREADY_RUNNING),
            Service::Undo(flight) => drop(dock.tasks.remove(&flight)),
            Service::Execute(_) if dock.flying.is_some() => return Err(BUSY),
            Service::Execute(flight) => {
                dock.tasks.remove(&flight).ok_or(NO_SUCH_TASK)?;
                dock.flying = Some(flight);
                dock.flown.insert(flight, None);
                let lasts = self.random.random_range(1_000..25_000);
                self.tally.count("flights");
                self.witness.dock_occupied(index, self.time, self.time + lasts);
                self.after(lasts, Event::Dock(index, DockEvent::Land(flight)));
            }
            Service::Order(_) => {}
            Service::Control(control) => {
                let flight = dock.flying.ok_or(NO_SUCH_TASK)?;
                if control == Control::ReturnHome {
                    self.land(index, flight, FlightStatus::PartlyDone);
                }
            }
        }
        Ok(())
    }

    fn land(&mut self, index: usize, flight: JobId, status: FlightStatus) {
        let dock = &mut self.docks[index];
        dock.flying = None;
        dock.flown.insert(flight, Some(status));
        if dock.repeats_results {
            dock.unanswered.push((flight, status));
        }
        self.report_result(index, flight, status);
    }

    fn report_result(&mut self, dock: usize, flight: JobId, status: FlightStatus) {
        let reply_to = ReplyTo { channel: Channel::Events, tid: flight.to_string(), bid: String::new(), method: None };
        self.dock_says(dock, Body::Progress { flight, report: FlightReport::of(status) }, Some(reply_to));
    }

    fn report_status(&mut self, index: usize) {
        let dock = &self.docks[index];
        let is_charged = self.time >= dock.charged_at;
        let readings = Readings {
            mode: Some(if dock.flying.is_some() { DockMode::Working } else { DockMode::Idle }),
            battery_percent: Some(if is_charged { 95 } else { 50 }),
            ..Readings::NONE
        };
        let conditional = dock.tasks.iter().filter(|(_, launch)| matches!(launch, Launch::Conditional { .. }));
        let ready: Vec<_> = conditional.filter(|_| is_charged).map(|(flight, _)| *flight).collect();
        let (flying, unanswered) = (dock.flying, dock.unanswered.clone());

        self.dock_says(index, Body::Status(Status { readings, is_from_dock: true, ..Status::default() }), None);
        if let Some(flight) = flying {
            self.dock_says(index, Body::Progress { flight, report: FlightReport::of(FlightStatus::Flying) }, None);
        } else if !ready.is_empty() {
            self.dock_says(index, Body::Ready { flights: ready }, None);
        }
        for (flight, status) in unanswered {
            self.report_result(index, flight, status);
        }
    }

    fn dock_says(&mut self, dock: usize, body: Body, reply_to: Option<ReplyTo>) {
        let dock = &self.docks[dock];
        let Some(connection) = self.station.connection.filter(|_| self.time >= dock.off_until) else { return };
        let message =
            Inbound { sn: dock.setup.sn.clone(), gateway: None, sent: Some(self.true_wall()), reply_to, body };
        self.transmit(true, || Event::ToStation { connection, message: Box::new(message.clone()) });
    }
}
