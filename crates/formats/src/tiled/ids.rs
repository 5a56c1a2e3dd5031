//! Turns the ids of a layer's tiles into rows.

use mazekit_grid::{Layout, TileGrid};

use super::MapFault;
use crate::error::Cause;
use crate::symbol::{Symbol, counted};
use crate::tiles::Rows;

/// The top four bits of an id say how the tile is flipped or turned.
const WITHOUT_FLIPS: u32 = u32::MAX >> 4;

/// Where a layer's tiles go.
pub(super) struct TileSink<'a> {
    pub(super) rows: &'a mut Rows,
    pub(super) tiles: &'a mut TileGrid,
}

impl TileSink<'_> {
    /// Takes just as many ids as `size` has tiles. `offset_of` says where the nth stands in the file.
    pub(super) fn fill(
        self,
        size: Layout,
        ids: impl Iterator<Item = Result<u32, Cause>>,
        offset_of: impl Fn(usize) -> usize,
    ) -> Result<(), MapFault> {
        let Self { rows, tiles } = self;
        let expected = || {
            format!("a width of {} and a height of {} take {}", size.cols(), size.rows(), size.place_count())
        };
        let mut count = 0;
        for id in ids {
            let kept = id.and_then(|id| {
                if rows.count() == size.rows() {
                    return Err(format!("{} tiles, but this layer has more", expected()).into());
                }
                rows.push(Symbol::of_integer((id & WITHOUT_FLIPS).into()))?;
                if rows.len() == size.cols() { Ok(rows.keep(size.cols(), tiles)?) } else { Ok(()) }
            });
            kept.map_err(|cause| (offset_of(count), cause))?;
            count += 1;
        }
        if count < size.place_count() {
            let cause = format!("this layer ends after {}, but {}", counted(count, "tile"), expected());
            return Err((offset_of(count), cause.into()));
        }
        Ok(())
    }

    /// Takes the ids that `list` has between commas. `raw` is that list as it stands in the file, at
    /// byte `start`.
    pub(super) fn fill_from_list(
        self,
        size: Layout,
        list: &str,
        raw: &str,
        start: usize,
    ) -> Result<(), MapFault> {
        let offset_of = |nth| {
            start
                + words(raw)
                    .nth(nth)
                    .map_or(raw.trim_end().len(), |word| word.as_ptr().addr() - raw.as_ptr().addr())
        };
        self.fill(size, words(list).map(parse_id), offset_of)
    }

    /// Takes ids in base64, which stands at `offset`.
    #[cfg(feature = "maps")]
    pub(super) fn fill_from_base64(
        self,
        size: Layout,
        text: &str,
        compression: &str,
        offset: usize,
    ) -> Result<(), MapFault> {
        self.fill(size, super::packed::ids(text, compression).map_err(|cause| (offset, cause))?, |_| offset)
    }

    #[cfg(not(feature = "maps"))]
    pub(super) fn fill_from_base64(self, _: Layout, _: &str, _: &str, offset: usize) -> Result<(), MapFault> {
        Err((offset, crate::format::needs_feature("a Tiled layer in base64", "maps")))
    }
}

fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', '[', ']', '"', ' ', '\t', '\r', '\n']).filter(|word| !word.is_empty())
}

/// A script may write `1.0`. An exponent is refused, since a flipped id has lost digits in it.
pub(super) fn whole_number(word: &str) -> Option<u32> {
    let word = word.trim();
    word.strip_suffix(".0").unwrap_or(word).parse().ok()
}

pub(super) fn parse_id(word: &str) -> Result<u32, Cause> {
    whole_number(word).ok_or_else(|| "expected a tile's id: a whole number, which is 0 for no tile".into())
}
