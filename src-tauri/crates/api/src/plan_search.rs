use sortie_plan::{Serial, Slot};

use crate::{JobView, PlanView};

crate::inputs! {
    /// Plans of any time. Each field that is given narrows the list.
    #[derive(Default)]
    pub struct ListPlanSummaries {
        /// Part of the name of a plan, dock or route, or of a dock's serial number.
        pub search: Option<String>,
        pub docks: Option<Vec<Serial>>,
        pub limit: Option<u32>,
        pub offset: Option<u32>,
    }
}

crate::outputs! {
    pub struct PlanSummaries {
        /// Of all pages.
        pub total: u32,
        pub plans: Vec<PlanSummary>,
    }

    pub struct PlanSummary {
        pub plan: PlanView,
        pub dock_name: String,
        pub route_name: String,
        pub next_flight: Option<Slot>,
        pub last_result: Option<JobView>,
    }
}
