//! Writes a plain waypoint route.

use std::io::{self, Cursor, Write};

use quick_xml::{
    Writer,
    events::{BytesDecl, BytesText, Event},
};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{HeightMode, Route, SignalLossAction, Wayline, Waypoint, archive::WAYLINES_PATH};

const NAMESPACES: [(&str, &str); 2] =
    [("xmlns", "http://www.opengis.net/kml/2.2"), ("xmlns:wpml", "http://www.dji.com/wpmz/1.0.6")];
const STOP_AT_POINT: &str = "toPointAndStopWithDiscontinuityCurvature";
const SAFE_TAKE_OFF_M: f64 = 20.0;
const TRANSIT_MPS: f64 = 10.0;

type Xml = Writer<Vec<u8>>;
type WriteFolder = fn(&mut Xml, usize, &Wayline) -> io::Result<()>;

/// Makes a `.kmz` in which the aircraft stops at every waypoint, performs no action and then returns home.
///
/// The same route always gives the same bytes. Values are not checked, and `timing` is not written.
pub fn write(route: &Route) -> Vec<u8> {
    pack(route).expect("writing to memory does not fail")
}

fn pack(route: &Route) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let documents: [(&str, WriteFolder); 2] = [("wpmz/template.kml", template_folder), (WAYLINES_PATH, wayline_folder)];
    for (path, folder) in documents {
        archive.start_file(path, SimpleFileOptions::default().last_modified_time(zip::DateTime::default()))?;
        let mut xml = Writer::new_with_indent(Vec::new(), b' ', 2);
        document(&mut xml, route, folder)?;
        archive.write_all(xml.get_ref())?;
    }
    Ok(archive.finish()?.into_inner())
}

fn document(xml: &mut Xml, route: &Route, folder: WriteFolder) -> io::Result<()> {
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("kml").with_attributes(NAMESPACES).write_inner_content(|xml| {
        group(xml, "Document", |xml| {
            group(xml, "wpml:missionConfig", |xml| mission(xml, route))?;
            let mut waylines = route.waylines.iter().enumerate();
            waylines.try_for_each(|(id, wayline)| group(xml, "Folder", |xml| folder(xml, id, wayline)))
        })
    })?;
    Ok(())
}

fn mission(xml: &mut Xml, route: &Route) -> io::Result<()> {
    value(xml, "wpml:flyToWaylineMode", "safely")?;
    value(xml, "wpml:finishAction", "goHome")?;
    let on_signal_loss = if route.leaves_route_on_signal_loss { "executeLostAction" } else { "goContinue" };
    value(xml, "wpml:exitOnRCLost", on_signal_loss)?;
    let lost_action = match route.signal_loss_action {
        Some(SignalLossAction::ReturnHome) | None => "goBack",
        Some(SignalLossAction::Land) => "landing",
        Some(SignalLossAction::Hover) => "hover",
    };
    value(xml, "wpml:executeRCLostAction", lost_action)?;
    value(xml, "wpml:takeOffSecurityHeight", SAFE_TAKE_OFF_M)?;
    value(xml, "wpml:globalTransitionalSpeed", TRANSIT_MPS)?;
    if let Some(height_m) = route.rth_height_m {
        value(xml, "wpml:globalRTHHeight", height_m)?;
    }
    let Some(aircraft) = route.aircraft else { return Ok(()) };
    group(xml, "wpml:droneInfo", |xml| {
        value(xml, "wpml:droneEnumValue", aircraft.model)?;
        value(xml, "wpml:droneSubEnumValue", aircraft.variant)
    })?;
    let Some(camera) = aircraft.camera() else { return Ok(()) };
    group(xml, "wpml:payloadInfo", |xml| {
        value(xml, "wpml:payloadEnumValue", camera)?;
        value(xml, "wpml:payloadPositionIndex", 0)
    })
}

