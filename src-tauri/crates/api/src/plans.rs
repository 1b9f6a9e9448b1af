use sortie_plan::{PlanId, Positioning, RouteId, Serial, Slot, Timestamp, Trigger};

use crate::{JobView, Warning};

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
    }

    pub struct GetPlan {
        pub id: PlanId,
    }

    /// Cancels every job of the plan that has not launched.
    pub struct CancelPlan {
        pub id: PlanId,
    }
}

/// Answers or refuses as creating the plan would, and stores nothing.
#[derive(Clone, serde::Serialize, serde::Deserialize, ts_rs::TS)]
pub struct PreviewPlan(pub CreatePlan);

crate::outputs! {
    pub struct PlanPreview {
        pub jobs: Vec<Slot>,
        /// Times that are already past.
        pub skipped: Vec<Slot>,
        pub warnings: Vec<Warning>,
    }

    pub struct PlanCreated {
        pub id: PlanId,
        pub jobs: Vec<JobView>,
        pub skipped: Vec<Slot>,
        pub warnings: Vec<Warning>,
    }

    pub struct PlanView {
        pub id: PlanId,
        pub name: String,
        pub dock: Serial,
        pub route: RouteId,
        pub trigger: Trigger,
        pub rth_altitude: u32,
        pub positioning: Positioning,
        pub created: Timestamp,
        /// Its jobs that have not launched.
        pub future_jobs: u32,
    }

    pub struct PlanCanceled {
        pub canceled: u32,
        /// Jobs whose execute had already left.
        pub under_way: u32,
    }
}
