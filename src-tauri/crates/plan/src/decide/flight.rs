//! A job from its execute on: what the dock says of it, and what its silence means.

use super::{Decision, Effect, Follower, Situation, limits, sequel};
use crate::{
    Cause, Danger, FlightReport, FlightStatus, Job, Now, Obstacle, Slot, State, is_passing_refusal,
    may_have_landed_away,
};

pub(super) fn watch(decision: &mut Decision, situation: &Situation) {
    let now = situation.now;
    let reported_at = decision.job.watch.reported_at.max(situation.awake_since);
    let (deadline, cause) = if is_unanswered(&decision.job) {
        (reported_at + limits::ANSWER, Cause::NoAnswer)
    } else {
        let last_sign = situation.dock.working_at.unwrap_or_default().max(reported_at);
        if last_sign + limits::SILENCE > reported_at + limits::NO_REPORTS {
            (reported_at + limits::NO_REPORTS, Cause::NoReports)
        } else if situation.dock_online() {
            (last_sign + limits::SILENCE, Cause::DockIdleWithoutResult)
        } else {
            (last_sign + limits::SILENCE, Cause::DockWentSilent)
        }
    };
    if decision.reached(deadline, now) {
        decision.enter(State::Unconfirmed, cause, now).notify();
        if !situation.dock_online() {
            decision.then(Effect::Alarm(Danger::SilentInFlight));
        }
    }
}

/// Whether the dock has said nothing at all since the execute was committed.
fn is_unanswered(job: &Job) -> bool {
    matches!(job.cause, Cause::TimeReached | Cause::ConditionsMet | Cause::NoAnswer)
}

pub(super) fn execute_answered(decision: &mut Decision, refusal: Option<u32>, now: Now) {
    match refusal {
        _ if !is_unanswered(&decision.job) => {}
        Some(code) => refused(decision, code, now),
        None if decision.job.state == State::Launching => {
            decision.job.watch.reported_at = now.uptime;
            decision.enter(State::Launching, Cause::ExecuteAccepted, now);
        }
        None => {
            decision.note(Cause::ExecuteAccepted);
        }
    }
}

fn refused(decision: &mut Decision, code: u32, now: Now) {
    let job = &decision.job;
    // A clock that has stepped back must not open the window earlier.
    let begin = job.begin.max(now.wall + limits::retry_wait(job.attempt));
    let retried = is_passing_refusal(code) && !job.stop_asked && job.end.is_some_and(|end| begin < end);
    let (slot, attempt) = (Slot { begin, end: job.end }, job.attempt + 1);
    let cause = Cause::Retry { refusal: code, attempt };
    let retry = Follower { launch: job.launch, slot, attempt, cause, resumes: job.resumes };
    decision.job.launched = None;
    decision.enter(State::Failed, Cause::ExecuteRefused { code, retried }, now).notify();
    if retried {
        decision.then(Effect::Follow(retry));
    }
}

pub(super) fn execute_never_left(decision: &mut Decision, now: Now) {
    if !is_unanswered(&decision.job) {
        return;
    }
    decision.job.launched = None;
    if decision.job.stop_asked {
        decision.enter(State::Canceled, Cause::Canceled, now);
    } else {
        // Nothing was sent, so launching again within the job's time is still its first execute.
        decision.job.watch.calm_until = now.uptime + limits::CALM;
        decision.job.watch.obstacle = Some(Obstacle::BrokerAway);
        decision.enter(State::Planned, Cause::ExecuteNeverLeft, now);
    }
}

pub(super) fn reported(decision: &mut Decision, report: FlightReport, now: Now) {
    if let Some(code) = report.code.filter(|&code| may_have_landed_away(code))
        && !decision.job.cause.is_docks_last_word()
    {
        decision.then(Effect::Alarm(Danger::LandedAway { code }));
    }
    let job = &mut decision.job;
    let was = job.state;
    let is_operators_word = matches!(job.cause, Cause::Settled { .. });
    // A dock also reports tasks that it drops unflown. That is no news of a job that we ended ourselves.
    if job.cause.is_docks_last_word() || was.is_result() && !is_operators_word && !report.shows_flight() {
        return;
    }
    let unexpected = was.is_result() || was.is_waiting() && report.shows_flight();
    job.watch.reported_at = now.uptime;
    job.percent = report.percent.or(job.percent);
    job.media_count = report.media_count.or(job.media_count);
    job.break_point = report.break_point.or(job.break_point);
    if report.shows_flight() {
        job.launched.get_or_insert(now.wall);
    }
    let result = match (report.status, report.code) {
        (FlightStatus::Accepted, _) => return execute_answered(decision, None, now),
        (FlightStatus::Flying, _) => return in_the_air(decision, State::Flying, unexpected, now),
        (FlightStatus::Paused, _) => return in_the_air(decision, State::Paused, unexpected, now),
        (FlightStatus::Rejected, Some(code)) if was == State::Launching => return refused(decision, code, now),
        (FlightStatus::Done, _) => State::Succeeded,
        (FlightStatus::PartlyDone, _) => State::Partial,
        (FlightStatus::Canceled, _) => State::Canceled,
        // Our own account of the window says more than the dock's "timed out", and comes at the same time.
        (FlightStatus::TimedOut, _) if was.is_waiting() && !unexpected => return dock_dropped_it(decision, now),
        (FlightStatus::Failed | FlightStatus::Rejected | FlightStatus::TimedOut, _) => State::Failed,
    };
    let recalled = job.recalled && matches!(result, State::Partial | State::Canceled);
    let break_reason = report.break_point.and_then(|point| point.reason);
    let is_news = unexpected || !recalled || matches!(job.cause, Cause::RecalledForWeather { .. });
    job.at_dock = false;
    decision.enter(
        result,
        Cause::Ended { status: report.status, code: report.code, break_reason, unexpected, recalled },
        now,
    );
    if is_news {
        decision.notify();
    }
    // After a flight that we had lost sight of, nobody knows what else has happened at the dock.
    if was.is_under_way()
        && report.code.is_none_or(|code| !may_have_landed_away(code))
        && let Some(next) = sequel::of(&decision.job, break_reason, now)
    {
        decision.then(Effect::Follow(next));
    }
}

fn dock_dropped_it(decision: &mut Decision, now: Now) {
    if decision.job.state == State::Prepared {
        decision.enter(State::Planned, Cause::DockMayHaveForgotten, now);
        // As if just asked: a dock that drops the task at once must not be offered it without pause.
        decision.job.watch.asked_at = Some(now.uptime);
    }
}

fn in_the_air(decision: &mut Decision, state: State, unexpected: bool, now: Now) {
    if unexpected {
        decision.job.stop_asked = true;
        decision.enter(state, Cause::FlyingUnexpectedly, now).notify();
    } else if decision.job.state != state {
        decision.enter(state, if state == State::Paused { Cause::PausedInTheAir } else { Cause::InTheAir }, now);
    }
}
