//! The webhook, e-mail and heartbeat, against servers of the tests' own.

mod queues;
mod settings;

use serde_json::{Value, json};
use sortie_api::OutreachView;

use crate::rig::listeners::{PASSWORD, Server};
use crate::rig::{Api, Refused, Site, until, until_some};

/// Calls a request whose one field is named after its channel.
fn ask(api: &Api, verb: &str, channel: &str, input: &Value) -> Result<Value, Refused> {
    let method = format!("{verb}{}{}", channel[..1].to_uppercase(), &channel[1..]);
    api.post("/v1/call", &json!({"method": method, "params": {channel: input}}))
}

#[track_caller]
fn set(api: &Api, channel: &str, input: Value) {
    ask(api, "Set", channel, &input).unwrap();
}

fn view(api: &Api) -> OutreachView {
    api.get("/v1/outreach").unwrap()
}

fn email(port: u16, changes: Value) -> Value {
    let login =
        json!({"host": "127.0.0.1", "port": port, "security": "plain", "username": "pilot", "password": PASSWORD});
    with(with(login, json!({"from": "sortie@example.org", "to": ["night@example.org"]})), changes)
}

fn with(mut fields: Value, changes: Value) -> Value {
    fields.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    fields
}

#[cfg(target_os = "linux")]
#[test]
fn the_heartbeat_stops_while_the_station_cannot_launch() {
    let (site, monitor) = (Site::start(), Server::web(None));
    set(site.api(), "heartbeat", json!({"url": monitor.url("/ping/abc"), "interval_s": 5}));
    assert_eq!(monitor.at_least(1)[0].target, "GET /ping/abc");
    let site = site.after_a_kill();
    monitor.at_least(2);

    site.station.limit_file_size(Some(0));
    site.dock.change(|dock| dock.has_mains = false);
    let error = until_some("a withheld beat", || view(site.api()).heartbeat_status.error);
    assert_eq!(error.code, "heartbeat_withheld");
    let beats = monitor.taken().len();
    until("another", || view(site.api()).heartbeat_status.failures >= 2);
    assert_eq!(monitor.taken().len(), beats);

    site.station.limit_file_size(None);
    monitor.at_least(beats + 1);
    until("the error to go", || view(site.api()).heartbeat_status.error.is_none());
}
