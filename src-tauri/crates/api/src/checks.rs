use sortie_plan::{RouteId, Serial};

use crate::Warning;

crate::inputs! {
    /// The checks that a plan with the route's own return altitude would get, but for other docks' flights.
    pub struct CheckRoute {
        pub route: RouteId,
        pub dock: Option<Serial>,
    }

    pub struct GetCheckSettings {}

    /// Replaces them all: what is left out goes back to its default.
    pub struct SetCheckSettings {
        /// Above the ground where an elevation file shows it, and above the take-off elsewhere. By default none.
        #[ts(optional, type = "number")]
        pub height_limit_m: Option<i64>,
        /// The tallest thing that a return may meet, above the ground.
        #[ts(optional, type = "number")]
        pub obstacle_m: Option<i64>,
        /// By default 2,000.
        #[ts(optional, type = "number")]
        pub start_within_m: Option<i64>,
        /// By default by the aircraft.
        #[ts(optional, type = "number")]
        pub battery_min: Option<i64>,
        pub elevation: Option<ElevationFile>,
    }
}

crate::outputs! {
    pub struct CheckSettingsView {
        pub height_limit_m: Option<u32>,
        pub obstacle_m: Option<u32>,
        pub start_within_m: u32,
        pub battery_min: Option<u32>,
        pub elevation: Option<ElevationFile>,
    }

    /// A GeoTIFF file, which is read where it is.
    pub struct ElevationFile {
        pub path: String,
        pub heights_above: ElevationDatum,
    }

    #[derive(Copy)]
    #[serde(rename_all = "snake_case")]
    pub enum ElevationDatum {
        SeaLevel,
        Ellipsoid,
    }

    pub struct RouteCheck {
        pub warnings: Vec<Warning>,
        /// What could not be checked, and why.
        pub unchecked: Vec<String>,
        /// Missing if the file does not say what its heights are measured from.
        pub profile: Option<HeightProfile>,
    }

    pub struct HeightProfile {
        pub heights_above: ProfileZero,
        /// Add this to a height above sea level (EGM96) to get the height above the WGS 84 ellipsoid.
        pub geoid_m: f64,
        /// Of the waylines above the ground.
        pub lowest_m: Option<f64>,
        pub highest_m: Option<f64>,
        pub points: Vec<ProfilePoint>,
    }

    #[derive(Copy)]
    #[serde(rename_all = "snake_case")]
    pub enum ProfileZero {
        SeaLevel,
        TakeOff,
        Ground,
    }

    pub struct ProfilePoint {
        /// False on the way out and home.
        pub on_route: bool,
        pub distance_m: f64,
        pub flight_m: Option<f64>,
        pub ground_m: Option<f64>,
    }
}
