use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{DockMode, Obstacle, Refusal, Situation, Timestamp};

/// What can be done to a dock from afar, in its debug mode.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CareTask {
    Restart,
    OpenCover,
    CloseCover,
    AircraftOn,
    AircraftOff,
    StartCharging,
    StopCharging,
    ScheduleMode,
    StandbyMode,
    StartMaintenance,
    StopMaintenance,
}

impl CareTask {
    /// No care begins, and debug mode is left, this long before a launch.
    pub const CLEARANCE: Duration = Duration::from_secs(10 * 60);
    /// How long the dock may take to report a task's end.
    pub const LONGEST: Duration = Duration::from_secs(5 * 60);

    /// The others are done once the dock has said yes.
    pub fn reports_progress(self) -> bool {
        use CareTask::*;
        !matches!(self, ScheduleMode | StandbyMode | StartMaintenance | StopMaintenance)
    }

    /// Leaving debug mode may undo these, so it waits a while for the operator to look.
    pub fn stays_for(self) -> Duration {
        if matches!(self, CareTask::OpenCover | CareTask::AircraftOn) { Self::LONGEST } else { Duration::ZERO }
    }
}

/// What a dock says of a task that it has begun.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CareReport {
    Running { percent: Option<u8> },
    Done,
    Failed { code: Option<u32> },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CareStep {
    EnteringDebugMode,
    Asking,
    Running { percent: Option<u8> },
    Done,
    Failed { code: Option<u32> },
    Unanswered,
}

impl CareStep {
    pub fn is_starting(self) -> bool {
        matches!(self, CareStep::EnteringDebugMode | CareStep::Asking)
    }

    pub fn is_over(self) -> bool {
        !self.is_starting() && !matches!(self, CareStep::Running { .. })
    }
}

/// `next_launch` is the time or window of the dock's first waiting job.
pub fn why_no_care(situation: &Situation, next_launch: Option<Timestamp>) -> Option<Refusal> {
    use DockMode::*;
    // A hold is the operator's way to care for a dock whose window is open all day.
    let may_launch = situation.hold.is_none_or(|hold| hold == Obstacle::InCare);
    if situation.dock.busy {
        Some(Refusal::CareInFlight)
    } else if !situation.dock_online() {
        Some(Refusal::DockOffline)
    } else if let Some(mode @ (Working | OnSiteDebugging | Upgrading)) = situation.dock.readings.mode {
        Some(Refusal::CareNotIdle { mode })
    } else if may_launch && next_launch.is_some_and(|begin| begin <= situation.now.wall + CareTask::CLEARANCE) {
        Some(Refusal::CareBeforeLaunch { minutes: CareTask::CLEARANCE.as_secs() / 60 })
    } else {
        None
    }
}
