//! Editing a plan: one flight, the flights from one on, or all. Only what the operator changed is changed.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use chrono::{NaiveDate, TimeDelta, Timelike};

use super::{Exception, Occurrence, Period, Plan, PlannedFlight, Recurrence, Revision, merge::Difference};
use crate::{
    Conditional, Job, LONGEST_WINDOW, Launch, Refusal, RevisionId, STORED_AHEAD, Slot, Timed, Timestamp, Trigger,
};

/// That an edit of one job may put in its place.
const MOST_FLIGHTS_FOR_ONE: usize = 100;

#[derive(Debug, Clone)]
pub enum EditScope {
    /// A waiting job, with its revision.
    Job(Box<Job>, Arc<Revision>),
    /// `occurrence` is that of the job which begins at `from`, if one does.
    Following {
        from: Timestamp,
        occurrence: Option<Occurrence>,
    },
    Plan,
}

#[derive(Debug, Clone)]
pub struct Edit {
    pub scope: EditScope,
    /// What the form was saved with.
    pub wanted: Revision,
}

pub struct Edited {
    pub plan: Plan,
    /// Their jobs are made with the edit. For an edit of one job, the first takes its place.
    pub flights: Vec<PlannedFlight>,
    split: Option<Split>,
}

/// Where an edit of the following flights begins.
#[derive(Clone)]
struct Split {
    day: NaiveDate,
    begin: Timestamp,
    this: Option<Occurrence>,
    /// The places on that day that come before it.
    before: BTreeSet<u32>,
}

impl Split {
    fn covers(&self, Occurrence { day, place }: Occurrence) -> bool {
        day > self.day || day == self.day && !self.before.contains(&place)
    }

    fn find(recurrence: &mut Recurrence, from: Timestamp, occurrence: Option<Occurrence>) -> Split {
        let today = from.with_timezone(&recurrence.plan.revision().zone).date_naive();
        // The next flight may belong to the day before, whose times run past midnight.
        let this = occurrence.or_else(|| {
            let next =
                recurrence.between(from - TimeDelta::nanoseconds(1), from + LONGEST_WINDOW, 1).into_iter().next()?;
            next.occurrence.filter(|&it| next.slot.begin == from || it.day < today && !recurrence.is_moved(it))
        });
        let day = this.map_or(today, |this| this.day);
        let begin = this.and_then(|this| recurrence.begin_unmoved(this)).unwrap_or(from);
        let mut places: BTreeSet<_> = recurrence.usual_times(day).keys().copied().collect();
        places.extend(recurrence.of_day(day).iter().map(|(occurrence, _)| occurrence.place));
        places.retain(|&place| recurrence.begin_unmoved(Occurrence { day, place }).is_some_and(|time| time < begin));
        Split { day, begin, this, before: places }
    }
}

impl Recurrence {
    fn is_moved(&self, occurrence: Occurrence) -> bool {
        self.plan.exceptions.get(&occurrence).is_some_and(|it| it.timing.is_some() && !it.is_before_split)
    }

    /// A moved flight keeps its turn among the others.
    fn begin_unmoved(&mut self, occurrence: Occurrence) -> Option<Timestamp> {
        let (usual, own) = (self.usual_time(occurrence).map(|it| it.0), self.flight(occurrence).map(|it| it.slot));
        if self.is_moved(occurrence) { usual.or(own) } else { own.or(usual) }.map(|slot| slot.begin)
    }

    /// The values that an edit's form starts from.
    pub fn base_of(&mut self, scope: &EditScope) -> Revision {
        match scope {
            EditScope::Plan => (**self.plan.revision()).clone(),
            EditScope::Job(job, own) => Revision { trigger: trigger_of(job, own), ..(**own).clone() },
            EditScope::Following { from, occurrence } => {
                let split = Split::find(self, *from, *occurrence);
                let of_period = self.plan.period_on(split.day).revision.clone();
                let exception = split.this.and_then(|this| self.plan.exceptions.get(&this));
                let is_before_split = exception.is_some_and(|exception| exception.is_before_split);
                let own = split.this.filter(|_| is_before_split).and_then(|this| self.flight(this));
                (*own.map_or(of_period, |flight| flight.revision)).clone()
            }
        }
    }
}

