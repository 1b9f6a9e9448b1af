mod language;

use serde_json::{Value, json};
use sortie_api::{DockView, JobView, ListRoutes};
use sortie_plan::State;

use crate::rig::{DOCK, ROUTE, Site, immediate, timed_in, until};

const MEBIBYTE: usize = 1 << 20;

#[test]
fn a_bad_plan_is_refused_with_its_field_and_stores_nothing() {
    let site = Site::start();
    let timed = |day, time| json!({ "kind": "timed", "days": ["2090-03-01", day], "times": [time] });
    let conditional = |end, min_battery| json!({ "kind": "conditional", "days": ["2090-03-01"], "windows": [["09:00", end]], "min_battery": min_battery });
    let cases = [
        // field set, its value, field at fault
        ("name", json!("two\nlines"), "name"),
        ("dock", json!("NOSUCHDOCK"), "dock"),
        ("route", json!("no-such-route"), "route"),
        ("rth_altitude", json!(19), "rth_altitude"),
        ("rth_altitude", json!(1501), "rth_altitude"),
        ("rth_altitude", json!("high"), "rth_altitude"),
        ("positioning", json!("stars"), "positioning"),
        ("trigger", timed("2090-02-30", "09:00"), "trigger.days"),
        ("trigger", timed("2090-03-02", "24:00"), "trigger.times"),
        ("trigger", json!({ "kind": "timed", "days": [], "times": ["09:00"] }), "trigger.days"),
        ("trigger", timed_in(-3600), "trigger"),
        ("trigger", conditional("9 pm", 80), "trigger.windows"),
        ("trigger", conditional("10:00", 101), "trigger.min_battery"),
    ];
    for (key, value, field) in cases {
        let mut plan = site.plan_body(DOCK, timed_in(3600));
        plan[key] = value;
        for path in ["/v1/plans/preview", "/v1/plans"] {
            let refused = site.api().post::<Value>(path, &plan).unwrap_err();
            assert!((400..500).contains(&refused.status), "{plan}: {refused:?}");
            assert!(refused.error.field.as_ref().is_some_and(|named| named.starts_with(field)), "{plan}: {refused:?}");
        }
    }
    assert_eq!(site.api().get::<Vec<JobView>>("/v1/jobs").unwrap(), []);
}

#[test]
fn a_field_that_is_not_supported_is_refused_rather_than_ignored() {
    let site = Site::start();
    let cases = [
        // the object that gets the field, the field, its value
        ("", "limit", json!({ "max_wind_mps": 10 })),
        ("", "autoresume", json!({ "times": 1, "min_battery": 80 })),
        ("", "rth_altitud", json!(100)),
        ("/trigger", "repeats", json!({ "rrule": "FREQ=DAILY", "from": "2090-03-01" })),
        ("/trigger", "may_start_late", json!(10)),
    ];
    for (parent, field, value) in cases {
        let mut plan = site.plan_body(DOCK, timed_in(3600));
        plan.pointer_mut(parent).unwrap()[field] = value;
        let refused = site.api().post::<Value>("/v1/plans", &plan).unwrap_err();
        assert!((400..500).contains(&refused.status) && refused.error.message.contains(field), "{refused:?}");
    }
    assert_eq!(site.api().get::<Vec<JobView>>("/v1/jobs").unwrap(), []);
}

#[test]
fn a_bad_dock_or_route_is_refused_and_not_stored() {
    let site = Site::start();
    for (field, value) in [("zone", "Mars/Olympus"), ("sn", "A/#"), ("sn", DOCK), ("broker", "other")] {
        let mut dock = json!({ "sn": "YARD2", "name": "Yard", "broker": "site", "zone": "UTC" });
        dock[field] = json!(value);
        assert_eq!(site.api().post::<Value>("/v1/docks", &dock).unwrap_err().error.field.as_deref(), Some(field));
    }
    assert_eq!(site.api().get::<Vec<DockView>>("/v1/docks").unwrap().len(), 1);

    for file in [b"", b"not a route".as_slice(), &ROUTE[..ROUTE.len() / 2]] {
        let refused = site.api().post_bytes::<Value>("/v1/routes?name=Bad", "application/octet-stream", file);
        assert!((400..500).contains(&refused.unwrap_err().status));
    }
    assert_eq!(site.api().call(ListRoutes {}).unwrap(), [site.route]);
}

fn ask_as_dock(site: &Site, tid: &str) {
    let question = json!({ "tid": tid, "bid": tid, "timestamp": 0, "method": "flight_areas_get", "data": null });
    site.wire.publish(&format!("thing/product/{DOCK}/requests"), question.to_string());
}

#[test]
fn junk_of_up_to_a_mebibyte_does_not_drop_the_link() {
    let site = Site::start();
    let junk = [
        Vec::new(),
        vec![0xff; MEBIBYTE],
        vec![b'['; MEBIBYTE],
        br#"{"tid": 1, "method": "flighttask_progress", "data": [null]}"#.to_vec(),
        br#"{"tid": "a", "bid": "b", "method": "from_a_later_firmware", "data": {}}"#.to_vec(),
    ];
    for topic in ["osd", "events", "services_reply"] {
        for payload in &junk {
            site.wire.publish(&format!("thing/product/{DOCK}/{topic}"), payload.as_slice());
        }
    }
    // Asked once and queued behind the junk, so it would be lost with the connection.
    ask_as_dock(&site, "after-the-junk");
    until("the answer", || site.wire.has_answer_to("after-the-junk"));
}

#[test]
fn the_link_recovers_from_a_larger_message() {
    let site = Site::start();
    site.wire.publish(&format!("thing/product/{DOCK}/osd"), vec![b'x'; 5 * MEBIBYTE]);
    until("an answer", || {
        ask_as_dock(&site, "after-the-giant");
        site.wire.has_answer_to("after-the-giant")
    });
    until("the dock to be online", || site.api().dock(DOCK).online);
    site.api().job_in(site.plan(immediate()).id, State::Succeeded);
}
