//! Proposes the rectangles of a picture in which the maze may lie, among margins, captions and frames.

use crate::bitmap::Bitmap;
use crate::blobs::{Blob, Touch};
use crate::marks::ColourMark;
use crate::rect::Rect;
use crate::run_profile::RunProfile;

/// Only so many of the most intricate pieces are grouped.
const MOST_PIECES: usize = 256;

pub(crate) struct Regions {
    /// Rectangles that may hold just the maze, the likeliest first and the whole picture last.
    pub(crate) rects: Vec<Rect>,
    /// Where the walls and marks lie, without lettering or a frame if those can be told from walls.
    pub(crate) drawn: Rect,
}

impl Regions {
    /// Most of the rectangles grow from the most intricate piece of wall.
    ///
    /// The walls of a maze with two openings fall into two pieces. So pieces that overlap a rectangle
    /// belong to it, and large ones a corridor away usually do.
    pub(crate) fn of(walls: &Bitmap, marks: &[ColourMark]) -> Self {
        let (mut pieces, mut all) = (Vec::new(), None::<Rect>);
        let keep_best = |pieces: &mut Vec<Blob>| {
            pieces.sort_by_key(|piece| std::cmp::Reverse(piece.runs));
            pieces.truncate(MOST_PIECES);
        };
        for blob in walls.clone().blobs(Touch::Corners) {
            all = Some(all.map_or(blob.rect, |all| all.union(blob.rect)));
            pieces.push(blob);
            if pieces.len() == 2 * MOST_PIECES {
                keep_best(&mut pieces);
            }
        }
        keep_best(&mut pieces);
        let (Some(seed), Some(all)) = (pieces.first().map(|piece| piece.rect), all) else {
            return Self { rects: vec![walls.rect()], drawn: walls.rect() };
        };
        let gap = 2 * RunProfile::across(&walls.crop(seed)).floors.quantile(0.5) + 1;
        let overlaps = |rect: Rect, piece: Rect| piece.is_within(0, rect) && !piece.inner().holds(rect);
        let adjoins = |rect: Rect, piece: Rect| {
            let is_large = 4 * piece.long_side() >= rect.short_side();
            overlaps(rect, piece) || is_large && piece.is_within(gap, rect) && !piece.holds(rect)
        };
        let near = grow(seed, &pieces, adjoins);
        // An outer wall may stand free of everything inside it.
        let ringed = grow(near, &pieces, |rect, piece| {
            adjoins(rect, piece)
                || piece.holds(rect)
                    && piece.width() + piece.height() <= rect.width() + rect.height() + 4 * gap
        });
        let tight = grow(seed, &pieces, overlaps);
        let frame = pieces.iter().map(|piece| piece.rect).filter(|frame| frame.inner().holds(near));
        let framed = frame.min_by_key(|frame| frame.area()).map(|frame| grow(frame, &pieces, overlaps));
        // The most intricate piece may be the frame itself, or a desktop round a window.
        let inner = pieces.iter().find(|piece| seed.inner().holds(piece.rect));
        let inner = inner.map(|piece| grow(piece.rect, &pieces, overlaps));
        // Scattered wall tiles do not join into one piece, and a marked corner may lie beyond them all.
        let blocks = blocks(walls);
        let drawn = marks.iter().map(|mark| mark.rect).fold(blocks.unwrap_or(all), Rect::union);
        let mut rects = Vec::new();
        for rect in [
            Some(ringed),
            Some(near),
            Some(tight),
            framed,
            inner,
            blocks,
            Some(drawn),
            Some(all),
            Some(walls.rect()),
        ]
        .into_iter()
        .flatten()
        {
            if !rects.contains(&rect) {
                rects.push(rect);
            }
        }
        Self { rects, drawn }
    }
}

/// Where the walls lie that are too thick to be lettering or a frame, if most are.
fn blocks(walls: &Bitmap) -> Option<Rect> {
    let (floor, least) = (walls.inverted(), walls.count() / 2);
    let thick = |radius| floor.grown(radius).inverted().grown(radius);
    [1, 2, 3, 5].into_iter().map(thick).take_while(|thick| thick.count() > least).last()?.bounds()
}

/// Widens `rect` over every piece that `belongs` to it, until there is none left.
fn grow(mut rect: Rect, pieces: &[Blob], belongs: impl Fn(Rect, Rect) -> bool) -> Rect {
    while let Some(piece) = pieces.iter().find(|piece| !rect.holds(piece.rect) && belongs(rect, piece.rect)) {
        rect = rect.union(piece.rect);
    }
    rect
}