/// One that calls for this job alone.
fn trigger_of(job: &Job, own: &Revision) -> Trigger {
    let time = |time: Timestamp| time.with_timezone(&own.zone).format(if time.second() == 0 { "%R" } else { "%T" });
    let days = Some(vec![job.begin.with_timezone(&own.zone).format("%F").to_string()]);
    match job.launch {
        Launch::Immediate => Trigger::Immediate {},
        Launch::Timed => Trigger::Timed(Timed {
            days,
            times: Some(vec![time(job.begin).to_string()]),
            may_start_late_min: job.end.map(|end| (end - job.begin).num_minutes().max(1)),
            ..Timed::default()
        }),
        Launch::Conditional { min_battery, min_storage_mb } => Trigger::Conditional(Conditional {
            days,
            repeat: None,
            windows: vec![(time(job.begin).to_string(), time(job.end.unwrap_or(job.begin)).to_string())],
            min_battery: min_battery.into(),
            min_storage_mb: min_storage_mb.map(i64::from),
            again_when_charged: own.terms.again.map(|_| true),
        }),
    }
}

/// Makes each changed revision once, under a new id.
struct Reviser<'a> {
    new_id: &'a mut dyn FnMut() -> RevisionId,
    now: Timestamp,
    made: BTreeMap<RevisionId, Arc<Revision>>,
}

impl Reviser<'_> {
    fn revised(&mut self, old: &Arc<Revision>, change: &dyn Fn(&Revision) -> Revision) -> Arc<Revision> {
        let make = || match change(old) {
            new if new == **old => old.clone(),
            new => Arc::new(Revision { id: (self.new_id)(), created: self.now, ..new }),
        };
        self.made.entry(old.id).or_insert_with(make).clone()
    }
}

impl Edited {
    /// Whether the edit is about this job.
    pub fn covers(&self, scope: &EditScope, job: &Job) -> bool {
        match (scope, &self.split, job.occurrence) {
            (EditScope::Job(edited, _), ..) => edited.id == job.id,
            (_, Some(split), Some(occurrence)) => split.covers(occurrence),
            (_, Some(split), None) => job.begin >= split.begin,
            (_, None, _) => true,
        }
    }

    pub(super) fn covers_occurrence(&self, occurrence: Occurrence) -> bool {
        self.split.as_ref().is_none_or(|split| split.covers(occurrence))
    }
}

impl Plan {
    pub fn edited(
        &self,
        edit: &Edit,
        new_id: &mut dyn FnMut() -> RevisionId,
        now: Timestamp,
    ) -> Result<Edited, Refusal> {
        if self.is_canceled() && !matches!(edit.scope, EditScope::Job(..)) {
            return Err(Refusal::PlanEnded);
        }
        if self.revision().terms.rehearsal {
            return Err(Refusal::IsRehearsal);
        }
        let mut old = Recurrence::of(self);
        let base = old.base_of(&edit.scope);
        let difference = Difference { base: &base, wanted: &edit.wanted };
        let mut plan = Plan { version: self.version + 1, ..self.clone() };
        let mut reviser = Reviser { new_id, now, made: BTreeMap::new() };
        let split = match edit.scope {
            EditScope::Following { from, occurrence } => Some(Split::find(&mut old, from, occurrence)),
            _ => None,
        };
        let mut flights = match &edit.scope {
            EditScope::Job(job, own) => plan.edit_one(&mut old, job, own, difference, &mut reviser)?,
            _ => plan.edit_many(&mut old, split.as_ref(), difference, &mut reviser)?,
        };
        if self.suspended && flights.iter().any(|flight| flight.launch == Launch::Immediate) {
            return Err(Refusal::PlanSuspended);
        }
        if edit.wanted.dock != *self.dock() {
            // No flight is left outside the edit, but one that was skipped may yet be brought back.
            plan.revise(|it| Revision { dock: edit.wanted.dock.clone(), ..it.clone() }, reviser.new_id, now);
            let mut recurrence = Recurrence::of(&plan);
            flights = flights.iter().filter_map(|flight| recurrence.flight(flight.occurrence?)).collect();
        }
        plan.forget_past(now);
        Ok(Edited { plan, flights, split })
    }

