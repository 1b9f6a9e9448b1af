//! The dock's behaviour. Messages and the time go in, effects come out.

mod code;
mod flight;
mod joining;
mod media;
mod status;
mod task;
#[cfg(test)]
mod tests;

use std::{
    collections::{BTreeMap, VecDeque},
    mem::take,
};

use md5::{Digest, Md5};
use rand::{Rng, SeedableRng, rngs::StdRng};
use serde::Deserialize;
use serde_json::{Value, json};

use self::{
    code::Code,
    flight::{Ending, Flight, Phase, QUESTIONS},
    joining::{Joining, UNSET_CLOCK_MS},
    media::Media,
    task::{RouteFile, Task},
};
pub use self::{joining::TimeServer, media::Content};
use crate::{DockSetup, Outcome, s3::Storage};

const STATUS_EVERY_MS: i64 = 2_000;
const PROGRESS_EVERY_MS: i64 = 1_000;
const ANSWER_WAIT_MS: i64 = 40_000;
const MAX_UNANSWERED_REPORTS: usize = 16;

pub enum Effect {
    Publish { topic: String, message: Value },
    Download { flight_id: String, url: String },
    Upload { storage: Storage, key: String, content: Content },
    AskTime(TimeServer),
}

pub struct Dock {
    /// Also the present conditions: the battery level and the scripts change as the dock runs.
    pub setup: DockSetup,
    joining: Joining,
    /// Once true, an empty list is sent too.
    has_had_alerts: bool,
    tasks: BTreeMap<String, Task>,
    flight: Option<Flight>,
    media: Media,
    unanswered_reports: VecDeque<Value>,
    effects: Vec<Effect>,
    random: StdRng,
    /// The dock's own clock less the one given to `advance_to`.
    clock_offset_ms: i64,
    now_ms: i64,
    next_status_ms: i64,
    next_progress_ms: i64,
}

impl Dock {
    pub fn new(setup: DockSetup, seed: u64, now_ms: i64) -> Self {
        let clock_offset_ms = if setup.join.is_some() { UNSET_CLOCK_MS } else { 0 };
        let now_ms = now_ms + clock_offset_ms;
        Self {
            joining: Joining::new(setup.join.as_ref()),
            has_had_alerts: false,
            clock_offset_ms,
            setup,
            tasks: BTreeMap::new(),
            flight: None,
            media: Media::default(),
            unanswered_reports: VecDeque::new(),
            effects: Vec::new(),
            random: StdRng::seed_from_u64(seed),
            now_ms,
            next_status_ms: now_ms,
            next_progress_ms: now_ms,
        }
    }

    pub fn subscriptions(&self) -> [String; 4] {
        let status_reply = format!("sys/product/{}/status_reply", self.setup.sn);
        [self.topic("services"), self.topic("events_reply"), self.topic("requests_reply"), status_reply]
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        take(&mut self.effects)
    }

    /// Forgets every task, the flight and its report, but keeps its files. A dock that joined asks its questions again.
    pub fn reboot(&mut self) {
        self.joining = Joining::new(self.setup.join.as_ref());
        self.tasks.clear();
        self.flight = None;
        self.unanswered_reports.clear();
    }

    pub fn connected(&mut self) {
        if !self.joining.is_online() {
            return self.ask_to_join();
        }
        self.send_topology();
        self.send_status();
    }

    /// Lets time pass. The other inputs happen at the time last given here.
    pub fn advance_to(&mut self, now_ms: i64) {
        let now_ms = now_ms + self.clock_offset_ms;
        let elapsed_ms = (now_ms - self.now_ms).max(0) as f64;
        self.now_ms = now_ms;
        self.fly_or_charge(elapsed_ms);
        self.keep_joining();
        if !self.joining.is_online() {
            return;
        }
        if matches!(self.phase(), Some(Phase::Asking { until_ms, .. }) if now_ms >= *until_ms) {
            self.finish_question();
        }
        self.keep_uploading();
        if now_ms >= self.next_progress_ms {
            self.send_progress();
        }
        if now_ms >= self.next_status_ms {
            self.send_status();
        }
    }

    fn set_clock(&mut self, offset_ms: i64) {
        self.now_ms += offset_ms - self.clock_offset_ms;
        self.clock_offset_ms = offset_ms;
        (self.next_status_ms, self.next_progress_ms) = (self.now_ms, self.now_ms);
    }

    pub fn receive(&mut self, topic: &str, message: &Value) {
        match topic.rsplit('/').next() {
            Some("services") if self.joining.is_online() => self.answer_command(message),
            Some("requests_reply") => {
                self.take_joining_answer(message);
                self.take_storage_answer(message);
                self.take_answer(message);
            }
            Some("events_reply") => self.unanswered_reports.retain(|report| report["tid"] != message["tid"]),
            _ => {}
        }
    }

