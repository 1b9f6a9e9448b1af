use chrono_tz::Tz;
use serde::{Deserialize, Serialize};

use crate::{Blackout, BrokerId, Limits, Refusal, Serial, in_range};

/// A dock as the operator set it up.
#[derive(Debug, Clone, PartialEq)]
pub struct Dock {
    pub sn: Serial,
    pub name: String,
    pub zone: Tz,
    pub broker: BrokerId,
    /// How long before a timed job's time its execute leaves.
    pub lead_s: u32,
    pub rules: DockRules,
}

/// They hold for every job of the dock.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DockRules {
    pub limits: Limits,
    pub blackouts: Vec<Blackout>,
}

impl Dock {
    pub const MAX_LEAD_S: u32 = 120;

    pub fn checked_lead(lead_s: i64) -> Result<u32, Refusal> {
        in_range("lead_s", lead_s, 0..=Self::MAX_LEAD_S)
    }

    pub fn checked_zone(zone: &str) -> Result<Tz, Refusal> {
        let known = chrono_tz::TZ_VARIANTS.iter().find(|known| known.name().eq_ignore_ascii_case(zone.trim()));
        known.copied().ok_or_else(|| Refusal::UnknownZone { field: "zone", value: Refusal::quote(zone) })
    }
}
