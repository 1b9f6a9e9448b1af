//! The title and body of each notice.

use serde_json::json;
use sortie_plan::{Cause, Notice, Serial, State, Timestamp};
use sortie_zone::Tz;

use crate::{
    Language,
    catalogue::{sentences, to_value},
};

/// The names that a notice mentions. For a notice about no job, `plan` is empty.
#[derive(Debug, Clone)]
pub struct Subject {
    pub plan: String,
    pub sn: Option<Serial>,
    pub dock: String,
    pub zone: Tz,
    pub begin: Timestamp,
    pub route_origin: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct NoticeText {
    pub title: String,
    pub body: String,
}

impl Language {
    pub fn notice(self, notice: &Notice, subject: &Subject) -> NoticeText {
        let local = |time: Timestamp, pattern: &str| time.with_timezone(&subject.zone).format(pattern).to_string();
        let mut args = json!({"plan": subject.plan, "dock": subject.dock, "time": local(subject.begin, "%H:%M")});
        let id = match notice {
            Notice::Job { state, cause, .. } => {
                let advice = self.cause_advice(cause, subject.route_origin.as_deref());
                args["reason"] = json!(sentences([self.cause_text(cause), advice.unwrap_or_default()]));
                args["outcome"] = outcome(*state, cause);
                "notice-job"
            }
            Notice::Alarm { alarm } => return self.alarm(alarm, subject),
            Notice::LaunchedFromOutside { .. } => "notice-launched-from-outside",
            Notice::LaunchAhead { at, .. } => {
                args["time"] = json!(local(*at, "%T"));
                "notice-launch-ahead"
            }
            Notice::Approval { text, .. } => {
                args["text"] = json!(text);
                "notice-approval"
            }
            Notice::StepSays { job, text } => {
                let title = if job.is_some() { subject.plan.clone() } else { self.say("notice-step-trial", &()) };
                return NoticeText { title, body: text.clone() };
            }
            Notice::StepFailed { step, error, .. } => {
                (args["step"], args["step_error"]) = (json!(step), json!(error));
                "notice-step-failed"
            }
            Notice::CancelLost { station, .. } => {
                args["station"] = json!(station);
                "notice-cancel-lost"
            }
            Notice::Grounded { station, recall } => {
                (args["station"], args["recall"]) = (json!(station), json!(recall));
                "notice-grounded"
            }
            Notice::LaunchesAllowed { station } => {
                args["station"] = json!(station);
                "notice-launches-allowed"
            }
            Notice::TeamRulesChanged { by, changes } => {
                args["by"] = json!(by);
                args["changes"] = json!(sentences(changes.iter().map(|change| self.phrase("rule_change", change))));
                "notice-team-rules-changed"
            }
            Notice::TeamRulesUnreadable => "notice-team-rules-unreadable",
            Notice::BlockedBeforeLaunch { warning, .. } => {
                args["warning"] = warning.clone();
                "notice-blocked"
            }
            Notice::PlansBlocked { count, names, warning } => {
                let more = if *count > names.len() { "…" } else { "" };
                (args["count"], args["names"]) = (json!(count), json!(names.join(", ") + more));
                args["warning"] = warning.clone();
                "notice-plans-blocked"
            }
            Notice::DockOffline { .. } => "notice-dock-offline",
            Notice::ForeignAreas { .. } => "notice-foreign-areas",
            Notice::DockBack { .. } => "notice-dock-back",
            Notice::OfflineBeforeLaunch { .. } => "notice-offline",
            Notice::MediaMissing { received, expected, .. } => {
                args["received"] = json!(received);
                args["expected"] = json!(expected);
                "notice-media-missing"
            }
            Notice::StaleUploads { reported_key: None, .. } => "notice-uploads-refused",
            Notice::StaleUploads { reported_key: Some(key), .. } => {
                args["key"] = json!(key);
                "notice-uploads-elsewhere"
            }
            Notice::DockClock { ahead_s, .. } => {
                args["seconds"] = json!(ahead_s.abs());
                args["ahead"] = json!(*ahead_s > 0);
                "notice-dock-clock"
            }
            Notice::ZoneRulesChanged { version } => {
                args["version"] = json!(version);
                "notice-zone-rules-changed"
            }
            Notice::ClockJumped { from, to } => {
                args["from"] = json!(local(*from, "%F %R %Z"));
                args["to"] = json!(local(*to, "%F %R %Z"));
                "notice-clock-jumped"
            }
        };
        NoticeText {
            title: self.say(id, &args),
            body: self.lookup(id, Some("body"), &args).unwrap_or_default().trim().to_owned(),
        }
    }
}

fn outcome(state: State, cause: &Cause) -> serde_json::Value {
    match cause {
        Cause::ControlRefused { .. } | Cause::ControlUnanswered => json!("control"),
        Cause::PrepareRefused { .. } | Cause::ExecuteRefused { .. } | Cause::StepFailed { .. } => json!("refused"),
        Cause::RecalledForWeather { .. } | Cause::Interrupted => json!("returning"),
        _ => to_value(&state),
    }
}
