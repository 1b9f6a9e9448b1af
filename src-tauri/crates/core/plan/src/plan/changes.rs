//! What a changed plan means for its jobs. The engine acts on this, and an edit's preview shows it.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use chrono::TimeDelta;

use super::{EditScope, Edited, Plan, PlannedFlight, Recurrence, Revision};
use crate::{Cause, Job, Launch, MAX_JOBS, Refusal, RevisionId, Slot, Timestamp, Trigger, check_count};

/// How far ahead the flights are listed that a plan loses by being given an end.
const ENDLESS_SHOWN: TimeDelta = TimeDelta::days(62);

#[derive(Debug, Clone, PartialEq)]
pub enum JobUpdate {
    Keep,
    /// To a revision that differs in its name alone.
    Rename(RevisionId),
    Replace(PlannedFlight),
    Remove,
    /// Its execute never left, and the time that an edit gave its flight meanwhile has passed. It stays in sight.
    Cancel,
}

/// One flight before an edit and after it.
#[derive(Debug, Clone, PartialEq)]
pub struct Change {
    pub before: Option<Slot>,
    pub after: Option<PlannedFlight>,
    pub has_other_settings: bool,
    /// The edit is about it.
    pub is_covered: bool,
}

impl Job {
    /// Whether it has yet to fly, unless its time has passed during a suspension.
    pub fn is_pending(&self) -> bool {
        self.state.is_waiting() || self.is_suspended()
    }

    /// Whether it flies a timed or immediate flight again that a dispatch called off. It waits for a charged battery.
    fn starts_over(&self, own: &Revision) -> bool {
        let has_own_condition =
            matches!(self.launch, Launch::Conditional { .. }) && !matches!(own.trigger, Trigger::Conditional(_));
        self.continues && has_own_condition
    }

    pub fn as_flight(&self, own: &Arc<Revision>) -> PlannedFlight {
        PlannedFlight { occurrence: self.occurrence, slot: self.slot(), launch: self.launch, revision: own.clone() }
    }
}

impl PlannedFlight {
    /// Whether it gets a job, given all that its occurrence has had. What was flown, missed or cancelled stays so.
    pub fn needs_job<'a>(&self, jobs: impl IntoIterator<Item = &'a Job>, now: Timestamp) -> bool {
        self.launch != Launch::Immediate && self.slot.is_ahead(now) && jobs.into_iter().all(Job::is_superseded)
    }
}

impl Recurrence {
    /// What a job should be, if the plan still calls for it. `own` is its revision.
    pub fn flight_for(&mut self, job: &Job, own: &Arc<Revision>) -> Option<PlannedFlight> {
        let as_it_is = job.as_flight(own);
        let flight = match job.occurrence {
            Some(occurrence) => self.flight(occurrence)?,
            None => {
                let newer = Some(self.plan.revision()).filter(|it| it.created > own.created && it.route == own.route);
                PlannedFlight { revision: newer.unwrap_or(own).clone(), ..as_it_is.clone() }
            }
        };
        let is_tied_to_dock = job.continues || job.resumes.is_some() || job.occurrence.is_none();
        if job.dock != *self.plan.dock() && (is_tied_to_dock || job.launch == Launch::Immediate) {
            return None;
        }
        let has_room = |flight: &PlannedFlight| flight.slot.end > Some(flight.slot.begin);
        if job.launch == Launch::Immediate {
            // It was confirmed as it is.
            Some(as_it_is)
        } else if job.resumes.is_some() || job.starts_over(own) {
            // A break point means nothing on another route.
            let is_tied_to_route = job.resumes.is_some() && flight.revision.route != own.route;
            let revision = if is_tied_to_route { own.clone() } else { flight.revision };
            match flight.launch {
                _ if !job.continues && job.occurrence.is_some() => Some(PlannedFlight { revision, ..flight }),
                Launch::Conditional { .. } => {
                    let slot = Slot { begin: job.begin, end: job.end.min(flight.slot.end) };
                    Some(PlannedFlight { revision, slot, ..as_it_is }).filter(has_room)
                }
                _ => Some(PlannedFlight { revision, ..as_it_is }),
            }
        } else if job.continues {
            let slot = Slot { begin: job.begin.max(flight.slot.begin), end: flight.slot.end };
            Some(PlannedFlight { slot, ..flight }).filter(has_room)
        } else {
            Some(flight)
        }
    }

    /// What a job that is over would be if it were planned again, also when the plan no longer calls for it. It has
    /// the plan's present values. `None` if the plan has gone to another dock.
    pub fn flight_for_lost(&mut self, job: &Job, own: &Arc<Revision>) -> Option<PlannedFlight> {
        let planned = self.flight_for(job, own);
        let of_day = &self.plan.period_on(job.begin.with_timezone(&own.zone).date_naive()).revision;
        let present = job.occurrence.map_or(of_day, |occurrence| self.plan.revision_of(occurrence));
        // A break point means nothing on another route.
        let revision = if job.resumes.is_some() && present.route != own.route { own } else { present };
        planned.or_else(|| (job.dock == *self.plan.dock()).then(|| job.as_flight(revision)))
    }

