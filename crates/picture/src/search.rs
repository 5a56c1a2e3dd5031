//! Tries each shade, threshold and region of a picture, and keeps the least doubtful reading.

use crate::bitmap::Bitmap;
use crate::candidate::Candidate;
use crate::cutout::Cutout;
use crate::main_colours::MainColours;
use crate::marks::{self, ColourMark};
use crate::regions::Regions;
use crate::{Options, Picture, Shade, Unit, cells, pixels, tiles};

/// How far towards the wall's colour a pixel must be to count as wall. Halfway keeps widths true.
const HALFWAY: f32 = 0.5;
/// A lower threshold, for a thin line that scaling has spread faintly over two pixels.
const FAINT: f32 = 0.2;
/// The threshold where there is no grid to check against. It is a little under halfway, so that thin
/// walls get no holes while corridors still stay open.
const FREEHAND: f32 = 0.4;

/// The best reading, and what it took.
pub(crate) struct Recognised {
    pub(crate) candidate: Candidate,
    pub(crate) wall: Shade,
    /// Whether much of the drawing lies outside the maze.
    pub(crate) is_part: bool,
    pub(crate) doubt: u32,
}

/// Reads one region as cells or as tiles: as `unit` asks, or else as the width of its walls suggests.
fn on_grid(cutout: &Cutout, level: f32, unit: Option<Unit>) -> Option<Candidate> {
    let ruled = cells::find(cutout);
    if level == FAINT && !ruled.as_ref().is_some_and(|ruled| ruled.is_thin() && !ruled.has_filled_cells()) {
        return None;
    }
    match (ruled, unit) {
        (Some(ruled), Some(Unit::Cells)) => ruled.as_cells(cutout).filter(|_| !ruled.is_squared_paper()),
        (None, Some(Unit::Cells)) => None,
        (None, _) => tiles::read(cutout),
        (Some(ruled), _) if ruled.is_squared_paper() => ruled.squares_as_tiles(cutout),
        (Some(ruled), _) if ruled.is_even() => tiles::read(cutout).or_else(|| ruled.walls_as_tiles(cutout)),
        (Some(ruled), _) => {
            let candidate =
                if unit.is_none() { ruled.as_cells(cutout) } else { ruled.walls_as_tiles(cutout) };
            // A few tiles can pass for cells by chance, but not for a walled maze of them.
            let is_sound = |candidate: &Candidate| {
                candidate.traits.is_walled && (ruled.is_thin() || !ruled.has_filled_cells())
            };
            if candidate.as_ref().is_some_and(is_sound) {
                candidate
            } else {
                tiles::read(cutout).or(candidate)
            }
        }
    }
}

pub(crate) struct MazeSearch<'a> {
    picture: &'a Picture,
    options: &'a Options,
    colours: MainColours,
    accents: Option<Bitmap>,
    marks: Vec<ColourMark>,
}

/// One guess at which pixels are wall.
struct Guess<'a> {
    wall: Shade,
    level: f32,
    walls: Bitmap,
    accents: Option<&'a Bitmap>,
    marks: Vec<ColourMark>,
    /// The doubt that any reading of it begins with.
    base_doubt: u32,
    /// Whether the guess is so unlikely that only a maze with an outer wall can confirm it.
    needs_outer_wall: bool,
}

impl<'a> MazeSearch<'a> {
    /// None if the picture is blank.
    pub(crate) fn new(picture: &'a Picture, options: &'a Options) -> Option<Self> {
        let colours = MainColours::of(picture)?;
        let accents = colours.accents(picture);
        let marks = marks::find(picture, &accents);
        Some(Self { picture, options, colours, accents: (accents.count() > 0).then_some(accents), marks })
    }

    pub(crate) fn on_grid(&self) -> Option<Recognised> {
        self.best(&[FAINT, HALFWAY], |cutout, _, level| on_grid(cutout, level, self.options.unit))
    }

    pub(crate) fn freehand(&self) -> Option<Recognised> {
        self.best(&[FAINT, FREEHAND], |cutout, walls, level| {
            let is_hairline =
                |candidate: &Candidate| cutout.across.walls.thickness() < 2.3 && candidate.corridor >= 6.0;
            pixels::read(cutout, walls).filter(|candidate| level != FAINT || is_hairline(candidate))
        })
    }

    /// Tries each shade as the wall, at each level, until a reading cannot be bettered.
    fn best(
        &self,
        levels: &[f32],
        read: impl Fn(&Cutout, &Bitmap, f32) -> Option<Candidate>,
    ) -> Option<Recognised> {
        let mut best = None;
        let likely = self.options.wall.unwrap_or_else(|| self.likely_wall());
        let other = self.options.wall.is_none().then_some((likely.other(), 1));
        for (wall, base_doubt) in std::iter::once((likely, 0)).chain(other) {
            for &level in levels {
                if best.as_ref().is_some_and(|best: &Recognised| best.doubt <= base_doubt) {
                    break;
                }
                let walls = self.walls(wall, level);
                let plain = Guess {
                    wall,
                    level,
                    walls,
                    accents: self.accents.as_ref(),
                    marks: self.marks.clone(),
                    base_doubt,
                    needs_outer_wall: base_doubt > 0,
                };
                if !plain.in_all_colours().is_some_and(|coloured| coloured.improve(&mut best, &read)) {
                    plain.improve(&mut best, &read);
                }
            }
        }
        best
    }

