crate::inputs! {
    /// How far these zones are from UTC, by the rules that the station plans with.
    pub struct GetZoneOffsets {
        pub zones: Vec<String>,
    }
}

crate::outputs! {
    pub struct ZoneOffsets {
        pub version: String,
    }
}
