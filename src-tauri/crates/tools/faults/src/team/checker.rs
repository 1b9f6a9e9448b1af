//! Across all stations: at most once, never after a cancel or Ground all, never by a former owner, and nothing lost.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use sortie_engine::{Confirming, Engine, Heard, LaunchWindow, Outbox, Unshared};
use sortie_plan::{Cause, HoldReason, JobId, Now, Serial, State, Timestamp};
use sortie_store::JobFilter;
use sortie_team::{Claim, Role, Team, Topic};

use super::{STATIONS, World, key};
use crate::world::Ms;

const PERMIT_MS: Ms = 8_000;

/// What the operator is told once the broker has it.
pub enum Promise {
    Planned(Vec<JobId>),
    Canceled(JobId),
    /// The jobs that an edit replaced, and those that took their places.
    Edited(Vec<JobId>, Vec<JobId>),
}

#[derive(Default)]
pub struct Checker {
    pub jobs: BTreeMap<JobId, Timestamp>,
    /// The broker has forgotten, or a station has asked a person to check its schedule.
    pub may_lack_changes: bool,
    /// The station whose Ground all has yet to be confirmed by all.
    pub grounding_at: Option<usize>,
    /// Each with the station that acknowledged it.
    pub canceled: BTreeMap<JobId, usize>,
    /// Cancels that were not acknowledged because the dock changed owner first. A hand-over still carries them.
    pub overtaken: BTreeSet<JobId>,
    pub executed: BTreeSet<JobId>,
    pending: Vec<(usize, Unshared, Promise)>,
    planned: BTreeSet<JobId>,
    /// From when each station must not launch.
    grounded_from: [Option<Ms>; STATIONS],
    /// The claims that each dock has launched under, in order.
    claims: BTreeMap<Serial, Vec<Claim>>,
    roles: [Option<(Role, bool, bool)>; STATIONS],
}

impl Checker {
    pub fn crashed(&mut self, station: usize) {
        self.pending.retain(|(of, ..)| *of != station);
        self.grounding_at.take_if(|at| *at == station);
    }

    pub fn launches_allowed(&mut self) {
        (self.grounding_at, self.grounded_from) = Default::default();
    }

    /// A person who claims docks again at a `station` vouches only for what other stations may have done.
    pub fn person_vouches(&mut self, station: Option<usize>) {
        self.canceled.retain(|_, by| Some(*by) == station);
        self.pending.clear();
        self.may_lack_changes = true;
        station.inspect(|_| self.launches_allowed());
    }
}

impl World {
    pub(super) fn promise(
        &mut self,
        station: usize,
        sn: Serial,
        change: impl FnOnce(&mut Engine, Now) -> Option<Promise>,
    ) -> Result<()> {
        let made = self.step(station, |engine, now| {
            // A dock that has just been added may turn out to be another station's.
            let is_claimed = engine.ownership(&sn)?.role == Role::Mine;
            let since = engine.team()?.last_change();
            change(engine, now).filter(|_| is_claimed).map(|promise| (engine.unshared(since, &[sn], now), promise))
        })?;
        let made = made.flatten().filter(|_| self.engine(station).is_some());
        self.checker.pending.extend(made.map(|(unshared, promise)| (station, unshared, promise)));
        Ok(())
    }

