use std::time::Duration;

use chrono_tz::Tz;
use serde_json::json;
use sortie_api::*;
use sortie_engine::Engine;
use sortie_plan::{
    FlightOptions, Launch, Plan, PlanId, Refusal, Schedule, Serial, Timestamp, checked_name, overlapping,
    resting_battery,
};
use sortie_store::JobFilter;

use super::{Handle, docks, routes};
use crate::{
    Station,
    failure::{Failure, Result},
    readers::off_thread,
    views,
};

/// A slow computer's pace, to judge how long writing a plan's jobs may hold the engine.
const TIME_PER_JOB: Duration = Duration::from_micros(50);
/// No flight is longer, whatever its route's estimate says.
const LONGEST_FLIGHT: Duration = Duration::from_secs(2 * 60 * 60);

/// A plan that has passed every check.
struct Draft {
    plan: Plan,
    schedule: Schedule,
    warnings: Vec<Warning>,
}

impl Handle for PreviewPlan {
    async fn handle(self, station: &Station) -> Result<PlanPreview> {
        // A preview is asked for while the form is still being filled in.
        let name = if self.0.name.trim().is_empty() { "preview".into() } else { self.0.name };
        let Draft { plan, schedule, warnings } = draft(station, CreatePlan { name, ..self.0 }).await?;
        station.engine.call(move |engine, now| Ok(engine.check_launch(&plan.dock, schedule.launch, now)?)).await?;
        Ok(PlanPreview { jobs: schedule.slots, skipped: schedule.skipped, warnings })
    }
}

impl Handle for CreatePlan {
    async fn handle(self, station: &Station) -> Result<PlanCreated> {
        let Draft { plan, schedule, warnings } = draft(station, self).await?;
        let (id, span) = (plan.id, TIME_PER_JOB * schedule.slots.len() as u32);
        let create = move |engine: &mut Engine, now| {
            routes::usable(engine.db(), &plan.route)?;
            engine.create_plan(&plan, &schedule, now)?;
            Ok(schedule.skipped)
        };
        let skipped = station.engine.call_between_launches(span, create).await?;
        let jobs = views::jobs(station, JobFilter { plan: Some(id), ..JobFilter::default() }).await?;
        Ok(PlanCreated { id, jobs, skipped, warnings })
    }
}

impl Handle for GetPlan {
    async fn handle(self, station: &Station) -> Result<PlanView> {
        let waiting = JobFilter { plan: Some(self.id), waiting: true, ..JobFilter::default() };
        let (plan, future_jobs) =
            station.readers.read(move |db| Ok((db.plan(self.id)?, db.count_jobs(&waiting)?))).await?;
        let Plan { id, name, dock, route, trigger, options, created } = plan.ok_or(Failure::NoSuchPlan)?;
        let FlightOptions { rth_altitude_m: rth_altitude, positioning } = options;
        Ok(PlanView { id, name, dock, route, trigger, rth_altitude, positioning, created, future_jobs })
    }
}

impl Handle for CancelPlan {
    async fn handle(self, station: &Station) -> Result<PlanCanceled> {
        // Never made to wait for a gap: the launch that it would wait for may be one of its own.
        let cancel = move |engine: &mut Engine, now| {
            engine.db().plan(self.id)?.ok_or(Failure::NoSuchPlan)?;
            Ok(engine.cancel_plan(self.id, now)?)
        };
        let tally = station.engine.call(cancel).await?;
        Ok(PlanCanceled { canceled: tally.canceled, under_way: tally.under_way })
    }
}

async fn draft(station: &Station, request: CreatePlan) -> Result<Draft> {
    let CreatePlan { name, dock, route, trigger, rth_altitude, positioning } = request;
    let name = checked_name(&name)?;
    let sn: Serial = dock.parse().map_err(|_| Failure::NoSuchDock { field: "dock", value: Refusal::quote(&dock) })?;
    let look_up = move |engine: &mut Engine, now| {
        let id = PlanId(engine.new_id(now));
        let state = docks::known(engine, &sn)?;
        Ok((id, state.dock.clone(), state.readings.clone(), routes::usable(engine.db(), &route)?, now.wall))
    };
    let (id, dock, readings, route, created) = station.engine.call(look_up).await?;
    let options =
        FlightOptions::new(rth_altitude.unwrap_or(route.rth_altitude_m.into()), positioning.unwrap_or_default())?;
    let plan = Plan { id, name, dock: dock.sn, route: route.id, trigger, options, created };
    let (schedule, plan) = off_thread(move || Ok((plan.trigger.schedule(dock.zone, created)?, plan))).await?;
    let mut warnings = Vec::from_iter(overlap_warning(station, &plan, &schedule, route.duration_s, dock.zone).await?);
    let resting = resting_battery(schedule.launch, &readings).as_ref().map(super::readiness::view);
    warnings.extend(resting.map(|ConcernView { code, message, .. }| Warning { code, message }));
    Ok(Draft { plan, schedule, warnings })
}

/// A conditional job waits for its dock, so only jobs with a fixed time can collide.
async fn overlap_warning(
    station: &Station,
    plan: &Plan,
    schedule: &Schedule,
    duration_s: f64,
    zone: Tz,
) -> Result<Option<Warning>> {
    let has_fixed_time = |launch| !matches!(launch, Launch::Conditional { .. });
    let (true, Some(first), Some(last)) =
        (has_fixed_time(schedule.launch), schedule.slots.first(), schedule.slots.last())
    else {
        return Ok(None);
    };
    let filter = JobFilter {
        dock: Some(plan.dock.clone()),
        from: Some(first.begin - LONGEST_FLIGHT),
        to: Some(last.begin + LONGEST_FLIGHT),
        open: true,
        ..JobFilter::default()
    };
    let flight = |begin: Timestamp, duration_s: f64| {
        begin..begin + Duration::try_from_secs_f64(duration_s).unwrap_or(LONGEST_FLIGHT).min(LONGEST_FLIGHT)
    };
    let others = station.readers.read(move |db| db.list_jobs(&filter)).await?;
    let existing = others.iter().filter_map(|other| {
        let job = &other.job;
        let begin = job.launched.or(has_fixed_time(job.launch).then_some(job.begin));
        begin.filter(|_| !job.state.is_result()).map(|begin| flight(begin, other.duration_s))
    });
    let new: Vec<_> = schedule.slots.iter().map(|slot| flight(slot.begin, duration_s)).collect();
    let clashes = overlapping(&new, &existing.collect::<Vec<_>>());
    Ok(clashes.first().map(|first| {
        let values = json!({"count": clashes.len(), "first": first.with_timezone(&zone).format("%F %R").to_string()});
        super::station::warning("overlap", &values)
    }))
}
