//! The second stage: where the maze lies, apart from captions, frames and the edge of the sheet.
//!
//! A region is the convex hull of some connected pieces of ink. It grows from the most intricate one.

pub(crate) mod hull;
pub(crate) mod outside;

use hull::Hull;

use crate::bitmap::Bitmap;
use crate::blobs::{Blob, Touch};
use crate::ink::Ink;
use crate::rect::Rect;
use crate::run_profile::RunProfile;

/// A maze holds at least this share of the drawing.
pub(crate) const LEAST_SHARE: f32 = 0.1;
/// With a smaller share, the maze is only one part of the picture.
pub(crate) const WHOLE_SHARE: f32 = 0.7;

/// Only so many of the most intricate pieces can shape a region, which keeps the search linear.
const MOST_PIECES: usize = 256;
/// A region stops growing after so many rounds. The walls of a maze are a few pieces, and need two or three.
const MOST_ROUNDS: usize = 8;

/// The regions that may be the maze, the likeliest first. `ends` are pixels that it must lie near.
pub(crate) fn regions(ink: &Ink, ends: &[(usize, usize)]) -> Vec<Hull> {
    let (walls, pieces) = (&ink.walls, most_intricate(ink));
    let is_near_ends = |piece: &&Blob| {
        let around = piece.rect.grown(piece.rect.long_side() / 2);
        ends.iter().any(|&(x, y)| around.holds(Rect::pixel(x, y)))
    };
    let Some(seed) = pieces.iter().find(is_near_ends).or(pieces.first()) else { return Vec::new() };
    // The walls of a maze with two openings are two pieces, which reach into each other's hulls or lie a
    // corridor apart. Letters and arrows are smaller, and a frame or the sheet's edge runs right round.
    let large =
        Vec::from_iter(pieces.iter().filter(|piece| 4 * piece.rect.long_side() >= seed.rect.short_side()));
    let gap = 2 * RunProfile::across(&walls.crop(seed.rect)).floors.quantile(0.5) + 1;
    let tight = Group::new(walls, seed).grown(&large, 0);
    let may_adjoin = |piece: &&Blob| {
        !piece.rect.inner().holds(tight.hull.rect)
            && (!leaves_photograph(ink, piece) || leaves_photograph(ink, seed))
    };
    let near =
        tight.clone().grown(&Vec::from_iter(large.iter().copied().filter(may_adjoin)), gap).grown(&large, 0);
    // An outer wall may stand free of everything inside it.
    let frames = pieces.iter().filter(|piece| piece.rect.inner().holds(near.hull.rect));
    let framed = frames.min_by_key(|frame| frame.rect.area());
    // The most intricate piece may be the frame itself, or a desktop round a window.
    let inner = pieces.iter().find(|piece| seed.rect.inner().holds(piece.rect));
    let others =
        [framed, inner].into_iter().flatten().map(|piece| Group::new(walls, piece).grown(&large, 0).hull);
    let mut regions = vec![near.hull, tight.hull];
    regions.extend(others.chain(Hull::of(walls)));
    regions.dedup();
    regions
}

/// Where the drawing lies if it is loose tiles, which do not join into one piece. A marked corner may lie
/// beyond them all.
pub(crate) fn round_loose_tiles(ink: &Ink) -> Option<Rect> {
    // Lettering and frames are thinner than tiles, so an opening removes them.
    let (floor, least) = (ink.walls.inverted(), ink.walls.count() / 2);
    let thick = |radius| floor.grown(radius).inverted().grown(radius);
    let tiles = [0, 1, 2, 3, 5].into_iter().map(thick).take_while(|thick| thick.count() > least).last()?;
    Some(ink.marks.iter().map(|mark| mark.rect).fold(tiles.bounds()?, Rect::union))
}

/// The pieces of wall, those with the most turns and branches first.
fn most_intricate(ink: &Ink) -> Vec<Blob> {
    // A plain frame crosses each of its rows twice, however large it is, and that counts for little.
    let intricacy =
        |piece: &Blob| (4 * piece.runs).saturating_sub(6 * piece.rect.height()).max(piece.runs / 4);
    let keep_best = |pieces: &mut Vec<Blob>| {
        let rank = |piece: &Blob| intricacy(piece) / if leaves_photograph(ink, piece) { 8 } else { 1 };
        pieces.sort_by_key(|piece| std::cmp::Reverse((rank(piece), piece.area)));
        pieces.truncate(MOST_PIECES);
    };
    let mut pieces = Vec::new();
    for blob in ink.walls.clone().blobs(Touch::Corners) {
        pieces.push(blob);
        if pieces.len() == 2 * MOST_PIECES {
            keep_best(&mut pieces);
        }
    }
    keep_best(&mut pieces);
    pieces
}

/// Whether a piece runs out of a photograph, as the grain of a desk or the edge of a sheet does.
fn leaves_photograph(ink: &Ink, piece: &Blob) -> bool {
    ink.is_photograph && !ink.walls.rect().inner().holds(piece.rect)
}

/// Some pieces of wall, and their hull.
#[derive(Clone)]
struct Group {
    taken: Bitmap,
    rest: Bitmap,
    hull: Hull,
}

impl Group {
    fn new(walls: &Bitmap, first: &Blob) -> Self {
        let (mut taken, mut rest) = (Bitmap::new(walls.width(), walls.height()), walls.clone());
        rest.move_piece(first.seed, Touch::Corners, &mut taken);
        Self { hull: Hull::of(&taken).unwrap_or(Hull::of_rect(first.rect)), taken, rest }
    }

    /// Takes in each of `pieces` that comes within `gap` of the hull, until none is left that does.
    fn grown(mut self, pieces: &[&Blob], gap: usize) -> Self {
        let mut waiting = Bitmap::new(self.rest.width(), self.rest.height());
        for piece in pieces {
            self.rest.move_piece(piece.seed, Touch::Corners, &mut waiting);
        }
        for _ in 0..MOST_ROUNDS {
            let touched = waiting.within(&self.hull.filled(&waiting).grown(gap));
            if touched.count() == 0 {
                break;
            }
            for y in 0..touched.height() {
                touched
                    .runs(y)
                    .for_each(|xs| waiting.move_piece((xs.start, y), Touch::Corners, &mut self.taken));
            }
            self.hull = Hull::of(&self.taken).unwrap_or(self.hull);
        }
        self.rest = self.rest.with(&waiting);
        self
    }
}
