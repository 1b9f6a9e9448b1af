//! What a dock's message changes, and the reply that it gets.

use sortie_decide::Input;
use sortie_dji::{Body, Inbound, Message, Outbound, Question, Reply, ReplyTo, Status};
use sortie_plan::{AircraftRecord, BrokerId, Danger, JobId, Notice, Now, Serial, Traffic};

use crate::{DockRequest, DockState, Engine, Outgoing, prepares::route_file};

impl Engine {
    pub fn receive(&mut self, broker: BrokerId, message: Inbound, now: Now) {
        self.observe(now);
        let relaying = self.docks.dock_of(&message.sn).or(message.gateway.as_ref());
        if self.is_dock_on(broker, &message.sn, now) {
            self.receive_from_dock(broker, message, now);
        } else if let Some(dock) = relaying.filter(|dock| self.is_dock_on(broker, dock, now)).cloned() {
            let reply = if let Body::Question(_) = message.body { Reply::Declined } else { Reply::Ok };
            self.outbox.messages.extend(reply_to(broker, message.sn, message.reply_to, reply));
            self.receive_from_aircraft(&dock, message.body, now);
        } else if let (Some(state), Body::Status(status)) = (self.docks.get_mut(&message.sn), &message.body) {
            // It is another station's, or may be, so its readings are only for show.
            if state.dock.broker == broker && self.team.is_some() {
                state.status_overheard(&status.readings, now);
                self.outbox.docks_changed = true;
            }
        } else {
            // Another server may be answering this device, so we only listen.
            let model = match message.body {
                Body::Status(status) if status.is_from_dock => None,
                Body::Topology(topology) if topology.is_dock => topology.model,
                _ => return,
            };
            self.outbox.heard_docks_changed |= self.docks.offer(broker, message.sn, model, now);
        }
    }

    fn is_dock_on(&self, broker: BrokerId, sn: &Serial, now: Now) -> bool {
        self.docks.is_connected(broker)
            && self.docks.get(sn).is_some_and(|state| state.dock.broker == broker)
            && self.team.as_ref().is_none_or(|team| team.answers(sn, now))
    }

    /// The broker does not send a station its own commands.
    pub fn command_overheard(&mut self, broker: BrokerId, sn: &Serial, now: Now) {
        self.observe(now);
        if self.is_dock_on(broker, sn, now) {
            self.raise(sn, None, Danger::Stranger, now);
        }
    }

    fn receive_from_aircraft(&mut self, dock: &Serial, body: Body, now: Now) {
        let Some(state) = self.docks.get_mut(dock) else { return };
        match body {
            Body::Status(Status { telemetry, of_aircraft, .. }) => {
                if let Some((job, point)) = telemetry.and_then(|newer| state.telemetry_reported(*newer, now)) {
                    self.tracks.add_point(job, point);
                }
                if let Some((job, report)) = state.current_job().zip(of_aircraft) {
                    self.tracks.add_aircraft_report(
                        job,
                        AircraftRecord::of_report(report.is_airborne, report.counters, now.wall),
                    );
                }
            }
            Body::Alerts(alerts) => self.outbox.docks_changed |= state.alerts_reported(alerts, true),
            body => self.danger_reported(dock, body, now),
        }
    }

    fn receive_from_dock(&mut self, broker: BrokerId, message: Inbound, now: Now) {
        let Inbound { sn, sent, reply_to: asker, body, .. } = message;
        let Some(state) = self.docks.get_mut(&sn) else { return };
        let mut has_returned = !state.heard_from(self.clock.awake_since(), now);
        // Events are repeated with their first timestamp, so only a status tells the dock's time.
        if let (Body::Status(_), Some(sent)) = (&body, sent)
            && let Some(ahead_s) = state.time_reported(sent, now)
            && !self.clock.in_doubt()
        {
            self.notify(Notice::DockClock { dock: sn.clone(), ahead_s }, now);
        }
        if let Body::Topology(topology) = &body {
            self.aircraft_named(&sn, topology.aircraft.as_ref(), now);
            has_returned |= self.docks.get_mut(&sn).is_some_and(|state| state.topology_reported(topology));
            self.outbox.docks_changed = true;
            self.keep_facts(&sn);
        }
        if has_returned {
            self.outbox.docks_changed = true;
            self.offer_jobs_anew(&sn, &Input::DockReturned, now);
        }

        let mut reply = Reply::Ok;
        let awaits_commit =
            matches!(body, Body::Progress { .. } | Body::Ready { .. } | Body::Traffic(_) | Body::ReturnPath { .. });
        match body {
            Body::Status(status) => self.status_reported(&sn, &status, now),
            Body::Topology(_) => {}
            Body::Alerts(alerts) => {
                self.outbox.docks_changed |=
                    self.docks.get_mut(&sn).is_some_and(|it| it.alerts_reported(alerts, false));
            }
            Body::Answer(answer) => match self.commands.take_answered(&sn, answer.tid) {
                Some(command) => self.command_ended(command, Some(answer), now),
                // An execute's `tid` is its job's id.
                None => self.apply_from_dock(
                    &sn,
                    JobId(answer.tid),
                    Input::ExecuteAnswered { refusal: answer.refusal },
                    now,
                ),
            },
            Body::Progress { flight, report } => {
                self.apply_from_dock(&sn, flight, Input::Report(report), now);
            }
            Body::Ready { flights } => {
                // Only a job in memory can be waiting for this, so the list's length costs no queries.
                for flight in flights {
                    if self.live_job(flight).is_some_and(|job| job.dock == sn) {
                        self.apply(flight, Input::ReportedReady, now);
                    }
                }
            }
            Body::Traffic(_) | Body::ReturnPath { .. } => self.danger_reported(&sn, body, now),
            Body::Care(task, report) => self.maintain(&sn, now, |it| it.reported(task, report, now)),
            Body::Question(Question::FlightAreas) if !self.manages_areas => {}
            Body::Question(Question::OfflineMap) => {}
            Body::Question(Question::Route { flight }) => {
                reply = flight.and_then(|flight| self.route_of(&sn, flight, now)).unwrap_or(Reply::Declined);
            }
            Body::Question(Question::Other { method }) => {
                tracing::debug!(%sn, ?method, "declined a request of an unknown kind");
                reply = Reply::Declined;
            }
            Body::Other { method } => tracing::debug!(%sn, ?method, "skipped a message of an unknown kind"),
            body => return self.outbox.dock_requests.push(DockRequest { dock: sn, reply_to: asker, body }),
        }
        // Once a report is answered the dock stops repeating it, so it must be stored first.
        let messages = if awaits_commit { &mut self.batch.messages } else { &mut self.outbox.messages };
        messages.extend(reply_to(broker, sn, asker, reply));
    }

