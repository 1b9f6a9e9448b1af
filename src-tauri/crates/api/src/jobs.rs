use sortie_plan::{Action, JobId, PlanId, RouteId, Serial, State, Timestamp};

crate::inputs! {
    /// Jobs by `begin`. Each field that is given narrows the list.
    #[derive(Default)]
    pub struct ListJobs {
        pub plan: Option<PlanId>,
        pub dock: Option<Serial>,
        pub state: Option<State>,
        /// Only jobs that have yet to launch: planned or prepared.
        pub waiting: Option<bool>,
        /// Jobs that begin at or after this, or whose window is still open then.
        pub from: Option<Timestamp>,
        /// Jobs that begin before this.
        pub to: Option<Timestamp>,
        pub limit: Option<u32>,
        pub offset: Option<u32>,
    }

    pub struct GetJob {
        pub id: JobId,
    }

    pub struct GetHistory {
        pub id: JobId,
    }

    pub struct CancelJob {
        pub id: JobId,
    }

    /// Answers once the dock has, as do resuming and returning home. That can take 25 s.
    pub struct PauseJob {
        pub id: JobId,
    }

    pub struct ResumeJob {
        pub id: JobId,
    }

    pub struct ReturnHome {
        pub id: JobId,
    }

    /// The operator's word on an unconfirmed job.
    pub struct SettleJob {
        pub id: JobId,
        /// One of the five results.
        pub state: State,
        pub note: Option<String>,
    }

    /// Launches a new immediate job of the same plan, and answers with it.
    pub struct FlyAgain {
        pub id: JobId,
    }
}

crate::outputs! {
    pub struct JobView {
        pub id: JobId,
        pub plan: PlanId,
        pub plan_name: String,
        pub dock: Serial,
        pub dock_name: String,
        /// The dock's zone.
        pub zone: String,
        pub route: RouteId,
        pub route_name: String,
        pub kind: JobKind,
        pub state: State,
        pub begin: Timestamp,
        /// The end of a conditional job's window.
        pub end: Option<Timestamp>,
        /// The route's estimated flight time.
        pub duration_s: f64,
        pub launched: Option<Timestamp>,
        pub ended: Option<Timestamp>,
        pub percent: Option<u8>,
        /// DJI's error code, or 408 for a missed job.
        pub code: Option<u32>,
        /// Why the job is in its state, or what it is waiting for.
        pub reason: String,
        /// What to do about it.
        pub advice: Option<String>,
        /// The job that this one retries or repeats.
        pub follows: Option<JobId>,
        /// The latest job that retries or repeats this one.
        pub followed_by: Option<JobId>,
        pub attempt: u32,
        /// What fits the job's state.
        pub actions: Vec<Action>,
    }

    #[derive(Copy)]
    #[serde(rename_all = "snake_case")]
    pub enum JobKind {
        Immediate,
        Timed,
        Conditional,
    }

    pub struct HistoryEntry {
        pub at: Timestamp,
        pub state: State,
        pub reason: String,
    }
}
