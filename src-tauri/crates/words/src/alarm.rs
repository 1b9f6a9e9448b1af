use serde_json::json;
use sortie_plan::{Alarm, Danger};

use crate::{
    Telling,
    catalogue::{advice, id_of, lookup, say, sentences, to_value},
    dji_code_text,
};

pub(crate) fn telling(alarm: &Alarm, dock: &str) -> Telling {
    let mut args = to_value(&alarm.danger);
    args["dock"] = json!(dock);
    let id = id_of("alarm", &args);
    let detail = match &alarm.danger {
        Danger::Traffic(traffic) => traffic.distance_m.map(|_| say("alarm-distance", traffic)),
        Danger::LeftReturnPath { reason } => reason.and_then(|reason| lookup(&format!("homing-{reason}"), None, &args)),
        Danger::LandedAway { code } => code.map(dji_code_text),
        Danger::SilentInFlight | Danger::RecallFailed | Danger::MainsLost | Danger::Stranger => None,
    };
    let position = match alarm.position {
        Some((north, east)) => Some(say("alarm-position", &json!({"position": format!("{north:.6}, {east:.6}")}))),
        None => matches!(alarm.danger, Danger::LandedAway { .. }).then(|| say("alarm-no-position", &())),
    };
    let parts = [lookup(&id, Some("body"), &args), detail, position, advice(&id, &args)];
    Telling { title: say(&id, &args), body: sentences(parts.into_iter().flatten()) }
}
