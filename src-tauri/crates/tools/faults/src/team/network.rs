//! Connections that stall or break, and docks that fly whatever they are told to.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use rand::Rng;
use sortie_dji::{Answer, Body, Inbound, Message, Service, Status};
use sortie_engine::Heard;
use sortie_plan::{DockMode, FlightReport, FlightStatus, Readings, Serial};
use sortie_team::Post;

use super::{Event, FAULTS_END, STATIONS, World, broker::matches};
use crate::world::{BROKER, Ms};

const BUSY: u32 = 319001;
const FLIGHT: Ms = 2_000;

#[derive(Debug)]
pub enum Up {
    Post(Post),
    Dock(Serial, Message),
}

#[derive(Debug)]
pub enum Down {
    Team(Heard),
    Dock(Box<Inbound>),
}

#[derive(Default)]
pub struct Link {
    pub connection: Option<u32>,
    /// A new one with the same client id ends it at the broker.
    last_connection: u32,
    topics: BTreeSet<String>,
    wildcards: BTreeSet<String>,
    /// Each way keeps its order, and delivers nothing before this.
    pub up_from: Ms,
    pub down_from: Ms,
    pub cut_until: Ms,
    pub claim_stall: Option<Ms>,
    pub deaf: (&'static str, Ms),
    /// By topic, when a read on this connection last told the station that a dock is its own.
    pub own_claim_read_at: BTreeMap<String, Ms>,
    pub rules_read_at: BTreeMap<String, Ms>,
}

impl Link {
    fn subscribe(&mut self, filter: String) {
        if filter.contains('+') { &mut self.wildcards } else { &mut self.topics }.insert(filter);
    }

    fn follows(&self, topic: &str) -> bool {
        self.topics.contains(topic) || self.wildcards.iter().any(|filter| matches(filter, topic))
    }
}

impl World {
    pub(super) fn connect(&mut self, index: usize) -> Result<()> {
        let member = &mut self.members[index];
        if member.engine.is_none() || member.link.connection.is_some() {
            return Ok(());
        }
        if self.time < member.link.cut_until {
            let wait = member.link.cut_until - self.time;
            self.after(wait, Event::Connect(index));
            return Ok(());
        }
        self.broker.connections += 1;
        let last_connection = self.broker.connections;
        member.link = Link { connection: Some(last_connection), last_connection, ..Link::default() };
        self.step(index, |engine, now| engine.link_changed(BROKER, true, now)).map(drop)
    }

    /// What is on its way arrives even if the connection ends meanwhile, until the station has a new one.
    pub(super) fn send_up(&mut self, from: usize, message: Up) {
        let link = &mut self.members[from].link;
        let is_claim = matches!(&message, Up::Post(Post::Publish { topic, .. }) if topic.ends_with("/claim"));
        if let Some(span) = link.claim_stall.take_if(|_| is_claim && self.time < FAULTS_END) {
            link.up_from = link.up_from.max(self.time + span);
            self.tally.count("late claims");
        }
        let link = &self.members[from].link;
        if let Some(connection) = link.connection {
            self.after(link.up_from.saturating_sub(self.time) + 3, Event::ToBroker { from, connection, message });
        }
    }

    fn send_down(&mut self, to: usize, message: Down) {
        let (ending, deaf_until) = self.members[to].link.deaf;
        let is_dropped = matches!(&message, Down::Team(Heard::Message { topic, .. })
            if self.time < deaf_until && topic.ends_with(ending) || self.has_faults() && self.random.random_bool(0.03));
        if let (true, Down::Team(Heard::Message { topic, read: Some(_), .. })) = (is_dropped, &message) {
            self.note(format_args!("the broker drops its answer to station {to} on {topic}"));
        }
        let link = &self.members[to].link;
        if let Some(connection) = link.connection.filter(|_| !is_dropped) {
            self.after(link.down_from.saturating_sub(self.time) + 3, Event::ToStation { to, connection, message });
        }
    }

    pub(super) fn broker_receives(&mut self, from: usize, connection: u32, message: Up) {
        match message {
            _ if connection < self.broker.first_connection.max(self.members[from].link.last_connection) => {}
            Up::Dock(sn, message) => self.dock_receives(sn, message),
            Up::Post(Post::Publish { topic, payload, retain }) => {
                for to in 0..STATIONS {
                    if self.members[to].link.follows(&topic) {
                        let (topic, payload) = (topic.clone(), payload.clone());
                        self.send_down(to, Down::Team(Heard::Message { topic, payload, read: None }));
                    }
                }
                if retain && self.has_faults() && self.random.random_bool(0.03) {
                    self.tally.count("retained writes dropped");
                    self.note(format_args!("the broker does not retain station {from}'s write on {topic}"));
                } else if retain {
                    self.broker.store(topic, payload, self.time);
                }
            }
            Up::Post(_) if self.members[from].link.connection != Some(connection) => {}
            Up::Post(Post::Follow { filter }) => self.members[from].link.subscribe(filter),
            Up::Post(Post::Subscribe { filter, read }) => {
                read.into_iter().for_each(|read| self.send_down(from, Down::Team(Heard::Acknowledged { read })));
                for (topic, payload) in self.broker.read(&filter, self.time) {
                    self.send_down(from, Down::Team(Heard::Message { topic, payload, read }));
                }
                self.members[from].link.subscribe(filter);
            }
        }
    }

    pub(super) fn station_receives(&mut self, to: usize, connection: u32, message: Down) -> Result<()> {
        if self.members[to].link.connection != Some(connection) {
            return Ok(());
        }
        if let Down::Team(heard) = &message {
            self.check_heard(to, heard);
        }
        let receive = |engine: &mut sortie_engine::Engine, now| match message {
            Down::Team(heard) => engine.hear(BROKER, heard, now),
            Down::Dock(inbound) => engine.receive(BROKER, *inbound, now),
        };
        self.step(to, receive).map(drop)
    }

    fn dock_receives(&mut self, sn: Serial, message: Message) {
        let Message::Command { tid, service } = message else { return };
        let is_busy = matches!(service, Service::Execute(_)) && self.flying.contains_key(&sn);
        if let (Service::Execute(job), false) = (service, is_busy) {
            self.flying.insert(sn.clone(), job);
            self.after(FLIGHT, Event::Land(sn.clone()));
        }
        self.dock_says(sn, Body::Answer(Answer { tid, refusal: is_busy.then_some(BUSY), data: Default::default() }));
    }

    pub(super) fn dock_acts(&mut self, event: Event) {
        if let Event::Land(sn) = event {
            let Some(flight) = self.flying.remove(&sn) else { return };
            return self.dock_says(sn, Body::Progress { flight, report: FlightReport::of(FlightStatus::Done) });
        }
        for sn in self.docks.clone() {
            let readings = Readings {
                mode: Some(if self.flying.contains_key(&sn) { DockMode::Working } else { DockMode::Idle }),
                latitude: Some(47.0),
                longitude: Some(8.0),
                battery_percent: Some(95),
                ..Readings::NONE
            };
            self.dock_says(sn, Body::Status(Status { readings, ..Status::default() }));
        }
        self.after(2_000, Event::DockStatus);
    }

    fn dock_says(&mut self, sn: Serial, body: Body) {
        let inbound = Inbound { sn, gateway: None, sent: None, reply_to: None, body };
        (0..STATIONS).for_each(|to| self.send_down(to, Down::Dock(Box::new(inbound.clone()))));
    }
}
