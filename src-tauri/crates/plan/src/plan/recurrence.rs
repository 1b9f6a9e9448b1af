//! The flights that a plan calls for, with its exceptions applied.

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use chrono::{NaiveDate, NaiveTime};

use super::{Occurrence, Plan, Revision};
use crate::{
    LONGEST_WINDOW, Launch, Slot, Timestamp,
    schedule::{DAY_REACH, Timetable},
};

/// So that a walk through a long plan keeps only the days around it.
const DAYS_KEPT: usize = 32;

#[derive(Debug, Clone, PartialEq)]
pub struct PlannedFlight {
    /// `None` for one that was asked for beside the plan's own, such as by Fly again.
    pub occurrence: Option<Occurrence>,
    pub slot: Slot,
    pub launch: Launch,
    pub revision: Arc<Revision>,
}

/// A day's times by place, as the trigger has them.
type UsualTimes = BTreeMap<u32, (Slot, Launch)>;

pub struct Recurrence {
    pub(super) plan: Plan,
    /// By the first day of each period that names times.
    timetables: BTreeMap<Option<NaiveDate>, Option<Timetable>>,
    days: BTreeMap<NaiveDate, UsualTimes>,
}

impl Recurrence {
    pub fn of(plan: &Plan) -> Recurrence {
        let timetables = plan.periods().map(|period| {
            let Revision { trigger, zone, terms, .. } = &*period.revision;
            (period.from, trigger.timetable(*zone, terms).ok().flatten())
        });
        Recurrence { timetables: timetables.collect(), plan: plan.clone(), days: BTreeMap::new() }
    }

    pub fn flight(&mut self, occurrence: Occurrence) -> Option<PlannedFlight> {
        let exception = self.plan.exceptions.get(&occurrence).cloned().unwrap_or_default();
        let (slot, launch) = match exception.timing {
            _ if exception.is_omitted => return None,
            Some(timing) if exception.is_added || self.is_called_for(occurrence) => (timing.slot(), timing.launch),
            Some(_) => return None,
            None => self.usual_time(occurrence).filter(|(slot, _)| !self.has_ended(occurrence, slot))?,
        };
        let own = exception.revision.and_then(|id| self.plan.single_revisions.get(&id));
        let revision = own.unwrap_or(&self.plan.period_on(occurrence.day).revision).clone();
        Some(PlannedFlight { occurrence: Some(occurrence), slot, launch, revision })
    }

    /// Those of a day's occurrences, wherever they were moved.
    pub fn of_day(&mut self, day: NaiveDate) -> Vec<(Occurrence, PlannedFlight)> {
        let mut all: Vec<_> = self.usual_times(day).keys().map(|&place| Occurrence { day, place }).collect();
        let of_day = Occurrence { day, place: 0 }..=Occurrence { day, place: u32::MAX };
        all.extend(self.plan.exceptions.range(of_day).map(|(occurrence, _)| *occurrence));
        all.sort_unstable();
        all.dedup();
        all.into_iter().filter_map(|occurrence| Some((occurrence, self.flight(occurrence)?))).collect()
    }

    /// Those that begin after `after` and up to `until`, in order: the first `most`, and any that begin with the last.
    pub fn between(&mut self, after: Timestamp, until: Timestamp, most: usize) -> Vec<PlannedFlight> {
        let is_within = |flight: &PlannedFlight| after < flight.slot.begin && flight.slot.begin <= until;
        let mut found = self.with_own_time(after..Timestamp::MAX_UTC);
        found.retain(is_within);
        let end = self.plan.end.as_ref().map(|end| end.at + LONGEST_WINDOW);
        let mut last = end.into_iter().fold(until, Timestamp::min);
        let mut day = (after - DAY_REACH).date_naive();
        while let Some(picked) = self.first_day_from(day).filter(|day| earliest_on(*day) <= last) {
            let times =
                self.usual_times(picked).iter().filter(|(_, (slot, _))| after < slot.begin && slot.begin <= last);
            for occurrence in times.map(|(&place, _)| Occurrence { day: picked, place }).collect::<Vec<_>>() {
                if self.plan.exceptions.get(&occurrence).is_none_or(|exception| exception.timing.is_none()) {
                    found.extend(self.flight(occurrence));
                }
            }
            if found.len() >= most {
                found.sort_by_key(|flight| flight.slot.begin);
                last = found.get(most.saturating_sub(1)).map_or(last, |flight| flight.slot.begin.min(last));
            }
            let Some(next) = picked.succ_opt() else { break };
            day = next;
        }
        found.sort_by_key(|flight| flight.slot.begin);
        let cut = found.get(most.saturating_sub(1)).map_or(until, |flight| flight.slot.begin);
        found.retain(|flight| flight.slot.begin <= cut);
        found
    }

