//! What real docks need in joining and uploading, with a dock played by hand.

use std::process::Command;

use serde_json::json;
use sortie_api::*;

use crate::rig::{Caller, Station, until};

fn station_with_dock() -> (Station, Caller) {
    let station = Station::start();
    let dock = Caller::log_in(&station.api.add_built_in_dock("GATE")).unwrap();
    (station, dock)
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
