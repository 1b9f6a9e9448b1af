//! One flight, from its execute to its final report.

use serde_json::{Value, json};

use super::{
    code::{self, Code},
    path::{Fix, Path, Place, RoutePoint},
    task::RouteFile,
};
use crate::{DockSetup, Outcome};

/// Asked in this order before take-off.
pub const QUESTIONS: [&str; 3] = ["flight_areas_get", "offline_map_get", "flighttask_resource_get"];

/// The way home, as a share of the whole flight.
const RETURN_SHARE: f64 = 0.2;
/// How long an obstacle stops the aircraft, likewise.
const BLOCKED_SHARE: f64 = 0.25;
const BREAK_LOW_BATTERY: u32 = 773;
const BREAK_RETURN_COMMAND: u32 = 1283;

pub struct Flight {
    pub id: String,
    pub file: RouteFile,
    pub resume_at: Option<RoutePoint>,
    pub phase: Phase,
    outcome: Outcome,
    /// From 0 to 1.
    pub flown: f64,
    /// The time in the air, as a share of a whole flight's.
    aloft: f64,
    pub fix: Fix,
    home: Place,
    path: Path,
    /// The way to the ground, once the route has been given up.
    way_down: Path,
}

#[derive(Clone, PartialEq)]
pub enum Phase {
    Asking { question: usize, tid: String, until_ms: i64 },
    Downloading,
    Flying,
    Paused,
    Returning { share_left: f64, blocked_share: f64, ending: Ending },
    LandingAway { share_left: f64 },
}

#[derive(Clone, Copy, PartialEq)]
pub struct Ending {
    status: &'static str,
    result: Code,
    break_reason: Option<u32>,
}

impl Ending {
    pub fn failed(result: Code) -> Self {
        Self { status: "failed", result, break_reason: None }
    }

    pub fn is_away(&self) -> bool {
        self.result == code::LANDED_OUTSIDE
    }

    fn low_battery() -> Self {
        Self::partial(code::RETURNED_ON_LOW_BATTERY, BREAK_LOW_BATTERY)
    }

    fn partial(result: Code, break_reason: u32) -> Self {
        Self { status: "partially_done", result, break_reason: Some(break_reason) }
    }
}

impl Flight {
    pub fn new(
        id: String,
        file: RouteFile,
        resume_at: Option<RoutePoint>,
        outcome: Outcome,
        phase: Phase,
        dock: &DockSetup,
    ) -> Self {
        let (home, path, way_down) = (Place::of(dock), Path::default(), Path::default());
        let fix = Fix { place: home, ..Fix::default() };
        Self { id, file, resume_at, phase, outcome, flown: 0.0, aloft: 0.0, fix, home, path, way_down }
    }

    pub fn take_off(&mut self, path: Path) {
        (self.fix, self.path, self.phase) = (path.fix_at(0.0), path, Phase::Flying);
    }

    pub fn is_airborne(&self) -> bool {
        !matches!(self.phase, Phase::Asking { .. } | Phase::Downloading)
    }

    pub fn is_blocked(&self) -> bool {
        matches!(self.phase, Phase::Returning { blocked_share, .. } if blocked_share > 0.0)
    }

    pub fn is_hovering(&self) -> bool {
        self.phase == Phase::Paused || self.is_blocked()
    }

    pub fn has_reached_route(&self) -> bool {
        self.flown >= self.path.route_span.0
    }

    pub fn steer(&mut self, method: &str) -> Result<(), Code> {
        match (method, &mut self.phase) {
            ("flighttask_pause", Phase::Flying) | ("return_home_cancel", Phase::Returning { .. }) => {
                self.phase = Phase::Paused;
            }
            ("flighttask_recovery", Phase::Paused) => self.phase = Phase::Flying,
            ("return_home", Phase::Flying | Phase::Paused) => {
                self.turn_home(Ending::partial(code::RETURNED_ON_COMMAND, BREAK_RETURN_COMMAND), 0.0);
            }
            ("return_home", Phase::Returning { blocked_share, .. }) => *blocked_share = 0.0,
            _ => return Err(steering_refusal(method)),
        }
        Ok(())
    }

    pub fn turn_home_into_obstacle(&mut self) {
        self.turn_home(Ending::low_battery(), BLOCKED_SHARE);
    }

    pub fn land_here(&mut self) {
        self.way_down = Path::down_to(self.fix.place.at_elevation(0.0), self.fix);
        self.phase = Phase::LandingAway { share_left: RETURN_SHARE };
    }

    fn turn_home(&mut self, ending: Ending, blocked_share: f64) {
        self.way_down = Path::down_to(self.home, self.fix);
        self.phase = Phase::Returning { share_left: RETURN_SHARE, blocked_share, ending };
    }

