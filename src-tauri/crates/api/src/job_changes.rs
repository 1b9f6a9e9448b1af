use sortie_plan::{JobId, Timestamp};

use crate::JobView;

crate::inputs! {
    /// Cancels all of these waiting jobs, or none.
    pub struct SkipJobs {
        pub jobs: Vec<JobId>,
        pub reason: Option<String>,
    }

    /// Brings back all of these skipped jobs, as new ones, or none.
    pub struct RestoreJobs {
        pub jobs: Vec<JobId>,
    }

    /// Moves all of these jobs, or none. One that was missed, or failed on the ground, is planned again.
    pub struct MoveJobs {
        pub moves: Vec<JobMove>,
        pub reason: Option<String>,
    }

    pub struct JobMove {
        pub job: JobId,
        pub begin: Timestamp,
    }
}

crate::outputs! {
    pub struct ChangedJobs {
        /// In the order of the request: each skipped job, or the job that takes the place of the one named.
        pub jobs: Vec<JobView>,
    }
}
