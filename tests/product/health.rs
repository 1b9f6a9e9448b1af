use rustix::process::Signal;
use serde_json::{Value, json};
use sortie_api::{GetReadiness, ListReadiness, PlanCreated, RouteView, Verdict};
use sortie_plan::{BatteryMode, Cover, Rtk};

use crate::rig::{Caller, Listener, Mosquitto, ROUTE, Station, Wire, timed_in, until};

#[test]
fn readiness_follows_what_the_dock_reports() {
    let station = Station::start();
    let (api, access) = (&station.api, station.api.add_built_in_dock("GATE"));
    let route: RouteView = api.post_bytes("/v1/routes?name=Fence", "application/octet-stream", ROUTE).unwrap();
    let plan = |trigger: Value| {
        let body = json!({ "name": "Fence", "dock": "GATE", "route": route.id, "trigger": trigger });
        api.post::<PlanCreated>("/v1/plans", &body).unwrap()
    };
    let id = plan(timed_in(3 * 86_400)).jobs[0].id;
    let judged = || {
        let readiness = api.call(GetReadiness { id }).unwrap();
        (readiness.verdict, readiness.concerns.into_iter().map(|concern| concern.code).collect::<Vec<_>>().join(" "))
    };
    assert_eq!(judged(), (Verdict::NoGo, "dock_offline".into()));

    let dock = Caller::log_in(&access).unwrap();
    let mut well = json!({
        "mode_code": 0, "drone_in_dock": 1, "cover_state": 0, "emergency_stop_state": 0, "battery_store_mode": 1,
        "position_state": { "is_fixed": 2, "rtk_number": 25 }, "drone_charge_state": { "capacity_percent": 57 },
        "wind_speed": 3, "rainfall": 0, "storage": { "total": 80_000_000, "used": 0 },
    });
    until("a dock with no position to be in doubt", || {
        dock.send("osd", "", well.clone());
        judged() == (Verdict::Doubtful, "waiting".into())
    });
    (well["latitude"], well["longitude"], well["height"]) = (json!(47.3977), json!(8.5456), json!(455));
    let cases = [
        (json!({}), Verdict::Go, ""),
        (json!({ "emergency_stop_state": 1, "rainfall": 3 }), Verdict::NoGo, "emergency_stop raining"),
        (json!({ "cover_state": 3, "mode_code": 2 }), Verdict::NoGo, "not_idle cover_faulty"),
        (json!({ "drone_in_dock": 0 }), Verdict::NoGo, "aircraft_away"),
        (json!({ "drone_in_dock": 0, "mode_code": 4 }), Verdict::Go, ""),
        (json!({ "position_state": { "is_fixed": 1 }, "wind_speed": 13 }), Verdict::Doubtful, "no_rtk_fix strong_wind"),
        (json!({ "drone_charge_state": { "capacity_percent": 12 } }), Verdict::Doubtful, "low_battery"),
        (json!({ "storage": { "total": 80_000_000, "used": 79_000_000 } }), Verdict::Doubtful, "low_storage"),
        (json!({}), Verdict::Go, ""),
    ];
    for (change, verdict, concerns) in cases {
        let mut status = well.clone();
        status.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        until(&format!("{change} to give {concerns}"), || {
            dock.send("osd", "", status.clone());
            judged() == (verdict, concerns.into())
        });
    }
    let readings = api.dock("GATE").readings;
    let expected = (Some(Cover::Closed), Some(Rtk::Fixed), Some(BatteryMode::Schedule));
    assert_eq!((readings.cover, readings.rtk, readings.battery_mode), expected);
    assert_eq!(api.call(ListReadiness::default()).unwrap()[0].job.id, id);

    for (min_battery, is_warned) in [(54, false), (80, true)] {
        let window = json!({ "kind": "conditional", "days": ["2090-01-01"], "windows": [["09:00", "10:00"]], "min_battery": min_battery });
        assert_eq!(plan(window).warnings.iter().any(|warning| warning.code == "resting_battery"), is_warned);
    }
}

#[test]
fn alerts_come_and_go_with_the_docks_list_in_djis_words_if_those_are_there() {
    let stopped = Station::start().end_with(Signal::TERM);
    let texts = json!({ "dock_tip_0x1911000A": { "en": "The %dock_cover_index half sticks (%alarmid)" } });
    std::fs::write(stopped.data().join("hms.json"), texts.to_string()).unwrap();
    let station = stopped.restart();
    let site = Mosquitto::start(Listener::Tcp);
    station.api.call(site.settings("site")).unwrap();
    let dock = json!({ "sn": "GATE", "name": "Gate", "broker": "site", "zone": "UTC" });
    station.api.post::<Value>("/v1/docks", &dock).unwrap();
    let wire = Wire::tap(&site);
    let report = |list: &Value| {
        wire.publish("thing/product/GATE/events", json!({ "method": "hms", "data": { "list": list } }).to_string());
        station.api.dock("GATE").alerts
    };
    let list = json!([
        { "code": "0x16100083", "level": 0, "device_type": "0-91-0" },
        { "code": "0x1911000a", "level": 2, "device_type": "3-2-0", "args": { "sensor_index": 1 } },
    ]);
    until("two alerts", || report(&list).len() == 2);
    let alerts = report(&list);
    assert_eq!(alerts[0].text.as_deref(), Some("The right half sticks (0x1911000a)"));
    assert_eq!((alerts[1].of_aircraft, &alerts[1].text), (true, &None));
    until("the alerts to clear", || report(&json!([])).is_empty());
}
