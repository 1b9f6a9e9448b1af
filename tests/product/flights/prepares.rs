//! Which jobs a dock is given, when, and with what `execute_time`. The simulated dock refuses an execute after that.

use chrono::{TimeDelta, Utc};
use serde_json::{Value, json};
use sortie_api::GetReadiness;
use sortie_plan::{JobId, State};
use sortie_sim::Refusal;

use super::{HOUR_S, NOT_PUBLISHED_BY_DJI, STARTING_UP, follow_up, hear_the_dock};
use crate::rig::{Site, immediate, sleep_until, timed_in, until};

const PREPARE: &str = "flighttask_prepare";

fn prepares(site: &Site, job: JobId) -> usize {
    site.wire.commands(PREPARE, job).len()
}

#[test]
fn the_retry_of_a_timed_job_comes_before_its_execute_time() {
    let site = Site::start();
    site.dock.change(|dock| dock.refusals.push(Refusal::new("flighttask_execute", STARTING_UP)));
    let mut trigger = timed_in(10);
    trigger["may_start_late_min"] = json!(5);
    let first = site.api().job_in(site.plan(trigger).id, State::Failed);
    assert_eq!(first.code, Some(STARTING_UP));
    site.api().job_in(follow_up(&site, first.id), State::Succeeded);
}

#[test]
fn a_late_start_comes_before_its_execute_time() {
    let site = Site::start();
    let ground = |grounded: bool| site.api().post::<Value>("/v1/grounding", &json!({"grounded": grounded})).unwrap();
    let mut trigger = timed_in(12);
    trigger["may_start_late_min"] = json!(5);
    let job = site.api().job_in(site.plan(trigger).id, State::Prepared);
    ground(true);
    sleep_until(job.begin + TimeDelta::seconds(40));
    ground(false);
    site.api().job_in(job.id, State::Succeeded);
}

#[test]
fn a_refused_prepare_is_offered_again_and_readiness_says_so() {
    let site = Site::start();
    site.dock.change(|dock| dock.refusals = vec![Refusal::new(PREPARE, NOT_PUBLISHED_BY_DJI); 100]);
    let id = site.plan(timed_in(HOUR_S / 2)).id;
    let is_concern = || {
        let concerns = site.api().call(GetReadiness { id }).unwrap().concerns;
        json!(concerns).to_string().contains(&NOT_PUBLISHED_BY_DJI.to_string())
    };
    until("Readiness to name the refusal", is_concern);
    assert_eq!(site.api().job(id).state, State::Planned);

    site.dock.change(|dock| dock.refusals.clear());
    site.api().job_in(id, State::Prepared);
    assert!(!is_concern());
}

#[test]
fn a_prepare_that_is_refused_until_the_jobs_time_fails_it_with_that_code() {
    let site = Site::start();
    site.dock.change(|dock| dock.refusals = vec![Refusal::new(PREPARE, NOT_PUBLISHED_BY_DJI); 100]);
    let job = site.api().job_in(site.plan(timed_in(25)).id, State::Failed);
    assert!(Utc::now() >= job.begin && prepares(&site, job.id) > 1, "{job:?}");
    assert_eq!((job.code, site.wire.executes(job.id)), (Some(NOT_PUBLISHED_BY_DJI), 0));
}

#[test]
fn only_the_nearest_jobs_are_prepared_and_only_a_reboot_has_them_prepared_again() {
    let site = Site::start();
    // The dock connected before it was added, so the first announcement that the station hears might be a reboot.
    site.api().job_in(site.plan(immediate()).id, State::Succeeded);
    hear_the_dock(&site);
    let jobs = [2, 3, 4, 5].map(|hours| site.plan(timed_in(hours * HOUR_S)).id);
    let counts = || jobs.map(|job| prepares(&site, job));
    site.api().job_in(jobs[1], State::Prepared);

    // A flight switches the aircraft on and off.
    site.api().job_in(site.plan(immediate()).id, State::Succeeded);
    hear_the_dock(&site);
    assert_eq!(counts(), [1, 1, 0, 0]);

    site.dock.reboot();
    until("the nearest jobs to be prepared again", || counts()[..2] == [2, 2]);
    hear_the_dock(&site);
    assert_eq!((counts(), site.api().job(jobs[2]).state), ([2, 2, 0, 0], State::Planned));
}
