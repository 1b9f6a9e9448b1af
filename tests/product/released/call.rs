//! One call to a station, and what a later release owes to its recorded outcome.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ureq::http::Request;

use crate::rig::{Api, Station};

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    /// `GET /v1/docks`, and the body.
    Http(String, Value),
    /// The arguments of `sortie`, separated by spaces.
    Sortie(String),
}

#[derive(Serialize, Deserialize)]
pub struct Recorded {
    pub call: Call,
    pub outcome: Value,
}

impl Call {
    /// A command reads and writes its files in `desk`.
    pub fn make(&self, station: &Station, desk: &Path) -> Value {
        match self {
            Call::Http(line, body) => {
                let (method, path) = line.split_once(' ').unwrap();
                let request = Request::builder().method(method).uri(format!("{}{path}", station.api.url));
                let request = request.header("Authorization", format!("Bearer {}", station.api.token));
                let body = if body.is_null() { String::new() } else { body.to_string() };
                let request = request.header("Content-Type", "application/json").body(body).unwrap();
                let (head, mut body) = Api::agent().run(request).unwrap().into_parts();
                let (kind, bytes) = (body.mime_type().map(str::to_owned), body.read_to_vec().unwrap());
                let answer = match kind.as_deref() {
                    Some("application/json") => serde_json::from_slice(&bytes).unwrap(),
                    Some("text/csv" | "text/calendar") => json!(String::from_utf8(bytes).unwrap().lines().next()),
                    _ => json!({ "length": bytes.len() }),
                };
                json!({ "status": head.status.as_u16(), "type": kind, "answer": answer })
            }
            Call::Sortie(line) => {
                let output = station.command().current_dir(desk).args(line.split(' ')).output().unwrap();
                // Tables are for people, and may change.
                let read = |bytes| serde_json::from_slice::<Value>(bytes).ok().filter(|_| line.ends_with("--json"));
                json!({ "exit": output.status.code(), "answer": read(&output.stdout), "complaint": read(&output.stderr) })
            }
        }
    }
}

/// Stands in a record for a value of which only the type is promised.
pub fn any_of_its_type(value: &Value) -> Value {
    match value {
        Value::Null => Value::Null,
        Value::Bool(_) => json!("<boolean>"),
        Value::Number(_) => json!("<number>"),
        Value::String(_) => json!("<string>"),
        Value::Array(_) => json!("<array>"),
        Value::Object(_) => json!("<object>"),
    }
}

/// Where `now` departs from the record. It may have more fields.
pub fn broken_promise(recorded: &Value, now: &Value) -> Option<String> {
    match (recorded, now) {
        (Value::Object(recorded), Value::Object(now)) => recorded.iter().find_map(|(name, recorded)| {
            let broken = now.get(name).map_or(Some(" is gone".into()), |now| broken_promise(recorded, now));
            Some(format!(".{name}{}", broken?))
        }),
        (Value::Array(recorded), Value::Array(now)) if recorded.len() == now.len() => {
            let mut pairs = recorded.iter().zip(now).enumerate();
            pairs.find_map(|(place, (recorded, now))| Some(format!(".{place}{}", broken_promise(recorded, now)?)))
        }
        // Processors differ in the last digits of a length.
        (Value::Number(recorded), Value::Number(now)) if (recorded.as_f64()? - now.as_f64()?).abs() < 1e-6 => None,
        // The quoted headings of a CSV file, which may gain columns at its end.
        (Value::String(recorded), Value::String(now))
            if recorded.starts_with("\u{feff}\"") && now.starts_with(&format!("{recorded},")) =>
        {
            None
        }
        _ => (recorded != now && *recorded != any_of_its_type(now)).then(|| format!(" was {recorded}, and is {now}")),
    }
}

#[test]
fn only_additions_keep_a_promise() {
    let recorded = json!({ "id": "<string>", "jobs": [{ "code": 408 }], "end": null });
    let cases = [
        (json!({ "id": "x", "jobs": [{ "code": 408, "new": 1 }], "end": null }), None),
        (json!({ "id": 7, "jobs": [{ "code": 408 }], "end": null }), Some(".id")),
        (json!({ "id": "x", "jobs": [{ "code": 409 }], "end": null }), Some(".jobs.0.code")),
        (json!({ "id": "x", "jobs": [], "end": null }), Some(".jobs")),
        (json!({ "id": "x", "jobs": [{ "code": 408 }] }), Some(".end")),
    ];
    for (now, place) in cases {
        assert_eq!(broken_promise(&recorded, &now).as_deref().and_then(|said| said.split(' ').next()), place);
    }
    let headings = |names: &str| json!(format!("\u{feff}{names}"));
    for (now, is_kept) in [(r#""A","B","C""#, true), (r#""A","C","B""#, false), (r#""A""#, false)] {
        assert_eq!(broken_promise(&headings(r#""A","B""#), &headings(now)).is_none(), is_kept, "{now}");
    }
}
