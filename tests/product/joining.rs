use std::net::UdpSocket;

use chrono::Utc;
use rustix::process::Signal;
use serde_json::json;
use sortie_api::{GetJoining, JoinProgress, JoiningView, SetOrganisation};

use crate::rig::{Caller, Station, until};

fn joining(station: &Station) -> JoiningView {
    station.api.call(GetJoining { sn: "GATE".parse().unwrap() }).unwrap()
}

fn stall(station: &Station) -> String {
    let mut stalled = joining(station).stages.into_iter().filter(|stage| stage.progress == JoinProgress::Stalled);
    stalled.next().and_then(|stage| stage.advice).unwrap_or_default()
}

#[test]
fn a_dock_joins_stage_by_stage_and_each_slip_is_named() {
    let station = Station::start();
    let dock = Caller::log_in(&station.api.add_built_in_dock("GATE")).unwrap();
    assert_eq!(dock.ask("config", json!({}))["app_key"], "");
    assert!(stall(&station).contains("before they were entered"));

    let (app_id, app_key, app_license) = (Some("123".into()), Some("KEY-4f1".into()), Some(" LICE\nNCE-9 ".into()));
    let organisation = station.api.call(SetOrganisation { name: Some("Acme".into()), app_id, app_key, app_license });
    let organisation = organisation.unwrap();
    let config = dock.ask("config", json!({}));
    assert_eq!([&config["app_id"], &config["app_key"], &config["app_license"]], ["123", "KEY-4f1", "LICENCE-9"]);

    let is_bound = || {
        let answer = dock.ask("airport_bind_status", json!({ "devices": [{ "sn": "AIR" }, { "sn": "GATE" }] }));
        answer["output"]["bind_status"][1]["is_device_bind_organization"] == true
    };
    let typed = |code: &str| json!({ "sn": "GATE", "organization_id": organisation.id, "device_binding_code": code });
    assert_ne!(dock.ask("airport_organization_get", typed("wrong"))["result"], 0);
    assert_ne!(dock.ask("airport_organization_bind", json!({ "bind_devices": [typed("wrong")] }))["result"], 0);
    assert!(!is_bound() && stall(&station).contains("binding code"));
    let right = typed(&organisation.binding_code.to_lowercase());
    assert_eq!(dock.ask("airport_organization_get", right.clone())["output"]["organization_name"], "Acme");
    assert_eq!(dock.ask("airport_organization_bind", json!({ "bind_devices": [right] }))["result"], 0);
    assert!(is_bound());

    until("every stage to be done", || {
        dock.send("osd", "", json!({ "mode_code": 0 }));
        joining(&station).stages.iter().all(|stage| stage.progress == JoinProgress::Done)
    });
    let password = joining(&station).access.unwrap().password;
    let stopped = station.end_with(Signal::TERM);
    let database = std::fs::read(stopped.data().join("sortie.db")).unwrap();
    for secret in ["KEY-4f1", "LICENCE-9", &password] {
        assert!(!stopped.log.contains(secret) && !String::from_utf8_lossy(&database).contains(secret), "{secret}");
    }
}

#[test]
fn the_time_server_that_config_names_tells_the_time() {
    let station = Station::start();
    let config = Caller::log_in(&station.api.add_built_in_dock("GATE")).unwrap().ask("config", json!({}));
    let server = (config["ntp_server_host"].as_str().unwrap(), config["ntp_server_port"].as_u64().unwrap() as u16);
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
    socket.send_to(b"junk", server).unwrap();
    let (before, mut packet) = (Utc::now().timestamp(), [0x23; 48]);
    socket.send_to(&packet, server).unwrap();
    assert_eq!(socket.recv(&mut packet).unwrap(), 48);
    let told = i64::from(u32::from_be_bytes(packet[40..44].try_into().unwrap()).wrapping_sub(2_208_988_800));
    assert!((before..=Utc::now().timestamp()).contains(&told));
    assert_eq!(packet[24..32], [0x23; 8]);
}
