//! Drives the engine as the real station does: step, commit, hand the messages to a link that writes them a little later.

use std::collections::VecDeque;

use anyhow::{Context, Result};
use rand::Rng;
use sortie_engine::{Engine, NextStep, Outbox, Outgoing, StepSettings};
use sortie_plan::{Now, RouteId};
use sortie_store::{BrokerSettings, Db, JobFilter, Route};

use super::{BROKER, Event, Ms, OperatorAction, World, dock::ModelDock, fault::Fault};

pub struct Station {
    /// One of the two is there: the running engine, or the database that it left behind.
    engine: Option<Engine>,
    disk: Option<Db>,
    pub started: Ms,
    pub asleep_until: Ms,
    pub broker_outages: u32,
    disk_faults: i32,
    /// The connection that the broker has. The engine learns of its loss at its next step.
    pub connection: Option<u32>,
    engines_connection: Option<u32>,
    connections: u32,
    unwritten: VecDeque<Outgoing>,
    timer: u64,
    timer_due: Ms,
    /// When the present run-up to a launch ends, and what the engine expects its clocks to read then.
    run_up: Option<(Ms, Now)>,
}

impl Station {
    pub fn installed(docks: &[ModelDock]) -> Result<Station> {
        let db = crate::database::empty()?;
        db.put_broker(Some(BROKER), &BrokerSettings::default())?;
        db.add_route(&Route { id: RouteId::default(), ..Route::default() }, &[])?;
        db.put_setting(&StepSettings { workers: Some(super::steps::WORKERS) })?;
        docks.iter().try_for_each(|dock| db.put_dock(&dock.setup))?;
        Ok(Station {
            engine: None,
            disk: Some(db),
            started: 0,
            asleep_until: 0,
            broker_outages: 0,
            disk_faults: 0,
            connection: None,
            engines_connection: None,
            connections: 0,
            unwritten: VecDeque::new(),
            timer: 0,
            timer_due: 0,
            run_up: None,
        })
    }

    pub fn engine(&mut self) -> Result<&mut Engine> {
        self.engine.as_mut().context("the station is down")
    }

    pub fn db(&self) -> Result<&Db> {
        self.engine.as_ref().map(Engine::db).or(self.disk.as_ref()).context("the database is gone")
    }

    pub fn change_disk_faults(&mut self, by: i32) -> Result<()> {
        self.disk_faults += by;
        Ok(self.db()?.refuse_writes(self.disk_faults > 0)?)
    }

    pub fn is_at_rest(&self) -> Result<bool> {
        let is_saved = self.engine.as_ref().is_some_and(|engine| engine.storage_failure().is_none());
        Ok(is_saved
            && self.db()?.open_step_runs()?.is_empty()
            && self.db()?.count_jobs(&JobFilter { open: true, ..JobFilter::default() })? == 0)
    }
}

impl World {
    pub fn start_station(&mut self) -> Result<()> {
        let db = self.station.disk.take().context("the station is already up")?;
        self.station.started = self.time;
        self.station.engine = Some(Engine::open(db, self.random.random(), self.now())?);
        self.set_site(self.now())?;
        self.checker.station_started(self.clock_offset_ms);
        self.after(10, Event::Connect);
        self.after(0, Event::Tick(self.station.timer));
        // A clock that went back while the station was down is noticed now.
        self.after_and_await(5_000, Event::Operator(OperatorAction::ConfirmClock));
        Ok(())
    }

    /// Returns whether it was running.
    pub fn crash_station(&mut self) -> bool {
        self.note_executes_taken_back();
        let station = &mut self.station;
        let Some(engine) = station.engine.take() else { return false };
        station.disk = Some(engine.into_db());
        (station.connection, station.engines_connection) = (None, None);
        station.unwritten.clear();
        station.timer += 1;
        station.timer_due = 0;
        station.run_up = None;
        self.checker.station_crashed();
        if self.checker.steps.station_crashed() {
            self.tally.count("crashes during a request");
        }
        true
    }

    pub fn cut_connection(&mut self) {
        if self.station.connection.take().is_some() {
            self.after(1_000, Event::Connect);
        }
    }

    pub fn station_handles(&mut self, event: Event) -> Result<()> {
        if self.station.engine.is_none() {
            if let Event::Operator(action) = event {
                self.after_and_await(3_000, Event::Operator(action));
            }
            return Ok(());
        }
        if matches!(event, Event::Tick(timer) | Event::Launch(timer) if timer != self.station.timer) {
            return Ok(());
        }
        if let Some((ends, due)) = self.station.run_up {
            if let Event::Launch(_) = event {
                return self.launch(due);
            }
            self.after(ends - self.time, event);
            return Ok(());
        }
        if self.time < self.station.asleep_until {
            self.after(self.station.asleep_until - self.time, event);
            return Ok(());
        }
        let now = self.now();
        self.checker.clock_read(self.clock_offset_ms);
        self.notice_lost_connection(now)?;
        match event {
            Event::Tick(_) => {
                self.station.timer_due = 0;
                self.station.engine()?.tick(now);
            }
            Event::Replied(reply) => self.service_replied(reply, now)?,
            Event::Write => self.write(now)?,
            Event::Connect => self.connect(now)?,
            Event::Operator(action) => self.operator_does(action, now)?,
            Event::ToStation { connection, message } if Some(connection) == self.station.connection => {
                self.checker.heard(&message, self.time);
                if let sortie_dji::Body::Status(status) = &message.body {
                    self.hazards.heard(&message.sn, status, self.time);
                }
                self.station.engine()?.receive(BROKER, *message, now);
            }
            _ => {}
        }
        self.finish_step(now)
    }