fn template_folder(xml: &mut Xml, id: usize, wayline: &Wayline) -> io::Result<()> {
    let first_height_m = wayline.points.first().map_or(SAFE_TAKE_OFF_M, |point| point.height_m);
    let height_mode = match wayline.height_mode {
        HeightMode::TakeOff => Some("relativeToStartPoint"),
        // Templates have no ellipsoid mode; each point's `ellipsoidHeight` is the exact figure.
        HeightMode::Ellipsoid => Some("EGM96"),
        HeightMode::Ground => Some("realTimeFollowSurface"),
        HeightMode::Unknown => None,
    };
    value(xml, "wpml:templateType", "waypoint")?;
    value(xml, "wpml:templateId", id)?;
    group(xml, "wpml:waylineCoordinateSysParam", |xml| {
        value(xml, "wpml:coordinateMode", "WGS84")?;
        if let Some(mode) = height_mode {
            value(xml, "wpml:heightMode", mode)?;
        }
        value(xml, "wpml:globalShootHeight", first_height_m)?;
        value(xml, "wpml:surfaceFollowModeEnable", 0)
    })?;
    value(xml, "wpml:autoFlightSpeed", first_speed_mps(wayline))?;
    value(xml, "wpml:globalHeight", first_height_m)?;
    value(xml, "wpml:gimbalPitchMode", "manual")?;
    group(xml, "wpml:globalWaypointHeadingParam", face_forward)?;
    value(xml, "wpml:globalWaypointTurnMode", STOP_AT_POINT)?;
    value(xml, "wpml:globalUseStraightLine", 1)?;
    placemarks(xml, wayline, |xml, point| {
        value(xml, "wpml:useGlobalHeight", 0)?;
        value(xml, "wpml:ellipsoidHeight", point.height_m)?;
        value(xml, "wpml:height", point.height_m)?;
        value(xml, "wpml:useGlobalSpeed", 0)?;
        value(xml, "wpml:waypointSpeed", point.speed_mps)?;
        value(xml, "wpml:useGlobalHeadingParam", 1)?;
        value(xml, "wpml:useGlobalTurnParam", 1)
    })
}

fn wayline_folder(xml: &mut Xml, id: usize, wayline: &Wayline) -> io::Result<()> {
    value(xml, "wpml:templateId", id)?;
    match wayline.height_mode {
        HeightMode::TakeOff => value(xml, "wpml:executeHeightMode", "relativeToStartPoint")?,
        HeightMode::Ellipsoid => value(xml, "wpml:executeHeightMode", "WGS84")?,
        HeightMode::Ground => value(xml, "wpml:executeHeightMode", "realTimeFollowSurface")?,
        HeightMode::Unknown => {}
    }
    value(xml, "wpml:waylineId", id)?;
    value(xml, "wpml:autoFlightSpeed", first_speed_mps(wayline))?;
    placemarks(xml, wayline, |xml, point| {
        value(xml, "wpml:executeHeight", point.height_m)?;
        value(xml, "wpml:waypointSpeed", point.speed_mps)?;
        group(xml, "wpml:waypointHeadingParam", face_forward)?;
        group(xml, "wpml:waypointTurnParam", |xml| {
            value(xml, "wpml:waypointTurnMode", STOP_AT_POINT)?;
            value(xml, "wpml:waypointTurnDampingDist", 0)
        })
    })
}

fn placemarks(xml: &mut Xml, wayline: &Wayline, details: fn(&mut Xml, &Waypoint) -> io::Result<()>) -> io::Result<()> {
    wayline.points.iter().enumerate().try_for_each(|(index, point)| {
        group(xml, "Placemark", |xml| {
            group(xml, "Point", |xml| value(xml, "coordinates", format!("{},{}", point.longitude, point.latitude)))?;
            value(xml, "wpml:index", index)?;
            details(xml, point)?;
            value(xml, "wpml:useStraightLine", 1)
        })
    })
}

fn face_forward(xml: &mut Xml) -> io::Result<()> {
    value(xml, "wpml:waypointHeadingMode", "followWayline")?;
    value(xml, "wpml:waypointHeadingPathMode", "followBadArc")
}

fn first_speed_mps(wayline: &Wayline) -> f64 {
    wayline.points.first().map_or(TRANSIT_MPS, |point| point.speed_mps)
}

fn group(xml: &mut Xml, name: &str, content: impl FnOnce(&mut Xml) -> io::Result<()>) -> io::Result<()> {
    xml.create_element(name).write_inner_content(content).map(drop)
}

fn value(xml: &mut Xml, name: &str, value: impl ToString) -> io::Result<()> {
    xml.create_element(name).write_text_content(BytesText::new(&value.to_string())).map(drop)
}