    /// `route` is `None` if the download failed.
    pub fn downloaded(&mut self, flight_id: &str, route: Option<&[u8]>) {
        let waiting = |flight: &&mut Flight| flight.id == flight_id && flight.phase == Phase::Downloading;
        let Some(flight) = self.flight.as_mut().filter(waiting) else { return };
        if route.is_some_and(|route| hex::encode(Md5::digest(route)).eq_ignore_ascii_case(&flight.file.fingerprint)) {
            flight.phase = Phase::Flying;
            self.send_progress();
        } else {
            self.end_flight(&Ending::failed(code::DOWNLOAD_FAILED));
        }
    }

    fn answer_command(&mut self, command: &Value) {
        let Some(method) = command["method"].as_str() else { return };
        if method == "flighttask_execute" && self.setup.ignores_execute {
            return;
        }
        // The reply goes out ahead of whatever the command sets off.
        let reply_position = self.effects.len();
        let result = self.obey(method, &command["data"]).err().unwrap_or(0);
        let message = json!({
            "tid": command["tid"], "bid": command["bid"], "timestamp": self.now_ms, "gateway": self.setup.sn,
            "method": method, "data": {"result": result},
        });
        self.effects.insert(reply_position, Effect::Publish { topic: self.topic("services_reply"), message });
    }

    fn obey(&mut self, method: &str, data: &Value) -> Result<(), Code> {
        if let Some(position) = self.setup.refusals.iter().position(|refusal| refusal.method == method) {
            return Err(self.setup.refusals.remove(position).code);
        }
        match method {
            "flighttask_prepare" | "flighttask_execute" if !self.joining.has_time() => Err(code::CLOCKS_DIFFER),
            "flighttask_prepare" => self.prepare(data),
            "flighttask_undo" => self.undo(data),
            "flighttask_execute" => self.execute(data),
            _ => {
                self.flight.as_mut().ok_or(flight::steering_refusal(method))?.steer(method)?;
                self.send_progress();
                Ok(())
            }
        }
    }

    fn prepare(&mut self, data: &Value) -> Result<(), Code> {
        let task = Task::accept(data, self.now_ms)?;
        self.tasks.insert(task.flight_id.clone(), task);
        Ok(())
    }

    fn undo(&mut self, data: &Value) -> Result<(), Code> {
        let ids = Vec::<String>::deserialize(&data["flight_ids"]).map_err(|_| code::BAD_PARAMETER)?;
        self.tasks.retain(|id, _| !ids.contains(id));
        match &self.flight {
            Some(flight) if ids.contains(&flight.id) => Err(code::ALREADY_RUNNING),
            _ => Ok(()),
        }
    }

    fn execute(&mut self, data: &Value) -> Result<(), Code> {
        let id = data["flight_id"].as_str().ok_or(code::BAD_PARAMETER)?;
        if self.flight.is_some() {
            return Err(code::BUSY);
        }
        let task = self.tasks.get(id).ok_or(code::UNKNOWN_TASK)?;
        task.check_take_off(&self.setup, self.now_ms)?;
        let file = task.file.clone();
        self.tasks.remove(id);
        let outcome = if self.setup.outcomes.is_empty() { Outcome::Ok } else { self.setup.outcomes.remove(0) };
        let phase = self.ask(0, id);
        self.flight = Some(Flight::new(id.to_owned(), file, outcome, phase));
        self.send_topology();
        self.send_progress();
        self.send_status();
        Ok(())
    }

    fn ask(&mut self, question: usize, flight_id: &str) -> Phase {
        let method = QUESTIONS[question];
        let data = if method == "flighttask_resource_get" { json!({"flight_id": flight_id}) } else { Value::Null };
        Phase::Asking { question, tid: self.request(method, data), until_ms: self.now_ms + ANSWER_WAIT_MS }
    }

    /// Returns the `tid` that the answer will have.
    fn request(&mut self, method: &str, data: Value) -> String {
        let request = self.envelope(Some(method), data);
        let tid = request["tid"].as_str().unwrap_or_default().to_owned();
        self.publish("requests", request);
        tid
    }

    fn take_answer(&mut self, answer: &Value) {
        let awaited =
            |flight: &&mut Flight| matches!(&flight.phase, Phase::Asking { tid, .. } if answer["tid"] == *tid);
        let Some(flight) = self.flight.as_mut().filter(awaited) else { return };
        if let Ok(file) = RouteFile::deserialize(&answer["data"]["output"]["file"]) {
            flight.file = file;
        }
        self.finish_question();
    }

