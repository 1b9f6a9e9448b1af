//! Triggers, jobs and the launching rules. Pure: no I/O, and the time is always an argument.

mod cause;
mod decide;
mod dock;
mod ids;
mod job;
mod media;
mod notice;
mod overlap;
mod plan;
mod readiness;
mod readings;
mod refusal;
mod report;
mod schedule;
mod time;

pub use cause::{Cause, Obstacle};
pub use decide::{
    Command, Control, Decision, DockSituation, Effect, Follower, Input, Situation, decide, limits, why_not_now,
};
pub use dock::Dock;
pub use ids::{BrokerId, JobId, PlanId, RouteId, Serial};
pub use job::{Action, Job, Launch, State, Watch};
pub use media::ShotPosition;
pub use notice::Notice;
pub use overlap::overlapping;
pub use plan::{FlightOptions, Plan, Positioning, checked_name};
pub use readiness::{Concern, Outlook, concerns, resting_battery};
pub use readings::{Alert, AlertLevel, BatteryMode, Cover, DockMode, Rain, Readings, Rtk};
pub use refusal::{Refusal, in_range};
pub use report::{BreakPoint, FlightReport, FlightStatus, is_passing_refusal};
pub use schedule::{Schedule, Slot, Trigger};
pub use time::{Now, Timestamp};
