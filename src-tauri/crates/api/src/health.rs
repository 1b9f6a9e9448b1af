use sortie_plan::{AlertLevel, JobId, Serial};

use crate::JobView;

crate::inputs! {
    /// For each dock that has a job ahead: will that job go? Earliest first.
    #[derive(Default)]
    pub struct ListReadiness {
        pub dock: Option<Serial>,
    }

    /// The same for one job that is still waiting.
    pub struct GetReadiness {
        pub id: JobId,
    }
}

crate::outputs! {
    /// Judged by how things stand now, however far off the job is.
    pub struct Readiness {
        pub job: JobView,
        pub verdict: Verdict,
        /// The gravest first.
        pub concerns: Vec<ConcernView>,
    }

    #[derive(Copy)]
    #[serde(rename_all = "snake_case")]
    pub enum Verdict {
        Go,
        Doubtful,
        NoGo,
    }

    pub struct ConcernView {
        pub code: String,
        /// What is wrong, and what to do.
        pub message: String,
        pub stops_flight: bool,
    }

    pub struct AlertView {
        /// DJI's code, such as `0x16100083`.
        pub code: String,
        pub level: AlertLevel,
        pub of_aircraft: bool,
        /// DJI's text, if the data folder has DJI's `hms.json` and that knows the code.
        pub text: Option<String>,
    }
}