    pub(super) fn check_step(&mut self, station: usize, outbox: &Outbox) -> Result<()> {
        self.settle_promises(station);
        self.follow_grounding(station);
        ensure!(self.permit_holders() <= 1, "two stations may launch at once");
        let (engine, sn) = (self.members[station].engine.as_ref().context("the station is down")?, &self.docks[0]);
        let team = engine.team().context("the station is in no team")?;
        self.checker.may_lack_changes |=
            engine.held_docks().get(sn).is_some_and(|it| it.contains(&HoldReason::StaleCopy));
        let role = engine.ownership(sn).filter(|_| self.trace).map(|it| (it.role, it.is_sure, it.is_in_doubt));
        if std::mem::replace(&mut self.checker.roles[station], role) != role {
            let (claim, holds) = (team.record(sn).map(|it| it.claim.counter), engine.held_docks().get(sn));
            self.note(format_args!(
                "station {station} is {role:?} (sure, in doubt) under {claim:?}, held by {holds:?}"
            ));
        }
        for (sn, window) in outbox.messages.iter().filter_map(|it| Some((&it.message.sn, it.launch.as_ref()?))) {
            let (job, claim) = (window.job, team.record(sn).context("a launch with no ownership record")?.claim);
            self.note(format_args!("station {station} executes {job}"));
            ensure!(self.checker.executed.insert(job), "{job}: executed twice");
            ensure!(!self.checker.canceled.contains_key(&job), "{job}: executed after a cancel");
            ensure!(
                self.checker.grounded_from[station].is_none_or(|from| self.time < from),
                "{job}: executed after Ground all"
            );
            ensure!(self.is_permitted(station, sn, window), "{job}: launched with no fresh reading of its claim");
            ensure!(self.knows_rules(station, team), "{job}: launched with no fresh reading of every station's rules");
            let claims = self.checker.claims.entry(sn.clone()).or_default();
            if claims.last() != Some(&claim) {
                ensure!(!claims.contains(&claim), "{job}: launched by a former owner");
                claims.push(claim);
            }
            self.tally.count(if claims.len() > 1 { "executes after a change of owner" } else { "executes" });
        }
        Ok(())
    }

    fn settle_promises(&mut self, station: usize) {
        let Some(engine) = &self.members[station].engine else { return };
        let is_settled =
            |(of, unshared, _): &mut (usize, Unshared, _)| *of == station && engine.is_shared(unshared).is_some();
        for (_, unshared, promise) in self.checker.pending.extract_if(.., is_settled).collect::<Vec<_>>() {
            match promise {
                promise if engine.is_shared(&unshared) == Some(false) => {
                    self.tally.count("changes overtaken");
                    match promise {
                        Promise::Planned(_) => {}
                        Promise::Edited(old, _) => self.checker.overtaken.extend(old),
                        Promise::Canceled(job) => self.checker.overtaken.extend([job]),
                    }
                }
                Promise::Planned(jobs) => self.checker.planned.extend(jobs),
                Promise::Edited(old, new) => {
                    self.tally.count("edits acknowledged");
                    self.checker.canceled.extend(old.into_iter().map(|job| (job, station)));
                    self.checker.planned.extend(new);
                }
                Promise::Canceled(job) => {
                    self.tally.count("cancels acknowledged");
                    self.checker.canceled.insert(job, station);
                }
            }
        }
    }

    /// A station is grounded once it has confirmed the order. One that has not, but knows of the station that gave it, is
    /// grounded a permit's length after the broker has it.
    fn follow_grounding(&mut self, station: usize) {
        let team = self.members[station].engine.as_ref().and_then(Engine::team);
        let Some(team) = team.filter(|_| self.checker.grounding_at == Some(station)) else { return };
        for (other, member) in self.members.iter().enumerate() {
            let Some(theirs) = member.engine.as_ref().and_then(Engine::team) else { continue };
            let from = if other == station || team.has_confirmed(theirs.id(), Confirming::Grounding) {
                self.time
            } else if team.are_rules_stored() && theirs.authors().contains_key(&team.id()) {
                self.time + PERMIT_MS
            } else {
                continue;
            };
            let known = &mut self.checker.grounded_from[other];
            if known.replace(known.map_or(from, |known| known.min(from))).is_none() && from > self.time {
                self.tally.count("groundings left on the broker");
            }
        }
    }

    pub(super) fn check_heard(&mut self, station: usize, heard: &Heard) {
        let Heard::Message { topic, payload, read: Some(_) } = heard else { return };
        if topic.ends_with("/rules") {
            self.members[station].link.rules_read_at.insert(topic.clone(), self.time);
        }
        let plain = topic.ends_with("/claim").then(|| key().open(topic, payload)).flatten();
        let Some(claim) = plain.and_then(|plain| serde_json::from_slice::<Claim>(&plain).ok()) else { return };
        if self.engine(station).and_then(Engine::team).is_some_and(|team| team.id() == claim.owner) {
            self.members[station].link.own_claim_read_at.insert(topic.clone(), self.time);
        }
    }

