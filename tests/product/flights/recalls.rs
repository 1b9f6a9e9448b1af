//! Stopping a job whose dock has its execute, while the aircraft is still on the ground.

use std::time::Duration;

use serde_json::{Value, json};
use sortie_plan::{FlightPhase, JobId, State};
use sortie_sim::Model;

use super::{act, hear_the_dock, job_in_phase, let_flights_take, received};
use crate::rig::{DOCK, Site, immediate, until};

/// The dock prepares until the test lets it take off, and the flight then lasts until the test shortens it.
fn preparing(site: &Site) -> JobId {
    site.dock.change(|dock| dock.preparation_duration = Duration::from_secs(600));
    let_flights_take(site, 6_000);
    let id = site.plan(immediate()).id;
    until("the execute", || received(site, "flighttask_execute") == 1);
    hear_the_dock(site);
    job_in_phase(site, id, FlightPhase::Preparing).id
}

fn takes_off_and_is_sent_home(site: &Site, id: JobId) {
    let on_the_ground = received(site, "return_home");
    site.dock.change(|dock| dock.preparation_duration = Duration::ZERO);
    until("a recall in the air", || received(site, "return_home") > on_the_ground);
    job_in_phase(site, id, FlightPhase::Returning);
    hear_the_dock(site);
    let_flights_take(site, 1);
    site.api().job_in(id, State::Partial);
}

#[test]
fn a_recall_that_was_accepted_on_the_ground_holds_after_take_off_and_a_restart() {
    let site = Site::start();
    let id = preparing(&site);
    act(&site, id, "return-home").unwrap();
    hear_the_dock(&site);
    let site = site.after_a_kill();
    hear_the_dock(&site);
    takes_off_and_is_sent_home(&site, id);
    assert_eq!(received(&site, "flight_setup_abort"), 0, "a Dock 2 does not know it");
}

#[test]
fn ground_all_recalls_an_aircraft_that_takes_off_afterwards() {
    let site = Site::start();
    let id = preparing(&site);
    site.api().post::<Value>("/v1/grounding", &json!({"grounded": true, "recall": true})).unwrap();
    hear_the_dock(&site);
    takes_off_and_is_sent_home(&site, id);
}

#[test]
fn a_dock_1_that_is_preparing_is_stopped_on_the_ground() {
    let site = Site::start();
    site.dock.change(|dock| dock.model = Model::Dock1);
    site.dock.reboot();
    until("a Dock 1", || site.api().dock(DOCK).model.as_deref() == Some("DJI Dock"));
    // A dock names its model only as it connects or switches its aircraft, so a station must remember it.
    let site = site.after_a_kill();
    let id = preparing(&site);

    act(&site, id, "return-home").unwrap();
    site.api().job_in(id, State::Canceled);
    assert_eq!(received(&site, "flight_setup_abort"), 1);
    assert!(!site.api().states_of(id).contains(&State::Flying));
}
