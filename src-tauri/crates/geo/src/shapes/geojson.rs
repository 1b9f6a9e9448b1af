use geojson::{Feature, GeoJson, GeometryValue};
use serde_json::Value;

use super::{Shape, damaged, position, tidy_name};
use crate::{GeoError, error::brief};

/// The ends of the names under which older files state longitudes and latitudes within a metre or two of WGS 84.
const LIKE_WGS84: [&str; 6] = ["CRS84", ":4326", ":4979", ":4258", ":4269", ":4490"];

pub(super) fn read(text: &str) -> Result<Vec<Shape>, GeoError> {
    let (features, members) = match serde_json::from_str::<GeoJson>(text).map_err(damaged)? {
        GeoJson::FeatureCollection(all) => (all.features, all.foreign_members),
        GeoJson::Feature(mut feature) => {
            let members = feature.foreign_members.take();
            (vec![feature], members)
        }
        GeoJson::Geometry(mut geometry) => {
            let members = geometry.foreign_members.take();
            (vec![Feature::from(geometry)], members)
        }
    };
    let crs = members.as_ref().and_then(|members| members.get("crs")?["properties"]["name"].as_str());
    if let Some(crs) = crs.filter(|crs| !LIKE_WGS84.iter().any(|end| crs.ends_with(end))) {
        return Err(GeoError::ShapesOtherCrs { crs: brief(crs) });
    }
    let mut shapes = Vec::new();
    for feature in &features {
        let (before, name) = (shapes.len(), name_of(feature));
        feature.geometry.iter().try_for_each(|geometry| collect(&geometry.value, &mut shapes))?;
        shapes[before..].iter_mut().for_each(|shape| shape.name.clone_from(&name));
    }
    Ok(shapes)
}

fn name_of(feature: &Feature) -> Option<String> {
    let named = |wanted: &str| match feature.properties_iter().find(|(key, _)| key.eq_ignore_ascii_case(wanted))?.1 {
        Value::String(name) => tidy_name(name),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    };
    named("name").or_else(|| named("title"))
}

fn collect(geometry: &GeometryValue, shapes: &mut Vec<Shape>) -> Result<(), GeoError> {
    match geometry {
        GeometryValue::Point { .. } | GeometryValue::MultiPoint { .. } => Ok(()),
        GeometryValue::LineString { coordinates } => add(false, std::slice::from_ref(coordinates), shapes),
        GeometryValue::MultiLineString { coordinates } => {
            coordinates.chunks(1).try_for_each(|line| add(false, line, shapes))
        }
        GeometryValue::Polygon { coordinates } => add(true, coordinates, shapes),
        GeometryValue::MultiPolygon { coordinates } => {
            coordinates.iter().try_for_each(|rings| add(true, rings, shapes))
        }
        GeometryValue::GeometryCollection { geometries } => {
            geometries.iter().try_for_each(|geometry| collect(&geometry.value, shapes))
        }
    }
}

fn add(is_polygon: bool, rings: &[Vec<geojson::Position>], shapes: &mut Vec<Shape>) -> Result<(), GeoError> {
    let Some((outer, holes)) = rings.split_first() else { return Ok(()) };
    let read = |point: &geojson::Position| {
        let numbers = point.as_slice();
        position(numbers).ok_or_else(|| GeoError::ShapesBadCoordinate { value: brief(format!("{numbers:?}")) })
    };
    let points = outer.iter().map(read).collect::<Result<_, _>>()?;
    shapes.push(Shape { holes: holes.len() as u32, ..Shape::new(is_polygon, points) });
    Ok(())
}
