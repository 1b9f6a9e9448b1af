use serde_json::{Value, json};
use sortie_dji::*;
use sortie_plan::*;
use uuid::Uuid;

const FLIGHT: JobId = JobId(Uuid::from_u128(7));

fn read(channel: &str, message: Value) -> Inbound {
    decode(&format!("thing/product/GATE/{channel}"), message.to_string().as_bytes()).unwrap()
}

fn status(data: Value) -> Status {
    let Body::Status(status) = read("osd", json!({"data": data})).body else { panic!("not a status") };
    status
}

fn written(message: Message) -> (String, Value) {
    let outbound = Outbound { sn: "GATE".parse().unwrap(), message };
    (outbound.topic(), serde_json::from_str(&outbound.payload(Timestamp::UNIX_EPOCH)).unwrap())
}

#[test]
fn a_status_holds_only_what_was_reported_and_makes_sense() {
    let readings = status(json!({
        "mode_code": "4", "wind_speed": 3.5, "latitude": 4e9, "longitude": 8.5, "later_field": [1],
        "storage": {"total": 4096, "used": 1024},
    }))
    .readings;
    let expected = Readings {
        mode: Some(DockMode::Working),
        wind_mps: Some(3.5),
        storage_total_mb: Some(4),
        storage_free_mb: Some(3),
        ..Readings::NONE
    };
    assert_eq!(readings, expected);

    let unreadable = status(json!({"drone_charge_state": {"capacity_percent": 32767}}));
    assert_eq!((unreadable.readings.battery_percent, unreadable.battery_unreadable), (None, true));
}

#[test]
fn a_progress_event_gives_its_flight_code_and_break_point() {
    let point = json!({"index": 3, "state": 0, "progress": 0.5, "wayline_id": 0, "break_reason": 773});
    let output = json!({"status": "partially_done", "progress": {"percent": 40}, "ext": {"flight_id": FLIGHT, "break_point": point}});
    let message = json!({"tid": "t", "bid": "b", "need_reply": 1, "timestamp": 1_800_000_000_250_u64, "method": "flighttask_progress", "data": {"result": 321773, "output": output}});
    let inbound = read("events", message);
    let report = FlightReport {
        status: FlightStatus::PartlyDone,
        code: Some(321773),
        leg: None,
        position: None,
        media_count: None,
        break_point: Some(BreakPoint { index: 3, state: 0, progress: 0.5, wayline_id: 0, reason: Some(773) }),
        sent: sortie_plan::Timestamp::from_timestamp_millis(1_800_000_000_250),
    };
    assert_eq!(inbound.body, Body::Progress { flight: FLIGHT, report });

    let (topic, reply) = written(Message::Reply { to: inbound.reply_to.unwrap(), reply: Reply::Ok });
    assert_eq!(topic, "thing/product/GATE/events_reply");
    assert_eq!(
        reply,
        json!({"tid": "t", "bid": "b", "timestamp": 0, "method": "flighttask_progress", "data": {"result": 0}})
    );
}

#[test]
fn a_reply_without_a_readable_result_is_no_answer() {
    let reply = |result| read("services_reply", json!({"tid": FLIGHT, "method": "m", "data": {"result": result}})).body;
    assert_eq!(reply(json!(0)), Body::Answer(Answer { tid: FLIGHT.0, refusal: None, data: json!(null) }));
    assert_eq!(
        reply(json!("319001")),
        Body::Answer(Answer { tid: FLIGHT.0, refusal: Some(319001), data: json!(null) })
    );
    assert_eq!(reply(json!(null)), Body::Other { method: "m".into() });
}

#[test]
fn junk_is_an_error() {
    let deep = "[".repeat(100_000);
    for payload in ["", "\u{0}", "[]", "{}", "null", &deep] {
        assert!(decode("thing/product/GATE/events", payload.as_bytes()).is_err(), "{payload:.10}");
    }
    assert!(matches!(decode("thing/product/a b/osd", b"{}"), Err(DecodeError::Topic)));
    assert!(matches!(decode("thing/product/GATE/osd", &vec![b' '; MAX_PAYLOAD_BYTES + 1]), Err(DecodeError::TooLarge)));
}

#[test]
fn a_conditional_prepare_has_every_field_that_dji_requires() {
    let task = Task {
        execute_time: Timestamp::from_timestamp(1_800_000_000, 0).unwrap(),
        simulated_height_m: None,
        checks_areas: false,
        flight: FLIGHT,
        launch: Launch::Conditional { min_battery: 80, min_storage_mb: Some(500) },
        begin: Timestamp::from_timestamp_millis(1_800_000_000_000).unwrap(),
        end: Timestamp::from_timestamp_millis(1_800_000_600_000),
        resume_from: None,
        route: RouteFile { url: "http://station/r.kmz".into(), md5: "abc".into() },
        options: FlightOptions { rth_altitude_m: 120, positioning: Positioning::Gps },
        leaves_route_on_signal_loss: true,
        simulated_at: None,
    };
    let (topic, message) = written(Message::Command { tid: Uuid::nil(), service: Service::Prepare(Box::new(task)) });
    assert_eq!((topic.as_str(), &message["method"]), ("thing/product/GATE/services", &json!("flighttask_prepare")));
    let expected = json!({
        "flight_id": FLIGHT, "task_type": 2, "execute_time": 1_800_000_000_000u64,
        "file": {"url": "http://station/r.kmz", "fingerprint": "abc"},
        "ready_conditions": {"battery_capacity": 80, "begin_time": 1_800_000_000_000u64, "end_time": 1_800_000_600_000u64},
        "executable_conditions": {"storage_capacity": 500},
        "rth_altitude": 120, "rth_mode": 1, "out_of_control_action": 0, "exit_wayline_when_rc_lost": 1,
        "wayline_precision_type": 0,
    });
    assert_eq!(message["data"], expected);
}
