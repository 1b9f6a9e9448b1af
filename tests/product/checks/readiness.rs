//! "Ready" is said only of a job that will launch.

use chrono::{TimeDelta, Utc};
use serde_json::{Value, json};
use sortie_api::*;
use sortie_plan::State;

use super::scene::*;
use crate::rig::{DOCK, Site, open_window, timed_in, until};

fn codes(ready: &Readiness) -> Vec<&str> {
    ready.concerns.iter().map(|concern| concern.code.as_str()).collect()
}

#[test]
fn a_window_that_waits_for_the_battery_is_not_ready_and_hides_no_later_job() {
    let site = Site::start();
    site.dock.set_battery(40.0);
    until("the battery's level", || site.api().dock(DOCK).readings.battery_percent == Some(40));
    let window = site.api().job_in(site.plan(open_window(3 * 3600, 80)).id, State::Prepared);
    let waiting = readiness(site.api(), window.id);
    assert!(waiting.verdict == Verdict::Doubtful && waiting.concerns[0].message.contains("battery"), "{waiting:?}");

    let blocked = plan(&site, timed_in(5 * 3600), json!({"route": draw(&site, 130.0, None)})).jobs.remove(0);
    site.plan(timed_in(30 * 3600));
    let [dock] = site.api().call(ListReadiness::default()).unwrap().try_into().unwrap();
    assert_eq!((dock.job.id, dock.verdict), (blocked.id, Verdict::NoGo));
    let day: Vec<_> = dock.day.iter().map(|job| (job.id, job.verdict)).collect();
    assert_eq!(day, [(window.id, Verdict::Doubtful), (blocked.id, Verdict::NoGo)]);
}

#[test]
fn an_overlap_is_not_ready() {
    let site = Site::start();
    let first = site.plan(timed_in(3600));
    assert_eq!(readiness(site.api(), first.id).verdict, Verdict::Go);
    let second = site.plan(timed_in(3630));
    let ready = readiness(site.api(), second.id);
    assert_eq!((ready.verdict, codes(&ready)), (Verdict::Doubtful, vec!["overlap"]));
    assert_eq!(site.api().call(ListReadiness::default()).unwrap()[0].verdict, Verdict::Doubtful);
}

#[test]
fn a_window_inside_a_blackout_or_the_night_will_not_go() {
    let site = Site::start();
    let change = |change: Value| ask::<Value>(site.api(), "UpdateDock", json!({"sn": DOCK, "change": change}));
    let day = (Utc::now() + TimeDelta::days(2)).date_naive();
    // Dark at the dock in every season.
    let night =
        site.plan(json!({"kind": "conditional", "days": [day], "windows": [["00:10", "01:10"]], "min_battery": 50}));
    let blackout =
        json!({"kind": "once", "name": "Crane", "from": format!("{day}T00:00:00"), "to": format!("{day}T02:00:00")});
    for rule in [json!({"blackouts": [blackout]}), json!({"limits": {"daylight_only": true}})] {
        change(json!({"blackouts": []}));
        assert_eq!(readiness(site.api(), night.id).verdict, Verdict::Go, "{rule}");
        change(rule);
        let ready = readiness(site.api(), night.id);
        assert_eq!((ready.verdict, codes(&ready)), (Verdict::NoGo, vec!["barred"]));
    }
}

#[test]
fn no_execute_leaves_for_a_pressed_emergency_stop() {
    let site = Site::start();
    site.dock.change(|dock| dock.emergency_stop = true);
    until("the emergency stop", || site.api().dock(DOCK).readings.emergency_stop == Some(true));
    let job = site.plan(timed_in(3600));
    let ready = readiness(site.api(), job.id);
    assert_eq!((ready.verdict, codes(&ready)), (Verdict::NoGo, vec!["emergency_stop"]));
    assert!(site.api().job_in(site.move_soon(job.id, 2).id, State::Missed).reason.contains("emergency stop"));
    assert_eq!(site.dock.executes().len(), 0);
}
