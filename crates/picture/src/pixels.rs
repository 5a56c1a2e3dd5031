//! Reads a picture that has no square grid, by making every pixel a tile.
//!
//! With no grid to check the ink against, the reading counts as much as it can as ink. It starts at a
//! threshold that takes in the faintest lines, and raises that only while the ends are cut off from each
//! other. So a route crosses a faint line only if every route would.

use mazekit_grid::Pos;

use crate::bitmap::Bitmap;
use crate::blobs::{Blob, Touch};
use crate::candidate::{Candidate, MOST_OPENINGS, MazeTraits, Opening, OuterSide, Placement};
use crate::ends::beside::Surroundings;
use crate::ends::{self, ChosenEnds};
use crate::ink::{FAINT, HALFWAY, Ink, SortedColours};
use crate::recognise::Recognised;
use crate::rect::Rect;
use crate::region::hull::Hull;
use crate::region::outside::{bordering, outside};
use crate::region::{LEAST_SHARE, WHOLE_SHARE, regions};
use crate::run_profile::RunProfile;
use crate::{End, Error, Options, Unit};

/// The thresholds, from one that just clears a camera's noise to one that keeps widths true.
const LEVELS: [f32; 4] = [FAINT, 0.3, 0.4, HALFWAY];
/// In a corridor of fewer pixels, a low threshold may join the blurred edges of its two walls.
const NARROW: usize = 6;

/// What speaks against a reading, the gravest first, so that the least of several is the best.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Objections {
    /// A route that is found with no outer wall may be one round the outside.
    lacks_outer_wall: bool,
    lacks_ends: bool,
    lacks_route: bool,
}

pub(crate) fn read(colours: &SortedColours, options: &Options) -> Result<(Recognised, ChosenEnds), Error> {
    let mut best: Option<(Objections, _)> = None;
    for (nth, wall) in colours.shades(options.wall).into_iter().enumerate() {
        for (level, ink) in
            LEVELS.into_iter().flat_map(|level| colours.inks(wall, level).map(move |ink| (level, ink)))
        {
            if nth > 0 && has_ends_in_one_wall(&ink, options) {
                continue;
            }
            let Some(drawing) = Freehand::find(&ink, options) else { continue };
            if drawing.corridor < NARROW && level < LEVELS[2] {
                continue;
            }
            // The floor of a maze is a maze too, but one whose walls are wider than its corridors.
            let lacks_outer_wall = !drawing.is_walled || drawing.is_heavy;
            if lacks_outer_wall && (ink.needs_outer_wall || nth > 0) {
                continue;
            }
            // A pen skips, and leaves gaps that are no passages.
            let gap = if ink.is_photograph { drawing.thickness.min(drawing.corridor / 8) } else { 0 };
            for gap in std::iter::once(gap).chain((gap > 0).then_some(0)) {
                let reading = drawing.with_ends(&ink, gap, options);
                let lacks_route =
                    !reading.as_ref().is_ok_and(|reading| reading.1.are_joined(&reading.0.candidate));
                let objections = Objections { lacks_outer_wall, lacks_ends: reading.is_err(), lacks_route };
                // An opening that shows only at a higher threshold is a faint stretch of the outer wall.
                if reading.is_err() && !objections.lacks_outer_wall && !ink.needs_outer_wall {
                    return best
                        .filter(|(best, _)| *best < objections)
                        .map_or(reading, |(_, reading)| reading);
                }
                if objections == Objections::default() {
                    let was_cut_off = Objections { lacks_route: true, ..objections };
                    let is_doubtful = best.is_some_and(|(best, _)| best == was_cut_off);
                    return reading.map(|(found, ends)| (Recognised { is_doubtful, ..found }, ends));
                }
                if best.as_ref().is_none_or(|(best, _)| objections < *best) {
                    best = Some((objections, reading));
                }
            }
        }
        // The other shade is no way round a walled maze that has no route.
        if best.as_ref().is_some_and(|(best, _)| !best.lacks_outer_wall) {
            break;
        }
    }
    best.map_or(Err(Error::Blank), |(_, reading)| reading)
}

/// A drawing, and what lies inside its outer wall.
struct Freehand {
    region: Hull,
    /// The pixels that belong to the maze, wall or floor. With no outer wall they all do.
    inside: Bitmap,
    is_walled: bool,
    /// Whether it is mostly wall, as open ground is with the shades swapped.
    is_heavy: bool,
    openings: Vec<Opening>,
    corridor: usize,
    thickness: usize,
    /// Its share of the picture's runs of ink.
    share: f32,
}

impl Freehand {
    /// The first region with an outer wall that holds the ends or most of the drawing.
    fn find(ink: &Ink, options: &Options) -> Option<Self> {
        let given = given_pixels(options);
        let (mut walled, mut open) = (None, None);
        for region in regions(ink, &given) {
            let drawing = Self::within(region, ink, &given);
            let around = drawing.region.rect.grown(3 * drawing.corridor);
            let holds_ends = !given.is_empty() && given.iter().all(|&(x, y)| around.holds(Rect::pixel(x, y)));
            match drawing.is_walled {
                true if holds_ends || drawing.share >= 0.5 => return Some(drawing),
                true => walled = walled.or(Some(drawing)),
                false => open = Some(drawing),
            }
        }
        let everywhere = Bitmap::new(ink.walls.width(), ink.walls.height()).inverted();
        let open = open.map(|open| Self { inside: everywhere, openings: Vec::new(), share: 1.0, ..open });
        walled.filter(|walled| walled.share >= LEAST_SHARE).or(open)
    }

