crate::outputs! {
    pub struct MissionEstimate {
        pub batteries: u32,
    }
}
