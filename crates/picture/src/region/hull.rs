//! The convex outline of some ink, and the four corners that it has if it is a sheet seen askew.

use std::ops::Range;

use imageproc::geometry::{approximate_polygon_dp, contour_area, convex_hull};
use imageproc::point::Point;

use crate::bitmap::Bitmap;
use crate::rect::Rect;

/// A convex shape that holds at least one pixel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hull {
    /// Its vertices, clockwise, on the corners of pixels.
    vertices: Vec<Point<i32>>,
    pub(crate) rect: Rect,
}

impl Hull {
    /// The hull of the set pixels, if there are any.
    pub(crate) fn of(ink: &Bitmap) -> Option<Self> {
        let mut points = Vec::new();
        for y in 0..ink.height() {
            let extent = ink.runs(y).reduce(|first, last| first.start..last.end);
            points.extend(extent.into_iter().flat_map(|xs| Rect::new(xs, y..y + 1).outline()));
        }
        Self::around(points)
    }

    pub(crate) fn of_rect(rect: Rect) -> Self {
        Self { vertices: rect.outline().map(|(x, y)| Point::new(x as i32, y as i32)).to_vec(), rect }
    }

    fn around(mut points: Vec<(usize, usize)>) -> Option<Self> {
        // The library's sort needs the points to differ.
        points.sort_unstable();
        points.dedup();
        let rect = points.iter().map(|&(x, y)| Rect::new(x..x, y..y)).reduce(Rect::union)?;
        let points = Vec::from_iter(points.into_iter().map(|(x, y)| Point::new(x as i32, y as i32)));
        Some(Self { vertices: convex_hull(points), rect })
    }

    /// The columns that it touches in row `y`.
    fn span(&self, y: usize) -> Range<usize> {
        let middle = y as f64 + 0.5;
        let crossings = edges(&self.vertices).filter_map(|[from, to]| {
            let along = (middle - f64::from(from.y)) / f64::from(to.y - from.y);
            (0.0..=1.0).contains(&along).then(|| f64::from(from.x) + along * f64::from(to.x - from.x))
        });
        let (left, right) = crossings.fold((f64::MAX, 0.0), |(left, right), x| (x.min(left), x.max(right)));
        left as usize..right.ceil() as usize
    }

    /// Its pixels, in a bitmap of the same size as `like`.
    pub(crate) fn filled(&self, like: &Bitmap) -> Bitmap {
        let mut filled = Bitmap::new(like.width(), like.height());
        self.rect.ys().for_each(|y| filled.fill(self.span(y), y, true));
        filled
    }

    pub(crate) fn perimeter(&self) -> f32 {
        edges(&self.vertices).map(length).sum()
    }

    /// The top left, top right, bottom right and bottom left corner, if it is nearly a quadrilateral.
    ///
    /// They are where its four longest sides meet, since an opening may have cut a corner off.
    pub(crate) fn corners(&self) -> Option<[(f32, f32); 4]> {
        let mut sides = Vec::from_iter(edges(&self.simplified()).enumerate());
        sides.sort_by(|a, b| length(b.1).total_cmp(&length(a.1)));
        let mut sides = *sides.first_chunk::<4>()?;
        sides.sort_by_key(|side| side.0);
        let heading = |[from, to]: [Point<i32>; 2]| (to.x - from.x) as f32 / length([from, to]);
        let top = (0..4).max_by(|&a, &b| heading(sides[a].1).total_cmp(&heading(sides[b].1)))?;
        sides.rotate_left(top);
        let corners = [0, 1, 2, 3].map(|nth| meeting(sides[(nth + 3) % 4].1, sides[nth].1));
        let area = contour_area(&corners.map(|(x, y)| Point::new(x, y)));
        (0.9..1.05).contains(&(contour_area(&self.vertices) / area)).then_some(corners)
    }

    /// The vertices without those that only bend a side by a hundredth of its length or so.
    fn simplified(&self) -> Vec<Point<i32>> {
        // Each half is simplified alone. The two vertices that lie farthest apart are true corners.
        let farthest = |from: usize| {
            let distance = |to: usize| length([self.vertices[from], self.vertices[to]]);
            (0..self.vertices.len()).max_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
        };
        let first = farthest(0);
        let middle = (farthest(first) + self.vertices.len() - first) % self.vertices.len();
        let round = [&self.vertices[first..], &self.vertices[..=first]].concat();
        let tolerance = 1.0 + self.rect.long_side() as f64 / 100.0;
        let half = |half| approximate_polygon_dp(half, tolerance, false).into_iter().skip(1);
        half(&round[..=middle]).chain(half(&round[middle..])).collect()
    }
}

fn edges(vertices: &[Point<i32>]) -> impl Iterator<Item = [Point<i32>; 2]> {
    vertices.iter().zip(vertices.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

fn length([from, to]: [Point<i32>; 2]) -> f32 {
    ((to.x - from.x) as f32).hypot((to.y - from.y) as f32)
}

/// Where the lines through two sides cross. It is not finite if they are parallel.
fn meeting([a, b]: [Point<i32>; 2], [c, d]: [Point<i32>; 2]) -> (f32, f32) {
    let cross =
        |u: Point<i32>, v: Point<i32>| f64::from(u.x) * f64::from(v.y) - f64::from(u.y) * f64::from(v.x);
    let along = (cross(c - a, d - c) / cross(b - a, d - c)) as f32;
    (a.x as f32 + along * (b.x - a.x) as f32, a.y as f32 + along * (b.y - a.y) as f32)
}
