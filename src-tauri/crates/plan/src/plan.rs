use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortie_steps::Steps;
use ts_rs::TS;

use crate::{Acceptance, Course, PlanId, Refusal, RouteId, Serial, Terms, Timestamp, Trigger, in_range};

const MAX_NAME_CHARACTERS: usize = 120;

/// What the operator asked for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub id: PlanId,
    pub name: String,
    pub dock: Serial,
    pub route: RouteId,
    pub trigger: Trigger,
    pub options: FlightOptions,
    pub terms: Terms,
    pub steps: Steps,
    pub course: Course,
    pub created: Timestamp,
    #[serde(default)]
    pub accepted: Vec<Acceptance>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct FlightOptions {
    pub rth_altitude_m: u32,
    pub positioning: Positioning,
}

impl FlightOptions {
    const DEFAULT_RTH_ALTITUDE_M: u32 = 100;
    const RTH_ALTITUDES_M: std::ops::RangeInclusive<u32> = 20..=1500;

    /// The return altitude of a plan that names none: the route's own, if a dock would take it.
    pub fn default_rth_altitude_m(of_route_m: Option<f64>) -> u32 {
        let of_route = of_route_m.map(|metres| metres.ceil() as u32);
        of_route.filter(|metres| Self::RTH_ALTITUDES_M.contains(metres)).unwrap_or(Self::DEFAULT_RTH_ALTITUDE_M)
    }

    pub fn new(rth_altitude_m: i64, positioning: Positioning) -> Result<Self, Refusal> {
        let rth_altitude_m = in_range("rth_altitude", rth_altitude_m, Self::RTH_ALTITUDES_M)?;
        Ok(FlightOptions { rth_altitude_m, positioning })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Positioning {
    Gps,
    #[default]
    Rtk,
}

/// The name of a plan, dock, broker or route: one line of any text, trimmed.
pub fn checked_name(name: &str) -> Result<String, Refusal> {
    let name = name.trim();
    if name.is_empty() {
        Err(Refusal::Empty { field: "name" })
    } else if name.chars().count() > MAX_NAME_CHARACTERS || name.chars().any(char::is_control) {
        Err(Refusal::BadName { field: "name", most: MAX_NAME_CHARACTERS })
    } else {
        Ok(name.to_owned())
    }
}
