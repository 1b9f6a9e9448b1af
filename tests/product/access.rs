use std::{fs, os::unix::fs::PermissionsExt};

use rustix::process::Signal;
use serde_json::{Value, json};
use sortie_api::TestBroker;

use crate::rig::{Api, Listener, Mosquitto, Station, until};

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
