//! Reads a maze whose walls fill the squares of a grid.

use mazekit_grid::Pos;

use crate::Unit;
use crate::bitmap::Bitmap;
use crate::blobs::Touch;
use crate::candidate::{
    Candidate, MOST_OPENINGS, MazeTraits, Opening, OuterSide, Placement, has_ring_corridor, has_slack,
};
use crate::grid::check::Drawing;
use crate::grid::cutout::{Cutout, MisfitBudget};
use crate::grid::lines::{self, GridLines};
use crate::ink::marks::ColourMark;
use crate::rect::Rect;
use crate::region::outside::{bordering, outside};
use crate::run_profile::Lengths;

/// With no more tiles a side than this, a grid has too few edges to confirm a fitted pitch.
const FEW_TILES: usize = 16;

pub(crate) fn read(cutout: &Cutout) -> Option<Candidate> {
    let pitch = exact_pitch(cutout);
    let narrow = |across: &Lengths, down: &Lengths| across.share_up_to(pitch).min(down.share_up_to(pitch));
    let walls = narrow(&cutout.across.walls, &cutout.down.walls);
    let floors = narrow(&cutout.across.floors, &cutout.down.floors);
    if cutout.rect.long_side() <= FEW_TILES * pitch || pitch > 1 && walls.min(floors) > 0.1 {
        return exact(cutout, pitch);
    }
    // At a pixel or two a tile anything fits, so the corridors have to be that narrow.
    let is_plausible = pitch > 2 || floors > 0.15 && floors + walls > 0.6;
    fitted(cutout).or_else(|| if is_plausible { exact(cutout, pitch) } else { None })
}

/// The side of the largest squares that every edge respects to the pixel.
fn exact_pitch(cutout: &Cutout) -> usize {
    let edges = [&cutout.across, &cutout.down].into_iter().flat_map(|profile| {
        (1..=profile.length())
            .filter(|&at| at == profile.length() || profile.rises[at] + profile.falls[at] > 0)
    });
    let coarsest = edges.fold(0, |mut divisor, mut at| {
        while at > 0 {
            (divisor, at) = (at, divisor % at);
        }
        divisor
    });
    // Where walls are few, that divisor may be a multiple of the true pitch. Two marks that each sit in
    // the middle of a smaller tile show this.
    let suits = |pitch: usize, mark: &ColourMark| {
        let (centre, size, pitch) = (mark.rect.centre(), mark.rect.long_side() as f32, pitch as f32);
        let is_central = |at: f32| (at.rem_euclid(pitch) - pitch / 2.0).abs() <= 0.1 * pitch;
        (0.4 * pitch..=pitch).contains(&size)
            && is_central(centre.0 - cutout.rect.left as f32)
            && is_central(centre.1 - cutout.rect.top as f32)
    };
    let suited = |&pitch: &usize| cutout.marks.iter().filter(|mark| suits(pitch, mark)).count();
    let divisors = (1..=coarsest).filter(|pitch| coarsest % pitch == 0);
    divisors.max_by_key(|pitch| suited(pitch).min(2) / 2).unwrap_or(coarsest)
}

/// Reads tiles that are exactly `pitch` pixels wide, from one pixel of each.
fn exact(cutout: &Cutout, pitch: usize) -> Option<Candidate> {
    let (width, height) = (cutout.rect.width(), cutout.rect.height());
    let floor = match pitch {
        1 => cutout.walls.inverted(),
        _ => Bitmap::from_fn(width / pitch, height / pitch, |x, y| !cutout.walls.get(x * pitch, y * pitch)),
    };
    let axes = [width, height].map(|length| GridLines::even(0.0, length as f32, length / pitch));
    finish(cutout, floor, [&axes[0], &axes[1]])
}

/// Reads tiles whose edges were blurred or moved by scaling, by fitting a grid to them.
fn fitted(cutout: &Cutout) -> Option<Candidate> {
    let [across, down] = lines::choices([&cutout.across, &cutout.down], [0.0; 2]);
    lines::pairs(&across, &down).into_iter().find_map(|axes| {
        let floor = sample(cutout, axes)?;
        let barred =
            Drawing { floor: &floor, axes, stride: 1 }.check(cutout, axes[0].pitch.min(axes[1].pitch))?;
        Some(Candidate { barred, ..finish(cutout, floor, axes)? })
    })
}

