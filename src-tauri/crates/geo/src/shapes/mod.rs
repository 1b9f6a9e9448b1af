//! The lines and polygons of a KML, KMZ or GeoJSON file.

mod geojson;
mod kml;

use std::io::{Cursor, Read};

use crate::{GeoError, Position, error::brief};

/// Also once unpacked.
pub const MAX_SHAPE_BYTES: usize = 8 << 20;
const MAX_SHAPES: usize = 2_000;
const TOO_LARGE: GeoError = GeoError::ShapesTooLarge { most_mb: MAX_SHAPE_BYTES >> 20 };

#[derive(Debug, Clone, PartialEq)]
pub struct Shape {
    pub name: Option<String>,
    pub is_polygon: bool,
    /// A polygon's outer ring, which does not repeat its first point.
    pub points: Vec<Position>,
    pub holes: u32,
}

impl Shape {
    fn new(is_polygon: bool, mut points: Vec<Position>) -> Shape {
        points.dedup();
        if is_polygon && points.first() == points.last() {
            points.pop();
        }
        Shape { name: None, is_polygon, points, holes: 0 }
    }
}

pub fn read_shapes(file: &[u8]) -> Result<Vec<Shape>, GeoError> {
    if file.len() > MAX_SHAPE_BYTES {
        return Err(TOO_LARGE);
    }
    let mut shapes = if file.starts_with(b"PK") { read_text(&unpacked(file)?) } else { read_text(file) }?;
    shapes.retain(|shape| shape.points.len() >= if shape.is_polygon { 3 } else { 2 });
    match shapes.len() {
        0 => Err(GeoError::ShapesNone),
        1..=MAX_SHAPES => Ok(shapes),
        _ => Err(GeoError::ShapesTooMany { most: MAX_SHAPES }),
    }
}

fn read_text(bytes: &[u8]) -> Result<Vec<Shape>, GeoError> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    match text.trim_start().chars().next() {
        Some('<' | '{') if is_malformed => Err(GeoError::ShapesNotUtf8),
        Some('<') => kml::read(&text),
        Some('{') => geojson::read(&text),
        _ => Err(GeoError::ShapesUnknownFormat),
    }
}

/// As in Google Earth, a KMZ's document is its first `.kml` file.
fn unpacked(kmz: &[u8]) -> Result<Vec<u8>, GeoError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(kmz)).map_err(damaged)?;
    let is_document = |name: &str| name.to_lowercase().ends_with(".kml") && !name.starts_with("__MACOSX");
    let index = (0..archive.len()).find(|&index| archive.name_for_index(index).is_some_and(is_document));
    let entry = archive.by_index(index.ok_or(GeoError::ShapesUnknownFormat)?).map_err(damaged)?;
    let mut document = Vec::new();
    entry.take(MAX_SHAPE_BYTES as u64 + 1).read_to_end(&mut document).map_err(damaged)?;
    if document.len() > MAX_SHAPE_BYTES { Err(TOO_LARGE) } else { Ok(document) }
}

fn damaged(error: impl ToString) -> GeoError {
    GeoError::ShapesDamaged { detail: brief(error) }
}

/// Longitude, latitude and perhaps a height.
fn position(numbers: &[f64]) -> Option<Position> {
    let &[longitude, latitude, ..] = numbers else { return None };
    Some(Position { latitude, longitude }).filter(|position| position.is_on_earth())
}

fn tidy_name(name: &str) -> Option<String> {
    let words: Vec<_> = name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|w| !w.is_empty()).collect();
    Some(brief(words.join(" "))).filter(|name| !name.is_empty())
}