    fn finish_question(&mut self) {
        let Some(mut flight) = self.flight.take() else { return };
        flight.phase = match flight.phase {
            Phase::Asking { question, .. } if question + 1 < QUESTIONS.len() => self.ask(question + 1, &flight.id),
            _ => {
                self.effects.push(Effect::Download { flight_id: flight.id.clone(), url: flight.file.url.clone() });
                Phase::Downloading
            }
        };
        self.flight = Some(flight);
    }

    fn fly_or_charge(&mut self, elapsed_ms: f64) {
        let share = elapsed_ms / self.setup.flight_duration.as_millis().max(1) as f64;
        let (change_percent, ending) = match &mut self.flight {
            None => {
                let room_percent = (self.setup.resting_percent() - self.setup.battery_percent).max(0.0);
                (room_percent.min(self.setup.charge_percent_per_min * elapsed_ms / 60_000.0), None)
            }
            Some(flight) if flight.is_airborne() => {
                (-self.setup.drain_percent_per_flight * share.min(1.0), flight.advance(share))
            }
            Some(_) => (0.0, None),
        };
        self.setup.battery_percent = (self.setup.battery_percent + change_percent).clamp(0.0, 100.0);
        if let Some(ending) = ending {
            self.end_flight(&ending);
        }
    }

    fn end_flight(&mut self, ending: &Ending) {
        let Some(flight) = self.flight.take() else { return };
        self.collect_media(&flight);
        // The status repeats the reports that are unanswered, so this one is listed after it.
        let report = self.send_report("flighttask_progress", flight.final_report(ending, &self.setup));
        self.send_topology();
        self.send_status();
        self.repeat_until_answered(report);
    }

    fn send_report(&mut self, method: &str, data: Value) -> Value {
        let mut report = self.envelope(Some(method), data);
        report["need_reply"] = 1.into();
        self.publish("events", report.clone());
        report
    }

    fn repeat_until_answered(&mut self, report: Value) {
        if self.unanswered_reports.len() == MAX_UNANSWERED_REPORTS {
            self.unanswered_reports.pop_front();
        }
        self.unanswered_reports.push_back(report);
    }

    fn send_topology(&mut self) {
        let message = self.envelope(Some("update_topo"), status::topology(&self.setup, self.flight.is_some()));
        self.effects.push(Effect::Publish { topic: format!("sys/product/{}/status", self.setup.sn), message });
    }

    fn send_progress(&mut self) {
        self.next_progress_ms = self.now_ms + PROGRESS_EVERY_MS;
        if let Some(report) = self.flight.as_ref().map(|flight| flight.progress_report(&self.setup)) {
            self.send_event("flighttask_progress", report);
        }
    }

    /// Everything that is repeated every two seconds.
    fn send_status(&mut self) {
        self.next_status_ms = self.now_ms + STATUS_EVERY_MS;
        let wind_mps = self.setup.wind_mps * self.random.random_range(0.9..=1.1);
        for part in status::osd(&self.setup, self.flight.as_ref(), wind_mps, self.media.waiting()) {
            let message = self.envelope(None, part);
            self.publish("osd", message);
        }
        self.has_had_alerts |= !self.setup.alerts.is_empty();
        if self.has_had_alerts {
            self.send_event("hms", status::alerts(&self.setup));
        }
        for report in self.unanswered_reports.clone() {
            self.publish("events", report);
        }
        let ready = self.tasks.values().filter(|task| task.is_ready(&self.setup, self.now_ms));
        let ready_ids: Vec<_> = ready.map(|task| &task.flight_id).collect();
        if self.flight.is_none() && !ready_ids.is_empty() {
            self.send_event("flighttask_ready", json!({"flight_ids": ready_ids}));
        }
    }

    fn send_event(&mut self, method: &str, data: Value) {
        let message = self.envelope(Some(method), data);
        self.publish("events", message);
    }

    fn envelope(&mut self, method: Option<&str>, data: Value) -> Value {
        let [tid, bid] =
            self.random.random::<[[u8; 16]; 2]>().map(|bytes| uuid::Builder::from_random_bytes(bytes).into_uuid());
        let mut message =
            json!({"tid": tid, "bid": bid, "timestamp": self.now_ms, "gateway": self.setup.sn, "data": data});
        if let Some(method) = method {
            message["method"] = method.into();
        }
        message
    }

    fn publish(&mut self, channel: &str, message: Value) {
        self.effects.push(Effect::Publish { topic: self.topic(channel), message });
    }

    fn topic(&self, channel: &str) -> String {
        format!("thing/product/{}/{channel}", self.setup.sn)
    }

    fn phase(&self) -> Option<&Phase> {
        self.flight.as_ref().map(|flight| &flight.phase)
    }
}
