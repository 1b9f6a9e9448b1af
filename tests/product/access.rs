use std::{fs, io, os::unix::fs::PermissionsExt, path::Path};

use rustix::process::Signal;
use serde_json::{Value, json};
use sortie_api::{SetOrganisation, TestBroker};

use crate::rig::{Api, DOCK, Listener, Mosquitto, Site, Station, sortie, timed_in, until};

#[test]
fn only_the_owner_can_read_the_token() {
    let station = Station::start();
    let mode = fs::metadata(station.data().join("api.json")).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);
    assert!(station.api.url.starts_with("http://127.0.0.1:"));
}

#[test]
fn a_request_without_the_token_is_refused_and_does_nothing() {
    let station = Station::start();
    let Api { url, token } = &station.api;
    assert_eq!(Api::agent().get(format!("{url}/v1/docks")).call().unwrap().status(), 401);

    let add_broker = json!({ "method": "AddBroker", "params": Mosquitto::start(Listener::Tcp).settings("site") });
    for token in [String::new(), token[1..].to_owned(), format!("{token}0")] {
        let stranger = Api { url: url.clone(), token };
        assert_eq!(stranger.get::<Value>("/v1/jobs").unwrap_err().status, 401);
        assert_eq!(stranger.post::<Value>("/v1/call", &add_broker).unwrap_err().status, 401);
    }
    assert_eq!(station.api.own_brokers(), []);
}

#[test]
fn secrets_stay_out_of_answers_and_the_log() {
    let (station, broker) = (Station::start(), Mosquitto::start(Listener::Tcp));
    station.api.call(TestBroker { broker: broker.settings("site"), password_of: None }).unwrap();
    station.api.call(broker.settings("site")).unwrap();
    until("the connection", || station.api.broker("site").connected);
    let listed: Value = station.api.post("/v1/call", &json!({ "method": "ListBrokers", "params": {} })).unwrap();
    assert!(!listed.to_string().contains(Mosquitto::PASSWORD));

    let token = station.api.token.clone();
    let log = station.end_with(Signal::TERM).log;
    assert!(!log.contains(Mosquitto::PASSWORD) && !log.contains(&token));
}

/// Every file in the zip, as one text.
fn unpacked(bundle: &str) -> String {
    let mut zip = zip::ZipArchive::new(fs::File::open(bundle).unwrap()).unwrap();
    (0..zip.len()).map(|index| io::read_to_string(zip.by_index(index).unwrap()).unwrap()).collect()
}

#[test]
fn a_support_bundle_has_the_state_and_the_logs_but_no_secret() {
    let site = Site::start();
    let job = site.plan(timed_in(3600));
    let (key, licence) = ("KEY-4f1-planted", r#"LICENCE-"9"-planted"#);
    let (app_key, app_license) = (Some(key.into()), Some(licence.into()));
    site.api().call(SetOrganisation { name: None, app_id: Some("123".into()), app_key, app_license }).unwrap();
    let (dock_password, token) = (site.api().add_built_in_dock("OWN").password, site.api().token.clone());
    let log = site.station.data().join("logs/sortie.log");
    until("the log", || fs::read_to_string(&log).is_ok_and(|log| log.contains("has started")));
    let bundle = |data: &Path| {
        let output = sortie().arg("support-bundle").arg("--data").arg(data).output().unwrap();
        unpacked(String::from_utf8(output.stdout).unwrap().trim())
    };
    let leak = |secrets: &[&str]| fs::write(log.with_extension("log.1"), format!("leaked {secrets:?}")).unwrap();

    let secrets = [Mosquitto::PASSWORD, key, licence, &dock_password, &token];
    leak(&secrets);
    let text = bundle(site.station.data());
    for part in [&job.id.0.to_string(), DOCK, "has started", &format!("leaked {:?}", ["[secret]"; 5])] {
        assert!(text.contains(part), "{part}");
    }
    assert!(!secrets.iter().chain(&["planted"]).any(|secret| text.contains(secret)));

    let stopped = site.station.end_with(Signal::TERM);
    leak(&secrets[..3]);
    fs::write(stopped.data().join("sortie.db"), "damaged").unwrap();
    for _ in 0..6 {
        assert!(bundle(stopped.data()).contains(&format!("leaked {:?}", ["[secret]"; 3])));
    }
    assert_eq!(fs::read_dir(stopped.data().join("support")).unwrap().count(), 5);
}
