//! What a dock tells of itself and its aircraft is kept.

use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;
use sortie_api::{PlanCreated, RouteView};
use sortie_plan::State;

use super::{hear_the_dock, let_flights_take};
use crate::rig::{DOCK, Dock, ROUTE, Site, Station, immediate, until};

#[test]
fn a_docks_position_and_aircraft_are_kept_while_the_aircraft_is_off_and_over_a_restart() {
    let mut site = Site::start();
    site.dock.change(|dock| (dock.latitude, dock.longitude, dock.height_m) = (47.3975, 8.5451, 461.5));
    let facts = |site: &Site| {
        let dock = site.api().dock(DOCK);
        let known = dock.readings;
        json!([
            dock.model,
            known.latitude,
            known.longitude,
            known.height_m,
            known.aircraft_model,
            known.aircraft_variant
        ])
    };
    let expected = json!(["DJI Dock 2", 47.3975, 8.5451, 461.5, 91, 1]);
    site.api().job_in(site.plan(immediate()).id, State::Succeeded);
    hear_the_dock(&site);
    assert_eq!(facts(&site), expected, "with the aircraft off");

    site.dock.set_silent(true);
    site.station = site.station.end_with(Signal::KILL).restart();
    assert_eq!((site.api().dock(DOCK).online, facts(&site)), (false, expected.clone()), "with the dock offline");

    site.dock.set_silent(false);
    hear_the_dock(&site);
    assert_eq!(facts(&site), expected, "with the dock back");
}

#[test]
fn the_aircrafts_alerts_are_kept_beside_the_docks() {
    let site = Site::start();
    let alerts = || {
        let alerts = site.api().dock(DOCK).alerts.into_iter();
        let mut alerts: Vec<_> = alerts.map(|alert| (alert.code.to_lowercase(), alert.of_aircraft)).collect();
        alerts.sort();
        alerts
    };
    let (of_dock, of_aircraft) = (("0x19113414".to_owned(), false), ("0x1b030019".to_owned(), true));
    site.dock
        .change(|dock| (dock.alerts, dock.aircraft_alerts) = (vec![of_dock.0.clone()], vec![of_aircraft.0.clone()]));
    let_flights_take(&site, 600);
    site.api().job_in(site.plan(immediate()).id, State::Flying);
    until("both alerts", || alerts() == [of_dock.clone(), of_aircraft.clone()]);

    site.dock.change(|dock| dock.alerts.clear());
    until("the dock's empty list to leave the aircraft's", || alerts() == [of_aircraft.clone()]);
    site.dock.change(|dock| dock.aircraft_alerts.clear());
    until("the aircraft's to clear", || alerts().is_empty());
}

#[test]
fn the_built_in_broker_answers_an_aircraft_whose_dock_subscribed_as_it_connected() {
    let mut station = Station::start();
    let dock = Dock::on_built_in_broker(DOCK, station.api.add_built_in_dock(DOCK));
    dock.change(|dock| dock.flight_duration = Duration::from_secs(600));
    let route: RouteView = station.api.post_bytes("/v1/routes?name=Fence", "application/octet-stream", ROUTE).unwrap();
    until("the dock's status", || station.api.dock(DOCK).readings.mode.is_some());
    let plan = json!({"name": "Fence", "dock": DOCK, "route": route.id, "trigger": immediate()});
    let job = station.api.post::<PlanCreated>("/v1/plans", &plan).unwrap().jobs[0].id;
    station.api.job_in(job, State::Flying);
    until("an answer on the dock's first connection", || dock.answered_states() > 0);

    let stopped = station.end_with(Signal::KILL);
    let answered = dock.answered_states();
    station = stopped.restart();
    until("an answer after a restart", || dock.answered_states() > answered);
    assert!(station.api.dock(DOCK).online);
}
