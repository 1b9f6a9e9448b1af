use sortie_plan::{AutoResume, JobId, Limits, PlanId, Positioning, RouteId, Serial, Slot, Timestamp, Trigger};
use sortie_steps::Step;

use crate::{Accept, Conflict, FindingView, JobOutlook, JobView, Pace, Warning};

crate::inputs! {
    /// Stores all of the plan's jobs or none, and answers without waiting for the dock.
    pub struct CreatePlan {
        pub name: String,
        pub dock: String,
        pub route: RouteId,
        pub trigger: Trigger,
        /// Metres above the dock: 20 to 1500, by default the route's.
        #[ts(optional, type = "number")]
        pub rth_altitude: Option<i64>,
        /// By default RTK.
        pub positioning: Option<Positioning>,
        /// They hold as well as the dock's own.
        pub limits: Option<Limits>,
        pub auto_resume: Option<AutoResume>,
        /// The flight waits for these.
        pub before: Option<Vec<Step>>,
        /// How long ahead of a launch they begin, and how long an immediate job waits for them: 1 to 720, by default 5.
        pub before_min: Option<u32>,
        pub after: Option<Vec<Step>>,
        /// Findings of the route check that are not to block this plan.
        pub accept: Option<Accept>,
        /// Makes this an edit: these jobs are cancelled in the same commit. What was cancelled or flown stays so.
        pub replaces: Option<Scope>,
    }

    #[derive(Copy)]
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum Scope {
        Job { job: JobId },
        /// The plan's jobs from this instant on. The new plan takes over after the old one's last earlier job.
        Following { plan: PlanId, from: Timestamp },
        Plan { plan: PlanId },
    }

    /// Stores all of these plans or none. A refusal's `field` begins with the plan's place: `plans.3.dock`.
    pub struct CreatePlans {
        pub plans: Vec<CreatePlan>,
    }

    /// Those that have a job ahead or can still make one, by name.
    pub struct ListPlans {}

    pub struct GetPlan {
        pub id: PlanId,
    }

    /// Cancels every job of the plan that has not launched, or those from an instant on. No more are made.
    pub struct CancelPlan {
        pub id: PlanId,
        pub from: Option<Timestamp>,
    }

    /// Takes the plan's waiting jobs off the dock until the plan is resumed.
    pub struct SuspendPlan {
        pub id: PlanId,
    }

    /// Brings back, as new jobs, those whose time has not passed.
    pub struct ResumePlan {
        pub id: PlanId,
    }

    /// Turns a `LaterJob` into a stored one, which can then be moved, edited or cancelled.
    pub struct StoreLaterJob {
        pub id: PlanId,
        pub begin: Timestamp,
    }
}

/// Answers or refuses as creating the plan would, and stores nothing. It lists blocking findings instead of refusing.
#[derive(Clone, serde::Serialize, serde::Deserialize, ts_rs::TS, schemars::JsonSchema)]
pub struct PreviewPlan(pub CreatePlan);

impl CreatePlan {
    pub fn new(name: String, dock: String, route: RouteId, trigger: Trigger) -> CreatePlan {
        CreatePlan {
            name,
            dock,
            route,
            trigger,
            rth_altitude: None,
            positioning: None,
            limits: None,
            auto_resume: None,
            before: None,
            before_min: None,
            after: None,
            accept: None,
            replaces: None,
        }
    }
}

crate::outputs! {
    pub struct PlanPreview {
        pub jobs: Vec<Slot>,
        /// The plan has no end, and `jobs` are its first.
        pub endless: bool,
        /// Times that are already past.
        pub skipped: Vec<Slot>,
        /// Codes: `overlap`, `short_turnaround`, `outruns_charger`, `blackout`, `resting_battery`.
        pub warnings: Vec<Warning>,
        /// Those of the warnings that block a launch. An immediate plan is refused unless they are accepted.
        pub findings: Vec<FindingView>,
        /// What could not be checked, and why.
        pub unchecked: Vec<String>,
        /// Of the first job, if there is one.
        pub readiness: Option<JobOutlook>,
        /// The first 50.
        pub conflicts: Vec<Conflict>,
        pub pace: Pace,
    }

    pub struct PlanCreated {
        pub id: PlanId,
        pub jobs: Vec<JobView>,
        pub skipped: Vec<Slot>,
        pub warnings: Vec<Warning>,
        pub findings: Vec<FindingView>,
    }

    pub struct PlansCreated {
        pub plans: Vec<PlanId>,
        pub jobs: u32,
    }

    pub struct PlanView {
        pub id: PlanId,
        pub name: String,
        pub dock: Serial,
        pub route: RouteId,
        pub trigger: Trigger,
        pub rth_altitude: u32,
        pub positioning: Positioning,
        pub limits: Limits,
        pub auto_resume: Option<AutoResume>,
        pub before: Vec<Step>,
        pub before_min: Option<u32>,
        pub after: Vec<Step>,
        pub created: Timestamp,
        /// Its stored jobs that have not launched.
        pub future_jobs: u32,
        /// More jobs are made as time passes.
        pub endless: bool,
        pub suspended: bool,
        /// Its jobs from this instant on were cancelled or replaced.
        pub ends: Option<Timestamp>,
        /// What blocks its route, as last checked by the station that flies it.
        pub findings: Vec<FindingView>,
    }

    pub struct PlanCanceled {
        pub canceled: u32,
        /// Jobs whose execute had already left.
        pub under_way: u32,
    }
}
