//! Reading walls that fill the squares of a grid.

use mazekit_grid::Pos;

use crate::Unit;
use crate::axis::{self, Axis};
use crate::bitmap::Bitmap;
use crate::blobs::Touch;
use crate::found::{Found, Frame, MOST_OPENINGS, Opening, Side, Traits, has_moat, has_slack};
use crate::marks::Mark;
use crate::outside::{outside, threshold};
use crate::rect::Rect;
use crate::sheet::{Blemishes, Sheet};
use crate::survey::Lengths;

/// With no more tiles a side than this, a grid has too few edges to bear its pitch out.
const FEW_TILES: usize = 16;

pub(crate) fn read(sheet: &Sheet) -> Option<Found> {
    let pitch = exact_pitch(sheet);
    let narrow = |across: &Lengths, down: &Lengths| across.share_up_to(pitch).min(down.share_up_to(pitch));
    let walls = narrow(&sheet.across.walls, &sheet.down.walls);
    let floors = narrow(&sheet.across.floors, &sheet.down.floors);
    if sheet.rect.long_side() <= FEW_TILES * pitch || pitch > 1 && walls.min(floors) > 0.1 {
        return exact(sheet, pitch);
    }
    // At a pixel or two a tile anything fits, so the corridors have to be that narrow.
    let is_plausible = pitch > 2 || floors > 0.15 && floors + walls > 0.6;
    fitted(sheet).or_else(|| if is_plausible { exact(sheet, pitch) } else { None })
}

/// The side of the largest squares that every edge respects to the pixel.
fn exact_pitch(sheet: &Sheet) -> usize {
    let edges = [&sheet.across, &sheet.down].into_iter().flat_map(|survey| {
        (1..=survey.length()).filter(|&at| at == survey.length() || survey.rises[at] + survey.falls[at] > 0)
    });
    let coarsest = edges.fold(0, |mut divisor, mut at| {
        while at > 0 {
            (divisor, at) = (at, divisor % at);
        }
        divisor
    });
    // Where walls are few, marks that sit in the middle of smaller tiles know better.
    let suits = |pitch: usize, mark: &Mark| {
        let (centre, size, pitch) = (mark.rect.centre(), mark.rect.long_side() as f32, pitch as f32);
        let is_central = |at: f32| (at.rem_euclid(pitch) - pitch / 2.0).abs() <= 0.1 * pitch;
        (0.4 * pitch..=pitch).contains(&size)
            && is_central(centre.0 - sheet.rect.left as f32)
            && is_central(centre.1 - sheet.rect.top as f32)
    };
    let suited = |&pitch: &usize| sheet.marks.iter().filter(|mark| suits(pitch, mark)).count();
    let divisors = (1..=coarsest).filter(|pitch| coarsest % pitch == 0);
    divisors.max_by_key(|pitch| suited(pitch).min(2) / 2).unwrap_or(coarsest)
}

fn exact(sheet: &Sheet, pitch: usize) -> Option<Found> {
    let (width, height) = (sheet.rect.width(), sheet.rect.height());
    let floor = match pitch {
        1 => sheet.walls.inverted(),
        _ => Bitmap::from_fn(width / pitch, height / pitch, |x, y| !sheet.walls.get(x * pitch, y * pitch)),
    };
    let axes = [width, height].map(|length| Axis::even(0.0, length as f32, length / pitch));
    finish(sheet, floor, [&axes[0], &axes[1]])
}

fn fitted(sheet: &Sheet) -> Option<Found> {
    let [across, down] = axis::choices([&sheet.across, &sheet.down], [0.0; 2]);
    axis::pairs(&across, &down).into_iter().find_map(|axes| finish(sheet, sample(sheet, axes)?, axes))
}

/// The floor tiles, if nearly every tile is of one shade.
fn sample(sheet: &Sheet, [across, down]: [&Axis; 2]) -> Option<Bitmap> {
    let mut floor = Bitmap::new(across.count(), down.count());
    let mut blemishes = Blemishes::allowed(across.count() * down.count());
    // Pixels by the tile they lie in and then by their own shade, floor before wall.
    let mut pixels = [[0; 2]; 2];
    let rim = |axis: &Axis| if axis.pitch < 3.0 { 0.0 } else { 0.2 * axis.pitch };
    for row in 0..down.count() {
        for col in 0..across.count() {
            let core = Rect::new(across.core(col, rim(across)), down.core(row, rim(down)));
            let is_wall = blemishes.check(sheet.patch(core))?.is_wall();
            floor.set(col, row, !is_wall);
            let whole = Rect::new(across.core(col, 0.0), down.core(row, 0.0));
            let wall = sheet.walls.count_in(whole);
            let tally = &mut pixels[usize::from(is_wall)];
            *tally = [tally[0] + whole.area() - wall, tally[1] + wall];
        }
    }
    // Thin walls of either shade would pass unseen between the cores.
    let [[clear_floor, stray_wall], [stray_floor, solid_wall]] = pixels;
    (4 * stray_wall < solid_wall && 3 * stray_floor < clear_floor).then_some(floor)
}

/// A reading from its floor, a pixel a tile.
pub(crate) fn finish(sheet: &Sheet, mut floor: Bitmap, [across, down]: [&Axis; 2]) -> Option<Found> {
    let frame = Frame::Lines([across.clone().moved(sheet.rect.left), down.clone().moved(sheet.rect.top)]);
    let corridor = across.pitch.min(down.pitch);
    // A mark that fills its tile leaves no wall to be seen, however dark it is.
    let fills_tile = |mark: &&Mark| {
        mark.is_solid()
            && (0.6..1.4).contains(&(mark.rect.short_side() as f32 / corridor))
            && 8 * mark.area > 7 * mark.rect.area()
    };
    for pos in sheet.marks.iter().filter(fills_tile).filter_map(|mark| frame.place(mark)) {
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
        if is_closed && outlined.len() == 2 && 3 * inside.count() > floor.count() {
            (floor, openings, is_walled, is_outlined) = (inside, outlined, true, true);
        }
    }
    let has_slack = is_outlined && has_slack(&floor, 1);
    let is_heavy = 4 * floor.count() < floor.rect().inner().area();
    let traits = Traits {
        is_walled,
        is_one_piece: floor.is_one_piece(),
        is_heavy,
        has_moat: has_moat(&floor),
        has_slack,
    };
    Some(Found {
        grid: floor.into_tiles()?.into(),
        unit: Unit::Tiles,
        frame,
        corridor,
        openings,
        marks: Vec::new(),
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
    let (rect, mut border) = (floor.rect(), threshold(floor, ground));
    let open = border.count();
    let opening = |blob: crate::blobs::Blob| {
        let mut places = Vec::new();
        border.take(blob.seed, Touch::Sides, |xs, y| places.extend(xs.map(|x| Pos::new(y, x))));
        places.sort_unstable();
        Opening { places, side: Side::nearest(rect, blob.seed) }
    };
    let openings: Vec<_> = threshold(floor, ground).blobs(Touch::Sides).map(opening).collect();
    let is_walled = openings.len() <= MOST_OPENINGS && 4 * open <= rect.area() - rect.inner().area();
    let has_open_corner = rect.corners().into_iter().any(|(x, y)| floor.get(x, y));
    (openings, is_walled && !has_open_corner)
}