    fn within(region: Hull, ink: &Ink, ends: &[(usize, usize)]) -> Self {
        let rect = region.rect;
        let walls = ink.walls.within(&region.filled(&ink.walls)).crop(rect);
        let profiles = [RunProfile::across(&walls), RunProfile::across(&walls.transposed())];
        let floors = |share| profiles[0].floors.quantile(share).min(profiles[1].floors.quantile(share));
        let thickness = profiles[0].walls.thickness().min(profiles[1].walls.thickness()).ceil() as usize;
        let corridor = floors(0.35);
        let ground = outside(&walls, floors(0.5).min(rect.short_side() / 4).max(1));
        let rooms = large_pieces(&walls.with(&ground).inverted());
        let doors = bordering(&rooms, &ground);
        // Pinholes in a scanned wall are no openings.
        let is_wide = |door: &Blob| 3 * door.rect.long_side() >= corridor;
        let opening = |door: Blob| {
            let (x, y) = doors.nearest_centre(door.rect)?;
            Some(Opening {
                places: vec![Pos::new(y + rect.top, x + rect.left)],
                side: OuterSide::nearest(doors.rect(), (x, y)),
            })
        };
        let openings = doors
            .clone()
            .blobs(Touch::Corners)
            .filter(is_wide)
            .take(MOST_OPENINGS + 1)
            .filter_map(opening)
            .collect();
        let inside = ground.inverted().window(
            -(rect.left as isize),
            -(rect.top as isize),
            ink.walls.width(),
            ink.walls.height(),
        );
        // A box or a cup with nothing in it is an obstacle, unless the ends are in it. Each row and column
        // crosses it twice.
        let has_inner_walls = 10 * (profiles[0].walls.total() + profiles[1].walls.total())
            > 21 * (rect.width() + rect.height());
        let is_walled = (has_inner_walls || ends.iter().all(|&(x, y)| inside.get(x, y)))
            && 4.0 * (doors.count() as f32) < region.perimeter()
            && 8 * rooms.count() > rect.area();
        let is_heavy = thickness > 2 * corridor || 3 * rooms.count() < ground.inverted().count();
        let share = profiles[0].walls.total() as f32 / ink.walls.run_count() as f32;
        Self { region, inside, is_walled, is_heavy, openings, corridor, thickness, share }
    }

    /// The reading, with the gaps in its walls closed that are up to twice `gap` wide.
    fn with_ends(&self, ink: &Ink, gap: usize, options: &Options) -> Result<(Recognised, ChosenEnds), Error> {
        // A ring round an end is no broken line, and must not be joined to the walls beside it.
        let given = given_pixels(options);
        let is_line = |piece: &Blob| {
            piece.rect.long_side() > self.corridor
                || !given.iter().any(|&(x, y)| piece.rect.is_within(gap, Rect::pixel(x, y)))
        };
        let lines = if gap > 0 { &ink.walls.pieces_where(Touch::Corners, is_line) } else { &ink.walls };
        // Growing back by a pixel less also closes a gap in a slanting line.
        let drawn = lines.grown(gap).inverted().grown(gap.saturating_sub(1)).without(&ink.walls);
        let candidate = Candidate {
            grid: drawn.within(&self.inside).into_tiles().ok_or(Error::Blank)?.into(),
            unit: Unit::Pixels,
            placement: Placement::Pixels(drawn.clone()),
            corridor: self.corridor as f32,
            openings: self.openings.clone(),
            marks: Vec::new(),
            barred: Vec::new(),
            traits: MazeTraits { is_walled: self.is_walled, is_one_piece: true, ..MazeTraits::default() },
        };
        let mut candidate = candidate.with_marks(&ink.marks);
        let mut ends = ends::choose(&candidate, options)?;
        let surroundings = Surroundings {
            drawn: &drawn,
            inside: &self.inside,
            maze: self.region.rect,
            corridor: self.corridor,
            thickness: self.thickness,
        };
        surroundings.settle(&mut ends, &mut candidate);
        Ok((
            Recognised::new(
                candidate,
                ink,
                self.region.clone(),
                self.share < WHOLE_SHARE && !ink.is_photograph,
            ),
            ends,
        ))
    }
}

/// Whether the given ends all lie on one piece of ink, which is then the floor.
fn has_ends_in_one_wall(ink: &Ink, options: &Options) -> bool {
    let given = given_pixels(options);
    let piece = ink.walls.pieces_at(given.first().copied());
    given.len() >= 2 && given.iter().all(|&(x, y)| piece.get(x, y))
}

/// The ends that the caller gave, as `(x, y)`.
fn given_pixels(options: &Options) -> Vec<(usize, usize)> {
    let given = options.starts.iter().chain(&options.goals);
    given.filter_map(|end| if let End::At(pos) = end { Some((pos.col, pos.row)) } else { None }).collect()
}

/// The floor without the nooks along the outer wall and the insides of letters.
fn large_pieces(floor: &Bitmap) -> Bitmap {
    let least = floor.count() / 30;
    floor.pieces_where(Touch::Sides, |piece| piece.area > least)
}

impl Candidate {
    /// The floor nearest to the middle of the maze, where a round maze with one opening ends.
    pub(crate) fn central_floor(&self) -> Option<Pos> {
        let rooms = large_pieces(&Bitmap::floor_of(self.grid.as_tiles()?));
        rooms.nearest_centre(rooms.bounds()?).map(|(x, y)| Pos::new(y, x))
    }
}
