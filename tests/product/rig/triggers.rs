//! Triggers for a dock in UTC, relative to now, so that no test depends on the time of day.

use chrono::{TimeDelta, Utc};
use serde_json::{Value, json};

pub fn immediate() -> Value {
    json!({ "kind": "immediate" })
}

pub fn timed_in(seconds: i64) -> Value {
    let (day, time) = day_and_time_in(seconds);
    json!({ "kind": "timed", "days": [day], "times": [time] })
}

/// A window that opened a minute ago and ends in so many seconds.
pub fn open_window(ends_in_s: i64, min_battery: u8) -> Value {
    let ((day, begin), (_, end)) = (day_and_time_in(-60), day_and_time_in(ends_in_s));
    json!({ "kind": "conditional", "days": [day], "windows": [[begin, end]], "min_battery": min_battery })
}

fn day_and_time_in(seconds: i64) -> (String, String) {
    let instant = Utc::now() + TimeDelta::seconds(seconds);
    (instant.format("%F").to_string(), instant.format("%T").to_string())
}
