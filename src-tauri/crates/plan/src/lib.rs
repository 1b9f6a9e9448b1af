//! Triggers, jobs and the launching rules. Pure: no I/O, and the time is always an argument.

mod alarm;
mod blackout;
mod care;
mod cause;
mod codes;
mod conflict;
mod decide;
mod dock;
mod gate;
mod hazard;
mod ids;
mod job;
mod local;
mod media;
pub mod mission;
mod notice;
mod offers;
mod pace;
mod plan;
mod progress;
mod readiness;
mod readings;
mod refusal;
pub mod replan;
mod report;
mod schedule;
mod sun;
mod telemetry;
mod terms;
mod time;
mod track;
mod trigger;

pub use alarm::{Alarm, Danger, Traffic};
pub use blackout::Blackout;
pub use care::{CareReport, CareStep, CareTask, why_no_care};
pub use cause::{Cause, HoldReason, Obstacle, Sensor};
pub use codes::{is_passing_refusal, may_have_landed_away};
pub use conflict::{Booking, ConflictKind, FREE_SLOT_REACH, conflicts};
pub use decide::{
    Command, Control, Decision, DockSituation, Effect, Follower, Input, LastHeard, Situation, decide, limits,
};
pub use dock::{Dock, DockFacts, DockModel, DockRules};
pub use gate::{blockers, blocking_hazards, why_not_now};
pub use hazard::{Acceptance, ActivePeriod, DailyPeriod, Findings, FlightKey, Hazard};
pub use ids::{BrokerId, JobId, PlanId, RevisionId, RouteId, Serial};
pub use job::{Action, FlightPhase, Job, Launch, Recall, Resumption, Stage, State, Watch};
pub use local::checked_instant;
pub use media::ShotPosition;
pub use notice::Notice;
pub use pace::{Experience, LONGEST_FLIGHT, Lesson, Recharge, estimated_flight_s, estimated_recharge_s};
pub use plan::{
    Change, Edit, EditScope, Edited, End, Exception, FlightOptions, JobUpdate, NewPlan, Occurrence, Plan, PlanState,
    PlannedFlight, Positioning, Recurrence, Revision, Timing, Update, checked_name,
};
pub use progress::{RouteDistances, RoutePosition};
pub use readiness::{Concern, Outlook, Verdict, concerns, resting_battery};
pub use readings::{Alert, AlertLevel, BatteryMode, Cover, DockMode, Rain, Readings, Rtk};
pub use refusal::{Refusal, in_range};
pub use report::{BreakPoint, FlightReport, FlightStatus, Leg};
pub use schedule::{LONGEST_WINDOW, MAX_JOBS, STORED_AHEAD, Schedule, Slot, check_count};
pub use sun::Site;
pub use telemetry::Telemetry;
pub use terms::{AutoResume, Limits, Terms};
pub use time::{Now, Timestamp};
pub use track::{FlightWeather, MAX_TRACK_POINTS, Track, TrackPoint, Weather};
pub use trigger::{Conditional, Every, Repeat, Timed, Trigger};
