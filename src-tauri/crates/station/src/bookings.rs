//! What takes up a dock's time: stored jobs, and the later ones of plans with no end.

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use chrono::TimeDelta;
use serde_json::json;
use sortie_api::{Conflict, Pace};
use sortie_plan::{
    Booking, ConflictKind, Dock, JobId, Launch, PlanId, Recurrence, Revision, Serial, Slot, Timestamp, conflicts,
    estimated_flight_s, estimated_recharge_s, next_free,
};
use sortie_store::{Db, JobFilter, JobListing, Learnt, Result};

/// A flight and its recharge reach no further than this into a later span.
pub(crate) const REACH: TimeDelta = TimeDelta::hours(4);
/// Plans with no end are compared this far ahead.
pub(crate) const LONGEST_VIEW: TimeDelta = TimeDelta::days(62);

pub(crate) fn pace(route_duration_s: f64, learnt: Learnt) -> Pace {
    let flight_s = learnt.flight_s.unwrap_or_else(|| estimated_flight_s(route_duration_s));
    let recharge_s = learnt.recharge_s.unwrap_or_else(|| estimated_recharge_s(flight_s));
    Pace { flight_s, recharge_s, learnt: learnt.flight_s.is_some() }
}

pub(crate) fn booking(begin: Timestamp, pace: Pace) -> Booking {
    Booking::new(begin, pace.flight_s, pace.recharge_s)
}

/// Jobs of one revision that a plan with no end has yet to store.
pub(crate) struct Later {
    pub revision: Arc<Revision>,
    pub is_suspended: bool,
    pub route_name: String,
    pub launch: Launch,
    pub slots: Vec<Slot>,
    pub pace: Pace,
    /// Those that nobody has accepted.
    hazards: Vec<sortie_plan::Hazard>,
}

impl Later {
    pub fn is_blocked(&self, slot: &Slot) -> bool {
        let flight = slot.begin..slot.begin + TimeDelta::seconds(self.revision.terms.flight_s.into());
        self.hazards.iter().any(|hazard| hazard.blocks(&flight, &[]))
    }
}

pub(crate) fn later(db: &Db, during: &Range<Timestamp>, is_wanted: impl Fn(&Serial) -> bool) -> Result<Vec<Later>> {
    let (tick, mut found) = (TimeDelta::milliseconds(1), Vec::new());
    let until = during.end.min(during.start + LONGEST_VIEW + REACH * 2) - tick;
    for plan in db.plans_unmade_by(during.end)?.into_iter().filter(|plan| is_wanted(plan.dock())) {
        let after = [plan.unmade_after(), Some(during.start - tick), Some(crate::clock::now().wall)].into_iter().max();
        let flights = after.flatten().map(|after| Recurrence::of(&plan).between(after, until, usize::MAX));
        let flights = flights.unwrap_or_default();
        let days = || flights.iter().filter_map(|flight| Some(flight.occurrence?.day));
        let Some((first, last)) = days().min().zip(days().max()) else { continue };
        let taken = db.taken_occurrences(plan.id, first..=last)?;
        let mut by_revision = BTreeMap::new();
        for flight in flights.iter().filter(|flight| flight.occurrence.is_some_and(|it| !taken.contains(&it))) {
            by_revision.entry(flight.revision.id).or_insert((flight, Vec::new())).1.push(flight.slot);
        }
        for (first, slots) in by_revision.into_values() {
            let (revision, launch) = (first.revision.clone(), first.launch);
            let Some(route) = db.route(&revision.route)? else { continue };
            let pace = pace(route.duration_s, db.learnt(&revision.dock, &revision.route)?);
            let mut hazards = db.hazards(&revision.flight_key())?;
            hazards.retain(|hazard| hazard.acceptance(&plan.accepted).is_none());
            let (is_suspended, route_name) = (plan.suspended, route.name);
            found.push(Later { revision, is_suspended, route_name, launch, slots, pace, hazards });
        }
    }
    Ok(found)
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Holder {
    Job { id: JobId, plan: PlanId, is_waiting: bool },
    Later { plan: PlanId },
    Draft,
}

/// One dock's bookings.
#[derive(Default)]
pub(crate) struct Diary(pub Vec<(Booking, Holder)>);

impl Diary {
    pub fn of(db: &Db, dock: &Serial, during: &Range<Timestamp>) -> Result<Diary> {
        let during = during.start - REACH..during.end + REACH;
        let (from, to) = (Some(during.start), Some(during.end));
        let mut diary = Diary::default();
        let filter = JobFilter { dock: Some(dock.clone()), from, to, shown: true, ..JobFilter::default() };
        db.list_jobs(&filter)?.iter().for_each(|listing| diary.add_job(listing));
        later(db, &during, |sn| sn == dock)?.iter().for_each(|later| diary.add_later(later));
        Ok(diary)
    }

    /// A conditional job waits for its dock, so it books nothing until it has launched.
    pub fn add_job(&mut self, JobListing { job, duration_s, learnt, .. }: &JobListing) {
        let (pace, is_waiting) = (pace(*duration_s, *learnt), job.state.is_waiting());
        let booking = match (job.launched, job.ended) {
            (Some(begin), Some(landed)) => {
                let flight_s = (landed - begin).num_seconds().clamp(0, pace.flight_s.into()) as u32;
                booking(begin, Pace { flight_s, ..pace })
            }
            (Some(begin), None) => booking(begin, pace),
            _ if is_waiting && has_fixed_time(job.launch) => booking(job.begin, pace),
            _ => return,
        };
        self.0.push((booking, Holder::Job { id: job.id, plan: job.plan, is_waiting }));
    }

    pub fn add_later(&mut self, later: &Later) {
        let slots = later.slots.iter().filter(|_| has_fixed_time(later.launch) && !later.is_suspended);
        self.0.extend(slots.map(|slot| (booking(slot.begin, later.pace), Holder::Later { plan: later.revision.plan })));
    }

    pub fn judged(mut self, dock: &Dock) -> Judged {
        self.0.sort_by_key(|(booking, _)| booking.begin);
        let (bookings, holders): (Vec<_>, _) = self.0.into_iter().unzip();
        Judged { kinds: conflicts(&bookings, dock), bookings, holders }
    }
}

pub(crate) struct Judged {
    bookings: Vec<Booking>,
    holders: Vec<Holder>,
    kinds: Vec<Option<ConflictKind>>,
}

impl Judged {
    /// Each with the place by which `explain` finds it.
    pub fn conflicts(&self) -> impl Iterator<Item = (usize, Holder, ConflictKind)> {
        let judged = self.holders.iter().zip(&self.kinds).enumerate();
        judged.filter_map(|(place, (holder, kind))| Some((place, *holder, (*kind)?)))
    }

    pub fn explain(&self, place: usize, kind: ConflictKind, dock: &Dock, now: Timestamp) -> Conflict {
        let Booking { begin, landed, recharged } = self.bookings[place];
        let values = json!({"kind": kind, "minutes": ((recharged - landed).num_seconds() + 59) / 60});
        let next_free = next_free(&self.bookings, place, dock, now);
        Conflict { begin, kind, message: sortie_words::phrase("conflict", &values), next_free }
    }

    pub fn begin_at(&self, place: usize) -> Timestamp {
        self.bookings[place].begin
    }
}

pub(crate) fn has_fixed_time(launch: Launch) -> bool {
    !matches!(launch, Launch::Conditional { .. })
}
