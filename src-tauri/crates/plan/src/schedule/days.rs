//! Which days a trigger picks.

use chrono::{Datelike, NaiveDate, NaiveDateTime, NaiveTime, TimeZone};
use rrule::{Frequency, RRule, RRuleSet, Unvalidated};
use sortie_zone::Tz;

use super::parse_all;
use crate::{Refusal, Repeat, local};

const FIELD: &str = "trigger.repeat";
const MAX_RULE_BYTES: usize = 1024;

pub(super) enum Days {
    Listed(Vec<NaiveDate>),
    /// The rule runs on plain dates, as UTC. The library's own way with clock changes drops and doubles times.
    Rule {
        rule: Box<RRuleSet>,
        last: Option<NaiveDate>,
        count: Option<u32>,
    },
}

impl Days {
    pub fn parse(days: &Option<Vec<String>>, repeat: &Option<Repeat>, zone: Tz) -> Result<Days, Refusal> {
        match (days.as_deref().unwrap_or_default(), repeat) {
            ([], Some(repeat)) => Days::of_rule(repeat, zone),
            (_, Some(_)) => Err(Refusal::NotBoth { field: FIELD, one: "days", other: "repeat" }),
            (days, None) => {
                parse_all("trigger.days", days, |field, day| local::parse_day(field, day)).map(|mut days| {
                    days.sort_unstable();
                    Days::Listed(days)
                })
            }
        }
    }

    fn of_rule(Repeat { rrule, from }: &Repeat, zone: Tz) -> Result<Days, Refusal> {
        let first = local::parse_day("trigger.repeat.from", from)?;
        let bad = || Refusal::BadRule { field: FIELD, value: Refusal::quote(rrule) };
        // The parser cuts text at byte positions.
        if rrule.len() > MAX_RULE_BYTES || !rrule.is_ascii() {
            return Err(bad());
        }
        let text = rrule.trim().to_uppercase();
        let parts = text.trim_start_matches("RRULE:").split(';').map(str::trim).filter(|part| !part.is_empty());
        // The library would read an end with no zone in this computer's.
        let (ends, rest): (Vec<_>, Vec<_>) = parts.partition(|part| part.starts_with("UNTIL="));
        let last = ends.first().map(|part| last_day(&part["UNTIL=".len()..], zone).ok_or_else(bad)).transpose()?;
        let rule: RRule<Unvalidated> = rest.join(";").parse().map_err(|_| bad())?;
        let names_times =
            [rule.get_by_hour(), rule.get_by_minute(), rule.get_by_second()].iter().any(|by| !by.is_empty());
        if names_times || matches!(rule.get_freq(), Frequency::Hourly | Frequency::Minutely | Frequency::Secondly) {
            return Err(Refusal::RuleNamesTimes { field: FIELD });
        }
        let count = rule.get_count();
        if rule.get_interval() == 0 || ends.len() + usize::from(count.is_some()) > 1 {
            return Err(bad());
        }
        let start = rrule::Tz::UTC.from_utc_datetime(&first.and_time(NaiveTime::MIN));
        Ok(Days::Rule { rule: Box::new(rule.build(start).map_err(|_| bad())?.limit()), last, count })
    }

    pub fn is_endless(&self) -> bool {
        matches!(self, Days::Rule { last: None, count: None, .. })
    }

    /// How many a trigger with an end asks for.
    pub fn asked_for(&self) -> usize {
        match self {
            Days::Rule { count: Some(count), .. } => *count as usize,
            _ => self.iter().count(),
        }
    }

    /// In order.
    pub fn iter(&self) -> Box<dyn Iterator<Item = NaiveDate> + '_> {
        match self {
            Days::Listed(days) => Box::new(days.iter().copied()),
            Days::Rule { rule, last, .. } => {
                let is_within =
                    |day: &NaiveDate| local::YEARS.contains(&day.year()) && last.is_none_or(|last| *day <= last);
                Box::new(rule.into_iter().map(|day| day.date_naive()).take_while(is_within))
            }
        }
    }
}

/// The whole of an end's day counts, in the dock's zone.
fn last_day(text: &str, zone: Tz) -> Option<NaiveDate> {
    let with_time = |text| NaiveDateTime::parse_from_str(text, "%Y%m%dT%H%M%S").ok();
    match text.strip_suffix('Z') {
        Some(utc) => with_time(utc).map(|time| zone.from_utc_datetime(&time).date_naive()),
        None => with_time(text).map(|time| time.date()).or_else(|| NaiveDate::parse_from_str(text, "%Y%m%d").ok()),
    }
}
