use chrono_tz::Tz;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{BrokerId, Refusal, Serial, in_range};

/// A dock as the operator set it up.
#[derive(Debug, Clone, PartialEq)]
pub struct Dock {
    pub sn: Serial,
    pub name: String,
    pub zone: Tz,
    pub broker: BrokerId,
    /// How long before a timed job's time its execute leaves.
    pub lead_s: u32,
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DockMode {
    Idle,
    OnSiteDebugging,
    RemoteDebugging,
    Upgrading,
    Working,
    AwaitingCalibration,
    /// A mode of a later firmware.
    Other,
}

impl DockMode {
    /// Whether the dock is known to refuse a flight in this mode. An unknown mode is left to the dock to judge.
    pub fn bars_flight(self) -> bool {
        !matches!(self, DockMode::Idle | DockMode::Other)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Rain {
    None,
    Light,
    Moderate,
    Heavy,
}

/// What a dock reports of itself. Each message holds only some fields; `None` is "not reported", never zero.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Readings {
    pub mode: Option<DockMode>,
    pub battery_percent: Option<u8>,
    pub aircraft_in_dock: Option<bool>,
    pub wind_mps: Option<f64>,
    pub rain: Option<Rain>,
    pub temperature_c: Option<f64>,
    pub latitude: Option<f64>,
    pub longitude: Option<f64>,
    pub storage_total_mb: Option<u32>,
    pub storage_free_mb: Option<u32>,
}

impl Readings {
    pub const NONE: Readings = Readings {
        mode: None,
        battery_percent: None,
        aircraft_in_dock: None,
        wind_mps: None,
        rain: None,
        temperature_c: None,
        latitude: None,
        longitude: None,
        storage_total_mb: None,
        storage_free_mb: None,
    };

    pub fn merge(&mut self, newer: Readings) {
        macro_rules! take_reported {
            ($($field:ident),*) => {
                // Destructured, so that a new field cannot be forgotten here.
                let Readings { $($field),* } = newer;
                $(if $field.is_some() { self.$field = $field; })*
            };
        }
        take_reported!(
            mode,
            battery_percent,
            aircraft_in_dock,
            wind_mps,
            rain,
            temperature_c,
            latitude,
            longitude,
            storage_total_mb,
            storage_free_mb
        );
    }
}
