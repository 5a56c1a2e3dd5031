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
use crate::region::{LEAST_SHARE, WHOLE_SHARE, regions, round_loose_tiles};
use crate::run_profile::RunProfile;
use crate::{Options, Unit, ends};

/// With fewer tiles a side, loose tiles or the floor round them can pass for an outer wall by chance.
const LEAST_SURE_TILES: usize = 7;
/// Resampling leaves no true tiles that are fewer pixels wide than this.
const LEAST_SURE_PITCH: f32 = 3.0;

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
        // At a pixel or two a tile, even a tilted maze fits an upright grid.
        Some((objections, reading))
            if !objections.is_part
                && (!objections.lacks_outer_wall || reading.candidate.corridor >= LEAST_SURE_PITCH) =>
        {
            Some(reading)
        }
        doubtful => straightened(colours, options)
            .into_iter()
            .chain(doubtful)
            .min_by_key(|reading| reading.0)
            .map(|reading| reading.1),
    }
}

/// Whether the picture fits a grid of any unit just as it is.
pub(crate) fn is_upright(colours: &SortedColours, options: &Options) -> bool {
    let options = Options { unit: None, ..options.clone() };
    let mut readings = [in_panel, upright].into_iter().filter_map(|read| read(colours, &options));
    readings.any(|(_, reading)| reading.candidate.corridor >= LEAST_SURE_PITCH)
}

fn in_panel(colours: &SortedColours, options: &Options) -> Option<(Objections, Recognised)> {
    if colours.is_photograph {
        return None;
    }
    let rect = panel::find(colours.picture)?;
    let (objections, reading) = upright(&SortedColours::new(&colours.picture.crop(rect), false)?, options)?;
    Some((objections, reading.seen_through(Projection::translate(rect.left as f32, rect.top as f32))))
}

fn straightened(colours: &SortedColours, options: &Options) -> Option<(Objections, Recognised)> {
    let inks =
        colours.shades(options.wall).into_iter().flat_map(|wall| colours.inks(wall, FAINT.midpoint(HALFWAY)));
    let mut tried = Vec::new();
    for ink in inks {
        for region in regions(&ink, &[]).into_iter().take(2) {
            let runs = RunProfile::across(&ink.walls.within(&region.filled(&ink.walls)));
            let is_too_fine = (runs.floors.quantile(0.25) as f32) < LEAST_SURE_PITCH;
            // Only a desk's grain can outweigh the maze.
            let least = if ink.is_photograph { LEAST_SHARE } else { 0.6 };
            if tried.contains(&region)
                || is_too_fine
                || (runs.walls.total() as f32) < least * ink.walls.run_count() as f32
            {
                continue;
            }
            let reading = straighten::straightened(colours.picture, &region).and_then(|(view, back)| {
                let (objections, reading) = upright(&colours.of_view(&view), options)?;
                let is_sure = !is_small(&reading.candidate) && reading.candidate.corridor >= LEAST_SURE_PITCH;
                let reading = Recognised { is_straightened: true, ..reading.seen_through(back) };
                (is_sure && !objections.lacks_outer_wall).then_some((objections, reading))
            });
            if reading.is_some() {
                return reading;
            }
            tried.push(region);
        }
    }
    None
}

/// Tries each shade, threshold and region in turn, until there is a reading that nothing speaks against.
fn upright(colours: &SortedColours, options: &Options) -> Option<(Objections, Recognised)> {
    let mut best: Option<(Objections, Recognised)> = None;
    for (nth, wall) in colours.shades(options.wall).into_iter().enumerate() {
        let faultless = Objections { is_unlikely_shade: nth > 0, ..Objections::default() };
        for level in
            [FAINT, HALFWAY].into_iter().filter(|&level| level == HALFWAY || colours.has_faint_ink(wall))
        {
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
        .max(WHOLE_SHARE * share(cutout.walls.count(), ink.walls.count()));
    if share < LEAST_SHARE {
        return None;
    }
    let candidate = cells_or_tiles(cutout, level, options.unit)?.with_marks(&ink.marks);
    let (is_walled, flaws, is_part) = (candidate.traits.is_walled, candidate.flaws(), share < WHOLE_SHARE);
    let is_tiles = candidate.unit == Unit::Tiles;
    // A picture of tiles is still a picture of tiles with its shades swapped. So the less likely shade is
    // accepted as the wall only if it gives a faultless maze.
    let is_faultless = || {
        flaws == 0
            && candidate.openings.len() <= 2
            && share >= 0.5
            && !is_small(&candidate)
            && ends::choose(&candidate, options).is_ok_and(|ends| !is_tiles || ends.are_joined(&candidate))
    };
    let is_unconvincing = objections.is_unlikely_shade
        && (!is_walled || (is_tiles || candidate.traits.is_heavy) && !is_faultless());
    let is_fragment =
        is_part && (!is_walled && candidate.marks.len() < 2 || flaws > 1 || is_small(&candidate));
    if is_unconvincing
        || is_fragment
        || !is_walled && (ink.needs_outer_wall || ink.is_photograph)
        || !ends::explain_ink(&candidate, options)
    {
        return None;
    }
    let meets_edge = !ink.is_photograph && ink.walls.count() > ink.walls.count_in(whole.inner());
    let is_whole_maze = is_walled
        && !is_small(&candidate)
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

fn is_small(candidate: &Candidate) -> bool {
    let side = candidate.grid.layout().rows().min(candidate.grid.layout().cols());
    (if candidate.unit == Unit::Cells { 2 * side + 1 } else { side }) < LEAST_SURE_TILES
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
