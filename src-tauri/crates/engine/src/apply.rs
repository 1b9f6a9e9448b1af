//! The path by which a job changes: decide, stage for the commit, stage the effects.

use std::{sync::Arc, time::Duration};

use sortie_decide::{Command, Crew, Decision, DockSituation, Effect, Follower, Input, LastHeard, Situation, decide};
use sortie_dji::{Message, Outbound, Service};
use sortie_docks::{Landing, Purpose};
use sortie_plan::{
    Blocker, Dock, DockRules, Findings, Job, JobId, Limits, Now, Readings, Refusal, RouteDistances, Serial, State,
    Timestamp, may_have_landed_away,
};
use sortie_steps::{Phase, Run};
use sortie_store::{HistoryRow, StoreError, StoredJob};
use sortie_team::Permit;

use crate::{Engine, LaunchWindow, Outgoing};

/// The situation of a job whose dock has been removed.
pub(crate) const NO_DOCK: DockSituation = DockSituation {
    broker_connected: false,
    reaches_routes: true,
    heard_at: None,
    status_awaited_since: None,
    working_at: None,
    busy: false,
    dispatch_waits: false,
    permit_until: Duration::ZERO,
    awaits_owner: false,
    model: None,
    lead: Duration::ZERO,
    zone: sortie_zone::Tz::UTC,
    rules: &NO_RULES,
    readings: &Readings::NONE,
    heard: LastHeard { status: None, battery: None, wind: None, rain: None, temperature: None },
    crew: Crew::NONE,
};
static NO_RULES: DockRules = DockRules { limits: Limits::NONE, blackouts: Vec::new(), site: None };

struct Applied {
    refusal: Option<Refusal>,
    waits_again: bool,
    must_not_leave: bool,
}

impl Engine {
    /// A job as it is in memory, with its progress and what it waits for.
    pub fn live_job(&self, id: JobId) -> Option<&Job> {
        self.jobs.get(id)
    }

