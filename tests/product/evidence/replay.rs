//! Plays the dock's side of an exported message log to a station.

use std::{
    collections::HashSet,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use chrono::Utc;
use rumqttc::{Client, Event, MqttOptions, Packet, QoS};
use serde_json::Value;
use sortie_api::{DockMessage, MessageDirection};

use crate::rig::{Mosquitto, until_some};

/// Longer silences in the log are shortened to this.
const LONGEST_PAUSE: Duration = Duration::from_millis(100);

pub struct Replay {
    client: Client,
    commands: Receiver<Value>,
    /// The station's commands that no recorded one has been matched with.
    unmatched: Vec<Value>,
    /// Each recorded id, and the one that this station uses in its place.
    ids: Vec<(String, String)>,
    last_status: Option<DockMessage>,
}

impl Replay {
    pub fn connect(broker: &Mosquitto) -> Replay {
        let mut options = MqttOptions::new("replay", "127.0.0.1", broker.port);
        options.set_credentials(Mosquitto::USERNAME, Mosquitto::PASSWORD).set_max_packet_size(1 << 20, 1 << 20);
        let (client, mut connection) = Client::new(options, 64);
        client.subscribe("thing/product/+/services", QoS::AtMostOnce).unwrap();
        let ((heard, commands), (subscribed, subscription)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            for event in connection.iter().map_while(Result::ok) {
                match event {
                    Event::Incoming(Packet::SubAck(_)) => subscribed.send(()).unwrap(),
                    Event::Incoming(Packet::Publish(it)) => {
                        drop(heard.send(serde_json::from_slice(&it.payload).unwrap()))
                    }
                    _ => {}
                }
            }
        });
        subscription.recv().unwrap();
        Replay { client, commands, unmatched: Vec::new(), ids: Vec::new(), last_status: None }
    }

    /// Sends what the dock sent, in order, and waits wherever the log has a command for the station to send it too.
    /// `plan` is called where the log has a flight's first prepare, and must make the station prepare a job.
    pub fn play(&mut self, export: &str, mut plan: impl FnMut()) {
        let log: Vec<DockMessage> = export.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let mut seen = HashSet::new();
        for (message, next) in log.iter().zip(log.iter().skip(1).chain(log.last())) {
            if message.direction == MessageDirection::FromDock {
                self.publish(message);
                if message.topic.ends_with("/osd") && message.payload.contains("drone_in_dock") {
                    self.last_status = Some(message.clone());
                }
            } else if message.topic.ends_with("/services") {
                let recorded: Value = serde_json::from_str(&message.payload).unwrap();
                let is_first = seen.insert([&recorded["method"], &recorded["data"]["flight_id"]].map(Value::to_string));
                if is_first && recorded["method"] == "flighttask_prepare" {
                    plan();
                }
                self.expect(&recorded, is_first);
            }
            thread::sleep((next.at - message.at).to_std().unwrap_or_default().min(LONGEST_PAUSE));
        }
    }

    /// Whether a command is repeated depends on timing, so only the first of its kind is waited for.
    fn expect(&mut self, recorded: &Value, must_come: bool) {
        let sent = until_some(&format!("the station to send {}", recorded["method"]), || {
            self.unmatched.extend(self.commands.try_iter());
            let place = self.unmatched.iter().position(|sent| sent["method"] == recorded["method"]);
            if place.is_none() && must_come {
                // A dock that fell silent would be offline.
                self.last_status.iter().for_each(|status| self.publish(status));
                return None;
            }
            Some(place.map(|place| self.unmatched.remove(place)))
        });
        for field in ["/tid", "/bid", "/data/flight_id"] {
            let id = |message: &Value| Some(message.pointer(field)?.as_str()?.to_owned());
            self.ids.extend(id(recorded).zip(sent.as_ref().and_then(id)));
        }
    }

    fn publish(&self, message: &DockMessage) {
        let mut payload = self.ids.iter().fold(message.payload.clone(), |text, (old, new)| text.replace(old, new));
        // The dock's clock stays as far from the station's as it was.
        if let Ok(mut json) = serde_json::from_str::<Value>(&payload)
            && let Some(sent_ms) = json["timestamp"].as_i64()
        {
            json["timestamp"] = (sent_ms + (Utc::now() - message.at).num_milliseconds()).into();
            payload = json.to_string();
        }
        self.client.publish(&message.topic, QoS::AtMostOnce, false, payload).unwrap();
    }
}