    /// Changes the values of all its flights, and none of their days or times.
    pub fn revise(
        &mut self,
        change: impl Fn(&Revision) -> Revision,
        new_id: &mut dyn FnMut() -> RevisionId,
        now: Timestamp,
    ) {
        self.revise_where(None, &change, &mut Reviser { new_id, now, made: BTreeMap::new() });
    }

    fn revise_where(&mut self, split: Option<&Split>, change: &dyn Fn(&Revision) -> Revision, reviser: &mut Reviser) {
        let periods = self.earlier.iter_mut().chain([&mut self.latest]);
        for period in periods.filter(|period| split.is_none_or(|split| period.from >= Some(split.day))) {
            let new = reviser.revised(&period.revision, change);
            let (old_times, new_times) = (period.revision.trigger.times_of_day(), new.trigger.times_of_day());
            period.places = period.places.carried_to(&old_times, &new_times, &mut self.unused_place);
            period.revision = new;
        }
        for (_, exception) in self.exceptions.iter_mut().filter(|(it, _)| split.is_none_or(|split| split.covers(**it)))
        {
            if let Some(old) = exception.revision.and_then(|id| self.single_revisions.get(&id)) {
                let new = reviser.revised(old, change);
                exception.revision = Some(new.id);
                self.single_revisions.insert(new.id, new);
            }
        }
    }

    fn edit_one(
        &mut self,
        old: &mut Recurrence,
        job: &Job,
        own: &Arc<Revision>,
        difference: Difference,
        reviser: &mut Reviser,
    ) -> Result<Vec<PlannedFlight>, Refusal> {
        let Difference { base, wanted } = difference;
        let merged = |own: &Revision| {
            let new = difference.applied_to(&Revision { trigger: base.trigger.clone(), ..own.clone() });
            Revision { trigger: own.trigger.clone(), zone: own.zone, ..new }
        };
        let revision = reviser.revised(own, &merged);
        let is_same_flight = (&wanted.route, &wanted.dock) == (&own.route, &own.dock) || job.resumes.is_none();
        let keeps_time = wanted.trigger == base.trigger && job.launch != Launch::Immediate && is_same_flight;
        let (launch, slots) = if keeps_time {
            (job.launch, vec![job.slot()])
        } else {
            let zone = if wanted.dock == own.dock { own.zone } else { wanted.zone };
            let schedule = wanted.trigger.schedule(zone, &revision.terms, reviser.now)?;
            if schedule.until.is_some() || !(1..=MOST_FLIGHTS_FOR_ONE).contains(&schedule.slots.len()) {
                return Err(Refusal::TooManyForOneJob { field: "trigger", most: MOST_FLIGHTS_FOR_ONE });
            }
            (schedule.launch, schedule.slots)
        };
        let mut flights = Vec::new();
        for (index, slot) in slots.into_iter().enumerate() {
            let occurrence = job.occurrence.filter(|_| index == 0);
            let flight = PlannedFlight { occurrence, slot: slot.in_millis(), launch, revision: revision.clone() };
            flights.push(if keeps_time && occurrence.is_some() { flight } else { self.move_flight(old, flight) });
            occurrence.into_iter().for_each(|occurrence| self.set_revision(occurrence, &revision));
        }
        Ok(flights)
    }

