use sortie_plan::{AutoResume, Timestamp};

crate::outputs! {
    /// For the plan's first job, in still air.
    pub struct MissionEstimate {
        pub batteries: u32,
        /// From the job's time to the last landing, if the resumes reach that far. None if darkness or blackouts rule
        /// out a part.
        pub duration_s: Option<u32>,
        /// That landing. None also for an on-demand plan.
        pub done: Option<Timestamp>,
        /// Whether the plan's own resumes finish the route. If not, the warning `beyond_battery` says why.
        pub finishes: bool,
        /// The resumes that it needs and one to spare, as far as their limits allow.
        pub resumes_to_fit: AutoResume,
    }
}
