//! What has become of a plan since it was made: how far its jobs are stored, where it ends, what it leaves out.

use std::collections::BTreeSet;

use chrono::{NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};
use sortie_zone::Tz;

use crate::{Cause, Job, Launch, Plan, PlanId, Refusal, Schedule, Slot, Timestamp, local};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Course {
    /// The dock's when the plan was made. Following a later change could fly one day's time twice.
    pub zone: Tz,
    /// For a trigger with no end: the jobs that begin up to this have been made.
    pub made_until: Option<Timestamp>,
    /// No job is made that begins before this, since the plan that this one split off from has those.
    pub starts: Option<Timestamp>,
    /// No job is made that begins at or after this.
    pub ends: Option<Timestamp>,
    pub suspended: bool,
    /// The plan that an edit made of this one. Whoever starts this one starts that.
    pub successor: Option<PlanId>,
    /// What was cancelled or flown in the plans that this one replaces.
    pub times_off: BTreeSet<Timestamp>,
    pub days_off: BTreeSet<NaiveDate>,
}

impl Course {
    /// The instant after which jobs have yet to be made, if any have.
    pub fn unmade_after(&self) -> Option<Timestamp> {
        self.made_until.filter(|until| self.ends.is_none_or(|end| end > *until))
    }

    pub fn end_at(&mut self, end: Timestamp) {
        self.ends = Some(self.ends.map_or(end, |earlier| earlier.min(end)));
    }

    /// Where a plan starts that takes over from the job at `from`: that job's time may move earlier within its day.
    pub fn start_of_successor(zone: Tz, from: Timestamp, job_before: Option<Timestamp>) -> Timestamp {
        let midnight = local::instant(zone, from.with_timezone(&zone).date_naive().into());
        job_before.map_or(midnight, |before| midnight.max(before + TimeDelta::milliseconds(1)))
    }

    fn day_of(&self, time: Timestamp) -> NaiveDate {
        time.with_timezone(&self.zone).date_naive()
    }

    fn admits(&self, slot: &Slot) -> bool {
        self.starts <= Some(slot.begin)
            && self.ends.is_none_or(|end| slot.begin < end)
            && !self.times_off.contains(&slot.begin)
            && !self.days_off.contains(&self.day_of(slot.begin))
    }

    /// Keeps an edit from bringing back what the operator called off, or flying again what has flown.
    /// `jobs` are those of the old plan that are not long past.
    pub fn carry_over(&mut self, old: &Course, jobs: &[Job], now: Timestamp) {
        let (waiting, settled): (Vec<_>, Vec<_>) = jobs.iter().partition(|job| job.state.is_waiting());
        // A waiting job is replaced, so the time that it was moved from or retries is free for the new plan.
        let continued: BTreeSet<_> = waiting.iter().filter_map(|job| job.follows).collect();
        let busy_days: BTreeSet<_> = waiting.iter().map(|job| self.day_of(job.begin)).collect();
        let canceled = settled.iter().filter(|job| job.cause == Cause::Canceled && job.last_launch_time() >= now);
        let emptied_days = canceled.map(|job| self.day_of(job.begin)).filter(|day| !busy_days.contains(day));
        self.days_off = emptied_days.chain(old.days_off.iter().copied()).collect();
        let taken = settled.iter().filter(|job| !continued.contains(&job.id)).map(|job| job.begin);
        self.times_off = taken.chain(old.times_off.iter().copied()).collect();
        (self.starts, self.ends) = (self.starts.max(old.starts), old.ends);
        // The day on which the old plan was split belongs to its successor, even if the times now move earlier.
        let split_day = old.ends.map(|end| self.day_of(end));
        self.days_off.extend(split_day.filter(|day| !busy_days.contains(day)));
    }

    /// The same, and takes those times out of the new plan's schedule.
    pub fn inherit(
        &mut self,
        old: &Course,
        jobs: &[Job],
        schedule: &mut Schedule,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        self.carry_over(old, jobs, now);
        let settled: Vec<_> = jobs.iter().filter(|job| !job.state.is_waiting()).collect();
        let is_used = |slot: &Slot| {
            let has_flown = |job: &&Job| job.launched >= Some(slot.begin);
            let is_called_off = |job: &&Job| job.cause == Cause::Canceled && job.begin <= now && job.end > Some(now);
            slot.begin <= now && settled.iter().any(|job| has_flown(job) || is_called_off(job))
        };
        if schedule.launch != Launch::Immediate {
            schedule.slots.retain(|slot| self.admits(slot) && !is_used(slot));
        }
        if schedule.slots.is_empty() && self.unmade_after().is_none() {
            return Err(Refusal::NothingLeft { field: "trigger" });
        }
        Ok(())
    }
}

impl Plan {
    /// The jobs of a plan with no end that have yet to be made, and begin after `after` and up to `until`.
    pub fn unmade(&self, after: Timestamp, until: Timestamp) -> Result<Option<(Launch, Vec<Slot>)>, Refusal> {
        let Some(after) = self.course.unmade_after().map(|made| made.max(after)).filter(|after| *after < until) else {
            return Ok(None);
        };
        let Some(timetable) = self.trigger.timetable(self.course.zone, &self.terms)? else { return Ok(None) };
        timetable.check_size((until - after).num_days() as usize)?;
        let slots = timetable.between(after, until).into_iter().filter(|slot| self.course.admits(slot));
        Ok(Some((timetable.launch, slots.collect())))
    }
}
