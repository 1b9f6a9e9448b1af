use serde_json::Value;
use sortie_plan::{
    Alert, BreakPoint, CareReport, CareTask, FlightReport, FlightStatus, JobId, Leg, RoutePosition, Serial, Timestamp,
    Traffic,
};
use uuid::Uuid;

use crate::{
    Channel, JoinQuestion, LogReport, MAX_PAYLOAD_BYTES, Status, Topology, Upload,
    field::{error_code, number, parsed, whole, within},
};

/// A reply repeats these fields, so they are bounded.
const MAX_ID_BYTES: usize = 256;

/// The `wayline_id` of an aircraft that has not begun a route.
const NO_WAYLINE: u32 = 65_535;

/// A message from a dock or its aircraft.
#[derive(Debug, Clone, PartialEq)]
pub struct Inbound {
    pub sn: Serial,
    /// The dock that relays an aircraft's message, if the message says.
    pub gateway: Option<Serial>,
    /// By the sender's clock.
    pub sent: Option<Timestamp>,
    /// Set when the sender waits for a reply.
    pub reply_to: Option<ReplyTo>,
    pub body: Body,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ReplyTo {
    pub channel: Channel,
    pub tid: String,
    pub bid: String,
    pub method: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Body {
    Status(Status),
    Topology(Topology),
    Alerts(Vec<Alert>),
    Answer(Answer),
    Progress {
        flight: JobId,
        report: FlightReport,
    },
    Ready {
        flights: Vec<JobId>,
    },
    Traffic(Vec<Traffic>),
    ReturnPath {
        has_left: bool,
        reason: Option<u32>,
    },
    Care(CareTask, CareReport),
    Uploaded(Upload),
    Logs(LogReport),
    Areas(crate::AreaReport),
    Question(Question),
    /// Well formed, and nothing that Sortie acts on.
    Other {
        method: String,
    },
}

/// A dock's answer to a command.
#[derive(Debug, Clone, PartialEq)]
pub struct Answer {
    pub tid: Uuid,
    /// DJI's code, or `None` for a yes.
    pub refusal: Option<u32>,
    /// Null unless it holds more than the result.
    pub data: Value,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Question {
    Route { flight: Option<JobId> },
    FlightAreas,
    OfflineMap,
    MediaStorage,
    Join(JoinQuestion),
    Other { method: String },
}

#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
    #[error("not a topic of the Cloud API")]
    Topic,
    #[error("larger than {MAX_PAYLOAD_BYTES} bytes")]
    TooLarge,
    #[error("not JSON: {0}")]
    Json(#[from] serde_json::Error),
    #[error("not a Cloud API message")]
    Envelope,
}

pub fn decode(topic: &str, payload: &[u8]) -> Result<Inbound, DecodeError> {
    let (sn, channel) = Channel::parse(topic).ok_or(DecodeError::Topic)?;
    if payload.len() > MAX_PAYLOAD_BYTES {
        return Err(DecodeError::TooLarge);
    }
    let message: Value = serde_json::from_slice(payload)?;
    let text = |name: &str| message[name].as_str().filter(|text| text.len() <= MAX_ID_BYTES);
    let (method, data) = (text("method"), &message["data"]);
    let sent = number(&message["timestamp"]).and_then(|ms| Timestamp::from_timestamp_millis(ms as i64));
    let body = match (channel, method) {
        (Channel::Osd | Channel::State, _) if data.is_object() => Some(Body::Status(Status::read(data))),
        (Channel::Status, Some("update_topo")) => Some(Body::Topology(Topology::read(data))),
        (Channel::ServicesReply, _) => answer(&message).map(Body::Answer),
        (Channel::Events, Some("flighttask_progress")) => progress(data, sent),
        (Channel::Events, Some("flighttask_ready")) => ready(data),
        (Channel::Events, Some("hms")) => crate::status::alerts(data).map(Body::Alerts),
        (Channel::Events, Some("file_upload_callback")) => Upload::read(data).map(Body::Uploaded),
        (Channel::Events, Some("fileupload_progress")) => Some(Body::Logs(LogReport::read(data))),
        (Channel::Events, Some("flight_areas_sync_progress")) => crate::AreaReport::read(data).map(Body::Areas),
        (Channel::Events, Some("airsense_warning")) => Some(Body::Traffic(crate::aircraft::traffic(data))),
        (Channel::Events, Some("device_exit_homing_notify")) => return_path(data),
        (Channel::Events, Some(method)) => {
            crate::care::report(method, data).map(|(task, report)| Body::Care(task, report))
        }
        (Channel::Requests, Some(method)) => Some(Body::Question(question(method, data))),
        _ => None,
    };
    let is_flagged = whole(&message["need_reply"]) == Some(1) || message["need_reply"] == true;
    let needs_reply = match channel {
        Channel::Requests | Channel::Status => method.is_some(),
        Channel::Events | Channel::State => is_flagged,
        Channel::Osd | Channel::ServicesReply => false,
    };
    let reply_to = text("tid").filter(|_| needs_reply).map(|tid| ReplyTo {
        channel,
        tid: tid.to_owned(),
        bid: text("bid").unwrap_or_default().to_owned(),
        method: method.map(str::to_owned),
    });
    if body.is_none() && method.is_none() && reply_to.is_none() {
        return Err(DecodeError::Envelope);
    }
    Ok(Inbound {
        sn,
        gateway: parsed(&message["gateway"]),
        sent,
        reply_to,
        body: body.unwrap_or_else(|| Body::Other { method: method.unwrap_or_default().to_owned() }),
    })
}

/// A reply with no readable result is no answer: only a clear yes or no may change a job.
fn answer(message: &Value) -> Option<Answer> {
    let result = whole(&message["data"]["result"])?;
    let data = message.get("data").filter(|data| data.as_object().is_some_and(|fields| fields.len() > 1));
    let data = data.cloned().unwrap_or_default();
    Some(Answer { tid: parsed(&message["tid"])?, refusal: (result != 0).then_some(result), data })
}

fn return_path(data: &Value) -> Option<Body> {
    Some(Body::ReturnPath { has_left: whole(&data["action"])? == 1, reason: whole(&data["reason"]) })
}

fn ready(data: &Value) -> Option<Body> {
    Some(Body::Ready { flights: data["flight_ids"].as_array()?.iter().filter_map(parsed).collect() })
}

fn question(method: &str, data: &Value) -> Question {
    match method {
        "flighttask_resource_get" => Question::Route { flight: parsed(&data["flight_id"]) },
        "flight_areas_get" => Question::FlightAreas,
        "storage_config_get" if whole(&data["module"]).unwrap_or(0) == 0 => Question::MediaStorage,
        "offline_map_get" => Question::OfflineMap,
        _ => JoinQuestion::read(method, data)
            .map_or_else(|| Question::Other { method: method.to_owned() }, Question::Join),
    }
}

fn progress(data: &Value, sent: Option<Timestamp>) -> Option<Body> {
    let output = &data["output"];
    let ext = &output["ext"];
    let status = match output["status"].as_str()? {
        "sent" => FlightStatus::Accepted,
        "in_progress" => FlightStatus::Flying,
        "paused" => FlightStatus::Paused,
        "ok" => FlightStatus::Done,
        "partially_done" => FlightStatus::PartlyDone,
        "failed" => FlightStatus::Failed,
        "canceled" => FlightStatus::Canceled,
        "rejected" => FlightStatus::Rejected,
        "timeout" => FlightStatus::TimedOut,
        _ => return None,
    };
    let leg = leg(ext);
    let report = FlightReport {
        status,
        code: error_code(data),
        leg,
        position: position(ext).filter(|_| matches!(leg, None | Some(Leg::OnRoute))),
        media_count: whole(&ext["media_count"]),
        break_point: break_point(&ext["break_point"]),
        sent,
    };
    Some(Body::Progress { flight: parsed(&ext["flight_id"])?, report })
}

fn leg(ext: &Value) -> Option<Leg> {
    match whole(&ext["wayline_mission_state"]) {
        _ if whole(&ext["wayline_id"]) == Some(NO_WAYLINE) => Some(Leg::NoRoute),
        Some(0..=4) => Some(Leg::NoRoute),
        Some(5) => Some(Leg::ToFirstWaypoint),
        Some(6..=8) => Some(Leg::OnRoute),
        Some(9) => Some(Leg::RouteFlown),
        _ => None,
    }
}

/// DJI calls the index a count of waypoints. If it counts from 0 after all, this lags by one and never runs ahead.
fn position(ext: &Value) -> Option<RoutePosition> {
    let waypoint = whole(&ext["current_waypoint_index"])?.saturating_sub(1);
    Some(RoutePosition { wayline: whole(&ext["wayline_id"]).unwrap_or_default(), waypoint, onward: 0.0 })
}

fn break_point(point: &Value) -> Option<BreakPoint> {
    Some(BreakPoint {
        index: whole(&point["index"])?,
        state: whole(&point["state"])?,
        progress: within(&point["progress"], 0.0..=1.0)?,
        wayline_id: whole(&point["wayline_id"]).filter(|&id| id != NO_WAYLINE)?,
        reason: whole(&point["break_reason"]).filter(|&reason| reason != 0),
    })
}
