//! Paths made of lines, curves and true arcs.
//!
//! A segment that carries straight on from the last is merged with it as it is added, so a long wall
//! costs no more than a short one.

use kurbo::{Point, Vec2};

/// Lengths and angles closer than this count as equal. It is far below a pixel, and far above the
/// rounding errors of an `f64`.
const TOLERANCE: f64 = 1e-6;

/// One piece of a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Segment {
    Line(Point, Point),
    /// A quadratic curve, with its control point in the middle.
    Curve(Point, Point, Point),
    /// Angles are in radians, clockwise from 12 o'clock.
    Arc {
        centre: Point,
        radius: f64,
        from: f64,
        to: f64,
    },
}

/// The point at a distance and a clock angle from another.
pub(crate) fn around(centre: Point, radius: f64, angle: f64) -> Point {
    centre + radius * Vec2::new(angle.sin(), -angle.cos())
}

pub(crate) fn coincide(a: Point, b: Point) -> bool {
    a.distance_squared(b) < TOLERANCE * TOLERANCE
}

impl Segment {
    /// The point at a share of the way along, from 0 to 1.
    pub(crate) fn at(self, share: f64) -> Point {
        match self {
            Self::Line(from, to) => from.lerp(to, share),
            Self::Curve(from, control, to) => from.lerp(control, share).lerp(control.lerp(to, share), share),
            Self::Arc { centre, radius, from, to } => around(centre, radius, from + (to - from) * share),
        }
    }

    pub(crate) fn start(self) -> Point {
        self.at(0.0)
    }

    pub(crate) fn end(self) -> Point {
        self.at(1.0)
    }

    /// The length of a line or an arc. For a curve it is an upper bound.
    pub(crate) fn length(self) -> f64 {
        match self {
            Self::Line(from, to) => from.distance(to),
            Self::Curve(from, control, to) => from.distance(control) + control.distance(to),
            Self::Arc { radius, from, to, .. } => radius * (to - from).abs(),
        }
    }

    /// The stretch of a line or an arc between two shares of the way.
    fn part(self, first: f64, last: f64) -> Self {
        match self {
            Self::Arc { centre, radius, from, to } => {
                Self::Arc { centre, radius, from: from + (to - from) * first, to: from + (to - from) * last }
            }
            _ => Self::Line(self.at(first), self.at(last)),
        }
    }

    /// Both segments as one, if the next carries straight on.
    fn joined(self, next: Self) -> Option<Self> {
        match (self, next) {
            (Self::Line(a, b), Self::Line(c, d)) if coincide(b, c) => {
                // The lines are parallel if the cross product is zero, and run the same way if the dot
                // product is positive.
                ((b - a).cross(d - c).abs() < TOLERANCE && (b - a).dot(d - c) > 0.0)
                    .then_some(Self::Line(a, d))
            }
            (Self::Arc { centre, radius, from, to }, Self::Arc { centre: c, radius: r, from: f, to: t }) => {
                let carries_on =
                    (centre, radius) == (c, r) && (to - f).abs() < TOLERANCE && (to > from) == (t > f);
                carries_on.then_some(Self::Arc { centre, radius, from, to: t })
            }
            _ => None,
        }
    }
}

/// Segments in order. One that does not start where the last one ended begins a new stroke.
#[derive(Clone, Debug, Default)]
pub(crate) struct Path(Vec<Segment>);

impl Path {
    pub(crate) fn segments(&self) -> &[Segment] {
        &self.0
    }

    /// Adds a segment, merging it with the last if it can. A line or an arc of no length is dropped.
    pub(crate) fn push(&mut self, segment: Segment) {
        if let Some(last) = self.0.last_mut()
            && let Some(joined) = last.joined(segment)
        {
            *last = joined;
        } else if !matches!(segment, Segment::Line(from, to) if coincide(from, to))
            && !matches!(segment, Segment::Arc { .. } if segment.length() < TOLERANCE)
        {
            self.0.push(segment);
        }
    }

    pub(crate) fn append(&mut self, other: &mut Self) {
        self.0.append(&mut other.0);
    }

    pub(crate) fn polyline(&mut self, points: impl IntoIterator<Item = Point>) {
        points.into_iter().reduce(|from, to| {
            self.push(Segment::Line(from, to));
            to
        });
    }

    pub(crate) fn polygon(&mut self, corners: impl IntoIterator<Item = Point>) {
        let mut corners = corners.into_iter().peekable();
        let first = corners.peek().copied();
        self.polyline(corners.chain(first));
    }

