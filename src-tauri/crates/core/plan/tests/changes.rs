//! What an edit of a plan does to a job that an earlier job led to.
#![cfg(test)]

use std::sync::Arc;

use chrono::TimeDelta;
use serde_json::json;
use sortie_plan::{
    Cause, Edit, EditScope, Job, JobId, JobUpdate, Launch, NewPlan, Plan, PlanId, Recurrence, Revision, RevisionId,
    RouteId, Slot, Timestamp,
};
use uuid::Uuid;

const WHEN_CHARGED: Launch = Launch::Conditional { min_battery: 50, min_storage_mb: None };

fn at(time: &str) -> Timestamp {
    format!("2027-03-01T{time}:00Z").parse().unwrap()
}

/// A flight at 09:00, its plan and its job.
fn timed(may_start_late_min: Option<u32>) -> (Plan, Job) {
    let trigger =
        json!({"kind": "timed", "days": ["2027-03-01"], "times": ["09:00"], "may_start_late_min": may_start_late_min});
    let (trigger, dock) = (serde_json::from_value(trigger).unwrap(), "DOCK".parse().unwrap());
    let revision =
        Revision::new(PlanId(Uuid::from_u128(1)), "Survey".into(), dock, RouteId::default(), trigger, at("08:00"));
    let NewPlan { plan, flights, .. } = NewPlan::new(revision, at("08:00")).unwrap();
    (plan, Job::of_flight(JobId(Uuid::from_u128(2)), &flights[0]))
}

fn edited(plan: &Plan, change: impl FnOnce(&mut Revision)) -> Plan {
    let mut wanted = Revision { created: at("08:30"), ..(**plan.revision()).clone() };
    change(&mut wanted);
    let edit = Edit { scope: EditScope::Plan, wanted, skipped: Default::default() };
    plan.edited(&edit, &mut || RevisionId(Uuid::from_u128(3)), at("08:30")).unwrap().plan
}

fn update(plan: &Plan, job: &Job, own: &Arc<Revision>, now: &str) -> JobUpdate {
    Recurrence::of(plan).update_of(job, own, at(now))
}

#[test]
fn a_flight_that_a_dispatch_called_off_still_waits_for_its_battery() {
    for may_start_late_min in [None, Some(10)] {
        let (plan, first) = timed(may_start_late_min);
        let slot = Slot { begin: at("09:01"), end: Some(at("09:01") + TimeDelta::hours(2)) };
        let again = Job { continues: true, launch: WHEN_CHARGED, begin: slot.begin, end: slot.end, ..first };
        assert_eq!(update(&plan, &again, plan.revision(), "09:01"), JobUpdate::Keep);

        let higher = edited(&plan, |it| it.options.rth_altitude_m = 140);
        let JobUpdate::Replace(flight) = update(&higher, &again, plan.revision(), "09:01") else { panic!() };
        assert_eq!((flight.launch, flight.slot, flight.revision.options.rth_altitude_m), (WHEN_CHARGED, slot, 140));
    }
}

#[test]
fn a_job_whose_execute_never_left_is_cancelled_in_sight_if_its_new_time_has_passed() {
    let (plan, job) = timed(None);
    let earlier = edited(&plan, |it| {
        it.trigger =
            serde_json::from_value(json!({"kind": "timed", "days": ["2027-03-01"], "times": ["08:45"]})).unwrap();
    });
    assert_eq!(update(&earlier, &job, plan.revision(), "09:00"), JobUpdate::Remove);
    let held_back = Job { cause: Cause::ExecuteNeverLeft, ..job };
    assert_eq!(update(&earlier, &held_back, plan.revision(), "09:00"), JobUpdate::Cancel);
}
