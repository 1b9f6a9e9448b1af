//! The dock's copy of a job: offering it with a prepare, and taking it back with an undo.

use std::time::Duration;

use super::{Decision, Effect, Situation, limits};
use crate::{Cause, Launch, Now, State, Timestamp, is_passing_refusal};

pub(super) fn prepare(decision: &mut Decision, now: Now, first: Timestamp) {
    let offer_from = decision.job.begin - limits::PREPARE_AHEAD;
    if now.wall < offer_from {
        return decision.wake_by(offer_from);
    }
    let is_conditional = matches!(decision.job.launch, Launch::Conditional { .. });
    let urgent_from = first - limits::GRACE;
    let wait = if now.wall >= urgent_from && now.wall <= decision.job.due() + limits::GRACE && !is_conditional {
        limits::ASK_AGAIN_URGENTLY
    } else {
        decision.job.watch.deferred.map_or(limits::ASK_AGAIN, |(_, refusals)| limits::retry_wait(refusals))
    };
    if now.wall < urgent_from {
        decision.wake_by(urgent_from);
    }
    if ask(decision, Effect::Prepare, wait, now) {
        let job = &mut decision.job;
        job.watch.prepared_for = (job.end.is_some() && !is_conditional).then(|| job.begin.max(now.wall));
        decision.must_store |= !std::mem::replace(&mut job.at_dock, true);
    }
}

pub(super) fn withdraw(decision: &mut Decision, situation: &Situation) {
    if situation.dock_online() {
        ask(decision, Effect::Undo, limits::ASK_AGAIN, situation.now);
    }
}

/// Sends a command that is harmless to repeat, unless the last one left less than `wait` ago.
fn ask(decision: &mut Decision, command: Effect, wait: Duration, now: Now) -> bool {
    let is_due = decision.job.watch.asked_at.is_none_or(|asked_at| decision.reached(asked_at + wait, now));
    if is_due {
        decision.job.watch.asked_at = Some(now.uptime);
        decision.then(command).wake_by(now.wall + wait);
    }
    is_due
}

pub(super) fn dock_returned(decision: &mut Decision, now: Now) {
    decision.job.watch.asked_at = None;
    if decision.job.state == State::Prepared {
        decision.enter(State::Planned, Cause::DockMayHaveForgotten, now);
    }
}

pub(super) fn prepare_answered(decision: &mut Decision, refusal: Option<u32>, now: Now) {
    if decision.job.state != State::Planned {
        return;
    }
    let earlier = decision.job.watch.deferred.take();
    match refusal {
        None => {
            decision.enter(State::Prepared, Cause::DockAccepted, now);
        }
        Some(code) if is_passing_refusal(code) => {
            decision.job.watch.deferred = Some((code, earlier.map_or(1, |(_, refusals)| refusals + 1)));
            if earlier.is_none_or(|(earlier_code, _)| earlier_code != code) {
                decision.job.cause = Cause::PrepareDeferred { code };
                decision.note(Cause::PrepareDeferred { code });
            }
        }
        Some(code) => decision.enter(State::Failed, Cause::PrepareRefused { code }, now).notify(),
    }
}

pub(super) fn reported_ready(decision: &mut Decision) {
    let job = &mut decision.job;
    if job.state.is_waiting() && job.at_dock && !job.reported_ready && matches!(job.launch, Launch::Conditional { .. })
    {
        job.reported_ready = true;
        decision.note(Cause::DockReady);
    }
}

pub(super) fn undo_answered(decision: &mut Decision) {
    if decision.job.owes_undo() {
        decision.job.at_dock = false;
        decision.note(Cause::Withdrawn);
    }
}
