//! A job on the ground: what it waits for, and launching or missing it.

use std::time::Duration;

use super::{Decision, Effect, Situation, conditions, heads_up, limits, offer, steps};
use crate::{Cause, Job, Launch, Notice, Obstacle, State, Timestamp};

pub(super) fn advance(decision: &mut Decision, situation: &Situation) {
    let now = situation.now;
    // A wrong clock would launch the wrong jobs and miss the right ones, so time decides nothing until it is confirmed.
    if situation.clock_in_doubt {
        decision.job.watch.obstacle = Some(Obstacle::ClockInDoubt);
        return;
    }
    // Another station may have flown the job meanwhile.
    if situation.dock.awaits_owner {
        return decision.wake_by(now.wall + limits::CALM);
    }
    let (first, last) = (first_launch_time(&decision.job, situation), decision.job.last_launch_time());
    if now.wall > last {
        return miss(decision, situation);
    }
    steps::begin_if_due(decision, first, now);
    if now.wall < first {
        decision.job.watch.obstacle = None;
        decision.wake_by(first);
        warn_if_offline(decision, situation);
        heads_up::ahead_of(first, decision, situation);
    } else if let Some(obstacle) = situation.hold.or_else(|| obstacle(&decision.job, situation)) {
        decision.job.watch.obstacle = Some(obstacle);
        // No message from the dock tells when these end.
        if matches!(obstacle, Obstacle::Blackout | Obstacle::Dark | Obstacle::NoReading { .. }) {
            decision.wake_by(now.wall + limits::LOOK_AGAIN);
        }
    } else if now.wall > decision.job.prepared_until() {
        // The `execute_time` that the dock has is about to pass, so it is given the task anew.
        decision.enter(State::Planned, Cause::StartingLate, now);
    } else if decision.reached(decision.job.watch.calm_until, now) && heads_up::has_run(decision, situation) {
        return launch(decision, situation, first);
    }
    decision.wake_by(last + Duration::from_millis(1));
    if decision.job.state == State::Planned
        && situation.dock_online()
        && !steps::hold_back_prepare(&decision.job, situation)
    {
        offer::prepare(decision, situation, first);
    }
}

fn first_launch_time(job: &Job, situation: &Situation) -> Timestamp {
    // A lead would undo a retry's wait.
    if job.launch == Launch::Timed && job.attempt == 1 { job.begin - situation.dock.lead } else { job.begin }
}

fn launch(decision: &mut Decision, situation: &Situation, first: Timestamp) {
    let now = situation.now;
    let cause = if matches!(decision.job.launch, Launch::Conditional { .. }) {
        Cause::ConditionsMet
    } else {
        Cause::TimeReached
    };
    // An execute that is held up on its way out must not outlast the dock's being online either.
    let permit_left = situation.dock.permit_until.saturating_sub(now.uptime);
    let not_after =
        decision.job.prepared_until().min(now.wall + situation.online_for().unwrap_or_default().min(permit_left));
    decision.job.launched = Some(now.wall);
    decision.job.watch.reported_at = now.uptime;
    decision.enter(State::Launching, cause, now).then(Effect::Execute { not_before: first, not_after });
}

fn obstacle(job: &Job, situation: &Situation) -> Option<Obstacle> {
    let dock = &situation.dock;
    if job.awaits_steps() {
        return Some(Obstacle::Steps);
    }
    if !dock.broker_connected {
        return Some(Obstacle::BrokerAway);
    }
    if !situation.dock_online() {
        return Some(Obstacle::DockOffline);
    }
    if situation.cannot_store {
        return Some(Obstacle::CannotStore);
    }
    if situation.now.uptime >= dock.permit_until {
        return Some(Obstacle::NoPermit);
    }
    if dock.busy {
        return Some(Obstacle::DockBusy);
    }
    // An immediate job found its dock idle when it was made; since then its own prepare may have set the dock working.
    let needs_idle = job.launch != Launch::Immediate || steps::waits_for_idle_dock(job, situation);
    if let Some(mode) = dock.readings.mode.filter(|mode| mode.bars_flight() && needs_idle) {
        return Some(Obstacle::DockNotIdle { mode });
    }
    if let Some(obstacle) = conditions::barring(&job.terms, situation) {
        return Some(obstacle);
    }
    if job.state == State::Planned {
        return Some(job.watch.deferred.map_or(Obstacle::NotPrepared, |(code, _)| Obstacle::Deferred { code }));
    }
    let Launch::Conditional { min_battery, min_storage_mb } = job.launch else { return None };
    if let Some(percent) = dock.readings.battery_percent
        && (percent < min_battery || percent == min_battery && !job.reported_ready)
    {
        return Some(Obstacle::Battery { percent, needed: min_battery });
    }
    if let (Some(free_mb), Some(needed_mb)) = (dock.readings.storage_free_mb, min_storage_mb)
        && free_mb < needed_mb
    {
        return Some(Obstacle::Storage { free_mb, needed_mb });
    }
    (!job.reported_ready).then_some(Obstacle::NotReportedReady)
}

fn miss(decision: &mut Decision, situation: &Situation) {
    let obstacle = situation.hold.or(decision.job.watch.obstacle).unwrap_or(Obstacle::StationAway);
    if let Obstacle::Deferred { code } = obstacle {
        return decision.enter(State::Failed, Cause::PrepareRefused { code }, situation.now).notify();
    }
    let cause = match situation.unfinished_step.filter(|_| situation.hold.is_none() && decision.job.awaits_steps()) {
        Some(step) => Cause::StepUnfinished { step: step.clone().into() },
        None if decision.job.end.is_some() => Cause::WindowEnded { obstacle },
        None => Cause::TooLate { obstacle },
    };
    decision.enter(State::Missed, cause, situation.now).notify();
}

fn warn_if_offline(decision: &mut Decision, situation: &Situation) {
    let now = situation.now;
    if situation.dock_online() || decision.job.warned_offline {
        return;
    }
    let warn_from = decision.job.begin - limits::OFFLINE_WARNING;
    if now.wall < warn_from {
        decision.wake_by(warn_from);
    } else if decision.reached(quiet_since(situation) + limits::SETTLING, now) {
        decision.job.warned_offline = true;
        decision.must_store = true;
        decision.then(Effect::Notify(Notice::OfflineBeforeLaunch { job: decision.job.id }));
    }
}

fn quiet_since(situation: &Situation) -> Duration {
    situation.dock.last_heard_at.unwrap_or_default().max(situation.awake_since)
}

/// The station that was lost may have launched any job whose time had come, so none of them launches again.
pub(super) fn restored(decision: &mut Decision, situation: &Situation) {
    let job = &decision.job;
    if job.state.is_under_way() || job.state.is_waiting() && first_launch_time(job, situation) <= situation.now.wall {
        decision.enter(State::Unconfirmed, Cause::MayHaveFlown, situation.now);
    }
}
