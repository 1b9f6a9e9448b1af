//! Watching over flights, and caring for docks.

mod alarms;
mod care;
mod grounding;
mod logs;

use std::time::Duration;

use sortie_api::{AuditOutcome, JobView, ListAudit, TelemetryView};
use sortie_plan::State;

use crate::rig::{DOCK, Site, immediate, until_some};

/// Also changes the pace of a flight that is under way.
fn let_flights_take(site: &Site, seconds: u64) {
    site.dock.change(|dock| dock.flight_duration = Duration::from_secs(seconds));
}

/// A flight that lasts until the test shortens it.
fn long_flight(site: &Site) -> JobView {
    let_flights_take(site, 600);
    site.api().job_in(site.plan(immediate()).id, State::Flying)
}

/// The details and outcome of each audit entry for this request, oldest first.
fn audited(site: &Site, request: &str) -> Vec<(String, AuditOutcome)> {
    let trail = site.api().call(ListAudit::default()).unwrap().into_iter().rev();
    trail.filter(|entry| entry.request == request).map(|entry| (entry.details, entry.outcome)).collect()
}

fn commands(site: &Site) -> Vec<String> {
    site.dock.commands().into_iter().map(|command| command.method).collect()
}

#[test]
fn telemetry_follows_the_aircraft_out_and_home() {
    let site = Site::start();
    let read = || site.api().get::<TelemetryView>(&format!("/v1/docks/{DOCK}/telemetry")).unwrap();
    assert_eq!(read(), TelemetryView { telemetry: Default::default(), age_s: None });

    let job = long_flight(&site);
    let_flights_take(&site, 20);
    let away =
        until_some("a fix on the route", || Some(read().telemetry).filter(|fix| fix.home_distance_m > Some(50.0)));
    assert!(away.height_m > Some(10.0) && away.speed_mps > Some(0.0) && away.heading_deg.is_some(), "{away:?}");
    assert!(away.battery_percent == Some(95) && (2.7..=3.3).contains(&away.wind_mps.unwrap()), "{away:?}");

    let_flights_take(&site, 1);
    site.api().job_in(job.id, State::Succeeded);
    let (landed, dock) = (read().telemetry, site.api().dock(DOCK).readings);
    assert_eq!((landed.position, landed.height_m), (dock.latitude.zip(dock.longitude), Some(0.0)));
    assert_ne!(landed.position, away.position);
}