    /// Walls are dark, unless the marks lie on a dark floor.
    fn likely_wall(&self) -> Shade {
        if self.marks.len() < 2 {
            return Shade::Dark;
        }
        let dark = self.colours.walls(self.picture, Shade::Dark, 1.0 - FAINT);
        if self.marks.iter().all(|mark| mark.lies_on(&dark)) { Shade::Light } else { Shade::Dark }
    }

    fn walls(&self, wall: Shade, level: f32) -> Bitmap {
        let (picture, mut walls) = (self.picture, self.colours.walls(self.picture, wall, level));
        for mark in self.marks.iter().filter(|mark| mark.is_compact()) {
            let colour = picture.row(mark.pixel.1)[mark.pixel.0];
            for (x, y) in mark.fringe(picture) {
                let pixel = picture.row(y)[x];
                if self.colours.is_wall_beside(colour, pixel, wall) {
                    walls.set(x, y, true);
                } else if self.colours.is_tint(colour, pixel, wall) {
                    walls.set(x, y, false);
                }
            }
        }
        walls
    }
}

/// Whether coloured lines make up a good part of a drawing's sides, as no route does. Its walls
/// are then of many colours.
fn is_outlined_by(drawing: &Bitmap, lines: &Bitmap) -> bool {
    let (mut sides, mut coloured) = (0, 0);
    for y in 0..drawing.height() {
        let mut runs = drawing.runs(y);
        for run in
            [runs.next(), runs.last()].into_iter().flatten().filter(|run| 16 * run.len() < drawing.width())
        {
            sides += 1;
            coloured += usize::from(lines.get(run.start.midpoint(run.end - 1), y));
        }
    }
    4 * coloured > sides && 4 * coloured > drawing.height()
}

impl Guess<'_> {
    /// The same with every coloured line as a wall, if such lines outline the drawing or fill a frame.
    fn in_all_colours(&self) -> Option<Self> {
        let mut lines = self.accents?.clone();
        let marks: Vec<_> = self.marks.iter().copied().filter(ColourMark::is_solid).collect();
        for mark in &marks {
            mark.rect.ys().for_each(|y| lines.fill(mark.rect.xs(), y, false));
        }
        let walls = self.walls.combine(&lines, |walls, lines| walls | lines);
        let is_framed =
            self.walls.run_count() <= 3 * walls.height() && lines.run_count() > 5 * walls.height();
        (is_framed || is_outlined_by(&walls, &lines)).then_some(Self {
            walls,
            accents: None,
            marks,
            needs_outer_wall: true,
            ..*self
        })
    }

    /// Reads each region in turn, keeps the best reading so far, and says whether it found any.
    fn improve(
        &self,
        best: &mut Option<Recognised>,
        read: impl Fn(&Cutout, &Bitmap, f32) -> Option<Candidate>,
    ) -> bool {
        let mut has_found = false;
        let walls = &self.walls;
        let all_runs = walls.run_count();
        let meets_edge = walls.count() > walls.count_in(walls.rect().inner());
        let Regions { rects, drawn } = Regions::of(walls, &self.marks);
        for rect in rects {
            let cutout = Cutout::new(rect, walls, self.accents, &self.marks);
            let share = (cutout.across.walls.total() + 1) as f32 / (all_runs + 1) as f32;
            // The region's share of the drawing is measured in runs and also in ink, because a caption has
            // many runs and would otherwise outweigh the maze.
            let share = share.max(0.7 * cutout.walls.count() as f32 / (walls.count() + 1) as f32);
            let Some(candidate) = (share > 0.1).then(|| read(&cutout, walls, self.level)).flatten() else {
                continue;
            };
            let candidate = candidate.with_marks(&self.marks);
            let (is_walled, is_part) = (candidate.traits.is_walled, share < 0.7);
            // A picture of tiles is still a picture of tiles with its shades swapped. So the less
            // likely shade is accepted as the wall only if it gives a faultless maze.
            let is_unconvincing = self.base_doubt > 0
                && (candidate.traits.is_heavy || candidate.unit == Unit::Tiles)
                && candidate.doubt() > 0;
            let is_fragment = is_part && candidate.doubt() >= if candidate.marks.len() >= 2 { 5 } else { 4 };
            if is_unconvincing || is_fragment || !is_walled && self.needs_outer_wall {
                continue;
            }
            // With no outer wall, a maze may well go on beyond its outermost walls.
            let loses_marks = self.marks.len() >= 2 && candidate.marks.len() < 2;
            let leaves_mark_out = candidate.unit == Unit::Tiles
                && !walls.rect().inner().holds(rect)
                && self.marks.iter().any(|mark| mark.is_compact() && !mark.rect.is_within(0, rect));
            let is_cut =
                rect != walls.rect() && if is_walled { leaves_mark_out } else { meets_edge || loses_marks };
            // With no outer wall, a blank margin inside the region would let a route go round the maze.
            let has_margin =
                !is_walled && !meets_edge && rect.holds(drawn.grown(candidate.corridor as usize / 2 + 1));
            let doubt = self.base_doubt
                + candidate.doubt()
                + 5 * u32::from(is_cut)
                + u32::from(is_part)
                + 3 * u32::from(has_margin);
            if best.as_ref().is_none_or(|best| doubt < best.doubt) {
                *best = Some(Recognised { candidate, wall: self.wall, is_part, doubt });
            }
            has_found = true;
            if doubt == self.base_doubt {
                break;
            }
        }
        has_found
    }
}
