//! What happened to a job, why, and what to do.

use serde_json::json;
use sortie_decide::Concern;
use sortie_plan::{Blocker, Cause, FlightPhase, Job, PassedOver, Recall, Stage, may_have_landed_away};

use crate::{
    Language,
    catalogue::{id_of, sentences, to_value},
};

impl Language {
    pub fn cause_text(self, cause: &Cause) -> String {
        let mut values = json!(cause);
        if let Cause::StepFailed { error, .. } = cause {
            // It is stored under another name.
            values["step_error"] = json!(error);
        }
        if let Cause::Dispatched { caller: name, .. } | Cause::ControlTaken { by: name } = cause {
            values["has_name"] = json!(name.is_some());
        }
        let mut parts = vec![self.phrase("cause", &values).trim().to_owned()];
        if let Cause::Dispatched { passed_over, .. } = cause {
            parts.push(self.passed_over_text(passed_over));
        }
        if let Cause::Ended { break_reason: Some(reason), code: None, recalled: false, .. }
        | Cause::ReturningHome { break_reason: Some(reason) } = cause
        {
            parts.extend(self.lookup(&format!("break-{reason}"), None, &json!({})));
        }
        parts.extend(cause.dji_code().map(|code| self.dji_code_text(code)));
        sentences(parts)
    }

    pub fn passed_over_text(self, passed_over: &[PassedOver]) -> String {
        sentences(passed_over.iter().map(|it| self.say("dispatch-passed-over", it)))
    }

    /// Why the job is in its state, or what it is waiting for.
    pub fn job_text(self, job: &Job) -> String {
        match job.watch.blocker {
            Some(blocker) if job.state.is_waiting() => self.waiting_text(&blocker),
            _ if job.recalled && job.state.is_under_way() && job.watch.recall == Recall::Failed => {
                self.say("job-recall-failed", &())
            }
            _ if job.interrupted && !job.stop_asked && job.state.is_under_way() => self.cause_text(&Cause::Interrupted),
            _ if job.is_off_route() && !job.recalled && job.state.is_under_way() => self.cause_text(&Cause::LeftRoute),
            _ if matches!(job.cause, Cause::RecalledForWeather { .. } | Cause::ReturningHome { .. }) => {
                self.cause_text(&job.cause)
            }
            _ if job.stage == Some(Stage::Before) => self.waiting_text(&Blocker::Steps),
            _ if job.recalled && job.phase() == Some(FlightPhase::Preparing) => {
                self.say("job-recalled-on-the-ground", &())
            }
            _ if job.recalled && job.state.is_under_way() => self.say("job-returning", &()),
            _ => self.cause_text(&job.cause),
        }
    }

    pub fn blocked_text(self, hazard: &sortie_plan::Hazard) -> String {
        self.say("job-blocked", &json!({"warning": hazard.finding}))
    }

    pub fn waiting_text(self, blocker: &Blocker) -> String {
        let text = self.phrase("waiting", blocker);
        match *blocker {
            Blocker::Deferred { code } => sentences([text, self.dji_code_text(code)]),
            _ => text,
        }
    }

    pub fn concern_text(self, concern: &Concern) -> String {
        let text = self.phrase("concern", concern);
        match *concern {
            Concern::Deferred { code } => {
                sentences([text, self.dji_code_text(code), self.code_advice(code, None).unwrap_or_default()])
            }
            _ => text,
        }
    }

    pub fn dji_code_text(self, code: u32) -> String {
        let meaning =
            self.lookup(&format!("dji-{code}"), None, &json!({})).unwrap_or_else(|| self.say("code-unknown", &()));
        self.say("code-explained", &json!({"meaning": meaning, "code": code}))
    }

    /// `route_origin` is where the job's dock fetches its routes, if this station knows.
    pub fn cause_advice(self, cause: &Cause, route_origin: Option<&str>) -> Option<String> {
        match (cause, cause.dji_code()) {
            (Cause::ExecuteRefused { retried: true, .. } | Cause::PrepareDeferred { .. }, _) => None,
            (Cause::Ended { recalled: true, code, .. }, _) if !code.is_some_and(may_have_landed_away) => None,
            (_, Some(code)) => self.code_advice(code, route_origin).or_else(|| self.advice("code-unknown", &())),
            (Cause::TooLate { blocker } | Cause::WindowEnded { blocker }, _) => {
                self.advice(&id_of("blocker", &to_value(blocker)), blocker)
            }
            (Cause::Ended { status, recalled: false, .. }, _) => {
                self.advice(&format!("ended-{}", to_value(status).as_str()?), &())
            }
            _ => self.advice(&id_of("cause", &to_value(cause)), cause),
        }
    }

    fn code_advice(self, code: u32, route_origin: Option<&str>) -> Option<String> {
        self.advice(&format!("dji-{code}"), &json!({"origin": route_origin}))
    }
}

/// Read from the advice itself, so that the button and the words cannot disagree.
pub fn advises_restart(cause: &Cause) -> bool {
    let Some(code) = cause.dji_code().filter(|_| Language::English.cause_advice(cause, None).is_some()) else {
        return false;
    };
    let advice = Language::English.code_advice(code, None);
    advice.is_some_and(|advice| advice.to_lowercase().contains("restart the dock"))
}
