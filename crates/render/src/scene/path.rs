//! Outlines made of lines, curves and true arcs, which merge as they are added.

use kurbo::{Point, Vec2};

const HAIR: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Leg {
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
    a.distance_squared(b) < HAIR * HAIR
}

impl Leg {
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

    /// Exact, but for a curve, which is no longer than this.
    pub(crate) fn length(self) -> f64 {
        match self {
            Self::Line(from, to) => from.distance(to),
            Self::Curve(from, control, to) => from.distance(control) + control.distance(to),
            Self::Arc { radius, from, to, .. } => radius * (to - from).abs(),
        }
    }

    /// The stretch between two shares of the way.
    fn part(self, first: f64, last: f64) -> Self {
        match self {
            Self::Arc { centre, radius, from, to } => {
                Self::Arc { centre, radius, from: from + (to - from) * first, to: from + (to - from) * last }
            }
            _ => Self::Line(self.at(first), self.at(last)),
        }
    }

    /// Both legs as one, if the next carries straight on.
    fn joined(self, next: Self) -> Option<Self> {
        match (self, next) {
            (Self::Line(a, b), Self::Line(c, d)) if coincide(b, c) => {
                ((b - a).cross(d - c).abs() < HAIR && (b - a).dot(d - c) > 0.0).then_some(Self::Line(a, d))
            }
            (Self::Arc { centre, radius, from, to }, Self::Arc { centre: c, radius: r, from: f, to: t }) => {
                let carries_on =
                    (centre, radius) == (c, r) && (to - f).abs() < HAIR && (to > from) == (t > f);
                carries_on.then_some(Self::Arc { centre, radius, from, to: t })
            }
            _ => None,
        }
    }
}

/// Legs in order. A leg that does not start where the last one ended begins a new stroke.
#[derive(Clone, Debug, Default)]
pub(crate) struct Path(Vec<Leg>);

impl Path {
    pub(crate) fn legs(&self) -> &[Leg] {
        &self.0
    }

    pub(crate) fn push(&mut self, leg: Leg) {
        if let Some(last) = self.0.last_mut()
            && let Some(joined) = last.joined(leg)
        {
            *last = joined;
        } else if !matches!(leg, Leg::Line(from, to) if coincide(from, to))
            && !matches!(leg, Leg::Arc { .. } if leg.length() < HAIR)
        {
            self.0.push(leg);
        }
    }

    pub(crate) fn append(&mut self, other: &mut Self) {
        self.0.append(&mut other.0);
    }

    pub(crate) fn polyline(&mut self, points: impl IntoIterator<Item = Point>) {
        points.into_iter().reduce(|from, to| {
            self.push(Leg::Line(from, to));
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
        self.push(Leg::Arc { centre, radius, from: 0.0, to: std::f64::consts::TAU });
    }

    /// One stroke of lines and arcs with every corner cut by a curve of at most `reach` each way.
    pub(crate) fn rounded(&self, reach: f64) -> Self {
        let mut rounded = Vec::with_capacity(2 * self.0.len());
        for (nth, &leg) in self.0.iter().enumerate() {
            let cut = (reach / leg.length()).min(0.5);
            let first = if nth == 0 { 0.0 } else { cut };
            let last = if nth + 1 == self.0.len() { 1.0 } else { 1.0 - cut };
            if let Some(before) = rounded.last().copied().map(Leg::end) {
                rounded.push(Leg::Curve(before, leg.start(), leg.at(first)));
            }
            if last > first {
                rounded.push(leg.part(first, last));
            }
        }
        Self(rounded)
    }

    /// The legs that may come between two heights.
    pub(crate) fn between(&self, top: f64, bottom: f64) -> Self {
        let is_near = |leg: &Leg| {
            let (y, reach) = (leg.start().y, leg.length());
            y + reach >= top && y - reach <= bottom
        };
        Self(self.0.iter().copied().filter(is_near).collect())
    }

    /// Each leg, with whether it begins a stroke.
    pub(crate) fn strokes(&self) -> impl Iterator<Item = (bool, Leg)> {
        let mut pen = None;
        self.0
            .iter()
            .map(move |&leg| (!pen.replace(leg.end()).is_some_and(|pen| coincide(pen, leg.start())), leg))
    }

    /// Spells the path out for a library that has no arcs, moved up by `top`.
    #[cfg(any(feature = "pdf", feature = "png"))]
    pub(crate) fn spell(&self, top: f64, mut take: impl FnMut(Command)) {
        let single = |point: Point| [point.x as f32, (point.y - top) as f32];
        for (begins, leg) in self.strokes() {
            if begins {
                take(Command::Move(single(leg.start())));
            }
            match leg {
                Leg::Line(_, to) => take(Command::Line(single(to))),
                Leg::Curve(_, control, to) => take(Command::Quad([control, to].map(single))),
                Leg::Arc { centre, radius, from, to } => {
                    let from_three_o_clock = from - std::f64::consts::FRAC_PI_2;
                    let arc = kurbo::Arc::new(centre, (radius, radius), from_three_o_clock, to - from, 0.0);
                    arc.to_cubic_beziers(0.01, |a, b, to| take(Command::Cubic([a, b, to].map(single))));
                }
            }
        }
    }
}

/// One call to a library's path builder.
#[cfg(any(feature = "pdf", feature = "png"))]
pub(crate) enum Command {
    Move([f32; 2]),
    Line([f32; 2]),
    Quad([[f32; 2]; 2]),
    Cubic([[f32; 2]; 3]),
}
