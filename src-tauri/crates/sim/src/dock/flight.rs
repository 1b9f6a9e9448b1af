//! One flight, from its execute to its final report.

use serde_json::{Value, json};

use super::{
    code::{self, Code},
    task::RouteFile,
};
use crate::{DockSetup, Outcome};

/// Asked in this order before take-off.
pub const QUESTIONS: [&str; 3] = ["flight_areas_get", "offline_map_get", "flighttask_resource_get"];

/// The route is downloaded but not read, so progress is told over a made-up one.
const WAYPOINTS: f64 = 10.0;
/// The way home, as a share of the whole flight.
const RETURN_SHARE: f64 = 0.2;
const BREAK_LOW_BATTERY: u32 = 773;
const BREAK_RETURN_COMMAND: u32 = 1283;

pub struct Flight {
    pub id: String,
    pub file: RouteFile,
    pub phase: Phase,
    outcome: Outcome,
    /// From 0 to 1.
    pub flown: f64,
}

#[derive(Clone, PartialEq)]
pub enum Phase {
    Asking { question: usize, tid: String, until_ms: i64 },
    Downloading,
    Flying,
    Paused,
    Returning { share_left: f64 },
}

pub struct Ending {
    status: &'static str,
    result: Code,
    break_reason: Option<u32>,
}

impl Ending {
    pub fn failed(result: Code) -> Self {
        Self { status: "failed", result, break_reason: None }
    }

    fn partial(result: Code, break_reason: u32) -> Self {
        Self { status: "partially_done", result, break_reason: Some(break_reason) }
    }
}

impl Flight {
    pub fn new(id: String, file: RouteFile, outcome: Outcome, phase: Phase) -> Self {
        Self { id, file, phase, outcome, flown: 0.0 }
    }

    pub fn is_airborne(&self) -> bool {
        matches!(self.phase, Phase::Flying | Phase::Paused | Phase::Returning { .. })
    }

    pub fn steer(&mut self, method: &str) -> Result<(), Code> {
        self.phase = match (method, &self.phase) {
            ("flighttask_pause", Phase::Flying) | ("return_home_cancel", Phase::Returning { .. }) => Phase::Paused,
            ("flighttask_recovery", Phase::Paused) => Phase::Flying,
            ("return_home", Phase::Flying | Phase::Paused) => Phase::Returning { share_left: RETURN_SHARE },
            ("return_home", Phase::Returning { .. }) => return Ok(()),
            _ => return Err(steering_refusal(method)),
        };
        Ok(())
    }

    /// Lets `share` of a whole flight's time pass.
    pub fn advance(&mut self, share: f64) -> Option<Ending> {
        match &mut self.phase {
            Phase::Returning { share_left } => {
                *share_left -= share;
                (*share_left <= 0.0).then(|| Ending::partial(code::RETURNED_ON_COMMAND, BREAK_RETURN_COMMAND))
            }
            Phase::Flying => {
                let (end, ending) = match self.outcome {
                    Outcome::Ok => (1.0, Ending { status: "ok", result: 0, break_reason: None }),
                    Outcome::Partial => (0.5, Ending::partial(code::RETURNED_ON_LOW_BATTERY, BREAK_LOW_BATTERY)),
                    Outcome::Failed(result) => (0.5, Ending::failed(result)),
                };
                self.flown = (self.flown + share).min(end);
                (self.flown >= end).then_some(ending)
            }
            _ => None,
        }
    }

    pub fn progress_report(&self, dock: &DockSetup) -> Value {
        let (status, step) = match self.phase {
            Phase::Asking { .. } => ("sent", 16),
            Phase::Downloading => ("sent", 17),
            Phase::Flying => ("in_progress", 25),
            Phase::Paused => ("paused", 25),
            Phase::Returning { .. } => ("in_progress", 26),
        };
        self.report(status, step, 0, dock)
    }

    pub fn final_report(&self, ending: &Ending, dock: &DockSetup) -> Value {
        let mut report = self.report(ending.status, 35, ending.result, dock);
        if let Some(reason) = ending.break_reason {
            report["output"]["ext"]["break_point"] = json!({
                "index": self.waypoint(), "state": 0, "progress": (self.flown * WAYPOINTS).fract(), "wayline_id": 0,
                "break_reason": reason, "latitude": dock.latitude, "longitude": dock.longitude,
                "height": 500.0, "attitude_head": 0.0,
            });
        }
        report
    }

    fn report(&self, status: &str, step: u8, result: Code, dock: &DockSetup) -> Value {
        json!({"result": result, "output": {
            "status": status,
            "progress": {"current_step": step, "percent": (self.flown * 100.0) as u8},
            "ext": {
                "flight_id": self.id, "track_id": self.id, "wayline_id": 0,
                "current_waypoint_index": self.waypoint(), "media_count": self.files(dock),
            },
        }})
    }

    pub fn photos(&self, dock: &DockSetup) -> u8 {
        (self.flown * f64::from(dock.photos)) as u8
    }

    /// The photos so far, and with them the positioning file.
    pub fn files(&self, dock: &DockSetup) -> u16 {
        let photos = u16::from(self.photos(dock));
        photos + u16::from(photos > 0)
    }

    fn waypoint(&self) -> u8 {
        (self.flown * WAYPOINTS) as u8
    }
}

/// What a command for the flight in the air gets when it does not apply.
pub fn steering_refusal(method: &str) -> Code {
    match method {
        "flighttask_pause" => code::CANNOT_PAUSE,
        "flighttask_recovery" => code::CANNOT_RESUME,
        "return_home" => code::NOT_IN_THE_AIR,
        "return_home_cancel" => code::CANNOT_CANCEL_RETURN,
        _ => code::UNSUPPORTED,
    }
}
