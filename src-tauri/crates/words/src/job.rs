//! What happened to a job, why, and what to do.

use serde_json::json;
use sortie_plan::{Cause, Concern, FlightPhase, Job, Obstacle, Recall, Stage, may_have_landed_away};

use crate::{
    Language,
    catalogue::{advice, id_of, lookup, lookup_in, phrase, say, sentences, to_value},
};

pub fn cause_text(cause: &Cause) -> String {
    let mut parts = vec![phrase("cause", cause).trim().to_owned()];
    if let Cause::Ended { break_reason: Some(reason), code: None, recalled: false, .. }
    | Cause::ReturningHome { break_reason: Some(reason) } = cause
    {
        parts.extend(lookup(&format!("break-{reason}"), None, &json!({})));
    }
    parts.extend(cause.dji_code().map(dji_code_text));
    sentences(parts)
}

/// Why the job is in its state, or what it is waiting for.
pub fn job_text(job: &Job) -> String {
    match job.watch.obstacle {
        Some(obstacle) if job.state.is_waiting() => waiting_text(&obstacle),
        _ if job.recalled && job.state.is_under_way() && job.watch.recall == Recall::Failed => {
            say("job-recall-failed", &())
        }
        _ if matches!(job.cause, Cause::RecalledForWeather { .. } | Cause::ReturningHome { .. }) => {
            cause_text(&job.cause)
        }
        _ if job.stage == Some(Stage::Before) => waiting_text(&Obstacle::Steps),
        _ if job.recalled && job.phase() == Some(FlightPhase::Preparing) => say("job-recalled-on-the-ground", &()),
        _ if job.recalled && job.state.is_under_way() => say("job-returning", &()),
        _ => cause_text(&job.cause),
    }
}

pub fn blocked_text(hazard: &sortie_plan::Hazard) -> String {
    say("job-blocked", &json!({"warning": hazard.finding}))
}

pub fn waiting_text(obstacle: &Obstacle) -> String {
    let text = phrase("waiting", obstacle);
    match *obstacle {
        Obstacle::Deferred { code } => sentences([text, dji_code_text(code)]),
        _ => text,
    }
}

pub fn concern_text(concern: &Concern) -> String {
    let text = phrase("concern", concern);
    match *concern {
        Concern::Deferred { code } => {
            sentences([text, dji_code_text(code), advice(&format!("dji-{code}"), &()).unwrap_or_default()])
        }
        _ => text,
    }
}

pub fn dji_code_text(code: u32) -> String {
    let meaning = lookup(&format!("dji-{code}"), None, &json!({})).unwrap_or_else(|| say("code-unknown", &()));
    say("code-explained", &json!({"meaning": meaning, "code": code}))
}

pub fn cause_advice(cause: &Cause) -> Option<String> {
    match (cause, cause.dji_code()) {
        (Cause::ExecuteRefused { retried: true, .. } | Cause::PrepareDeferred { .. }, _) => None,
        (Cause::Ended { recalled: true, code, .. }, _) if !code.is_some_and(may_have_landed_away) => None,
        (_, Some(code)) => advice(&format!("dji-{code}"), &()).or_else(|| advice("code-unknown", &())),
        (Cause::TooLate { obstacle } | Cause::WindowEnded { obstacle }, _) => {
            advice(&id_of("obstacle", &to_value(obstacle)), obstacle)
        }
        (Cause::Ended { status, recalled: false, .. }, _) => {
            advice(&format!("ended-{}", to_value(status).as_str()?), &())
        }
        _ => advice(&id_of("cause", &to_value(cause)), cause),
    }
}

/// Read from the advice itself, so that the button and the words cannot disagree.
pub fn advises_restart(cause: &Cause) -> bool {
    let Some(code) = cause.dji_code().filter(|_| cause_advice(cause).is_some()) else { return false };
    let advice = lookup_in(Language::English, &format!("dji-{code}"), Some("advice"), &json!({}));
    advice.is_some_and(|advice| advice.to_lowercase().contains("restart the dock"))
}
