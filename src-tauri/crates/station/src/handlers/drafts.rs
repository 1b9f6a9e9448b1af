//! Checks a plan that is asked for, and finds what it would run into.

use chrono::TimeDelta;
use serde_json::json;
use sortie_api::*;
use sortie_engine::{Engine, NewPlan, Replaced};
use sortie_plan::{
    AutoResume, ConflictKind, Course, Dock, FREE_SLOT_REACH, FlightOptions, Plan, PlanId, Readings, Refusal, Serial,
    Site, Terms, Timestamp, Trigger, checked_instant, checked_name, in_range, resting_battery,
};
use sortie_store::JobFilter;
use sortie_zone::Tz;

use super::routes;
use crate::{
    Station,
    bookings::{self, Diary, Holder},
    checks::{self, PlanCheck},
    failure::{Failure, Result},
    readers::off_thread,
    views::warning,
};

const USUAL_BEFORE_MIN: u32 = 5;
const CONFLICTS_EXPLAINED: usize = 50;

pub(super) struct Draft {
    pub new: NewPlan,
    pub pace: Pace,
    pub check: PlanCheck,
    dock: Dock,
    readings: Readings,
}

pub(super) async fn draft(station: &Station, request: CreatePlan) -> Result<Draft> {
    let steps = super::steps::checked(station, &request).await?;
    let CreatePlan {
        name, dock, route, trigger, rth_altitude, positioning, limits, auto_resume, replaces, accept, ..
    } = request;
    let before_min = in_range("before_min", request.before_min.unwrap_or(USUAL_BEFORE_MIN).into(), 1..=720)?;
    let name = checked_name(&name)?;
    let (limits, auto_resume) =
        (limits.unwrap_or_default().checked()?, auto_resume.map(AutoResume::checked).transpose()?);
    let replaces = match replaces {
        None => None,
        Some(Scope::Job { job }) => Some(Replaced::Job(job)),
        Some(Scope::Plan { plan }) => Some(Replaced::Plan { id: plan, from: None }),
        Some(Scope::Following { plan, from }) => {
            Some(Replaced::Plan { id: plan, from: Some(checked_instant("replaces", from)?) })
        }
    };
    let sn: Serial = dock.parse().map_err(|_| Failure::NoSuchDock { field: "dock", value: Refusal::quote(&dock) })?;
    let look_up = move |engine: &mut Engine, now| {
        let id = PlanId(engine.new_id(now));
        let (state, route) = (engine.known(&sn)?, routes::usable(engine.db(), &route)?);
        let pace = bookings::pace(route.duration_s, engine.db().learnt(&sn, &route.id)?);
        Ok((id, state.dock.clone(), state.readings.clone(), route, pace, now.wall))
    };
    let (id, dock, readings, route, pace, created) = station.engine.call(look_up).await?;
    let options =
        FlightOptions::new(rth_altitude.unwrap_or(route.rth_altitude_m.into()), positioning.unwrap_or_default())?;
    let site = site_of(&readings).unwrap_or(route.start);
    let mut terms = Terms { limits, site, flight_s: pace.flight_s, auto_resume, ..Terms::default() };
    (terms.before_s, terms.has_after) =
        ((!steps.before.is_empty()).then_some(60 * before_min), !steps.after.is_empty());
    let zone = dock.zone;
    let not_before = match replaces {
        Some(Replaced::Plan { id, from: Some(from) }) => Some(start_after_split(station, id, from, zone).await?),
        _ => None,
    };
    let expand = move || Ok((trigger.schedule(zone, &terms, created, not_before)?, trigger));
    let (schedule, trigger) = off_thread(expand).await?;
    let flies_again = matches!(&trigger, Trigger::Conditional(trigger) if trigger.again_when_charged == Some(true));
    terms.again = flies_again.then_some(schedule.launch);
    let course = Course { zone, starts: not_before, made_until: schedule.until, ..Course::default() };
    let accepted = accepted_before(station, replaces).await?;
    let mut plan = Plan {
        id,
        name,
        dock: dock.sn.clone(),
        route: route.id,
        trigger,
        options,
        terms,
        steps,
        course,
        created,
        accepted,
    };
    let check = checks::of_plan(station, &plan).await?;
    if let Some(accept) = accept {
        plan.accepted.splice(..0, checks::acceptances(station, &check, accept)?);
    }
    let mut new = NewPlan { plan, schedule, replaces };
    let new = station.engine.call(move |engine, now| Ok(engine.vet(&mut new, now).map(|()| new)?)).await?;
    Ok(Draft { new, pace, check, dock, readings })
}

