//! Trying each shade, threshold and region of a picture, and keeping the least doubtful reading.

use crate::bitmap::Bitmap;
use crate::found::Found;
use crate::marks::{self, Mark};
use crate::palette::Palette;
use crate::regions::Regions;
use crate::sheet::Sheet;
use crate::{Options, Picture, Shade, Unit, cells, pixels, tiles};

/// How far towards the wall's colour a pixel must be to count as wall. Halfway keeps widths true.
const HALFWAY: f32 = 0.5;
/// A hairline that was scaled down is spread thin over two pixels.
const FAINT: f32 = 0.2;
/// With no grid to check against, a wall must not spring a leak nor a corridor close.
const FREEHAND: f32 = 0.4;

/// The best reading, and what it took.
pub(crate) struct Recognised {
    pub(crate) found: Found,
    pub(crate) wall: Shade,
    /// Whether much of the drawing lies outside the maze.
    pub(crate) is_part: bool,
    pub(crate) doubt: u32,
}

fn on_grid(sheet: &Sheet, level: f32, unit: Option<Unit>) -> Option<Found> {
    let ruling = cells::find(sheet);
    if level == FAINT && !ruling.as_ref().is_some_and(|ruling| ruling.is_thin() && !ruling.has_filled_cells())
    {
        return None;
    }
    match (ruling, unit) {
        (Some(ruling), Some(Unit::Cells)) => ruling.as_cells(sheet).filter(|_| !ruling.is_squared_paper()),
        (None, Some(Unit::Cells)) => None,
        (None, _) => tiles::read(sheet),
        (Some(ruling), _) if ruling.is_squared_paper() => ruling.squares_as_tiles(sheet),
        (Some(ruling), _) if ruling.is_even() => tiles::read(sheet).or_else(|| ruling.walls_as_tiles(sheet)),
        (Some(ruling), _) => {
            let found = if unit.is_none() { ruling.as_cells(sheet) } else { ruling.walls_as_tiles(sheet) };
            // A few tiles can pass for cells by chance, but not for a walled maze of them.
            let is_sound =
                |found: &Found| found.traits.is_walled && (ruling.is_thin() || !ruling.has_filled_cells());
            if found.as_ref().is_some_and(is_sound) { found } else { tiles::read(sheet).or(found) }
        }
    }
}

pub(crate) struct Search<'a> {
    picture: &'a Picture,
    options: &'a Options,
    palette: Palette,
    accents: Option<Bitmap>,
    marks: Vec<Mark>,
}

/// One guess at which pixels are wall.
struct Guess<'a> {
    wall: Shade,
    level: f32,
    walls: Bitmap,
    accents: Option<&'a Bitmap>,
    marks: Vec<Mark>,
    /// The doubt that any reading of it begins with.
    handicap: u32,
    /// Whether it is too bold for anything but a walled maze.
    needs_outer_wall: bool,
}

impl<'a> Search<'a> {
    /// None if the picture is blank.
    pub(crate) fn new(picture: &'a Picture, options: &'a Options) -> Option<Self> {
        let palette = Palette::of(picture)?;
        let accents = palette.accents(picture);
        let marks = marks::find(picture, &accents);
        Some(Self { picture, options, palette, accents: (accents.count() > 0).then_some(accents), marks })
    }

    pub(crate) fn on_grid(&self) -> Option<Recognised> {
        self.best(&[FAINT, HALFWAY], |sheet, _, level| on_grid(sheet, level, self.options.unit))
    }

    pub(crate) fn freehand(&self) -> Option<Recognised> {
        self.best(&[FAINT, FREEHAND], |sheet, walls, level| {
            let is_hairline = |found: &Found| sheet.across.walls.crossing() < 2.3 && found.corridor >= 6.0;
            pixels::read(sheet, walls).filter(|found| level != FAINT || is_hairline(found))
        })
    }

