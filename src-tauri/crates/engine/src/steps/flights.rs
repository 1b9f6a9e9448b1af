//! The flights that steps plan. Each is a conditional plan of its own, made in the commit of the step's record.

use std::time::Duration;

use serde_json::{Value, json};
use sortie_plan::{
    Cause, Conditional, Course, FlightOptions, Job, JobId, Launch, Now, Plan, PlanId, RouteId, Slot, State, Terms,
    Trigger, estimated_flight_s, limits,
};
use sortie_steps::{Fly, Steps, Trouble};
use sortie_store::JobFilter;

use crate::{Engine, EngineError, error::Result};

type Judged<T> = Result<std::result::Result<T, Trouble>>;

impl Engine {
    pub(super) fn plan_flight(&mut self, after: JobId, fly: &Fly, now: Now) -> Judged<Value> {
        let job = self.find(after, now)?.clone();
        // A retry or a resumed flight already does what is left to do.
        if !job.invites_another_flight() || job.state != State::Succeeded && self.is_followed(after)? {
            return Ok(Err(Trouble::NoFlightAfterThis));
        }
        // Counted from the job and not from now, so that a station that was off for a day launches nothing.
        let since = job.launched.unwrap_or(job.last_launch_time().min(job.ended.unwrap_or(job.begin)));
        let begin = now.wall.max(since) + limits::CALM;
        let end = since + Duration::from_secs(60 * u64::from(fly.within_min()));
        if end <= begin {
            return Ok(Err(Trouble::FlightTooLate { minutes: fly.within_min() }));
        }
        let parent = self.plan(job.plan)?;
        let Some(plan) = self.plan_after(&parent, fly, Slot { begin, end: Some(end) }, now)? else {
            return Ok(Err(Trouble::NoSuchDockOrRoute));
        };
        let launch = Launch::Conditional { min_battery: fly.min_battery(), min_storage_mb: None };
        let mut stored = self.new_job(plan.id, &plan.dock, launch, Slot { begin, end: Some(end) }, now);
        stored.job = Job { cause: Cause::StartedByStep { plan: parent.name }, terms: plan.terms, ..stored.job };
        let flight = describe(&stored.job);
        self.batch.plans.insert(plan.id, plan);
        self.stage_new(stored, now);
        Ok(Ok(flight))
    }

    fn plan_after(&mut self, parent: &Plan, fly: &Fly, slot: Slot, now: Now) -> Result<Option<Plan>> {
        let id = PlanId(self.new_id(now));
        let sn = fly.dock.as_ref().map_or(Some(parent.dock.clone()), |sn| sn.parse().ok());
        let route =
            self.db.route(&fly.route.clone().map_or(parent.route.clone(), RouteId))?.filter(|route| !route.removed);
        let (Some(state), Some(route)) = (sn.and_then(|sn| self.own(&sn).ok()), route) else { return Ok(None) };
        let (dock, zone) = (state.dock.sn.clone(), state.dock.zone);
        let is_same_flight = route.id == parent.route && dock == parent.dock;
        let rth_altitude_m = match route.id == parent.route {
            true => parent.options.rth_altitude_m,
            false => route.rth_altitude_m,
        };
        let terms = Terms {
            limits: parent.terms.limits,
            site: if is_same_flight { parent.terms.site } else { route.start },
            flight_s: if is_same_flight { parent.terms.flight_s } else { estimated_flight_s(route.duration_s) },
            before_s: parent.terms.before_s,
            ..Terms::default()
        };
        let [begin, end] = [slot.begin, slot.end.unwrap_or(slot.begin)].map(|time| time.with_timezone(&zone));
        let trigger = Trigger::Conditional(Conditional {
            days: Some(vec![begin.format("%F").to_string()]),
            windows: vec![(begin.format("%T").to_string(), end.format("%T").to_string())],
            min_battery: fly.min_battery().into(),
            ..Conditional::default()
        });
        Ok(Some(Plan {
            id,
            name: if route.id == parent.route { parent.name.clone() } else { route.name },
            dock,
            route: route.id,
            trigger,
            options: FlightOptions { rth_altitude_m, ..parent.options },
            terms,
            // With none after it, every chain ends here.
            steps: Steps { before: parent.steps.before.clone(), after: Vec::new() },
            course: Course { zone, ..Course::default() },
            created: now.wall,
            accepted: parent.accepted.clone(),
        }))
    }

    pub(super) fn follow_flight(&mut self, after: JobId, flight: &mut Value, now: Now) -> Judged<bool> {
        if self.find(after, now)?.stop_asked {
            self.cancel_flight(flight, now)?;
        }
        let job = self.latest_job_of(plan_of(flight)?, now)?;
        *flight = describe(&job);
        Ok(match job.state {
            State::Succeeded => Ok(true),
            state if state.is_result() => Err(Trouble::FlightEnded {
                reason: sortie_words::cause_text(&job.cause),
                may_pass: job.invites_another_flight(),
            }),
            _ => Ok(false),
        })
    }

    pub(super) fn cancel_flight(&mut self, flight: &Value, now: Now) -> Result<()> {
        let Ok(plan) = plan_of(flight) else { return Ok(()) };
        let plan = self.present_plan(plan)?;
        if plan.course.ends.is_none() { self.stop_plan(plan.id, None, Cause::Canceled, now).map(drop) } else { Ok(()) }
    }

    /// What edits and new versions of its route have made of a plan.
    fn present_plan(&self, id: PlanId) -> Result<Plan> {
        let stored = self.db.present_plan(id)?;
        self.plan(stored.map_or(id, |plan| plan.id))
    }

    /// A retry or a move makes a new job of the same plan.
    fn latest_job_of(&mut self, plan: PlanId, now: Now) -> Result<Job> {
        let plan = self.present_plan(plan)?.id;
        let mut ids = self.db.job_ids(&JobFilter { plan: Some(plan), ..JobFilter::default() })?;
        ids.iter().try_for_each(|&id| self.fetch(id, now).map(drop))?;
        ids.extend(&self.batch.jobs);
        let jobs = ids.iter().filter_map(|id| self.jobs.get(id)).filter(|live| live.stored.job.plan == plan);
        jobs.max_by_key(|live| live.stored.number).map(|live| live.stored.job.clone()).ok_or(EngineError::NoSuchJob)
    }

    fn is_followed(&self, id: JobId) -> Result<bool> {
        let mut unsaved = self.batch.jobs.iter().filter_map(|&job| self.live_job(job));
        Ok(unsaved.any(|job| job.follows == Some(id))
            || self.db.job_listing(id)?.is_some_and(|listing| listing.followed_by.is_some()))
    }
}

fn describe(job: &Job) -> Value {
    json!({"job": job.id, "plan": job.plan, "state": job.state})
}

fn plan_of(flight: &Value) -> Result<PlanId> {
    flight["plan"].as_str().and_then(|id| id.parse().ok()).ok_or(EngineError::NoSuchPlan)
}