    /// Those that are not over, as far as the plan stores jobs.
    pub fn ahead(&mut self, now: Timestamp, most: usize) -> Vec<PlannedFlight> {
        let until = self.plan.made_until.unwrap_or(Timestamp::MAX_UTC);
        let before_now = now - chrono::TimeDelta::nanoseconds(1);
        let mut found = self.between(now - LONGEST_WINDOW, before_now, usize::MAX);
        found.retain(|flight| flight.slot.is_ahead(now));
        found.extend(self.between(before_now, until, most));
        found
    }

    pub(super) fn has_flight_ahead(&mut self, mut days: Range<NaiveDate>, now: Timestamp) -> bool {
        while let Some(day) = self.first_day_from(days.start).filter(|day| days.contains(day)) {
            if self.usual_times(day).values().any(|(slot, _)| slot.is_ahead(now)) {
                return true;
            }
            days.start = day.succ_opt().unwrap_or(days.end);
        }
        false
    }

    pub(super) fn with_own_time(&mut self, during: Range<Timestamp>) -> Vec<PlannedFlight> {
        let timed = self.plan.exceptions.iter().filter_map(|(occurrence, it)| Some((*occurrence, it.timing?.slot())));
        let within: Vec<_> = timed.filter(|(_, slot)| during.contains(&slot.begin)).collect();
        within.into_iter().filter_map(|(occurrence, _)| self.flight(occurrence)).collect()
    }

    pub fn usual_time(&mut self, Occurrence { day, place }: Occurrence) -> Option<(Slot, Launch)> {
        self.usual_times(day).get(&place).copied()
    }

    pub fn usual_times(&mut self, day: NaiveDate) -> &UsualTimes {
        if !self.days.contains_key(&day) {
            let mut times = self.times_of_trigger(day);
            // A time that runs into the next day belongs to that one, if both have it.
            let zone = self.plan.period_on(day).revision.zone;
            let last = times.values().map(|(slot, _)| slot.begin).max();
            if let Some(next) = day.succ_opt()
                && last.is_some_and(|last| last.with_timezone(&zone).date_naive() >= next)
            {
                let mut taken: Vec<_> = self.times_of_trigger(next).values().map(|(slot, _)| slot.begin).collect();
                taken.sort_unstable();
                times.retain(|_, (slot, _)| taken.binary_search(&slot.begin).is_err());
            }
            if self.days.len() >= DAYS_KEPT {
                self.days.clear();
            }
            self.days.insert(day, times);
        }
        &self.days[&day]
    }

    fn times_of_trigger(&mut self, day: NaiveDate) -> UsualTimes {
        let period = self.plan.period_on(day);
        let Some(Some(timetable)) = self.timetables.get_mut(&period.from) else { return UsualTimes::new() };
        let slots = if timetable.first_day_from(day) == Some(day) { timetable.on_day(day) } else { Vec::new() };
        slots.into_iter().map(|(index, slot)| (period.places.of(index), (slot, timetable.launch))).collect()
    }

    /// Whatever the sun does to its usual time.
    pub(super) fn is_called_for(&mut self, Occurrence { day, place }: Occurrence) -> bool {
        self.plan.period_on(day).places.has(place) && self.first_day_from(day) == Some(day)
    }

    fn has_ended(&self, occurrence: Occurrence, slot: &Slot) -> bool {
        let end = self.plan.end.as_ref();
        end.is_some_and(|end| end.is_of_whole_plan || slot.begin >= end.at && !end.kept.contains(&occurrence))
    }

    /// The first day that the trigger of its own period picks.
    fn first_day_from(&mut self, day: NaiveDate) -> Option<NaiveDate> {
        let mut periods = self.timetables.iter_mut().peekable();
        while let Some((from, timetable)) = periods.next() {
            let next_from = periods.peek().and_then(|(from, _)| **from);
            let is_own = |day: &NaiveDate| next_from.is_none_or(|next| *day < next);
            let first = Some(from.map_or(day, |from| from.max(day))).filter(is_own);
            if let Some(found) = first.and_then(|first| timetable.as_mut()?.first_day_from(first)).filter(is_own) {
                return Some(found);
            }
        }
        None
    }
}

fn earliest_on(day: NaiveDate) -> Timestamp {
    day.and_time(NaiveTime::MIN).and_utc() - DAY_REACH
}