    /// Tries each shade as the wall, at each level, until a reading cannot be bettered.
    fn best(
        &self,
        levels: &[f32],
        read: impl Fn(&Sheet, &Bitmap, f32) -> Option<Found>,
    ) -> Option<Recognised> {
        let mut best = None;
        let likely = self.options.wall.unwrap_or_else(|| self.likely_wall());
        let other = self.options.wall.is_none().then_some((likely.other(), 1));
        for (wall, handicap) in std::iter::once((likely, 0)).chain(other) {
            for &level in levels {
                if best.as_ref().is_some_and(|best: &Recognised| best.doubt <= handicap) {
                    break;
                }
                let walls = self.walls(wall, level);
                let plain = Guess {
                    wall,
                    level,
                    walls,
                    accents: self.accents.as_ref(),
                    marks: self.marks.clone(),
                    handicap,
                    needs_outer_wall: handicap > 0,
                };
                if !plain.in_all_colours().is_some_and(|motley| motley.improve(&mut best, &read)) {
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
        let dark = self.palette.walls(self.picture, Shade::Dark, 1.0 - FAINT);
        if self.marks.iter().all(|mark| mark.lies_on(&dark)) { Shade::Light } else { Shade::Dark }
    }

    fn walls(&self, wall: Shade, level: f32) -> Bitmap {
        let (picture, mut walls) = (self.picture, self.palette.walls(self.picture, wall, level));
        for mark in self.marks.iter().filter(|mark| mark.is_compact()) {
            let colour = picture.row(mark.pixel.1)[mark.pixel.0];
            for (x, y) in mark.fringe(picture) {
                let pixel = picture.row(y)[x];
                if self.palette.is_wall_beside(colour, pixel, wall) {
                    walls.set(x, y, true);
                } else if self.palette.is_tint(colour, pixel, wall) {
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
        let marks: Vec<_> = self.marks.iter().copied().filter(Mark::is_solid).collect();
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
        read: impl Fn(&Sheet, &Bitmap, f32) -> Option<Found>,
    ) -> bool {
        let mut has_found = false;
        let walls = &self.walls;
        let all_runs = walls.run_count();
        let meets_edge = walls.count() > walls.count_in(walls.rect().inner());
        let Regions { rects, drawn } = Regions::of(walls, &self.marks);
        for rect in rects {
            let sheet = Sheet::new(rect, walls, self.accents, &self.marks);
            let share = (sheet.across.walls.total() + 1) as f32 / (all_runs + 1) as f32;
            // Lettering has many runs and little ink.
            let share = share.max(0.7 * sheet.walls.count() as f32 / (walls.count() + 1) as f32);
            let Some(found) = (share > 0.1).then(|| read(&sheet, walls, self.level)).flatten() else {
                continue;
            };
            let found = found.with_marks(&self.marks);
            let (is_walled, is_part) = (found.traits.is_walled, share < 0.7);
            // Any picture of tiles is one too with its shades swapped, so that takes a faultless maze.
            let is_stretched = self.handicap > 0
                && (found.traits.is_heavy || found.unit == Unit::Tiles)
                && found.doubt() > 0;
            let is_fragment = is_part && found.doubt() >= if found.marks.len() >= 2 { 5 } else { 4 };
            if is_stretched || is_fragment || !is_walled && self.needs_outer_wall {
                continue;
            }
            // With no outer wall, a maze may well go on beyond its outermost walls.
            let loses_marks = self.marks.len() >= 2 && found.marks.len() < 2;
            let strands_mark = found.unit == Unit::Tiles
                && !walls.rect().inner().holds(rect)
                && self.marks.iter().any(|mark| mark.is_compact() && !mark.rect.is_within(0, rect));
            let is_cut =
                rect != walls.rect() && if is_walled { strands_mark } else { meets_edge || loses_marks };
            // A route must not go round by a margin.
            let has_margin =
                !is_walled && !meets_edge && rect.holds(drawn.grown(found.corridor as usize / 2 + 1));
            let doubt = self.handicap
                + found.doubt()
                + 5 * u32::from(is_cut)
                + u32::from(is_part)
                + 3 * u32::from(has_margin);
            if best.as_ref().is_none_or(|best| doubt < best.doubt) {
                *best = Some(Recognised { found, wall: self.wall, is_part, doubt });
            }
            has_found = true;
            if doubt == self.handicap {
                break;
            }
        }
        has_found
    }
}
