//! Sending an aircraft home with nobody asking for that one: all are recalled, or the weather has turned.

use super::{Control, Decision, Effect, Situation, conditions, limits};
use crate::{Cause, Job, Obstacle, State};

pub(super) fn if_called_for(decision: &mut Decision, situation: &Situation) {
    let (job, now) = (&decision.job, situation.now);
    let is_in_the_air = job.state != State::Launching;
    let may_be_void = !job.watch.recalled_since_start || job.watch.recalled_before_take_off && is_in_the_air;
    if job.recalled && !may_be_void || !situation.dock_online() {
        return;
    }
    let cause = match bad_weather(job, situation) {
        _ if situation.recall => Cause::Recalled,
        Some(obstacle) if is_in_the_air => Cause::RecalledForWeather { obstacle },
        _ => return,
    };
    if job.watch.asked_at.is_some_and(|asked_at| !decision.reached(asked_at + limits::RECALL_AGAIN, now)) {
        return;
    }
    if cause == Cause::Recalled {
        decision.note(cause);
    } else {
        decision.enter(decision.job.state, cause, now).notify();
    }
    let job = &mut decision.job;
    (job.stop_asked, job.recalled, job.watch.recalled_since_start) = (true, true, true);
    job.watch.asked_at = Some(now.uptime);
    job.watch.recalled_before_take_off = !is_in_the_air;
    decision.then(Effect::Control(Control::ReturnHome));
}

/// A reading that is missing keeps a job on the ground, but is no reason to break off a flight.
fn bad_weather(job: &Job, situation: &Situation) -> Option<Obstacle> {
    job.terms.limits.and(situation.dock.rules.limits).return_home_when_passed.filter(|&wanted| wanted)?;
    conditions::weather(&job.terms, situation).filter(|obstacle| !matches!(obstacle, Obstacle::NoReading { .. }))
}