    pub(crate) fn rectangle(&mut self, from: Point, to: Point) {
        self.polygon([from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)]);
    }

    pub(crate) fn circle(&mut self, centre: Point, radius: f64) {
        self.push(Segment::Arc { centre, radius, from: 0.0, to: std::f64::consts::TAU });
    }

    /// Rounds the corners of a path that is one stroke of lines and arcs. Each corner becomes a curve that
    /// takes up to `reach` from the segment on either side, but never more than half of it.
    pub(crate) fn rounded(&self, reach: f64) -> Self {
        let mut rounded = Vec::with_capacity(2 * self.0.len());
        for (nth, &segment) in self.0.iter().enumerate() {
            let cut = (reach / segment.length()).min(0.5);
            let first = if nth == 0 { 0.0 } else { cut };
            let last = if nth + 1 == self.0.len() { 1.0 } else { 1.0 - cut };
            if let Some(before) = rounded.last().copied().map(Segment::end) {
                rounded.push(Segment::Curve(before, segment.start(), segment.at(first)));
            }
            if last > first {
                rounded.push(segment.part(first, last));
            }
        }
        Self(rounded)
    }

    /// Takes so much from the start and from the end of a path that is one stroke of lines.
    pub(crate) fn shorten(&mut self, [from_start, from_end]: [f64; 2]) {
        if let Some(first) = self.0.first_mut().filter(|_| from_start > 0.0) {
            *first = first.part(from_start / first.length(), 1.0);
        }
        if let Some(last) = self.0.last_mut().filter(|_| from_end > 0.0) {
            *last = last.part(0.0, 1.0 - from_end / last.length());
        }
    }

    /// The box round the ends and the middles of the segments, if there are any.
    #[cfg(any(feature = "pdf", feature = "png"))]
    pub(crate) fn bounds(&self) -> Option<kurbo::Rect> {
        let points = self.0.iter().flat_map(|segment| [0.0, 0.5, 1.0].map(|share| segment.at(share)));
        points.map(|point| kurbo::Rect::from_points(point, point)).reduce(|all, more| all.union(more))
    }

    #[cfg(feature = "png")]
    pub(crate) fn moved(&self, by: Vec2) -> Self {
        let moved = |&segment| match segment {
            Segment::Line(from, to) => Segment::Line(from + by, to + by),
            Segment::Curve(from, control, to) => Segment::Curve(from + by, control + by, to + by),
            Segment::Arc { centre, radius, from, to } => {
                Segment::Arc { centre: centre + by, radius, from, to }
            }
        };
        Self(self.0.iter().map(moved).collect())
    }

    /// The segments that may come between two heights.
    pub(crate) fn between(&self, top: f64, bottom: f64) -> Self {
        let is_near = |segment: &Segment| {
            let (y, reach) = (segment.start().y, segment.length());
            y + reach >= top && y - reach <= bottom
        };
        Self(self.0.iter().copied().filter(is_near).collect())
    }

    /// Each segment, with whether it begins a stroke.
    pub(crate) fn strokes(&self) -> impl Iterator<Item = (bool, Segment)> {
        let mut pen = None;
        self.0.iter().map(move |&segment| {
            (!pen.replace(segment.end()).is_some_and(|pen| coincide(pen, segment.start())), segment)
        })
    }

    /// Gives the path as commands for a library that has no arcs, moved up by `top`.
    #[cfg(any(feature = "pdf", feature = "png"))]
    pub(crate) fn for_each_command(&self, top: f64, mut take: impl FnMut(PathCommand)) {
        /// The most pixels by which the curves may stray from the arc that they stand for.
        const ARC_ERROR: f64 = 0.01;
        let single = |point: Point| [point.x as f32, (point.y - top) as f32];
        for (begins, segment) in self.strokes() {
            if begins {
                take(PathCommand::Move(single(segment.start())));
            }
            match segment {
                Segment::Line(_, to) => take(PathCommand::Line(single(to))),
                Segment::Curve(_, control, to) => take(PathCommand::Quad([control, to].map(single))),
                Segment::Arc { centre, radius, from, to } => {
                    let from_three_o_clock = from - std::f64::consts::FRAC_PI_2;
                    let arc = kurbo::Arc::new(centre, (radius, radius), from_three_o_clock, to - from, 0.0);
                    arc.to_cubic_beziers(ARC_ERROR, |a, b, to| {
                        take(PathCommand::Cubic([a, b, to].map(single)))
                    });
                }
            }
        }
    }
}

/// One call to a library's path builder.
#[cfg(any(feature = "pdf", feature = "png"))]
pub(crate) enum PathCommand {
    Move([f32; 2]),
    Line([f32; 2]),
    Quad([[f32; 2]; 2]),
    Cubic([[f32; 2]; 3]),
}
