use sortie_plan::{JobId, Serial, Timestamp};

use crate::JobView;

crate::inputs! {
    /// Proposes new times for the flights that weather or a fault cost in a span. `MoveJobs` applies them.
    pub struct PreviewReplan {
        pub from: Timestamp,
        pub to: Timestamp,
        pub docks: Option<Vec<Serial>>,
    }

    /// The first time at which a waiting or missed job could fly.
    pub struct GetFreeSlot {
        pub id: JobId,
    }
}

crate::outputs! {
    pub struct FreeSlot {
        pub begin: Option<Timestamp>,
    }

    pub struct Replan {
        pub flights: Vec<ReplannedFlight>,
    }

    pub struct ReplannedFlight {
        pub job: JobView,
        pub begin: Option<Timestamp>,
    }
}