    fn connect(&mut self, now: Now) -> Result<()> {
        if self.station.broker_outages > 0 {
            self.after(1_000, Event::Connect);
        } else if self.station.connection.is_none() {
            let station = &mut self.station;
            station.connections += 1;
            (station.connection, station.engines_connection) = (Some(station.connections), Some(station.connections));
            station.engine()?.link_changed(BROKER, true, now);
            self.checker.connected();
        }
        Ok(())
    }

    fn notice_lost_connection(&mut self, now: Now) -> Result<()> {
        if self.station.connection.is_none() && self.station.engines_connection.take().is_some() {
            self.station.engine()?.link_changed(BROKER, false, now);
            self.write(now)?;
        }
        Ok(())
    }

    fn write(&mut self, now: Now) -> Result<()> {
        while let Some(Outgoing { message, launch, .. }) = self.station.unwritten.pop_front() {
            let is_connected = self.station.connection.is_some();
            if let Some(launch) = launch.as_ref().filter(|launch| !launch.take()) {
                self.tally.count("executes taken back");
                self.checker.held_back(launch.job);
            } else if let Some(launch) = launch.filter(|launch| !is_connected || !launch.allows(now.wall)) {
                self.tally.count("executes held back");
                self.checker.held_back(launch.job);
                self.station.engine()?.execute_never_left(launch.job, now);
            } else if is_connected {
                let dock = self.docks.iter().position(|dock| dock.setup.sn == message.sn).context("an unknown dock")?;
                let is_execute = self.check_message(dock, &message.message, now)?;
                // Nothing on the way repeats a QoS 0 message.
                self.transmit(!is_execute, || Event::ToDock { dock, message: message.message.clone() });
            }
        }
        Ok(())
    }

    fn finish_step(&mut self, now: Now) -> Result<()> {
        self.serve_checks(now)?;
        if !self.station.engine()?.unsaved_jobs().is_empty() && self.fault_strikes(self.rates.crash / 2.0) {
            self.tally.count("crashes before a commit");
            // An operator's change may have been committed earlier in this step, and these with it.
            self.checker.notices_cut_off(&self.station.engine()?.take_outbox().notices);
            return self.begin_fault(Fault::Crash);
        }
        let engine = self.station.engine()?;
        engine.commit(now);
        let outbox = engine.take_outbox();
        self.pass_on(outbox)?;
        match self.station.engine.as_ref().map(|engine| engine.next_step(now)) {
            Some(NextStep::Idle(span)) => self.tick_within(span.as_millis() as Ms),
            Some(NextStep::Launch { due }) => self.begin_run_up(due.since(now.uptime).as_millis() as Ms, due),
            None => {}
        }
        Ok(())
    }

    fn tick_within(&mut self, wait: Ms) {
        let due = self.time + wait.max(1);
        if self.station.timer_due == 0 || due < self.station.timer_due {
            self.station.timer += 1;
            self.station.timer_due = due;
            self.after(due - self.time, Event::Tick(self.station.timer));
        }
    }

    /// Nothing reaches the engine in a run-up, and nothing that it writes counts before the commit. So the world goes on
    /// alone, and the engine does all of its part at the end, for the time that it expected at the start.
    fn begin_run_up(&mut self, lasts: Ms, due: Now) {
        self.station.timer += 1;
        self.station.timer_due = 0;
        self.station.run_up = Some((self.time + lasts, due));
        if self.fault_strikes(self.rates.near_launch / 4.0) {
            self.tally.count("faults during a run-up");
            let (wait, fault) = (self.random.random_range(0..=lasts), self.pick_fault());
            self.after_and_await(wait, Event::Begin(fault));
        }
        self.after(lasts, Event::Launch(self.station.timer));
    }

    fn launch(&mut self, due: Now) -> Result<()> {
        self.station.run_up = None;
        let now = self.now();
        let (messages, outbox) = self.station.engine()?.launch_at(due, |messages, _| messages.to_vec(), || now);
        if messages.iter().any(|message| message.launch.is_some()) {
            self.tally.count("launches after a run-up");
        }
        self.tick_within(0);
        self.pass_on(Outbox { messages, ..outbox })
    }

    fn fault_strikes(&mut self, probability: f64) -> bool {
        self.time < self.rates.until && self.chance(probability)
    }

    /// One that is taken while it is still in the queue will never leave, and frees its dock.
    fn note_executes_taken_back(&mut self) {
        let queued = self.station.unwritten.iter().filter_map(|message| message.launch.as_ref());
        queued.filter(|launch| launch.is_taken()).for_each(|launch| self.checker.held_back(launch.job));
    }

    /// After a commit.
    fn pass_on(&mut self, outbox: Outbox) -> Result<()> {
        let has_effects = !outbox.messages.is_empty() || !outbox.notices.is_empty() || !outbox.work.is_empty();
        if has_effects && self.fault_strikes(self.rates.crash / 2.0) {
            self.tally.count("crashes between a commit and its effect");
            self.checker.notices_cut_off(&outbox.notices);
            return self.begin_fault(Fault::Crash);
        }
        self.note_executes_taken_back();
        self.check_edits(&outbox)?;
        self.check_outbox(&outbox)?;
        self.check_steps(&outbox)?;
        self.serve_steps(&outbox);
        self.operator_reads(&outbox.notices)?;
        if !outbox.messages.is_empty() {
            if outbox.messages.iter().any(|message| message.launch.is_some())
                && self.fault_strikes(self.rates.near_launch)
            {
                let fault = self.pick_fault();
                self.after_and_await(0, Event::Begin(fault));
            }
            let mut wait = 1;
            if self.fault_strikes(self.rates.slow_link) {
                self.disturb("slow writes");
                wait = self.random.random_range(1..5_000);
            }
            self.station.unwritten.extend(outbox.messages);
            self.after_and_await(wait, Event::Write);
        }
        Ok(())
    }
}
