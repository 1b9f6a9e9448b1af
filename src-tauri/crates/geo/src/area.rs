//! No-fly areas.

use serde::{Deserialize, Serialize};

use crate::{
    Flight, GeoError, Part, Position,
    plane::{Bounds, Segment, encloses},
};

/// A dock takes rings of 255 points, of which the last repeats the first.
pub const MAX_AREA_CORNERS: usize = 254;
const MAX_REACH_KM: u32 = 200;
/// An aircraft stops short of an area's edge, so a route this near is interrupted too.
const MARGIN_M: f64 = 5.0;
const TOUCHING_M: f64 = 0.001;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Area {
    pub name: String,
    /// The first is not repeated.
    pub corners: Vec<Position>,
}

impl Area {
    pub fn new(name: String, mut corners: Vec<Position>) -> Result<Area, GeoError> {
        if let Some(Position { latitude, longitude }) = corners.iter().find(|corner| !corner.is_on_earth()) {
            return Err(GeoError::ShapesBadCoordinate {
                value: crate::error::brief(format!("{longitude},{latitude}")),
            });
        }
        let is_same = |one: &Position, other: &Position| one.distance_m(*other) < 10.0 * TOUCHING_M;
        corners.dedup_by(|one, other| is_same(one, other));
        if matches!(&corners[..], [first, .., last] if is_same(first, last)) {
            corners.pop();
        }
        if !(3..=MAX_AREA_CORNERS).contains(&corners.len()) {
            return Err(GeoError::AreaCorners { name, count: corners.len(), most: MAX_AREA_CORNERS });
        }
        if corners.iter().any(|corner| corner.distance_m(corners[0]) > f64::from(MAX_REACH_KM) * 1000.0) {
            return Err(GeoError::AreaTooWide { name, most_km: MAX_REACH_KM });
        }
        let area = Area { name, corners };
        if area.crosses_itself() { Err(GeoError::AreaCrossesItself { name: area.name }) } else { Ok(area) }
    }

    fn edges(&self, origin: Position) -> Vec<Segment> {
        let next = self.corners.iter().cycle().skip(1);
        self.corners.iter().zip(next).map(|(from, to)| Segment(from.seen_from(origin), to.seen_from(origin))).collect()
    }

    fn crosses_itself(&self) -> bool {
        let edges = self.edges(self.corners[0]);
        edges.iter().enumerate().any(|(index, edge)| {
            // Neighbours share a corner, so they cross only by doubling back.
            let next = edges[(index + 1) % edges.len()];
            let doubles_back = edge.gap_m(Segment(next.1, next.1)) < TOUCHING_M;
            let mut others = edges[..edges.len() - usize::from(index == 0)].iter().skip(index + 2);
            doubles_back || others.any(|other| edge.gap_m(*other) < TOUCHING_M)
        })
    }
}

/// Each area that the flight enters, with the gravest part of the flight that does.
pub(crate) fn entered<'a>(areas: &'a [Area], flight: &Flight) -> Vec<(&'a Area, Part)> {
    let Some(origin) = flight.legs.first().map(|leg| leg.from).filter(|_| !areas.is_empty()) else { return Vec::new() };
    let legs: Vec<_> = flight.legs.iter().map(|leg| (leg.part, leg.seen_from(origin))).collect();
    let whole = Bounds::of(legs.iter().map(|(_, leg)| *leg));
    let part_in = |area: &Area| {
        let edges = area.edges(origin);
        let bounds = Some(Bounds::of(edges.iter().copied())).filter(|bounds| bounds.is_within(MARGIN_M, &whole))?;
        let enters = |leg: Segment| {
            bounds.is_within(MARGIN_M, &Bounds::of([leg]))
                && (encloses(&edges, leg.0) || edges.iter().any(|edge| edge.gap_m(leg) < MARGIN_M))
        };
        let gravest_first = [Part::Dock, Part::Route, Part::WayOut, Part::WayHome];
        gravest_first.into_iter().find(|wanted| legs.iter().any(|(part, leg)| part == wanted && enters(*leg)))
    };
    areas.iter().filter_map(|area| Some((area, part_in(area)?))).collect()
}