    /// For a pending job.
    pub fn update_of(&mut self, job: &Job, own: &Arc<Revision>, now: Timestamp) -> JobUpdate {
        let keeps_time = |flight: &PlannedFlight| (flight.slot, flight.launch) == (job.slot(), job.launch);
        let can_fly = |flight: &PlannedFlight| match job.state.is_waiting() {
            true => keeps_time(flight) || flight.slot.is_ahead(now),
            false => job.launch != Launch::Immediate && flight.slot.is_ahead(now),
        };
        let is_back = job.is_suspended() && !self.plan.suspended;
        let flight = self.flight_for(job, own);
        let is_overtaken = flight.is_some() && job.cause == Cause::ExecuteNeverLeft;
        match flight.filter(can_fly) {
            None if !job.is_ahead(now) => JobUpdate::Keep,
            None if is_overtaken => JobUpdate::Cancel,
            None => JobUpdate::Remove,
            Some(new) if is_back || !keeps_time(&new) || !new.revision.flies_like(own) => JobUpdate::Replace(new),
            Some(new) if new.revision.name != own.name => JobUpdate::Rename(new.revision.id),
            Some(_) => JobUpdate::Keep,
        }
    }
}

impl Edited {
    /// For each flight ahead, by its time. `jobs` are all of the plan that bear on those, each with its revision.
    pub fn changes(
        &self,
        old: &Plan,
        scope: &EditScope,
        jobs: &[(Job, Arc<Revision>)],
        now: Timestamp,
    ) -> Result<Vec<Change>, Refusal> {
        let mut new = Recurrence::of(&self.plan);
        let mut made_now = self.flights.iter().cloned();
        let mut changes = Vec::new();
        for (job, own) in jobs.iter().filter(|(job, _)| job.is_pending()) {
            let is_covered = self.covers(scope, job);
            let before = job.is_ahead(now).then(|| job.slot());
            if before.is_some() && !is_covered && self.plan.dock() != old.dock() {
                return Err(Refusal::OneDockPerPlan { field: "dock" });
            }
            let after = match new.update_of(job, own, now) {
                _ if is_covered && matches!(scope, EditScope::Job(..)) => made_now.next(),
                JobUpdate::Keep if before.is_none() => continue,
                JobUpdate::Keep => Some(job.as_flight(own)),
                JobUpdate::Rename(_) => new.flight_for(job, own),
                JobUpdate::Replace(flight) => Some(flight),
                JobUpdate::Remove | JobUpdate::Cancel => None,
            };
            let has_other_settings =
                before.and(after.as_ref()).is_some_and(|after| differs(&job.as_flight(own), after));
            changes.push(Change { before, after, has_other_settings, is_covered });
        }
        changes.extend(made_now.map(|it| Change {
            before: None,
            after: Some(it),
            has_other_settings: false,
            is_covered: true,
        }));
        if !matches!(scope, EditScope::Job(..)) {
            changes.extend(self.changes_without_job(old, &mut new, jobs, now)?);
        } else if self.plan.dock() != old.dock() && old.unmade_after().is_some() {
            return Err(Refusal::OneDockPerPlan { field: "dock" });
        }
        changes.sort_by_key(|change| change.after.as_ref().map(|flight| flight.slot).or(change.before));
        Ok(changes)
    }

    fn changes_without_job(
        &self,
        old: &Plan,
        new: &mut Recurrence,
        jobs: &[(Job, Arc<Revision>)],
        now: Timestamp,
    ) -> Result<Vec<Change>, Refusal> {
        let taken: BTreeSet<_> =
            jobs.iter().filter(|(job, _)| !job.is_superseded()).filter_map(|(job, _)| job.occurrence).collect();
        let lacks_job =
            |it: &PlannedFlight| it.needs_job([], now) && it.occurrence.is_some_and(|it| !taken.contains(&it));
        let mut flights = new.ahead(now, MAX_JOBS + 1);
        check_count(flights.len())?;
        let last = flights.last().map(|flight| flight.slot.begin);
        flights.retain(lacks_job);

        // A plan with no end had flights that were not stored yet.
        let mut before = Recurrence::of(old);
        let shown_until = self.plan.made_until.or(last.max(Some(now + ENDLESS_SHOWN))).unwrap_or(now);
        let unmade = old.unmade_after().map(|made| before.between(made.max(now), shown_until, MAX_JOBS));
        let unmade = unmade.into_iter().flatten().filter(lacks_job);
        let mut occurrences: BTreeMap<_, _> = unmade.filter_map(|it| Some((it.occurrence?, None))).collect();
        occurrences.extend(flights.into_iter().filter_map(|it| Some((it.occurrence?, Some(it)))));
        let change = |(occurrence, after): (_, Option<PlannedFlight>)| {
            let was_unmade = |it: &PlannedFlight| old.unmade_after().is_some_and(|made| it.slot.begin > made);
            let before = before.flight(occurrence).filter(|it| was_unmade(it) && it.slot.is_ahead(now));
            let after = after.or_else(|| new.flight(occurrence).filter(|it| it.slot.is_ahead(now)));
            Change {
                has_other_settings: before.as_ref().zip(after.as_ref()).is_some_and(|(old, new)| differs(old, new)),
                before: before.map(|flight| flight.slot),
                after,
                is_covered: self.covers_occurrence(occurrence),
            }
        };
        Ok(occurrences.into_iter().map(change).collect())
    }
}

fn differs(old: &PlannedFlight, new: &PlannedFlight) -> bool {
    old.launch != new.launch || old.revision.name != new.revision.name || !old.revision.flies_like(&new.revision)
}
