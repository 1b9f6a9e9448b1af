use sortie_plan::{RouteId, Serial};

crate::inputs! {
    /// What rests on a route.
    pub struct RouteImpact {
        pub id: RouteId,
    }

    /// Moves a route's plans, `fly` steps and future jobs to another, at the same times, in one commit. Past jobs keep theirs.
    pub struct FollowRoute {
        pub route: RouteId,
        pub to: RouteId,
    }

    /// Flies the route now in the dock's own simulator. The dock then stays on hold until it is released.
    pub struct Rehearse {
        pub route: RouteId,
        pub dock: Serial,
        /// Must be true: the cover really moves.
        pub propellers_off: bool,
    }
}

crate::outputs! {
    pub struct RouteUse {
        /// Its stored jobs that have yet to launch, suspended ones included.
        pub jobs: u32,
        /// Those that can still fly it, themselves or by a `fly` step: also on-demand, suspended and endless ones.
        pub plans: u32,
        /// A dock has flown all of it.
        pub flown: bool,
    }

    pub struct RouteFollowed {
        pub plans: u32,
        pub jobs: u32,
    }
}