    /// `job` is the one that asks, which need not be in memory.
    pub(crate) fn situation(&self, sn: &Serial, job: Option<&Job>, now: Now) -> Situation<'_> {
        let state = self.docks.get(sn);
        let permit = self.team.as_ref().map_or(Permit::WITHOUT_TEAM, |team| team.permit(sn, now));
        let dock = state.map_or(NO_DOCK, |state| {
            let around = DockSituation {
                broker_connected: self.docks.is_connected(state.dock.broker),
                reaches_routes: !self.checks.cut_off().contains(&state.dock.broker),
                dispatch_waits: self.dispatch_waits(sn, job, now),
                permit_until: permit.until,
                awaits_owner: permit.is_awaited,
                crew: self.crew(state),
                ..NO_DOCK
            };
            state.situation(job.map(|job| job.id), around)
        });
        let plan = job.and_then(|job| self.checks.plan(job.plan));
        let findings = match (job.and_then(|job| self.checks.revision(job.revision)), plan, state) {
            (Some(route), Some(plan), Some(state)) => self.checks.findings(&route.key, plan, state.known_facts()),
            _ => Findings::Unchecked,
        };
        let is_rehearsal = job.is_some_and(|job| job.constraints.rehearsal);
        // Only once it is due, since a fetch is stopped long before a planned launch.
        let is_due = job.is_some_and(|job| job.begin - dock.lead <= now.wall);
        let logs =
            (is_due && state.is_some_and(|it| it.is_sending_logs && it.is_online(now))).then_some(Blocker::SendingLogs);
        Situation {
            now,
            awake_since: self.clock.awake_since(),
            clock_in_doubt: self.clock.in_doubt(),
            hold: self.holds.blocker(sn, is_rehearsal).or(permit.blocker).or(logs),
            recall: self.holds.recalls(),
            launch_notice: self.holds.launch_notice_s().map(|seconds| Duration::from_secs(seconds.into())),
            cannot_store: self.batch.error.is_some(),
            unfinished_step: job.filter(|job| job.awaits_steps()).and_then(|job| self.runs.unfinished(job.id)),
            is_next: job.is_some_and(|job| job.state.is_waiting() && self.next_jobs(sn).any(|next| next.id == job.id)),
            plan: job.zip(plan).map(|(job, plan)| plan.state_for(job)).unwrap_or_default(),
            findings,
            route: job.and_then(|job| self.jobs.route(job.id)),
            dock,
        }
    }

    /// Takes a stored job into memory, unless it is there already.
    pub(crate) fn admit(&mut self, stored: StoredJob, now: Now) -> JobId {
        let id = stored.job.id;
        if let Some(job) = self.jobs.admit(stored, now)
            && let Some(state) = self.docks.get_mut(&job.dock)
        {
            state.track(job);
        }
        id
    }

    /// Makes sure that a job is in memory, if it exists.
    pub(crate) fn fetch(&mut self, id: JobId, now: Now) -> Result<(), StoreError> {
        if self.jobs.get(id).is_none()
            && let Some(stored) = self.db.job(id)?
        {
            self.admit(stored, now);
            self.jobs.mark_fetched(id);
        }
        Ok(())
    }

    pub(crate) fn fetch_or_log(&mut self, id: JobId, now: Now) -> Option<&Job> {
        if let Err(error) = self.fetch(id, now) {
            tracing::error!(job = %id, %error, "the job cannot be read");
        }
        self.jobs.get(id)
    }

    pub(crate) fn apply_to_stored(&mut self, job: JobId, input: Input, now: Now) {
        self.fetch_or_log(job, now);
        self.apply(job, input, now);
    }

    pub(crate) fn apply_to_jobs_of(&mut self, sn: &Serial, beginning_by: Timestamp, input: &Input, now: Now) {
        let jobs = self.jobs.of_dock(sn).take_while(|job| job.begin <= beginning_by).map(|job| job.id);
        for job in jobs.collect::<Vec<_>>() {
            self.apply(job, input.clone(), now);
        }
    }

    /// Lets the jobs whose time has come look at their dock again.
    pub(crate) fn tick_due_jobs(&mut self, sn: &Serial, now: Now) {
        self.apply_to_jobs_of(sn, now.wall + Duration::from_secs(Dock::MAX_LEAD_S.into()), &Input::Tick, now);
    }

    /// Does nothing for a job that is not in memory.
    pub(crate) fn apply(&mut self, id: JobId, input: Input, now: Now) -> Option<Refusal> {
        // The stop ends the job, so it is not brought in line with its plan in between.
        let is_stop = matches!(input, Input::Operator(Command::Cancel | Command::Withdraw(_)));
        let is_taken_back = is_stop && self.jobs.take_execute(id);
        if is_taken_back {
            self.apply_decision(id, Input::ExecuteNeverLeft, now);
        }
        let Applied { refusal, waits_again, must_not_leave } = self.apply_decision(id, input, now)?;
        // A suspended job may yet fly, and has missed any edit that was made while it was launching.
        if waits_again || is_taken_back && self.jobs.get(id).is_some_and(Job::is_suspended) {
            self.bring_in_line(id, now);
        }
        if must_not_leave {
            self.take_back_execute(id, now);
        }
        refusal
    }

    fn apply_decision(&mut self, id: JobId, input: Input, now: Now) -> Option<Applied> {
        let StoredJob { number, job } = self.jobs.stored(id)?.clone();
        let (was, phase, percent, blocker) = (job.state, job.phase(), job.percent, job.watch.blocker);
        let is_report = matches!(input, Input::Report(_));
        // A job that is under way may yet wait again.
        if job.state.is_waiting() || input == Input::ExecuteNeverLeft {
            self.load_for_gate(&job);
        }
        let situation = self.situation(&job.dock, Some(&job), now);
        let is_unchecked = matches!(situation.findings, Findings::Unchecked) && !job.constraints.rehearsal;
        let is_held = situation.hold.is_some() || is_unchecked;
        let Decision { job, history, must_store, effects, wake, refusal } = decide(job, input, &situation);

        let must_not_leave = is_held || job.stop_asked;
        if was.is_waiting()
            && job.state == State::Launching
            && let Some(preflight) = self.preflight(&job, &situation)
        {
            self.tracks.add_launch(id, preflight);
        }
        self.batch
            .history
            .extend(history.into_iter().map(|(state, cause)| (number, HistoryRow { at: now.wall, state, cause })));
        let is_shown_by_commit = must_store && self.jobs.mark_unsaved(id);
        if !is_shown_by_commit && (job.watch.blocker != blocker || job.phase() != phase) {
            self.outbox.changed_jobs.push(id);
        }
        if job.percent != percent {
            self.outbox.progress.extend(job.percent.map(|percent| (id, percent)));
        }
        if is_report && job.state.is_under_way() && self.jobs.route(id).is_none() {
            self.jobs.set_route(id, Arc::default());
            self.outbox.routes_wanted.push(id);
        }
        if job.state.is_waiting() {
            if is_unchecked && let Some(route) = self.checks.revision(job.revision) {
                self.want_check(route.key.clone());
            }
            if job.watch.blocker == Some(Blocker::PlanChanging) {
                self.updates.mark_urgent(job.plan);
            }
        } else if was.is_waiting() {
            self.prepares.dock_advanced(&job.dock);
            self.batch.freed_docks.extend(job.is_dispatch().then(|| job.dock.clone()));
        }
        if job.watch.blocker == Some(Blocker::NoPermit)
            && blocker != job.watch.blocker
            && let Some(team) = &mut self.team
        {
            team.ask_permit(&job.dock, now);
        }
        if was.is_under_way() != job.state.is_under_way() {
            self.flight_began_or_ended(&job, now);
        }

        let (sn, waits_again) = (job.dock.clone(), !was.is_waiting() && job.state.is_waiting());
        self.jobs.update(job, wake);
        for effect in effects {
            self.stage(id, &sn, effect, now);
        }
        Some(Applied { refusal, waits_again, must_not_leave })
    }

    /// A job whose execute is still in a queue waits again, so that a stop is not told that it came too late.
    pub(crate) fn take_back_execute(&mut self, id: JobId, now: Now) {
        if self.jobs.take_execute(id) {
            self.apply(id, Input::ExecuteNeverLeft, now);
        }
    }

    fn flight_began_or_ended(&mut self, job: &Job, now: Now) {
        let Some(state) = self.docks.get_mut(&job.dock) else { return };
        self.outbox.docks_changed = true;
        if job.state.is_under_way() {
            self.batch.samples.extend(state.flight_began(job));
        } else {
            self.batch.samples.extend(state.flight_ended(job, now));
            self.batch.freed_docks.push(job.dock.clone());
        }
    }

    fn stage(&mut self, job: JobId, sn: &Serial, effect: Effect, now: Now) {
        match effect {
            Effect::Prepare => self.queue_prepare(job, now),
            Effect::Undo => _ = self.send(sn, Service::Undo(job), Purpose::Undo(job), now),
            Effect::Control(control) => {
                _ = self.send(sn, Service::Control(control), Purpose::Control(job, control), now);
            }
            Effect::Execute { not_before, not_after } => {
                let Some(state) = self.docks.get(sn) else { return };
                let launch = LaunchWindow { job, not_before, not_after, is_taken: self.jobs.begin_execute(job) };
                // A job has one execute, so its id serves as the `tid`, and the answer finds the job even after a restart.
                let command = Message::Command { tid: job.0, service: Service::Execute(job) };
                let message = Outbound { sn: sn.clone(), message: command };
                self.batch.messages.push(Outgoing { broker: state.dock.broker, message, launch: Some(launch) });
            }
            Effect::Notify(notice) => self.notify(notice, now),
            Effect::Alarm(danger) => self.raise(sn, Some(job), danger, now),
            Effect::CheckLanding { code } => {
                let landing = Landing { job, code, since: now.uptime };
                if code.is_some_and(may_have_landed_away) {
                    self.holds.await_landing(sn, landing);
                    self.holds_changed();
                } else if let Some(state) = self.docks.get_mut(sn) {
                    state.await_landing(landing);
                }
            }
            Effect::Follow(follower) => self.follow(job, follower, now),
            Effect::BeginStepsBefore => self.begin_run(job, Run::new(Phase::Before, None)),
            Effect::CancelStepsBefore => self.cancel_run((job, Phase::Before), now),
            Effect::BeginStepsAfter(outcome) => self.begin_run(job, Run::new(Phase::After, Some(outcome))),
        }
    }

    fn follow(&mut self, old: JobId, Follower { launch, slot, attempt, cause, resumes }: Follower, now: Now) {
        let Some(old) = self.live_job(old).cloned() else { return };
        let new = Job::new(JobId(self.new_id(now)), old.plan, old.dock.clone(), launch, slot.in_millis());
        let Job { revision, occurrence, constraints, .. } = old;
        let is_from_outside = old.is_from_outside && attempt > 1;
        let job = Job {
            follows: Some(old.id),
            revision,
            occurrence,
            continues: true,
            attempt,
            cause,
            resumes,
            constraints,
            is_from_outside,
            ..new
        };
        self.last_job_number.0 += 1;
        let id = self.stage_new(StoredJob { number: self.last_job_number, job }, now);
        self.bring_in_line(id, now);
    }

    /// Adds a job to the next commit, and makes it due for a tick.
    pub(crate) fn stage_new(&mut self, stored: StoredJob, now: Now) -> JobId {
        let id = stored.job.id;
        self.batch.history.push((stored.number, first_history_row(&stored.job, now)));
        self.jobs.add(stored, now);
        id
    }

    /// Gives these flights their route, from which their progress follows.
    pub fn route_measured(&mut self, jobs: &[JobId], route: &Arc<RouteDistances>, now: Now) {
        self.observe(now);
        for &id in jobs {
            self.jobs.set_route(id, route.clone());
            self.apply(id, Input::Tick, now);
        }
    }

    pub fn execute_never_left(&mut self, job: JobId, now: Now) {
        self.observe(now);
        self.apply_to_stored(job, Input::ExecuteNeverLeft, now);
    }
}

pub(crate) fn first_history_row(job: &Job, now: Now) -> HistoryRow {
    HistoryRow { at: now.wall, state: job.state, cause: job.cause.clone() }
}
