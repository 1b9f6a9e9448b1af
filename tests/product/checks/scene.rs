//! Hazards to put in a flight's way, and short ways to ask about them.

use std::{fs, path::Path};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sortie_api::*;
use sortie_plan::{JobId, PlanId, RouteId};

use crate::rig::{Api, DOCK, Refused, Site, until_some};

pub const REASON: &str = "Permit 114";
/// The simulated dock's height above the ellipsoid.
pub const DOCK_M: f32 = 455.0;

#[track_caller]
pub fn ask<T: DeserializeOwned>(api: &Api, method: &str, params: Value) -> T {
    api.post("/v1/call", &json!({"method": method, "params": params})).unwrap()
}

/// A square of about 10 m, by its south-west corner.
pub fn square(name: &str, latitude: f64, longitude: f64) -> Value {
    let rounded = |degrees: f64| (degrees * 1e6).round() / 1e6;
    let (north, east) = (rounded(latitude + 0.0001), rounded(longitude + 0.0002));
    let corners = [(latitude, longitude), (latitude, east), (north, east), (north, longitude)];
    json!({"name": name, "points": corners.map(|(latitude, longitude)| LatLon { latitude, longitude })})
}

/// Over the start of the usual route, 10 m north of the dock.
pub fn tank() -> Value {
    square("Tank", 47.3978, 8.5455)
}

pub fn add_area(site: &Site, area: Value) -> AreaView {
    ask::<Vec<AreaView>>(site.api(), "AddAreas", json!({"areas": [area]})).remove(0)
}

pub fn set_checks(site: &Site, settings: Value) {
    ask::<Value>(site.api(), "SetCheckSettings", settings);
}

/// Draws 100 m northwards from beside the dock, through the tank.
pub fn draw(site: &Site, height_m: f64, replaces: Option<&RouteId>) -> RouteId {
    let point = |latitude| json!({"latitude": latitude, "longitude": 8.5456, "height_m": height_m, "speed_mps": 10, "actions": []});
    let path = json!({"kind": "waypoints", "waypoints": [point(47.3978), point(47.3987)]});
    let design = json!({"aircraft": "M3TD", "rth_altitude": height_m.max(100.0) as u32, "signal_loss": "return_home", "path": path});
    let save = json!({"name": "Line", "design": design, "replaces": replaces, "accept_losses": true});
    ask::<RouteView>(site.api(), "SaveDesign", save).id
}

/// `more` adds to the usual plan's fields, or replaces them.
pub fn try_plan(site: &Site, trigger: Value, more: Value) -> Result<PlanCreated, Refused> {
    let mut plan = site.plan_body(DOCK, trigger);
    plan.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    site.api().post("/v1/plans", &plan)
}

#[track_caller]
pub fn plan(site: &Site, trigger: Value, more: Value) -> PlanCreated {
    try_plan(site, trigger, more).unwrap()
}

pub fn on_demand() -> Value {
    json!({"kind": "on_demand"})
}

pub fn start(site: &Site, id: PlanId) -> Result<JobView, Refused> {
    site.api().call(StartPlan { id, key: None, caller: None })
}

pub fn accept(api: &Api, id: PlanId, finding: &str) -> Result<PlanView, Refused> {
    api.call(AcceptFindings { id, findings: vec![finding.into()], reason: REASON.into() })
}

/// The codes of those that nobody has accepted.
pub fn open(findings: &[FindingView]) -> Vec<&str> {
    findings.iter().filter(|finding| finding.accepted.is_none()).map(|finding| finding.code.as_str()).collect()
}

/// Waits until the job's route has been checked against things as they are now.
#[track_caller]
pub fn readiness(api: &Api, id: JobId) -> Readiness {
    let is_checked =
        |it: &Readiness| it.concerns.iter().all(|concern| !concern.message.contains("route to be checked"));
    until_some("the route to be checked", || Some(api.call(GetReadiness { id }).unwrap()).filter(is_checked))
}

#[track_caller]
pub fn notice(api: &Api, title: &str) -> NoticeView {
    until_some(title, || api.notices().into_iter().find(|notice| notice.title.contains(title)))
}

/// Writes a GeoTIFF of level ground around the dock, and returns the setting that names it.
pub fn level_ground(path: &Path, ellipsoid_m: f32) -> Value {
    const SHORT: u16 = 3;
    const DOUBLE: u16 = 12;
    let shorts = |values: &[u16]| (SHORT, values.len(), Vec::from_iter(values.iter().flat_map(|it| it.to_le_bytes())));
    let doubles =
        |values: &[f64]| (DOUBLE, values.len(), Vec::from_iter(values.iter().flat_map(|it| it.to_le_bytes())));
    // One cell of a degree, as a 32-bit float straight after the header.
    let tags = [
        (256_u16, shorts(&[1])),
        (257, shorts(&[1])),
        (258, shorts(&[32])),
        (262, shorts(&[1])),
        (273, shorts(&[8])),
        (279, shorts(&[4])),
        (339, shorts(&[3])),
        (33_550, doubles(&[1.0, 1.0, 0.0])),
        (33_922, doubles(&[0.0, 0.0, 0.0, 8.0, 48.0, 0.0])),
        (34_735, shorts(&[1, 1, 0, 2, 1024, 0, 1, 2, 2048, 0, 1, 4326])),
    ];
    let mut file = [&b"II*\0\x0c\0\0\0"[..], &ellipsoid_m.to_le_bytes(), &(tags.len() as u16).to_le_bytes()].concat();
    let (values_at, mut values) = (file.len() + 12 * tags.len() + 4, Vec::new());
    for (tag, (kind, count, mut bytes)) in tags {
        if bytes.len() > 4 {
            let offset = (values_at + values.len()) as u32;
            values.extend(std::mem::replace(&mut bytes, offset.to_le_bytes().into()));
        }
        bytes.resize(4, 0);
        file.extend([&tag.to_le_bytes()[..], &kind.to_le_bytes(), &(count as u32).to_le_bytes(), &bytes].concat());
    }
    let draft = path.with_extension("part");
    fs::write(&draft, [file, vec![0; 4], values].concat()).unwrap();
    fs::rename(draft, path).unwrap();
    json!({"elevation": {"path": path, "heights_above": "ellipsoid"}})
}
