use serde::{Deserialize, Serialize};

use crate::{Cause, JobId, Serial, State, Timestamp};

/// Something that the operator is told: on the desktop, and in a list that keeps it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Notice {
    Job { job: JobId, state: State, cause: Cause },
    OfflineBeforeLaunch { job: JobId },
    MediaMissing { job: JobId, received: u32, expected: u32 },
    DockClock { dock: Serial, ahead_s: i64 },
    ClockJumped { from: Timestamp, to: Timestamp },
}

impl Notice {
    pub fn job(&self) -> Option<JobId> {
        match self {
            Notice::Job { job, .. } | Notice::OfflineBeforeLaunch { job } | Notice::MediaMissing { job, .. } => {
                Some(*job)
            }
            _ => None,
        }
    }
}
