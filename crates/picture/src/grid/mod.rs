//! The third stage: the cells or tiles that a region's ink stands for, checked against the picture.

mod cells;
pub(crate) mod check;
mod cutout;
mod floor_plan;
pub(crate) mod lines;
mod straighten;
pub(crate) mod tiles;

use std::cmp::Reverse;

use cutout::Cutout;
use imageproc::geometric_transformations::Projection;

use crate::candidate::Candidate;
use crate::ink::{FAINT, HALFWAY, Ink, SortedColours, panel};
use crate::recognise::Recognised;
use crate::rect::Rect;
use crate::region::hull::Hull;
use crate::region::{regions, round_loose_tiles};
use crate::{Options, Unit, ends};

/// With fewer tiles a side, open floor round the edge can pass for a light outer wall by chance.
const LEAST_LIGHT_TILES: usize = 7;

/// What speaks against a reading, the gravest first, so that the least of several is the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Objections {
    /// Walls run to the picture's edge, so it has no margin, and yet some of it is left out.
    is_cut: bool,
    lacks_outer_wall: bool,
    flaws: usize,
    is_unlikely_shade: bool,
    is_part: bool,
    /// With no outer wall, all of the picture that fits the grid belongs to the maze.
    size: Option<Reverse<usize>>,
}

/// The best reading on a grid: of the picture as it is, of a plot's panel in it, or of the maze set upright.
pub(crate) fn read(colours: &SortedColours, options: &Options) -> Option<Recognised> {
    let readings = in_panel(colours, options).into_iter().chain(upright(colours, options));
    match readings.min_by_key(|reading| reading.0) {
        Some((objections, reading)) if !objections.lacks_outer_wall && !objections.is_part => Some(reading),
        doubtful => straightened(colours, options)
            .into_iter()
            .chain(doubtful)
            .min_by_key(|reading| reading.0)
            .map(|reading| reading.1),
    }
}

fn in_panel(colours: &SortedColours, options: &Options) -> Option<(Objections, Recognised)> {
    let rect = panel::find(colours.picture).filter(|_| !colours.is_photograph)?;
    let (objections, reading) = upright(&SortedColours::new(&colours.picture.crop(rect), false)?, options)?;
    Some((objections, reading.seen_through(Projection::translate(rect.left as f32, rect.top as f32))))
}

fn straightened(colours: &SortedColours, options: &Options) -> Option<(Objections, Recognised)> {
    let mut tried = Vec::new();
    colours
        .shades(options.wall)
        .into_iter()
        .flat_map(|wall| colours.inks(wall, FAINT.midpoint(HALFWAY)))
        .find_map(|ink| {
            regions(&ink, &[]).into_iter().take(2).find_map(|region| {
                if tried.contains(&region) {
                    return None;
                }
                tried.push(region.clone());
                let (view, back) = straighten::straightened(colours.picture, &region)?;
                let (objections, mut reading) = upright(&colours.of_view(&view), options)?;
                reading.is_straightened = true;
                // Resampling leaves no true tiles of a pixel or two.
                (!objections.lacks_outer_wall && reading.candidate.corridor >= 3.0)
                    .then(|| (objections, reading.seen_through(back)))
            })
        })
}

/// Tries each shade, threshold and region in turn, until there is a reading that nothing speaks against.
fn upright(colours: &SortedColours, options: &Options) -> Option<(Objections, Recognised)> {
    let mut best: Option<(Objections, Recognised)> = None;
    for (nth, wall) in colours.shades(options.wall).into_iter().enumerate() {
        let faultless = Objections { is_unlikely_shade: nth > 0, ..Objections::default() };
        for level in [FAINT, HALFWAY] {
            for ink in colours.inks(wall, level) {
                let mut has_found = false;
                for rect in rects(&ink) {
                    let cutout = Cutout::new(rect, &ink);
                    let Some((objections, candidate)) = judged(&cutout, &ink, level, faultless, options)
                    else {
                        continue;
                    };
                    has_found = true;
                    if best.as_ref().is_none_or(|best| objections < best.0) {
                        let reading =
                            Recognised::new(candidate, &ink, Hull::of_rect(rect), objections.is_part);
                        best = Some((objections, reading));
                    }
                    if objections == faultless {
                        return best;
                    }
                }
                if has_found {
                    break;
                }
            }
        }
    }
    best
}

/// The rectangles that the maze may fill, the likeliest first.
fn rects(ink: &Ink) -> Vec<Rect> {
    let regions = regions(ink, &[]).into_iter().map(|region| region.rect);
    let mut rects = Vec::new();
    for rect in regions.chain(round_loose_tiles(ink)).chain([ink.walls.rect()]) {
        if !rects.contains(&rect) {
            rects.push(rect);
        }
    }
    rects
}

/// Reads one rectangle, and adds to `objections` what speaks against the result. None if too much does.
fn judged(
    cutout: &Cutout,
    ink: &Ink,
    level: f32,
    objections: Objections,
    options: &Options,
) -> Option<(Objections, Candidate)> {
    let whole = ink.walls.rect();
    // The rectangle's share of the drawing is measured in runs and also in ink, because a caption has
    // many runs and would otherwise outweigh the maze.
    let share = |part: usize, all: usize| (part + 1) as f32 / (all + 1) as f32;
    let share = share(cutout.across.walls.total(), ink.walls.run_count())
        .max(0.7 * share(cutout.walls.count(), ink.walls.count()));
    if share < 0.1 {
        return None;
    }
    let candidate = cells_or_tiles(cutout, level, options.unit)?.with_marks(&ink.marks);
    let (is_walled, flaws, is_part) = (candidate.traits.is_walled, candidate.flaws(), share < 0.7);
    let is_tiles = candidate.unit == Unit::Tiles;
    // A picture of tiles is still a picture of tiles with its shades swapped. So the less likely shade is
    // accepted as the wall only if it gives a faultless maze.
    let layout = candidate.grid.layout();
    let is_unconvincing = objections.is_unlikely_shade
        && (!is_walled
            || (is_tiles || candidate.traits.is_heavy) && flaws > 0
            || is_tiles && layout.rows().min(layout.cols()) < LEAST_LIGHT_TILES);
    let is_fragment = is_part && (!is_walled && candidate.marks.len() < 2 || flaws > 1);
    if is_unconvincing
        || is_fragment
        || !is_walled && (ink.needs_outer_wall || ink.is_photograph)
        || !ends::explain_ink(&candidate, options)
    {
        return None;
    }
    let meets_edge = !ink.is_photograph && ink.walls.count() > ink.walls.count_in(whole.inner());
    let is_whole_maze = is_walled
        && flaws == 0
        && (!is_tiles
            || cutout.walls.count() == ink.walls.count()
            || share < 1.0 && candidate.corridor >= 2.0);
    let objections = Objections {
        is_cut: meets_edge && cutout.rect != whole && !is_whole_maze && is_tiles,
        lacks_outer_wall: !is_walled,
        flaws: if is_walled { flaws } else { usize::from(!candidate.fills(cutout.rect)) },
        is_part,
        size: (!is_walled).then_some(Reverse(cutout.rect.area())),
        ..objections
    };
    Some((objections, candidate))
}

/// Reads a rectangle as cells or as tiles: as `unit` asks, or else as the width of its walls suggests.
fn cells_or_tiles(cutout: &Cutout, level: f32, unit: Option<Unit>) -> Option<Candidate> {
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
