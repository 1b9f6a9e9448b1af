use std::{sync::LazyLock, time::Duration};

use chrono::Utc;
use sortie_plan::{Now, Timestamp};
use sortie_zone::Tz;

/// Unlike the standard library's, this clock runs on while the computer sleeps.
static START: LazyLock<boot_time::Instant> = LazyLock::new(boot_time::Instant::now);

pub(crate) fn now() -> Now {
    loop {
        let uptime = START.elapsed();
        let wall = Utc::now();
        // Sleep between the two readings would look like a jump of the wall clock.
        if START.elapsed() - uptime < Duration::from_millis(5) {
            return Now { wall, uptime };
        }
    }
}

pub(crate) fn local_zone() -> Tz {
    iana_time_zone::get_timezone().ok().and_then(|name| name.parse().ok()).unwrap_or(Tz::UTC)
}

/// An instant as the operator's own clock showed it.
pub fn local_time(instant: Timestamp) -> String {
    instant.with_timezone(&local_zone()).format("%F %R %Z").to_string()
}
