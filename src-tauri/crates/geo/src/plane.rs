//! Segments on a local plane, in metres.

pub(crate) type Point = [f64; 2];

#[derive(Clone, Copy)]
pub(crate) struct Segment(pub Point, pub Point);

impl Segment {
    /// Zero if they touch or cross.
    pub fn gap_m(self, other: Segment) -> f64 {
        if self.separates(other) && other.separates(self) {
            return 0.0;
        }
        self.gap_to(other.0).min(self.gap_to(other.1)).min(other.gap_to(self.0)).min(other.gap_to(self.1))
    }

    fn separates(self, other: Segment) -> bool {
        let Segment([x, y], [to_x, to_y]) = self;
        let side = |point: Point| (to_x - x) * (point[1] - y) - (to_y - y) * (point[0] - x);
        side(other.0) * side(other.1) < 0.0
    }

    fn gap_to(self, point: Point) -> f64 {
        let Segment([x, y], [to_x, to_y]) = self;
        let (east, north) = (to_x - x, to_y - y);
        let along = (point[0] - x) * east + (point[1] - y) * north;
        let share = (along / (east * east + north * north).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
        (point[0] - x - east * share).hypot(point[1] - y - north * share)
    }
}

/// Whether a ray due east from the point crosses the ring's edges an odd number of times.
pub(crate) fn encloses(ring: &[Segment], [x, y]: Point) -> bool {
    let is_crossed = |Segment(from, to): &&Segment| {
        (from[1] > y) != (to[1] > y) && x < from[0] + (to[0] - from[0]) * (y - from[1]) / (to[1] - from[1])
    };
    ring.iter().filter(is_crossed).count() % 2 == 1
}

#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    least: Point,
    most: Point,
}

impl Bounds {
    pub fn of(segments: impl IntoIterator<Item = Segment>) -> Bounds {
        let empty = Bounds { least: [f64::INFINITY; 2], most: [f64::NEG_INFINITY; 2] };
        segments.into_iter().flat_map(|Segment(from, to)| [from, to]).fold(empty, |Bounds { least, most }, [x, y]| {
            Bounds { least: [least[0].min(x), least[1].min(y)], most: [most[0].max(x), most[1].max(y)] }
        })
    }

    pub fn is_within(&self, metres: f64, other: &Bounds) -> bool {
        (0..2)
            .all(|axis| self.least[axis] - metres <= other.most[axis] && other.least[axis] - metres <= self.most[axis])
    }
}
