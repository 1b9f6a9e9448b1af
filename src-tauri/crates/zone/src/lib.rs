//! Time zones, by the newest rules on this computer.

pub use chrono_tz::Tz;

pub fn all() -> Vec<Tz> {
    chrono_tz::TZ_VARIANTS.to_vec()
}

/// The release of the rules in use, such as `2026f`.
pub fn rules_version() -> String {
    chrono_tz::IANA_TZDB_VERSION.to_owned()
}
