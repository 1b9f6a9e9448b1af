//! How real docks report a flight, and one that breaks off.

use std::time::Duration;

use serde_json::{Value, json};
use sortie_api::{JobView, PlanCreated};
use sortie_plan::{Action, FlightPhase, State};
use sortie_sim::Outcome;

use super::{HOUR_S, act, follow_up, hear_the_dock, job_in_phase, let_flights_take};
use crate::rig::{DOCK, Site, immediate, listeners::Server, open_window, until};

const SENT_HOME: u32 = 322_283;
const LOW_BATTERY: u32 = 321_773;
const STRONG_WIND: u32 = 321_784;
const TOO_LITTLE_CHARGE: u32 = 316_009;

fn fly_with(site: &Site, options: Value) -> JobView {
    let mut plan = site.plan_body(DOCK, immediate());
    plan.as_object_mut().unwrap().extend(options.as_object().unwrap().clone());
    site.api().post::<PlanCreated>("/v1/plans", &plan).unwrap().jobs.remove(0)
}

fn auto_resume() -> Value {
    json!({"times": 1, "min_battery": 80})
}

#[test]
fn a_job_is_preparing_until_take_off_and_its_percent_follows_the_route() {
    let site = Site::start();
    site.dock.change(|dock| dock.preparation_duration = Duration::from_secs(600));
    let_flights_take(&site, 6_000);
    let id = site.plan(immediate()).id;
    job_in_phase(&site, id, FlightPhase::Preparing);
    hear_the_dock(&site);
    assert_eq!(job_in_phase(&site, id, FlightPhase::Preparing).state, State::Launching);

    site.dock.change(|dock| dock.preparation_duration = Duration::ZERO);
    let climbing = job_in_phase(&site, id, FlightPhase::Flying);
    assert!(climbing.state == State::Flying && climbing.percent < Some(10), "{climbing:?}");
    let_flights_take(&site, 30);
    until("the middle of the route", || site.api().job(id).percent.is_some_and(|percent| (20..80).contains(&percent)));
    let_flights_take(&site, 1);
    assert_eq!(site.api().job_in(id, State::Succeeded).phase, None);
}

#[test]
fn a_flight_that_is_sent_home_is_partial_and_never_offers_resume_on_the_way() {
    let (mut site, server) = (Site::start(), Server::web(None));
    let_flights_take(&site, 6_000);
    let step = |path: &str, state: &str| json!({"type": "http", "url": server.url(path), "only_on": [state]});
    let after = json!([step("/failed", "failed"), step("/partial", "partial")]);
    let id =
        site.api().job_in(fly_with(&site, json!({"after": after, "auto_resume": auto_resume()})).id, State::Flying).id;

    act(&site, id, "return-home").unwrap();
    for is_restarted in [false, true] {
        site = if is_restarted { site.after_a_kill() } else { site };
        hear_the_dock(&site);
        let job = job_in_phase(&site, id, FlightPhase::Returning);
        assert!(job.state == State::Flying && !job.actions.contains(&Action::Resume), "{job:?}");
        assert!(act(&site, id, "resume").is_err());
    }

    let_flights_take(&site, 1);
    assert_eq!(site.api().job_in(id, State::Partial).code, Some(SENT_HOME));
    assert_eq!(server.at_least(1)[0].target, "POST /partial");
    assert_eq!(site.api().job(id).followed_by, None, "a person sent it home");
    assert!(!site.api().states_of(id).contains(&State::Paused));
}

#[test]
fn a_flight_that_turns_back_for_its_battery_resumes_once_charged() {
    let site = Site::start();
    site.dock.change(|dock| dock.outcomes.push(Outcome::LowBattery));
    let first = site.api().job_in(fly_with(&site, json!({"auto_resume": auto_resume()})).id, State::Partial);
    assert_eq!(first.code, Some(LOW_BATTERY));

    let second = site.api().job_in(follow_up(&site, first.id), State::Prepared);
    let break_point = &site.wire.command("flighttask_prepare", second.id)["break_point"];
    assert!(break_point["index"].as_u64() > Some(0) && break_point["wayline_id"] == 0, "{break_point}");
    assert_eq!((second.part, site.wire.executes(second.id)), (2, 0));

    site.dock.set_battery(90.0);
    site.api().job_in(second.id, State::Succeeded);
    assert_eq!((site.wire.executes(first.id), site.wire.executes(second.id)), (1, 1));
}

#[test]
fn a_flight_that_turns_back_for_wind_resumes() {
    let site = Site::start();
    site.dock.change(|dock| dock.outcomes.push(Outcome::Failed(STRONG_WIND)));
    let first = site.api().job_in(fly_with(&site, json!({"auto_resume": auto_resume()})).id, State::Partial);
    assert_eq!(first.code, Some(STRONG_WIND));
    assert_eq!(site.api().job_in(follow_up(&site, first.id), State::Succeeded).part, 2);
}

#[test]
fn a_passing_failure_before_take_off_is_retried_within_the_window() {
    let site = Site::start();
    site.dock.change(|dock| dock.outcomes.push(Outcome::FailedOnGround(TOO_LITTLE_CHARGE)));
    let first = site.api().job_in(site.plan(open_window(HOUR_S, 80)).id, State::Failed);
    assert_eq!(first.code, Some(TOO_LITTLE_CHARGE));
    assert!(!site.api().states_of(first.id).contains(&State::Flying));

    let retry = site.api().job_in(follow_up(&site, first.id), State::Succeeded);
    assert_eq!((retry.attempt, retry.part), (2, 1));
    assert_eq!(site.wire.command("flighttask_prepare", retry.id)["break_point"], Value::Null);
}