    /// Checked by itself, since a launch with no permit only seldom meets a take-over and flies twice.
    fn is_permitted(&self, station: usize, sn: &Serial, window: &LaunchWindow) -> bool {
        let link = &self.members[station].link;
        let may_wait = (window.not_after - self.now(station).wall).num_milliseconds().unsigned_abs();
        let read_at = link.connection.and(link.own_claim_read_at.get(&key().name(&Topic::Claim(sn.clone()))));
        read_at.is_some_and(|at| self.time - at + may_wait <= PERMIT_MS)
    }

    /// Like `is_permitted`: a launch on old rules only seldom meets a Ground all.
    fn knows_rules(&self, station: usize, team: &Team) -> bool {
        team.authors().keys().all(|author| {
            let ending = format!("{}/rules", author.0);
            let mut reads = self.members[station].link.rules_read_at.iter();
            reads.any(|(topic, at)| topic.ends_with(&ending) && self.time - at <= PERMIT_MS)
        })
    }

    fn permit_holders(&self) -> usize {
        let holds_permit = |&station: &usize| {
            let (team, now) = (self.engine(station).and_then(Engine::team), self.now(station));
            team.is_some_and(|team| now.uptime < team.permit(&self.docks[0], now).until)
        };
        (0..STATIONS).filter(holds_permit).count()
    }

    pub(super) fn sure_owners(&self) -> Vec<&Engine> {
        let engines = self.members.iter().filter_map(|member| member.engine.as_ref());
        engines.filter(|engine| engine.ownership(&self.docks[0]).is_some_and(|it| it.is_sure)).collect()
    }

    /// Whether no station has a job that could still launch.
    pub(super) fn is_at_rest(&self) -> bool {
        let waiting = JobFilter { waiting: true, ..JobFilter::default() };
        (0..STATIONS)
            .all(|it| self.engine(it).is_some_and(|it| it.db().job_ids(&waiting).is_ok_and(|ids| ids.is_empty())))
    }

    /// Returns the number of jobs whose fate is unknown.
    pub(super) fn audit(&self) -> Result<u32> {
        let owners = self.sure_owners();
        ensure!(owners.len() == 1, "{} stations end up sure of the dock", owners.len());
        let (owner, checker, mut unknown) = (owners[0], &self.checker, 0);
        for engine in self.members.iter().filter_map(|member| member.engine.as_ref()) {
            let shown = engine.ownership(&self.docks[0]).map(|it| it.owner);
            ensure!(shown == owner.team().map(|team| team.id()), "a station shows another owner");
            ensure!(engine.grounding().is_some() == owner.grounding().is_some(), "the stations differ on Ground all");
        }
        for &id in &checker.planned {
            let Some(job) = owner.db().job(id)?.map(|stored| stored.job) else {
                ensure!(checker.may_lack_changes, "{id} was shared, and is lost");
                continue;
            };
            let has_left = checker.executed.contains(&id);
            ensure!(job.state.is_result() || job.state == State::Unconfirmed, "{id} is still {:?}", job.state);
            let is_denied = matches!(job.state, State::Missed | State::Canceled);
            ensure!(!(has_left && is_denied) || checker.may_lack_changes, "{id} was launched, and is {:?}", job.cause);
            let was_canceled = checker.canceled.contains_key(&id) || checker.overtaken.contains(&id);
            let is_as_asked = job.state == if was_canceled { State::Canceled } else { State::Succeeded };
            ensure!(is_as_asked || !self.is_calm, "nothing failed, and {id} is {:?}", job.cause);
            unknown += u32::from(matches!(job.cause, Cause::FateUnknown { .. }));
            for engine in self.members.iter().filter_map(|member| member.engine.as_ref()) {
                let shown = engine.db().job(id)?.map(|stored| stored.job.state);
                ensure!(
                    shown == Some(job.state) || job.state == State::Unconfirmed,
                    "{id} is {:?}, and shown as {shown:?}",
                    job.state
                );
            }
        }
        Ok(unknown)
    }
}
