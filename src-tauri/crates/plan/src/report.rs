use serde::{Deserialize, Serialize};

/// What a dock says about one flight.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FlightReport {
    pub status: FlightStatus,
    /// DJI's error code.
    pub code: Option<u32>,
    pub percent: Option<u8>,
    pub media_count: Option<u32>,
    pub break_point: Option<BreakPoint>,
}

impl FlightReport {
    pub fn of(status: FlightStatus) -> Self {
        FlightReport { status, code: None, percent: None, media_count: None, break_point: None }
    }

    /// Whether the report shows that the aircraft is, or was, on its way.
    pub fn shows_flight(&self) -> bool {
        use FlightStatus::*;
        matches!(self.status, Flying | Paused | Done | PartlyDone) || self.percent.is_some_and(|percent| percent > 0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FlightStatus {
    Accepted,
    Flying,
    Paused,
    Done,
    PartlyDone,
    Failed,
    Canceled,
    Rejected,
    TimedOut,
}

/// Where a flight left its route.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct BreakPoint {
    pub index: u32,
    pub state: u32,
    pub progress: f64,
    pub wayline_id: u32,
    pub reason: Option<u32>,
}
