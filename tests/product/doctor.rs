//! `sortie doctor` on stations with real faults.

use std::{fs, path::Path};

use rustix::process::Signal;
use serde_json::Value;
use sortie_api::GetNetwork;

use crate::rig::{Site, Station, sortie, until};

/// The exit code, and each problem's code with all that is said about it.
fn problems(data: &Path) -> (i32, Vec<(String, String)>) {
    let output = sortie().args(["doctor", "--json", "--data"]).arg(data).output().unwrap();
    let findings: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    let problems = findings.iter().filter(|finding| finding["verdict"] == "problem");
    let told = |it: &Value| (it["code"].as_str().unwrap().into(), format!("{} {}", it["message"], it["fix"]));
    (output.status.code().unwrap(), problems.map(told).collect())
}

#[track_caller]
fn said_of(code: &str, data: &Path) -> String {
    let (exit, problems) = problems(data);
    assert_eq!(exit, 6, "{problems:?}");
    problems.iter().find(|(found, _)| found == code).unwrap_or_else(|| panic!("{problems:?}")).1.clone()
}

#[test]
fn a_sound_station_passes_until_its_broker_is_lost() {
    let Site { station, broker, dock: _dock, .. } = Site::start();
    until("the built-in broker", || station.api.broker("built-in").connected);
    assert_eq!(problems(station.data()), (0, Vec::new()));

    let url = broker.settings("site").url;
    drop(broker);
    until("the loss", || station.api.broker("site").problem.is_some());
    assert!(said_of("broker_away", station.data()).contains(&url));
}

#[test]
fn a_stopped_station_is_examined_and_left_as_it_is() {
    let station = Station::start();
    let port = station.api.call(GetNetwork {}).unwrap().file_port;
    // The rig sits on that port of a stopped station.
    let stopped = station.end_with(Signal::TERM);
    let database = stopped.data().join("sortie.db");
    let before = fs::read(&database).unwrap();
    assert!(said_of("stopped", stopped.data()).contains("sortie serve"));
    let (_, found) = problems(stopped.data());
    assert!(found.iter().any(|(code, told)| code == "port_taken" && told.contains(&port.to_string())), "{found:?}");
    assert!(fs::read(&database).unwrap() == before);

    fs::write(&database, [0xA5; 8192]).unwrap();
    assert!(said_of("database_damaged", stopped.data()).contains("backup"));
}
