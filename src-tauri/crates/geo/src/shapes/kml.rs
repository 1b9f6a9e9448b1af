use quick_xml::{Reader, escape::resolve_predefined_entity, events::Event};

use super::{Shape, damaged, position, tidy_name};
use crate::{GeoError, Position, error::brief};

const MAX_DEPTH: usize = 64;

#[derive(Default)]
struct Document {
    /// The open elements, without their prefixes.
    path: Vec<String>,
    text: String,
    shapes: Vec<Shape>,
    /// Of the open placemark, whose name may follow its geometry.
    name: Option<String>,
    first_shape: usize,
}

pub(super) fn read(text: &str) -> Result<Vec<Shape>, GeoError> {
    let (mut reader, mut document) = (Reader::from_str(text), Document::default());
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(_) if document.path.len() == MAX_DEPTH => {
                return Err(GeoError::ShapesTooDeep { most: MAX_DEPTH });
            }
            Event::Start(tag) => document.open(String::from_utf8_lossy(tag.local_name().as_ref()).into_owned()),
            Event::End(_) => document.close()?,
            Event::Text(part) => document.text += &part.decode().map_err(damaged)?,
            Event::CData(part) => document.text += &part.decode().map_err(damaged)?,
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(damaged)? {
                Some(character) => document.text.push(character),
                None => document.text += resolve_predefined_entity(&entity.decode().map_err(damaged)?).unwrap_or(" "),
            },
            Event::Eof => {
                return document.path.pop().map_or(Ok(document.shapes), |tag| Err(damaged(format!("<{tag}>"))));
            }
            _ => {}
        }
    }
}

impl Document {
    fn open(&mut self, element: String) {
        if element == "Placemark" {
            (self.name, self.first_shape) = (None, self.shapes.len());
        }
        self.path.push(element);
        self.text.clear();
    }

    fn close(&mut self) -> Result<(), GeoError> {
        let above = |levels: usize| self.path.iter().rev().nth(levels).map_or("", String::as_str);
        match (above(2), above(1), above(0)) {
            (_, "Placemark", "name") => self.name = tidy_name(&self.text),
            (_, _, "Placemark") => {
                self.shapes[self.first_shape..].iter_mut().for_each(|shape| shape.name.clone_from(&self.name));
            }
            ("innerBoundaryIs", _, "coordinates") => self.shapes.last_mut().into_iter().for_each(|s| s.holes += 1),
            (_, "LinearRing", "coordinates") => self.shapes.push(Shape::new(true, coordinates(&self.text)?)),
            (_, "LineString", "coordinates") => self.shapes.push(Shape::new(false, coordinates(&self.text)?)),
            _ => {}
        }
        self.path.pop();
        Ok(())
    }
}

/// Space parts the points. Google Earth also allows it beside the commas within one.
fn coordinates(text: &str) -> Result<Vec<Position>, GeoError> {
    let tight = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let read = |point: &str| {
        let numbers: Option<Vec<f64>> = point.split(',').map(|number| number.parse().ok()).collect();
        let found = numbers.filter(|numbers| numbers.len() <= 3).and_then(|numbers| position(&numbers));
        found.ok_or_else(|| GeoError::ShapesBadCoordinate { value: brief(point) })
    };
    tight.split_whitespace().map(read).collect()
}
