//! No-fly areas, from a file to a dock.

use std::f64::consts::TAU;

use serde_json::{Value, json};
use sortie_api::*;
use sortie_plan::State;

use crate::rig::{DOCK, Site, immediate, open_window, until, until_some};

/// A ring of so many corners, so many degrees north of the dock.
fn ring(north: f64, radius: f64, corners: u32) -> Vec<[f64; 2]> {
    let corner = |index| (TAU * f64::from(index) / f64::from(corners)).sin_cos();
    (0..corners).map(corner).map(|(sin, cos)| [8.5456 + radius * cos, 47.3977 + north + radius * sin]).collect()
}

fn zone(name: &str, restriction: &str, ring: Vec<[f64; 2]>) -> Value {
    json!({"name": name, "restriction": restriction, "geometry": [{
        "uomDimensions": "M", "lowerLimit": 0, "lowerVerticalReference": "AGL",
        "upperLimit": 120, "upperVerticalReference": "AGL",
        "horizontalProjection": {"type": "Polygon", "coordinates": [ring]},
    }]})
}

fn import(site: &Site, zones: &[Value]) -> Vec<AreaView> {
    let file = site.api().call(ReadShapeFile { file: json!({"features": zones}).to_string().into() }).unwrap();
    assert_eq!(file.left_out, [""; 0]);
    let areas = file.shapes.into_iter().map(|shape| NewArea { name: shape.name.unwrap(), airspace: shape.airspace });
    site.api().call(AddAreas { areas: areas.collect() }).unwrap()
}

fn reaches(site: &Site, state: AreaSync) -> DockAreas {
    until_some("the dock's areas", || site.api().call(ListDockAreas {}).unwrap().pop().filter(|it| it.state == state))
}

fn updates(site: &Site) -> usize {
    site.dock.commands().iter().filter(|command| command.method == "flight_areas_update").count()
}

#[test]
fn a_national_file_is_kept_whole_and_a_dock_gets_what_applies_near_it() {
    let site = Site::start();
    let far = |index| zone(&format!("Far {index}"), "PROHIBITED", ring(1.0 + f64::from(index) / 1e3, 0.01, 8));
    let mut zones = vec![
        zone("Airport", "PROHIBITED", ring(0.1, 0.05, 1_000)),
        zone("Town", "REQ_AUTHORISATION", ring(-0.1, 0.05, 8)),
        zone("Advice", "NO_RESTRICTION", ring(0.0, 3.0, 8)),
    ];
    zones.extend((3..2_000).map(far));
    let added = import(&site, &zones);
    let Airspace { points, ceiling, restriction, .. } = &added[0].airspace;
    assert_eq!((added.len(), points.len(), *restriction), (2_000, 1_000, Some(Restriction::Prohibited)));
    assert_eq!(*ceiling, Some(AreaHeight { metres: 120.0, above: AreaDatum::Ground }));

    assert!(reaches(&site, AreaSync::Current).message.ends_with(": 1."));
    let sent = site.dock.flight_areas();
    let points = sent[0]["geometry"]["coordinates"][0].as_array().unwrap().len();
    assert_eq!((sent.len(), &sent[0]["id"], points), (1, &json!(added[0].id), 255));
    site.api().job_in(site.plan(immediate()).id, State::Succeeded);

    import(&site, &[far(2_000)]);
    reaches(&site, AreaSync::Current);
    assert_eq!(updates(&site), 1, "a distant area troubles no dock");
    let site = site.after_a_kill();
    assert!(site.api().call(ListAreas {}).unwrap().starts_with(&added));

    import(&site, &[zone("Town", "CONDITIONAL", ring(0.0, 0.01, 8))]);
    let refused = site.api().post::<Value>("/v1/plans", &site.plan_body(DOCK, immediate())).unwrap_err();
    assert!(refused.error.message.contains("Town"), "{}", refused.error.message);
}

#[test]
fn a_file_with_nothing_to_read_says_what_it_holds() {
    let site = Site::start();
    let file = "<kml><NetworkLink><Link><href>https://maps.example/z.kml</href></Link></NetworkLink></kml>";
    let refused = site.api().call(ReadShapeFile { file: file.into() }).unwrap_err().error;
    assert!(refused.code == "shapes_none" && refused.message.contains("maps.example"), "{}", refused.message);
}

#[test]
fn a_dock_gets_its_areas_while_a_window_waits_for_the_battery() {
    let site = Site::start();
    site.dock.set_battery(60.0);
    until("the battery to be low", || site.api().dock(DOCK).readings.battery_percent == Some(60));
    let job = site.plan(open_window(20 * 3600, 95));
    site.api().job_in(job.id, State::Prepared);
    import(&site, &[zone("Airport", "PROHIBITED", ring(0.1, 0.05, 8))]);
    reaches(&site, AreaSync::Current);
    assert_eq!((site.dock.flight_areas().len(), site.wire.executes(job.id)), (1, 0));
}

#[test]
fn a_dock_keeps_other_softwares_areas_until_the_operator_agrees() {
    let site = Site::start();
    let data = json!({"status": "synchronized", "reason": 0, "file": {"name": "geofence_1.json", "checksum": "ab".repeat(32)}});
    let report = json!({
        "tid": "theirs", "bid": "theirs", "timestamp": 0, "need_reply": 1,
        "method": "flight_areas_sync_progress", "data": data,
    });
    site.wire.publish(&format!("thing/product/{DOCK}/events"), report.to_string());
    // Messages arrive in order, so the report is in once a later question has its answer.
    let question = json!({"tid": "later", "bid": "later", "timestamp": 0, "method": "offline_map_get", "data": null});
    site.wire.publish(&format!("thing/product/{DOCK}/requests"), question.to_string());
    until("the report to arrive", || site.wire.has_answer_to("later"));
    import(&site, &[zone("Airport", "PROHIBITED", ring(0.1, 0.05, 8))]);
    reaches(&site, AreaSync::Foreign);
    let notices = |site: &Site| site.api().notices().iter().filter(|it| it.title.contains("other software")).count();
    until("the notification", || notices(&site) == 1);

    let site = site.after_a_kill();
    reaches(&site, AreaSync::Foreign);
    site.api().job_in(site.fly_once_back().id, State::Succeeded);
    assert_eq!((updates(&site), site.dock.flight_areas().len(), notices(&site)), (0, 0, 1));

    site.api().call(ReplaceDockAreas { sn: DOCK.parse().unwrap() }).unwrap();
    reaches(&site, AreaSync::Current);
    assert_eq!(site.dock.flight_areas().len(), 1);
    import(&site, &[zone("Prison", "PROHIBITED", ring(-0.1, 0.05, 8))]);
    until("the next change, without a question", || site.dock.flight_areas().len() == 2);
}
