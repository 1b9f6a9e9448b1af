use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{BreakPoint, Cause, JobId, Obstacle, PlanId, Serial, Slot, Terms, Timestamp, limits};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "JobState")]
#[schemars(rename = "JobState")]
pub enum State {
    Planned,
    Prepared,
    Launching,
    Flying,
    Paused,
    Unconfirmed,
    Succeeded,
    Partial,
    Failed,
    Canceled,
    Missed,
}

impl State {
    pub fn is_waiting(self) -> bool {
        matches!(self, State::Planned | State::Prepared)
    }

    /// Whether the job occupies its dock.
    pub fn is_under_way(self) -> bool {
        matches!(self, State::Launching | State::Flying | State::Paused)
    }

    pub fn is_result(self) -> bool {
        !self.is_waiting() && !self.is_under_way() && self != State::Unconfirmed
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "JobAction")]
#[schemars(rename = "JobAction")]
pub enum Action {
    Cancel,
    Pause,
    Resume,
    ReturnHome,
    Settle,
    FlyAgain,
    Move,
    ResumeFlight,
}

impl Action {
    pub fn makes_a_job(self) -> bool {
        matches!(self, Action::FlyAgain | Action::Move | Action::ResumeFlight)
    }

    pub const ALL: [Action; 8] = {
        use Action::*;
        [Cancel, Pause, Resume, ReturnHome, Settle, FlyAgain, Move, ResumeFlight]
    };

    pub fn fits(self, state: State) -> bool {
        match self {
            Action::Cancel | Action::Move => state.is_waiting(),
            Action::Pause => state == State::Flying,
            Action::Resume => state == State::Paused,
            Action::ReturnHome => state.is_under_way() || state == State::Unconfirmed,
            Action::Settle => state == State::Unconfirmed,
            Action::FlyAgain => state.is_result(),
            Action::ResumeFlight => state.is_result() && state != State::Succeeded,
        }
    }
}

/// What sets a job off.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Launch {
    Immediate,
    Timed,
    Conditional { min_battery: u8, min_storage_mb: Option<u32> },
}

/// What makes a job a later part of a mission.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Resumption {
    /// The job that flew part 1.
    pub mission: JobId,
    pub part: u32,
    pub from: BreakPoint,
}

/// How far a job's steps have come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Stage {
    Before,
    Cleared { at: Timestamp },
    After,
}

/// One flight attempt.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Job {
    pub id: JobId,
    pub plan: PlanId,
    pub dock: Serial,
    pub launch: Launch,
    pub begin: Timestamp,
    /// The end of the window, for a job that has one.
    pub end: Option<Timestamp>,
    /// The job that this one retries or repeats.
    pub follows: Option<JobId>,
    /// 1, or higher for a retry.
    pub attempt: u32,
    pub resumes: Option<Resumption>,
    /// Its plan's.
    #[serde(skip)]
    pub terms: Terms,
    pub state: State,
    /// Why the job is in its state.
    pub cause: Cause,
    /// The dock may hold this job: a prepare has left, and neither a result nor an undo has cleared it.
    pub at_dock: bool,
    /// The dock has reported its conditions met. It may not say so twice.
    pub reported_ready: bool,
    /// The operator tried to stop this job after its execute was committed, so nothing may follow from it.
    pub stop_asked: bool,
    /// The operator sent the aircraft home, so a flight cut short is no news to them.
    pub recalled: bool,
    pub warned_offline: bool,
    pub launched: Option<Timestamp>,
    pub ended: Option<Timestamp>,
    pub percent: Option<u8>,
    pub media_count: Option<u32>,
    pub break_point: Option<BreakPoint>,
    pub stage: Option<Stage>,
    #[serde(skip)]
    pub watch: Watch,
}

/// The part of a job that is not stored: timers on the uptime clock, which start afresh with the station.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Watch {
    /// The time that the last prepare named.
    pub prepared_for: Option<Timestamp>,
    /// When the last prepare or undo left.
    pub asked_at: Option<Duration>,
    /// The passing refusal of the last prepare, and how many came in a row.
    pub deferred: Option<(u32, u32)>,
    /// When the launch was committed, or the dock last spoke of this flight.
    pub reported_at: Duration,
    /// What last held the job back while it was due.
    pub obstacle: Option<Obstacle>,
    /// After an execute that could not leave, no other is committed before this.
    pub calm_until: Duration,
    /// The time that the notice before its launch named.
    pub announced_for: Option<Timestamp>,
    /// A dock may accept a return-home before take-off and fly all the same, so that one is sent again.
    pub recalled_before_take_off: bool,
    /// A return-home from before a restart may never have reached the dock, so that one is sent again too.
    pub recalled_since_start: bool,
}

impl Job {
    pub fn new(id: JobId, plan: PlanId, dock: Serial, launch: Launch, slot: Slot) -> Job {
        Job {
            id,
            plan,
            dock,
            launch,
            begin: slot.begin,
            end: slot.end,
            follows: None,
            attempt: 1,
            resumes: None,
            terms: Terms::default(),
            state: State::Planned,
            cause: Cause::Created,
            at_dock: false,
            reported_ready: false,
            stop_asked: false,
            recalled: false,
            warned_offline: false,
            launched: None,
            ended: None,
            percent: None,
            media_count: None,
            break_point: None,
            stage: None,
            watch: Watch::default(),
        }
    }

    /// The last instant at which this job's execute may leave.
    pub fn last_launch_time(&self) -> Timestamp {
        match self.terms.before_s {
            Some(lead_s) if self.launch == Launch::Immediate && self.awaits_steps() => {
                self.begin + Duration::from_secs(lead_s.into())
            }
            _ => self.end.unwrap_or(self.due() + limits::GRACE),
        }
    }

    /// Its time. An immediate job's comes when its steps have let it go.
    pub fn due(&self) -> Timestamp {
        match self.stage {
            Some(Stage::Cleared { at }) if self.launch == Launch::Immediate => at,
            _ => self.begin,
        }
    }

    pub fn awaits_steps(&self) -> bool {
        self.terms.before_s.is_some() && !matches!(self.stage, Some(Stage::Cleared { .. }))
    }

    /// What a job that resumes this one would fly: on from its break point, or what it never began.
    pub fn rest_of_route(&self) -> Option<Resumption> {
        let Some(from) = self.break_point else { return self.resumes };
        let (mission, part) = self.resumes.map_or((self.id, 1), |own| (own.mission, own.part));
        Some(Resumption { mission, part: part + 1, from })
    }

    pub fn is_suspended(&self) -> bool {
        self.cause == Cause::Suspended
    }

    pub fn is_superseded(&self) -> bool {
        matches!(self.cause, Cause::MovedAway | Cause::Replaced)
    }

    /// Whether the dock has yet to hear that this job is off.
    pub fn owes_undo(&self) -> bool {
        self.state.is_result() && self.at_dock
    }

    /// Whether the station still has something to do for this job.
    pub fn is_open(&self) -> bool {
        self.state.is_waiting() || self.state.is_under_way() || self.owes_undo()
    }
}
