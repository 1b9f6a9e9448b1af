//! Weather, darkness and blackouts, which keep a job on the ground even when its dock is ready.

use std::{ops::Range, time::Duration};

use sortie_zone::Tz;

use super::Situation;
use crate::{Blackout, DockRules, Job, Obstacle, Sensor, Terms, Timestamp};

/// When each reading last came.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct LastHeard {
    /// The message with the dock's mode.
    pub status: Option<Duration>,
    pub battery: Option<Duration>,
    pub wind: Option<Duration>,
    pub rain: Option<Duration>,
    pub temperature: Option<Duration>,
}

impl Job {
    /// Whether blackouts or darkness leave no room for its flight: at its time, or in what is left of its window.
    pub fn is_barred(&self, rules: &DockRules, zone: Tz, now: Timestamp) -> bool {
        let first = self.begin.max(now);
        let last = self.end.unwrap_or(first);
        let whole = first..self.flight_at(last).end;
        let needs_daylight = self.terms.limits.and(rules.limits).needs_daylight();
        let spans = if needs_daylight { self.terms.site.daylight(&whole) } else { Vec::from([whole]) };
        !spans.into_iter().any(|span| {
            let after_blackout = |&launch: &Timestamp| {
                Blackout::barring(&rules.blackouts, zone, &self.flight_at(launch)).filter(|_| launch <= last)
            };
            let launch = std::iter::successors(Some(span.start), after_blackout).last().unwrap_or(span.start);
            launch <= last && self.flight_at(launch).end <= span.end
        })
    }
}

/// What is known ahead.
pub(crate) fn barring(flight: &Range<Timestamp>, terms: &Terms, situation: &Situation) -> Option<Obstacle> {
    let dock = &situation.dock;
    if Blackout::barring(&dock.rules.blackouts, dock.zone, flight).is_some() {
        return Some(Obstacle::Blackout);
    }
    let needs_daylight = terms.limits.and(dock.rules.limits).needs_daylight();
    (needs_daylight && !terms.site.nights(flight).is_empty()).then_some(Obstacle::Dark)
}

pub(crate) fn weather(terms: &Terms, situation: &Situation) -> Option<Obstacle> {
    let (readings, heard) = (situation.dock.readings, situation.dock.heard);
    let limit = terms.limits.and(situation.dock.rules.limits);
    let is_fresh = |heard_at| situation.is_fresh(heard_at);
    let wind = readings.wind_mps.filter(|_| is_fresh(heard.wind));
    let rain = readings.rain.filter(|_| is_fresh(heard.rain));
    let temperature = readings.temperature_c.filter(|_| is_fresh(heard.temperature));
    [
        judge(limit.max_wind_mps, wind, Sensor::Wind, |wind_mps, limit_mps| {
            (wind_mps > limit_mps).then_some(Obstacle::Wind { wind_mps, limit_mps })
        }),
        judge(limit.max_rain, rain, Sensor::Rain, |rain, most| (rain > most).then_some(Obstacle::Rain { rain })),
        judge(limit.min_temperature_c, temperature, Sensor::Temperature, |temperature_c, limit_c| {
            (temperature_c < limit_c).then_some(Obstacle::TooCold { temperature_c, limit_c })
        }),
        judge(limit.max_temperature_c, temperature, Sensor::Temperature, |temperature_c, limit_c| {
            (temperature_c > limit_c).then_some(Obstacle::TooHot { temperature_c, limit_c })
        }),
    ]
    .into_iter()
    .flatten()
    .min_by_key(|obstacle| matches!(obstacle, Obstacle::NoReading { .. }))
}

fn judge<T>(
    limit: Option<T>,
    reading: Option<T>,
    sensor: Sensor,
    compare: fn(T, T) -> Option<Obstacle>,
) -> Option<Obstacle> {
    let limit = limit?;
    reading.map_or(Some(Obstacle::NoReading { sensor }), |reading| compare(reading, limit))
}