    /// Lets `share` of a whole flight's time pass.
    pub fn advance(&mut self, share: f64) -> Option<Ending> {
        self.aloft += share;
        let (share_left, ending) = match &mut self.phase {
            Phase::Flying => return self.follow_route(share),
            Phase::Returning { blocked_share, .. } if *blocked_share > 0.0 => {
                *blocked_share -= share;
                return None;
            }
            Phase::Returning { share_left, ending, .. } => (share_left, *ending),
            Phase::LandingAway { share_left } => (share_left, Ending::failed(code::LANDED_OUTSIDE)),
            _ => return None,
        };
        *share_left -= share;
        self.fix = self.way_down.fix_at(1.0 - *share_left / RETURN_SHARE);
        (*share_left <= 0.0).then_some(ending)
    }

    fn follow_route(&mut self, share: f64) -> Option<Ending> {
        let end = if self.outcome == Outcome::Ok { 1.0 } else { 0.5 };
        self.flown = (self.flown + share).min(end);
        self.fix = self.path.fix_at(self.flown);
        match self.outcome {
            _ if self.flown < end => {}
            Outcome::Ok => return Some(Ending { status: "ok", result: 0, break_reason: None }),
            Outcome::Partial => self.turn_home(Ending::low_battery(), 0.0),
            Outcome::Failed(code::LANDED_OUTSIDE) => self.land_here(),
            Outcome::Failed(result) => self.turn_home(Ending::failed(result), 0.0),
        }
        None
    }

    /// The aircraft's `mode_code`.
    pub fn aircraft_mode(&self) -> u8 {
        match self.phase {
            Phase::Asking { .. } | Phase::Downloading => 1,
            _ if self.is_hovering() => 3,
            Phase::Flying if !self.has_reached_route() => 4,
            Phase::Flying if self.flown <= self.path.route_span.1 => 5,
            Phase::LandingAway { .. } => 11,
            _ if self.fix.climb_mps < 0.0 => 10,
            _ => 9,
        }
    }

    pub fn progress_report(&self, dock: &DockSetup) -> Value {
        let (status, step) = match self.phase {
            Phase::Asking { .. } => ("sent", 16),
            Phase::Downloading => ("sent", 17),
            Phase::Flying => ("in_progress", 25),
            Phase::Paused => ("paused", 25),
            Phase::Returning { .. } | Phase::LandingAway { .. } => ("in_progress", 26),
        };
        self.report(status, step, 0, dock)
    }

    pub fn final_report(&self, ending: &Ending, dock: &DockSetup) -> Value {
        let mut report = self.report(ending.status, 35, ending.result, dock);
        if let Some(reason) = ending.break_reason {
            let Fix { place, on_route, heading_deg, .. } = self.path.fix_at(self.flown);
            report["output"]["ext"]["break_point"] = json!({
                "index": on_route.index, "state": 0, "progress": on_route.progress, "wayline_id": on_route.wayline_id,
                "break_reason": reason, "latitude": place.latitude, "longitude": place.longitude,
                "height": place.height_m(), "attitude_head": heading_deg,
            });
        }
        report
    }

    fn report(&self, status: &str, step: u8, result: Code, dock: &DockSetup) -> Value {
        json!({"result": result, "output": {
            "status": status,
            "progress": {"current_step": step, "percent": (self.flown * 100.0) as u8},
            "ext": {
                "flight_id": self.id, "track_id": self.id, "wayline_id": self.fix.on_route.wayline_id,
                "current_waypoint_index": self.fix.on_route.index, "media_count": self.files(dock),
            },
        }})
    }

    pub fn photos(&self, dock: &DockSetup) -> u8 {
        let is_taken = |&number: &u8| self.flown > 0.0 && self.photo_share(number, dock) <= self.flown;
        (1..=dock.photos).take_while(is_taken).last().unwrap_or(0)
    }

    pub fn photo_fix(&self, number: u8, dock: &DockSetup) -> Fix {
        self.path.fix_at(self.photo_share(number, dock))
    }

    pub fn ms_since_photo(&self, number: u8, dock: &DockSetup) -> i64 {
        (dock.flight_duration.as_millis() as f64 * (self.aloft - self.photo_share(number, dock))) as i64
    }

    /// The photos so far, and with them the positioning file.
    pub fn files(&self, dock: &DockSetup) -> u16 {
        let photos = u16::from(self.photos(dock));
        photos + u16::from(photos > 0)
    }

    /// Photos count from 1, and are spread evenly between the first waypoint and the last.
    fn photo_share(&self, number: u8, dock: &DockSetup) -> f64 {
        let (first, last) = self.path.route_span;
        first + (last - first) * (f64::from(number) - 0.5) / f64::from(dock.photos)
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
