//! Checks a grid reading against the picture: the maze drawn back must look like the ink, and no ink
//! may lie across a passage.

use crate::bitmap::Bitmap;
use crate::grid::cutout::Cutout;
use crate::grid::lines::GridLines;
use crate::rect::Rect;

/// A dot or a word at each of two ends can bar at most so many passages.
const MOST_BARRED: usize = 8;

/// A maze as rectangles of wall and floor.
pub(crate) struct Drawing<'a> {
    /// A pixel for each rectangle.
    pub(crate) floor: &'a Bitmap,
    /// The lines between the rectangles, across and down.
    pub(crate) axes: [&'a GridLines; 2],
    /// How many rectangles it is from one place to the next: 1 for tiles, and 2 for cells.
    pub(crate) stride: usize,
}

/// The middles of two neighbouring places, as `(x, y)`.
pub(crate) type Passage = [(f32, f32); 2];

impl Drawing<'_> {
    /// The few passages that ink bars, or None if the drawing does not show the same maze as the ink.
    pub(crate) fn check(&self, cutout: &Cutout, corridor: f32) -> Option<Vec<Passage>> {
        let barred = Vec::from_iter(self.barred_passages(&cutout.walls).take(MOST_BARRED + 1));
        let in_picture = |(x, y): (f32, f32)| (x + cutout.rect.left as f32, y + cutout.rect.top as f32);
        (barred.len() <= MOST_BARRED && self.looks_like(cutout, corridor))
            .then(|| barred.into_iter().map(|passage| passage.map(in_picture)).collect())
    }

    /// The walls as pixels.
    fn walls(&self, like: &Bitmap) -> Bitmap {
        let ([across, down], mut drawn) = (self.axes, Bitmap::new(like.width(), like.height()));
        let plan = self.floor.inverted();
        for row in 0..plan.height() {
            let ys = down.core(row, 0.0);
            for cols in plan.runs(row) {
                let xs =
                    across.core(cols.start, 0.0).start..across.core(cols.end - 1, 0.0).end.min(like.width());
                (ys.start..ys.end.min(like.height())).for_each(|y| drawn.fill(xs.clone(), y, true));
            }
        }
        drawn
    }

    /// Whether the two differ in little more than the exact place of each edge, and a symbol at each end.
    fn looks_like(&self, cutout: &Cutout, corridor: f32) -> bool {
        let (drawn, ink) = (self.walls(&cutout.walls), &cutout.walls);
        let slack = (0.2 * corridor) as usize;
        let fringes = cutout.accents.as_ref().map(|accents| drawn.with(&accents.grown(2)));
        let stray = ink.without(&fringes.as_ref().unwrap_or(&drawn).grown(slack)).count();
        let coloured = cutout.accents.as_ref().map(|accents| ink.with(accents));
        let missing = drawn.without(&coloured.as_ref().unwrap_or(ink).grown(slack)).count();
        // Where pixels are too coarse to leave any slack, rounding alone moves a good share of them.
        let allowed = ink.count() / if slack == 0 { 4 } else { 16 };
        let symbols = ((corridor * corridor) as usize).min(cutout.rect.area() / 16);
        // With the shades swapped, thin lines would be floor that the drawing leaves out.
        let bare = coloured.as_ref().unwrap_or(ink).inverted();
        let covered = bare.without(&drawn.inverted().grown(slack + 1)).count();
        stray <= allowed + symbols && missing <= allowed && 4 * covered <= bare.count()
    }

    /// The passages with no straight lane that is clear of ink from the middle of one place to the next.
    fn barred_passages(&self, ink: &Bitmap) -> impl Iterator<Item = Passage> {
        let ([across, down], stride) = (self.axes, self.stride);
        let places = self.floor.pixels().filter(move |(x, y)| (x + 1) % stride == 0 && (y + 1) % stride == 0);
        let steps = places.flat_map(|place| [(place, (1, 0)), (place, (0, 1))]);
        steps.filter_map(move |((x, y), (dx, dy))| {
            if !(1..=stride).all(|step| self.floor.get(x + step * dx, y + step * dy)) {
                return None;
            }
            let from = (across.middle(x), down.middle(y));
            let to = (across.middle(x + stride * dx), down.middle(y + stride * dy));
            let (xs, ys) = (from.0 as usize..to.0 as usize + 1, from.1 as usize..to.1 as usize + 1);
            let is_clear = |lane: usize| {
                let (xs, ys) =
                    if dx == 1 { (xs.clone(), lane..lane + 1) } else { (lane..lane + 1, ys.clone()) };
                ink.count_in(Rect::new(xs, ys)) == 0
            };
            let (middle, lanes) =
                if dx == 1 { (ys.start, down.core(y, 0.0)) } else { (xs.start, across.core(x, 0.0)) };
            (!std::iter::once(middle).chain(lanes).any(is_clear)).then_some([from, to])
        })
    }
}