    fn status_reported(&mut self, sn: &Serial, status: &Status, now: Now) {
        self.aircraft_named(sn, status.aircraft.as_ref(), now);
        let Some(state) = self.docks.get_mut(sn) else { return };
        if let Some(job) = state.current_job() {
            self.tracks.add_readings(job, &status.readings);
        }
        let has_changed = state.status_reported(status, now);
        // Before any job looks at the dock, since a dock that has moved needs its routes checked again.
        self.keep_facts(sn);
        if has_changed {
            self.outbox.docks_changed = true;
            self.tick_due_jobs(sn, now);
        }

        let Some(state) = self.docks.get_mut(sn) else { return };
        self.batch.samples.extend(status.readings.battery_percent.and_then(|it| state.battery_reported(it, now)));
        if status.readings.mode.is_some_and(|mode| state.maintenance_mut().mode_reported(mode)) {
            self.holds.leave_debug_mode(sn);
            self.holds_changed();
            self.offer_jobs_anew(sn, &Input::DockReturned, now);
        }
        match status.has_mains {
            Some(true) => self.alarms.ended(sn, None, &Danger::MainsLost, now),
            Some(false) => self.raise(sn, None, Danger::MainsLost, now),
            None => {}
        }
        if let Some(landing) = self.docks.get_mut(sn).and_then(|state| state.landing_reported(&status.readings, now)) {
            self.raise(sn, Some(landing.job), Danger::LandedAway { code: landing.code }, now);
        }
        if status.readings.aircraft_in_dock == Some(true) && self.holds.confirm_landing(sn) {
            self.holds_changed();
            self.tick_due_jobs(sn, now);
        }
    }

    fn aircraft_named(&mut self, sn: &Serial, aircraft: Option<&Serial>, now: Now) {
        let Some(aircraft) = aircraft else { return };
        let pairing = self.docks.name_aircraft(sn, aircraft, now);
        if let Some(other) = pairing.taken_from {
            self.keep_facts(&other);
        }
        if pairing.is_new {
            self.outbox.pairings.push((sn.clone(), aircraft.clone()));
        }
    }

    fn keep_facts(&mut self, sn: &Serial) {
        if self.docks.get_mut(sn).is_some_and(DockState::update_facts) {
            self.batch.dock_facts.insert(sn.clone());
            self.outbox.docks_changed = true;
            self.checks.keys_of(sn).into_iter().for_each(|key| self.want_check(key));
        }
    }

    /// Takes the messages that a dock or its aircraft sends about a danger in the air.
    fn danger_reported(&mut self, sn: &Serial, body: Body, now: Now) {
        let job = self.docks.get(sn).and_then(DockState::current_job);
        match body {
            Body::Traffic(all) => {
                for traffic in all.into_iter().filter(|traffic| traffic.level >= Traffic::ALARMING_LEVEL) {
                    self.raise(sn, job, Danger::Traffic(traffic), now);
                }
            }
            Body::ReturnPath { has_left: true, reason } => self.raise(sn, job, Danger::LeftReturnPath { reason }, now),
            Body::ReturnPath { has_left: false, reason } => {
                self.alarms.ended(sn, job, &Danger::LeftReturnPath { reason }, now)
            }
            _ => {}
        }
    }

    /// Answers a `DockRequest`.
    pub fn reply(&mut self, sn: Serial, to: Option<ReplyTo>, reply: Reply) {
        if let Some(state) = self.docks.get(&sn) {
            self.outbox.messages.extend(reply_to(state.dock.broker, sn, to, reply));
        }
    }

    /// A job that has ended gets no route, which is one more thing between a stray execute and a take-off.
    fn route_of(&mut self, sn: &Serial, flight: JobId, now: Now) -> Option<Reply> {
        let revision = self.fetch_or_log(flight, now).filter(|job| job.dock == *sn && !job.state.is_result())?.revision;
        Some(Reply::Route(route_file(&self.route_url_base, &self.db.flight_sheet(revision).ok()??)))
    }

    /// Only a job's own dock can change it.
    fn apply_from_dock(&mut self, sn: &Serial, flight: JobId, input: Input, now: Now) {
        if self.fetch_or_log(flight, now).is_some_and(|job| job.dock == *sn) {
            self.apply(flight, input, now);
        } else {
            tracing::debug!(%sn, %flight, "skipped a message that matches none of this dock's jobs");
        }
    }
}

fn reply_to(broker: BrokerId, sn: Serial, asker: Option<ReplyTo>, reply: Reply) -> Option<Outgoing> {
    asker.map(|to| Outgoing { broker, message: Outbound { sn, message: Message::Reply { to, reply } }, launch: None })
}
