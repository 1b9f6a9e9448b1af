use std::fmt;

crate::outputs! {
    /// A request that was turned down or could not be carried out.
    pub struct ApiError {
        /// Stable, for programs.
        pub code: String,
        /// What went wrong and what to do, for people.
        pub message: String,
        /// The request's field at fault, such as `trigger.days`.
        pub field: Option<String>,
    }
}

impl fmt::Display for ApiError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message.fmt(out)
    }
}

impl std::error::Error for ApiError {}
