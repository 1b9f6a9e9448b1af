//! Turns a trigger, given in the dock's local time, into instants.

use chrono::{Datelike, Days, MappedLocalTime, NaiveDate, NaiveDateTime, NaiveTime, Offset, TimeZone, Timelike};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Launch, Refusal, Timestamp, in_range};

const MAX_JOBS: usize = 100_000;
const MAX_STORAGE_MB: u32 = 1_000_000;
/// DJI's times are 13 digits of milliseconds, and the zone database's rules end in 2099.
const YEARS: std::ops::RangeInclusive<i32> = 1970..=2099;

/// When a plan flies. Days (`2027-03-01`) and times (`09:00`, `09:00:30`) are local to the dock.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Trigger {
    // Braces make serde refuse unknown fields here too.
    Immediate {},
    Timed {
        days: Vec<String>,
        times: Vec<String>,
    },
    Conditional {
        days: Vec<String>,
        windows: Vec<(String, String)>,
        #[ts(type = "number")]
        min_battery: i64,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional, type = "number")]
        min_storage_mb: Option<i64>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Slot {
    pub begin: Timestamp,
    /// The end of the window, for a conditional job.
    pub end: Option<Timestamp>,
}

/// The jobs that a trigger makes, in order.
#[derive(Debug, Clone, PartialEq)]
pub struct Schedule {
    pub launch: Launch,
    pub slots: Vec<Slot>,
    /// Slots that are already over.
    pub skipped: Vec<Slot>,
}

impl Trigger {
    pub fn schedule(&self, zone: Tz, now: Timestamp) -> Result<Schedule, Refusal> {
        let (launch, mut slots) = match self {
            Trigger::Immediate {} => {
                let slots = vec![Slot { begin: now, end: None }];
                return Ok(Schedule { launch: Launch::Immediate, slots, skipped: Vec::new() });
            }
            Trigger::Timed { days, times } => {
                let times = parse_all("trigger.times", times, |field, time| parse_time(field, time))?;
                let slot = |day: NaiveDate, time: &_| Slot { begin: instant(zone, day.and_time(*time)), end: None };
                (Launch::Timed, on_each_day(days, &times, slot)?)
            }
            Trigger::Conditional { days, windows, min_battery, min_storage_mb } => {
                let windows = parse_all("trigger.windows", windows, |field, (begin, end)| {
                    Ok((parse_time(field, begin)?, parse_time(field, end)?))
                })?;
                // The dock wants the battery above the level, so 100 could never be met.
                let min_battery = in_range("trigger.min_battery", *min_battery, 1..=99)? as u8;
                let min_storage_mb =
                    min_storage_mb.map(|mb| in_range("trigger.min_storage_mb", mb, 1..=MAX_STORAGE_MB)).transpose()?;
                let slots = on_each_day(days, &windows, |day, &(begin, end)| window(zone, day, begin, end))?;
                (Launch::Conditional { min_battery, min_storage_mb }, slots)
            }
        };
        // Of two slots that begin together, the longer one stays.
        slots.sort_unstable_by_key(|slot| (slot.begin, std::cmp::Reverse(slot.end)));
        slots.dedup_by_key(|slot| slot.begin);
        let is_ahead = |slot: &Slot| slot.end.map_or(slot.begin >= now, |end| end > now);
        let (slots, skipped): (Vec<_>, _) = slots.into_iter().partition(is_ahead);
        if slots.is_empty() {
            return Err(Refusal::AllInThePast { field: "trigger" });
        }
        Ok(Schedule { launch, slots, skipped })
    }
}

fn on_each_day<T>(days: &[String], each: &[T], slot: impl Fn(NaiveDate, &T) -> Slot) -> Result<Vec<Slot>, Refusal> {
    let count = days.len().saturating_mul(each.len());
    if count > MAX_JOBS {
        return Err(Refusal::TooManyJobs { field: "trigger", count, most: MAX_JOBS });
    }
    let days = parse_all("trigger.days", days, |field, day| parse_day(field, day))?;
    Ok(days
        .iter()
        .flat_map(|&day| each.iter().map(move |item| (day, item)))
        .map(|(day, item)| slot(day, item))
        .collect())
}

fn window(zone: Tz, day: NaiveDate, begin: NaiveTime, end: NaiveTime) -> Slot {
    let opens = day.and_time(begin);
    let closes = if end > begin { day } else { day + Days::new(1) }.and_time(end);
    let (begin, end) = (instant(zone, opens), instant(zone, closes));
    // An opening that a clock change pushed past the closing takes the whole window along.
    Slot { begin, end: Some(if end > begin { end } else { begin + (closes - opens) }) }
}

/// A local time that occurs twice is the first; one that a clock change skips moves forward by the gap.
fn instant(zone: Tz, local: NaiveDateTime) -> Timestamp {
    match zone.from_local_datetime(&local) {
        MappedLocalTime::Single(time) | MappedLocalTime::Ambiguous(time, _) => time.to_utc(),
        MappedLocalTime::None => {
            let offset_before_gap = zone.offset_from_utc_datetime(&(local - Days::new(2))).fix();
            (local - offset_before_gap).and_utc()
        }
    }
}

fn parse_all<T, U>(
    field: &'static str,
    items: &[T],
    parse: impl Fn(&'static str, &T) -> Result<U, Refusal>,
) -> Result<Vec<U>, Refusal> {
    if items.is_empty() {
        return Err(Refusal::Empty { field });
    }
    items.iter().map(|item| parse(field, item)).collect()
}

fn parse_day(field: &'static str, text: &str) -> Result<NaiveDate, Refusal> {
    let day = NaiveDate::parse_from_str(text.trim(), "%Y-%m-%d").ok().filter(|day| YEARS.contains(&day.year()));
    day.ok_or_else(|| Refusal::BadDay { field, value: Refusal::quote(text) })
}

fn parse_time(field: &'static str, text: &str) -> Result<NaiveTime, Refusal> {
    // chrono reads second 60 as a leap second, which it keeps in the fraction.
    let time = text.trim().parse::<NaiveTime>().ok().filter(|time| time.nanosecond() == 0);
    time.ok_or_else(|| Refusal::BadTime { field, value: Refusal::quote(text) })
}