    fn edit_many(
        &mut self,
        old: &mut Recurrence,
        split: Option<&Split>,
        difference: Difference,
        reviser: &mut Reviser,
    ) -> Result<Vec<PlannedFlight>, Refusal> {
        let (now, wanted) = (reviser.now, difference.wanted);
        wanted.trigger.timetable(wanted.zone, &wanted.terms)?;
        let mut moved = old.with_own_time(now..Timestamp::MAX_UTC).into_iter();
        let was_put_off = !difference.changes_kind() && moved.any(|flight| flight.launch != Launch::Immediate);
        let launches_now = wanted.trigger == Trigger::Immediate {} && !was_put_off;

        split.into_iter().for_each(|split| self.begin_period_on(split.day));
        self.revise_where(split, &|own| difference.applied_to(own), reviser);
        let is_covered = |occurrence: &Occurrence| split.is_none_or(|split| split.covers(*occurrence));
        let ends_added_flights = launches_now || difference.changes_kind();
        for (occurrence, exception) in self.exceptions.iter_mut().filter(|(occurrence, _)| is_covered(occurrence)) {
            let own = exception.revision.and_then(|id| self.single_revisions.get(&id));
            if exception.is_before_split && difference.changes_times() {
                *exception = Exception { revision: exception.revision, ..Exception::default() };
            } else if exception.is_before_split && own.is_some_and(|own| !picks(own, occurrence.day)) {
                *exception = Exception { is_omitted: true, is_before_split: true, ..Exception::default() };
            } else if let Some(timing) = &mut exception.timing {
                difference.applied_to_timing(timing);
                exception.is_added &= !ends_added_flights;
            }
        }
        split.into_iter().for_each(|split| self.keep_flights_before(split, old));

        self.made_until = self.stored_until(split, now);
        let (slot, revision) = (Slot { begin: now, end: None }, self.revision().clone());
        Ok(Vec::from_iter(launches_now.then(|| self.add_flight(slot, Launch::Immediate, revision))))
    }

    fn begin_period_on(&mut self, day: NaiveDate) {
        let new = Period { from: Some(day), ..self.period_on(day).clone() };
        if self.latest.from < new.from {
            self.earlier.push(std::mem::replace(&mut self.latest, new));
        } else if self.periods().all(|period| period.from != new.from) {
            self.earlier.insert(self.earlier.partition_point(|period| period.from < new.from), new);
        }
    }

    /// Periods are whole days, so the first day's earlier flights become exceptions, and it gains none before this one.
    fn keep_flights_before(&mut self, split: &Split, old: &mut Recurrence) {
        let mut new = Recurrence::of(self);
        for (occurrence, flight) in old.of_day(split.day).into_iter().filter(|(it, _)| !split.covers(*it)) {
            let is_moved = old.is_moved(occurrence);
            if new.flight(occurrence).is_none_or(|it| (it.slot, it.launch) != (flight.slot, flight.launch)) {
                self.set_timing(occurrence, &flight).is_added |= !new.is_called_for(occurrence);
            }
            self.set_revision(occurrence, &flight.revision);
            self.exceptions.entry(occurrence).or_default().is_before_split = !is_moved;
        }
        let this = split.this.and_then(|this| new.usual_time(this));
        let first = this.map_or(split.begin, |(slot, _)| slot.begin.min(split.begin));
        for (place, (slot, _)) in new.usual_times(split.day).clone() {
            let occurrence = Occurrence { day: split.day, place };
            let is_early = slot.begin < first || !split.covers(occurrence);
            let is_left_out =
                old.plan.exceptions.get(&occurrence).is_some_and(|it| it.is_omitted && !it.is_before_split);
            if is_early && !is_left_out && old.flight(occurrence).is_none() {
                let omitted = Exception { is_omitted: true, is_before_split: true, ..Exception::default() };
                self.exceptions.insert(occurrence, omitted);
            }
        }
    }

    /// A plan with no end always has the first flight of an edit stored, however far off.
    fn stored_until(&self, split: Option<&Split>, now: Timestamp) -> Option<Timestamp> {
        let Revision { trigger, zone, terms, .. } = &**self.revision();
        trigger.timetable(*zone, terms).ok().flatten().filter(|timetable| timetable.is_endless())?;
        let from = split.map_or(now, |split| split.begin.max(now));
        let first = trigger.schedule(*zone, terms, from).ok().and_then(|it| it.slots.first().map(|slot| slot.begin));
        [self.made_until, Some(now + STORED_AHEAD), first].into_iter().max()?
    }
}

fn picks(Revision { trigger, zone, terms, .. }: &Revision, day: NaiveDate) -> bool {
    trigger.timetable(*zone, terms).ok().flatten().is_some_and(|mut it| it.first_day_from(day) == Some(day))
}
