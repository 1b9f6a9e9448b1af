//! What real docks need in joining and uploading, with a dock played by hand.

use std::process::Command;

use serde_json::{Value, json};
use sortie_api::*;

use crate::rig::{Caller, Site, Station, sortie, until, until_some};

fn station_with_dock() -> (Station, Caller) {
    let station = Station::start();
    let dock = Caller::log_in(&station.api.add_built_in_dock("GATE")).unwrap();
    (station, dock)
}

fn stage(station: &Station, sn: &str, step: JoinStep) -> JoinStage {
    let stages = station.api.call(GetJoining { sn: sn.parse().unwrap() }).unwrap().stages;
    stages.into_iter().find(|stage| stage.step == step).unwrap()
}

fn doctor_finding(station: &Station, code: &str) -> Option<Value> {
    let output = sortie().args(["doctor", "--json", "--data"]).arg(station.data()).output().unwrap();
    serde_json::from_slice::<Vec<Value>>(&output.stdout).unwrap().into_iter().find(|finding| finding["code"] == code)
}

fn restart_notices(station: &Station) -> Vec<NoticeView> {
    station.api.notices().into_iter().filter(|notice| notice.title.starts_with("Restart Dock GATE")).collect()
}

#[test]
fn a_binding_is_answered_for_each_device() {
    let (station, dock) = station_with_dock();
    let OrganisationView { id, binding_code, .. } = station.api.call(GetOrganisation {}).unwrap();
    let typed = |sn: &str, code: &str| json!({ "sn": sn, "organization_id": id, "device_binding_code": code });
    for (aircraft_code, result) in [("wrong", 210_231), (binding_code.as_str(), 0)] {
        let devices = [typed("GATE", &binding_code), typed("AIR", aircraft_code)];
        let each = json!([{ "sn": "GATE", "err_code": 0 }, { "sn": "AIR", "err_code": result }]);
        let answer = dock.ask("airport_organization_bind", json!({ "bind_devices": devices }));
        assert_eq!(answer, json!({ "result": result, "output": { "err_infos": each } }));
    }
}

#[test]
fn credentials_last_five_minutes_longer_than_the_dock_is_told() {
    let (_station, dock) = station_with_dock();
    let asked_at = chrono::Utc::now().timestamp();
    let keys = dock.ask("storage_config_get", json!({ "module": 0 }))["output"]["credentials"].take();
    let real_end: i64 = keys["access_key_id"].as_str().unwrap().split('-').next().unwrap().parse().unwrap();
    assert_eq!(keys["expire"], 3300);
    assert!(real_end >= asked_at + 3600);
}

#[test]
fn uploads_under_an_old_prefix_are_refused_with_one_notice() {
    let (station, dock) = station_with_dock();
    let storage = dock.ask("storage_config_get", json!({ "module": 0 }))["output"].to_string();
    let script = "for n in range(5): assert refusal(s3.put_object, Key=f'old/{n}.JPG', Body=b'x') == 'AccessDenied'";
    let upload = Command::new("/usr/bin/python3").args(["-c", include_str!("s3_client.py"), &storage, script]).status();
    assert!(upload.unwrap().success());
    until("the notice", || !restart_notices(&station).is_empty());
    let [notice] = restart_notices(&station).try_into().unwrap();
    assert!(notice.body.contains("The files stay on the dock"), "{notice:?}");
}

#[test]
fn a_file_that_went_to_an_earlier_server_is_named_in_a_notice() {
    let (station, dock) = station_with_dock();
    for key in ["wayline/a.JPG", "wayline/b.JPG"] {
        dock.send("events", "file_upload_callback", json!({ "file": { "object_key": key } }));
    }
    until("the notice", || !restart_notices(&station).is_empty());
    let [notice] = restart_notices(&station).try_into().unwrap();
    assert!(notice.body.contains("reported wayline/"), "{notice:?}");
}

#[test]
fn an_uncalibrated_dock_stalls_with_advice_until_it_is_calibrated() {
    let (station, dock) = station_with_dock();
    for (mode, calibration, progress) in
        [(5, 1, JoinProgress::Stalled), (0, 1, JoinProgress::Done), (0, 0, JoinProgress::Stalled)]
    {
        let online = until_some("the stage", || {
            dock.send("osd", "", json!({ "mode_code": mode, "position_state": { "is_calibration": calibration } }));
            Some(stage(&station, "GATE", JoinStep::Online)).filter(|online| online.progress == progress)
        });
        let is_stalled = progress == JoinProgress::Stalled;
        assert_eq!(online.advice.is_some_and(|advice| advice.contains("calibrate")), is_stalled);
        assert_eq!(doctor_finding(&station, "docks_uncalibrated").is_some(), is_stalled);
    }
}

#[test]
fn old_firmware_is_named_while_the_time_is_on_a_spare_port() {
    let site = Site::start();
    let dock = json!({ "sn": "OLD", "name": "Old dock", "broker": "site", "zone": "UTC" });
    site.api().post::<DockView>("/v1/docks", &dock).unwrap();
    let port = site.api().call(GetNetwork {}).unwrap().time_port.unwrap();
    let advice_with = |firmware: &str| {
        let topology = json!({ "domain": 3, "type": 2, "sub_type": 0, "sub_devices": [] });
        let topology = json!({ "tid": "t", "bid": "b", "method": "update_topo", "data": topology });
        site.wire.publish("sys/product/OLD/status", topology.to_string());
        site.wire.publish("thing/product/OLD/state", json!({ "data": { "firmware_version": firmware } }).to_string());
        stage(&site.station, "OLD", JoinStep::ClockRight).advice.filter(|advice| advice.contains("10.01.16.04"))
    };
    let advice = until_some("the advice", || advice_with("09.02.0108"));
    assert!(advice.contains(&port.to_string()), "{advice}");
    assert_eq!(doctor_finding(&site.station, "docks_miss_time_port").unwrap()["fix"], advice);

    until("the advice to go", || advice_with("10.01.1607").is_none());
    assert_eq!(doctor_finding(&site.station, "docks_miss_time_port"), None);
}