/// The floor tiles, if nearly every tile is of one shade.
fn sample(cutout: &Cutout, [across, down]: [&GridLines; 2]) -> Option<Bitmap> {
    let mut floor = Bitmap::new(across.count(), down.count());
    let mut misfits = MisfitBudget::allowed(across.count() * down.count());
    let rim = |axis: &GridLines| if axis.pitch < 3.0 { 0.0 } else { 0.2 * axis.pitch };
    for row in 0..down.count() {
        for col in 0..across.count() {
            let core = Rect::new(across.core(col, rim(across)), down.core(row, rim(down)));
            let is_wall = misfits.check(cutout.patch(core))?.is_wall();
            floor.set(col, row, !is_wall);
        }
    }
    Some(floor)
}

/// A reading from its floor, a pixel a tile.
pub(crate) fn finish(
    cutout: &Cutout,
    mut floor: Bitmap,
    [across, down]: [&GridLines; 2],
) -> Option<Candidate> {
    let placement =
        Placement::Lines([across.clone().moved(cutout.rect.left), down.clone().moved(cutout.rect.top)]);
    let corridor = across.pitch.min(down.pitch);
    // A mark that fills its tile leaves no wall to be seen, however dark it is.
    let fills_tile = |mark: &&ColourMark| {
        mark.is_solid()
            && (0.6..1.4).contains(&(mark.rect.short_side() as f32 / corridor))
            && 8 * mark.area > 7 * mark.rect.area()
    };
    for pos in cutout.marks.iter().filter(fills_tile).filter_map(|mark| placement.place(mark)) {
        floor.set(pos.col, pos.row, true);
    }
    if floor.count() == 0 {
        return None;
    }
    let nothing = Bitmap::new(floor.width(), floor.height());
    let (mut openings, mut is_walled) = gaps(&floor, &nothing);
    let mut is_outlined = false;
    if !is_walled && floor.rect().short_side() > FEW_TILES {
        // The maze may have an outline of its own, with open ground round it.
        let ground = outside(&floor.inverted(), 1);
        let inside = main_piece(floor.without(&ground));
        let (outlined, is_closed) = gaps(&inside, &ground);
        // Corridors along the edge of a maze with no outer wall are too narrow to be ground.
        let is_wide = ground.inverted().grown(1).inverted().count_in(floor.rect().inner()) > 0;
        if is_wide && is_closed && outlined.len() == 2 && 3 * inside.count() > floor.count() {
            (floor, openings, is_walled, is_outlined) = (inside, outlined, true, true);
        }
    }
    let has_slack = is_outlined && has_slack(&floor, 1);
    let is_heavy = 4 * floor.count() < floor.rect().inner().area();
    let traits = MazeTraits {
        is_walled,
        is_one_piece: floor.is_one_piece(),
        is_heavy,
        has_ring_corridor: has_ring_corridor(&floor),
        has_slack,
    };
    Some(Candidate {
        grid: floor.into_tiles()?.into(),
        unit: Unit::Tiles,
        placement,
        corridor,
        openings,
        marks: Vec::new(),
        barred: Vec::new(),
        traits,
    })
}

fn main_piece(mut floor: Bitmap) -> Bitmap {
    let mut piece = Bitmap::new(floor.width(), floor.height());
    if let Some(largest) = floor.clone().blobs(Touch::Sides).max_by_key(|blob| blob.area) {
        floor.move_piece(largest.seed, Touch::Sides, &mut piece);
    }
    piece
}

/// The stretches of floor on the border, and whether they are mere gaps in a wall.
pub(crate) fn gaps(floor: &Bitmap, ground: &Bitmap) -> (Vec<Opening>, bool) {
    let (rect, mut border) = (floor.rect(), bordering(floor, ground));
    let open = border.count();
    let opening = |blob: crate::blobs::Blob| {
        let mut places = Vec::new();
        border.take(blob.seed, Touch::Sides, |xs, y| places.extend(xs.map(|x| Pos::new(y, x))));
        places.sort_unstable();
        Opening { places, side: OuterSide::nearest(rect, blob.seed) }
    };
    let openings: Vec<_> = bordering(floor, ground).blobs(Touch::Sides).map(opening).collect();
    let is_walled = openings.len() <= MOST_OPENINGS && 4 * open <= rect.area() - rect.inner().area();
    let has_open_corner = rect.corners().into_iter().any(|(x, y)| floor.get(x, y));
    (openings, is_walled && !has_open_corner)
}
