//! "Will the next flight go?", answered before its time from how things stand now.

use serde::Serialize;

use crate::{
    Alert, AlertLevel, Cover, DockMode, FlightOptions, Job, Launch, Obstacle, Positioning, Rain, Readings, Rtk,
    Situation, Stage, decide::conditions,
};

/// The most in which DJI rates any of its docks to operate.
const STRONGEST_WIND_MPS: f64 = 12.0;
/// DJI names no level for a timed task. Below this one a flight is short, if the dock starts it at all.
const LOW_BATTERY_PERCENT: u8 = 30;
/// A flight's photos can take this much.
const LOW_STORAGE_MB: u32 = 2048;

/// Something that may keep a job on the ground.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Concern {
    Held { waiting: Obstacle },
    Barred { obstacle: Obstacle },
    Weather { obstacle: Obstacle },
    Steps,
    BrokerAway,
    DockOffline,
    RoutesUnreachable,
    EmergencyStop,
    CoverFaulty,
    AircraftAway,
    NotCalibrated,
    NotIdle { mode: DockMode },
    DockClock { seconds: u64 },
    Deferred { code: u32 },
    NoRtkFix,
    RestingBattery { needed: u8, resting: u8 },
    LowBattery { percent: u8 },
    LowStorage { free_mb: u32 },
    StrongWind { wind_mps: f64 },
    Raining,
    Alerts { count: usize },
}

impl Concern {
    /// Whether the job cannot go until somebody acts, as opposed to what may pass or may not matter.
    pub fn stops_flight(&self) -> bool {
        use Concern::*;
        matches!(
            self,
            Held { .. }
                | Barred { .. }
                | BrokerAway
                | DockOffline
                | RoutesUnreachable
                | EmergencyStop
                | CoverFaulty
                | AircraftAway
                | NotCalibrated
                | NotIdle { .. }
        )
    }
}

/// What bears on a flight and not on the launching rules.
#[derive(Debug, Clone, Copy)]
pub struct Outlook<'a> {
    pub options: &'a FlightOptions,
    pub alerts: &'a [Alert],
    pub clock_ahead_s: Option<i64>,
    pub routes_reachable: bool,
}

/// The gravest come first.
pub fn concerns(job: &Job, situation: &Situation, outlook: &Outlook) -> Vec<Concern> {
    let hold = (situation.clock_in_doubt.then_some(Obstacle::ClockInDoubt))
        .or(situation.hold)
        .or(situation.cannot_store.then_some(Obstacle::CannotStore));
    let mut found = Vec::from_iter(hold.map(|waiting| Concern::Held { waiting }));
    found.extend((!outlook.routes_reachable).then_some(Concern::RoutesUnreachable));
    found.extend((job.stage == Some(Stage::Before)).then_some(Concern::Steps));
    // A job with a window may wait these out.
    let barring = job.end.is_none().then(|| conditions::barring_at(job.begin, &job.terms, situation)).flatten();
    found.extend(barring.map(|obstacle| Concern::Barred { obstacle }));
    if !situation.dock.broker_connected {
        found.push(Concern::BrokerAway);
    } else if !situation.dock_online() {
        found.push(Concern::DockOffline);
    } else {
        found.extend(conditions::weather(&job.terms, situation).map(|obstacle| Concern::Weather { obstacle }));
        found.extend(of_the_dock(job, situation, outlook).into_iter().flatten());
    }
    found.sort_by_key(|concern| !concern.stops_flight());
    found
}

fn of_the_dock(job: &Job, situation: &Situation, outlook: &Outlook) -> [Option<Concern>; 14] {
    let readings = situation.dock.readings;
    let is_flying = situation.dock.busy || readings.mode == Some(DockMode::Working);
    let (needs_charge, needed_mb) = match job.launch {
        Launch::Conditional { min_storage_mb, .. } => (false, min_storage_mb.unwrap_or(LOW_STORAGE_MB)),
        _ => (!is_flying, LOW_STORAGE_MB),
    };
    let lacks_fix =
        outlook.options.positioning == Positioning::Rtk && readings.rtk.is_some_and(|rtk| rtk != Rtk::Fixed);
    let is_calibrated = readings.calibrated != Some(false) && readings.mode != Some(DockMode::AwaitingCalibration);
    let count = outlook.alerts.iter().filter(|alert| alert.level == AlertLevel::Warning).count();
    [
        (readings.emergency_stop == Some(true)).then_some(Concern::EmergencyStop),
        (readings.cover == Some(Cover::Faulty)).then_some(Concern::CoverFaulty),
        (readings.aircraft_in_dock == Some(false) && !is_flying).then_some(Concern::AircraftAway),
        (!is_calibrated).then_some(Concern::NotCalibrated),
        (readings.mode.filter(|mode| mode.bars_flight() && !is_flying && *mode != DockMode::AwaitingCalibration))
            .map(|mode| Concern::NotIdle { mode }),
        outlook.clock_ahead_s.map(|ahead_s| Concern::DockClock { seconds: ahead_s.unsigned_abs() }),
        job.watch.deferred.map(|(code, _)| Concern::Deferred { code }),
        lacks_fix.then_some(Concern::NoRtkFix),
        resting_battery(job.launch, readings),
        (readings.battery_percent.filter(|&percent| needs_charge && percent < LOW_BATTERY_PERCENT))
            .map(|percent| Concern::LowBattery { percent }),
        readings.storage_free_mb.filter(|&free_mb| free_mb < needed_mb).map(|free_mb| Concern::LowStorage { free_mb }),
        readings.wind_mps.filter(|&wind| wind > STRONGEST_WIND_MPS).map(|wind_mps| Concern::StrongWind { wind_mps }),
        (readings.rain >= Some(Rain::Moderate)).then_some(Concern::Raining),
        (count > 0).then_some(Concern::Alerts { count }),
    ]
}

/// A dock wants the battery above a plan's level, and DJI does not say that a waiting task makes it charge.
pub fn resting_battery(launch: Launch, readings: &Readings) -> Option<Concern> {
    let Launch::Conditional { min_battery: needed, .. } = launch else { return None };
    let resting = readings.battery_mode?.resting_percent();
    (resting <= needed).then_some(Concern::RestingBattery { needed, resting })
}
