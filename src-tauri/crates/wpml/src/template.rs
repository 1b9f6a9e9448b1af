//! Works out the waylines of a waypoint template: each point gets the global settings that it refers to.

use crate::{ReadError, drawing::SPEEDS_MPS, tree::Element, write};

/// Required in the waylines, and optional in a template.
const DEFAULT_RTH_HEIGHT_M: u32 = 100;

pub(crate) fn waylines(template: &Element) -> Result<Vec<u8>, ReadError> {
    let parts = parts(template).ok_or(ReadError::TemplateNeedsPlanner {})?;
    if parts.iter().any(is_too_slow) {
        return Err(ReadError::TemplateTooSlow { least_mps: *SPEEDS_MPS.start() });
    }
    write::document(|xml| parts.iter().try_for_each(|part| part.write(xml))).map_err(|_| ReadError::Damaged {})
}

fn is_too_slow(element: &Element) -> bool {
    let is_speed = matches!(element.name.as_str(), "globalTransitionalSpeed" | "autoFlightSpeed" | "waypointSpeed");
    is_speed && element.text.parse().is_ok_and(|speed_mps: f64| speed_mps < *SPEEDS_MPS.start())
        || element.children.iter().any(is_too_slow)
}

/// None wherever a planner would have to decide something.
fn parts(template: &Element) -> Option<Vec<Element>> {
    let mut mission = template.at("missionConfig")?.clone();
    mission.children.retain(|child| !child.name.starts_with("takeOffRefPoint"));
    if mission.at("globalRTHHeight").is_none() {
        mission.children.push(Element::leaf("globalRTHHeight", DEFAULT_RTH_HEIGHT_M));
    }
    template.at("Folder/Placemark")?;
    let folders = template.all("Folder").enumerate().map(|(id, folder)| wayline(id, folder));
    [Some(mission)].into_iter().chain(folders).collect()
}

fn wayline(id: usize, folder: &Element) -> Option<Element> {
    if folder.text_at("templateType") != "waypoint" || folder.text_at("gimbalPitchMode") == "usePointSetting" {
        return None;
    }
    let is_relative = match folder.text_at("waylineCoordinateSysParam/heightMode") {
        "relativeToStartPoint" => true,
        "EGM96" | "aboveGroundLevel" => false,
        _ => return None,
    };
    let mut children = vec![
        folder.at("templateId")?.clone(),
        Element::leaf("executeHeightMode", if is_relative { "relativeToStartPoint" } else { "WGS84" }),
        Element::leaf("waylineId", id),
        folder.at("autoFlightSpeed")?.clone(),
    ];
    children.extend(folder.all("startActionGroup").cloned());
    for point in folder.all("Placemark") {
        children.push(waypoint(folder, point, is_relative)?);
    }
    Some(Element::parent("Folder", children))
}

fn waypoint(folder: &Element, point: &Element, is_relative: bool) -> Option<Element> {
    let own = |switch: &str, name: &str| point.at(name).filter(|_| !point.is_on(switch));
    let height = if is_relative {
        own("useGlobalHeight", "height").or(folder.at("globalHeight"))?
    } else {
        own("useGlobalHeight", "ellipsoidHeight")?
    };
    let speed = own("useGlobalSpeed", "waypointSpeed").or(folder.at("autoFlightSpeed"))?;
    let heading = own("useGlobalHeadingParam", "waypointHeadingParam").or(folder.at("globalWaypointHeadingParam"))?;
    let turn = match own("useGlobalTurnParam", "waypointTurnParam") {
        Some(turn) => turn.children.clone(),
        None => {
            // How wide a curve is, a template does not say.
            let mode = folder.at("globalWaypointTurnMode").filter(|mode| mode.text.starts_with("toPointAndStop"))?;
            vec![Element::leaf("waypointTurnMode", &mode.text), Element::leaf("waypointTurnDampingDist", 0)]
        }
    };
    let straight = point.at("useStraightLine").or(folder.at("globalUseStraightLine"));
    let mut children = vec![
        point.at("Point")?.clone(),
        point.at("index")?.clone(),
        Element::leaf("executeHeight", &height.text),
        Element::leaf("waypointSpeed", &speed.text),
        Element::parent("waypointHeadingParam", heading.children.clone()),
        Element::parent("waypointTurnParam", turn),
    ];
    children.extend(straight.map(|straight| Element::leaf("useStraightLine", &straight.text)));
    let lenses = folder.text_at("payloadParam/imageFormat");
    children.extend(point.all("actionGroup").map(|actions| with_lenses(actions.clone(), lenses)));
    children.extend(point.all("isRisky").cloned());
    Some(Element::parent("Placemark", children))
}

/// Waylines have no global choice of lenses, so each action carries it.
fn with_lenses(mut element: Element, lenses: &str) -> Element {
    if element.is_on("useGlobalPayloadLensIndex") && !lenses.is_empty() {
        element.children.retain(|child| child.name != "payloadLensIndex");
        element.children.push(Element::leaf("payloadLensIndex", lenses));
    }
    element.children = element.children.into_iter().map(|child| with_lenses(child, lenses)).collect();
    element
}