/// An edit keeps them. Each holds only for the same route, dock and danger.
async fn accepted_before(station: &Station, replaces: Option<Replaced>) -> Result<Vec<sortie_plan::Acceptance>> {
    let read = move |db: &sortie_store::Db| {
        let plan = match replaces {
            Some(Replaced::Job(job)) => db.job(job)?.map(|stored| stored.job.plan),
            Some(Replaced::Plan { id, .. }) => Some(id),
            None => None,
        };
        Ok(plan.map(|plan| db.plan(plan)).transpose()?.flatten().map(|plan| plan.accepted).unwrap_or_default())
    };
    station.readers.read(read).await
}

async fn start_after_split(station: &Station, plan: PlanId, split: Timestamp, zone: Tz) -> Result<Timestamp> {
    let (from, to) = (Some(split - TimeDelta::days(2)), Some(split));
    let filter = JobFilter { plan: Some(plan), from, to, ..JobFilter::default() };
    let before = station.readers.read(move |db| db.list_jobs(&filter)).await?.pop();
    Ok(Course::start_of_successor(zone, split, before.map(|listing| listing.job.begin)))
}

pub(super) fn site_of(readings: &Readings) -> Option<Site> {
    Some(Site { latitude: readings.latitude?, longitude: readings.longitude? })
}

impl Draft {
    pub async fn outlook(&self, station: &Station) -> Result<(Vec<Warning>, Vec<Conflict>)> {
        let NewPlan { plan, schedule, replaces } = &self.new;
        let resting =
            resting_battery(schedule.launch, &self.readings).map(|concern| super::readiness::view(&concern, &[]));
        let mut warnings = Vec::from_iter(resting.map(|ConcernView { code, message, .. }| Warning { code, message }));
        warnings.extend(self.check.warnings.iter().cloned());
        warnings.extend(checks::route_conflicts(station, &self.new, self.pace).await?);
        let (true, Some(first), Some(last)) =
            (bookings::has_fixed_time(schedule.launch), schedule.slots.first(), schedule.slots.last())
        else {
            return Ok((warnings, Vec::new()));
        };
        let own: Vec<_> = schedule.slots.iter().map(|slot| bookings::booking(slot.begin, self.pace)).collect();
        let too_close = own.windows(2).filter(|pair| pair[1].begin < pair[0].recharged);
        if let Some(gap) = too_close.map(|pair| pair[1].begin - pair[0].begin).min() {
            let needed = (self.pace.flight_s + self.pace.recharge_s).div_ceil(60);
            warnings.push(warning("outruns_charger", &json!({"gap": gap.num_minutes(), "needed": needed})));
        }
        let (dock, during, replaces, now) =
            (self.dock.clone(), first.begin..last.begin + FREE_SLOT_REACH, *replaces, plan.created);
        let judge = move |db: &_| {
            let mut diary = Diary::of(db, &dock.sn, &during)?;
            diary.0.retain(|(booking, holder)| !is_replaced(*holder, booking.begin, replaces));
            diary.0.extend(own.into_iter().map(|booking| (booking, Holder::Draft)));
            let judged = diary.judged(&dock);
            let found: Vec<_> = judged.conflicts().filter(|(_, holder, _)| *holder == Holder::Draft).collect();
            let summary = |(kind, code)| {
                let places: Vec<_> = found.iter().filter(|found| found.2 == kind).map(|found| found.0).collect();
                let first = judged.begin_at(*places.first()?).with_timezone(&dock.zone).format("%F %R").to_string();
                Some(warning(code, &json!({"count": places.len(), "first": first})))
            };
            let kinds = [
                (ConflictKind::Overlap, "overlap"),
                (ConflictKind::ShortTurnaround, "short_turnaround"),
                (ConflictKind::Blackout, "blackout"),
            ];
            let explain = |&(place, _, kind): &_| judged.explain(place, kind, &dock, now);
            let explained: Vec<_> = found.iter().take(CONFLICTS_EXPLAINED).map(explain).collect();
            Ok((kinds.into_iter().filter_map(summary).collect::<Vec<_>>(), explained))
        };
        let (summaries, conflicts) = station.readers.read(judge).await?;
        Ok(([summaries, warnings].concat(), conflicts))
    }
}

fn is_replaced(holder: Holder, begin: Timestamp, replaces: Option<Replaced>) -> bool {
    match (holder, replaces) {
        (Holder::Job { id, .. }, Some(Replaced::Job(job))) => id == job,
        (Holder::Job { plan, is_waiting: true, .. } | Holder::Later { plan }, Some(Replaced::Plan { id, from })) => {
            plan == id && from.is_none_or(|from| begin >= from)
        }
        _ => false,
    }
}
