//! Draws what each stage of reading found, to see where a picture is misread.

use mazekit_grid::{Move, Pos, TileGrid};

use crate::bitmap::Bitmap;
use crate::recognise::recognise;
use crate::{Error, Options, Picture};

impl Picture {
    /// What each stage of [`Picture::read`] found, by name, as walls on floor with a tile for each pixel.
    ///
    /// | Stage | Walls |
    /// |---|---|
    /// | `ink` | the pixels that count as wall |
    /// | `region` | those of them that belong to the maze, and everything round it |
    /// | `grid` | all but the recognised floor; between cells, only the passages |
    /// | `ends` | the starts and goals |
    ///
    /// The first two show a straightened maze upright. A PNG with mazekit's own label skips them.
    ///
    /// # Errors
    /// As [`Picture::read`].
    pub fn stages(&self, options: &Options) -> Result<Vec<(&'static str, TileGrid)>, Error> {
        let (recognised, ends) = recognise(self, options)?;
        let candidate = &recognised.candidate;
        let mut stages = Vec::new();
        if let Some((ink, region)) = &recognised.evidence {
            stages.extend([("ink", ink.inverted()), ("region", region.filled(ink).without(ink))]);
        }
        let place = |x: usize, y: usize| {
            candidate
                .placement
                .place_at((x as f32 + 0.5, y as f32 + 0.5))
                .filter(|&pos| candidate.grid.layout().contains(pos))
        };
        let is_floor = |x: usize, y: usize| {
            let is_parted = |pos: Pos, next: Option<Pos>, step| {
                next.is_some_and(|next| next != pos && candidate.grid.step(pos, step).is_none())
            };
            place(x, y).is_some_and(|pos| {
                candidate.grid.is_floor(pos)
                    && (candidate.grid.as_tiles().is_some()
                        || !is_parted(pos, place(x + 1, y), Move::Right)
                            && !is_parted(pos, place(x, y + 1), Move::Down))
            })
        };
        stages.push(("grid", Bitmap::from_fn(self.width(), self.height(), is_floor)));
        let ends = Vec::from_iter(ends.places());
        stages.push((
            "ends",
            Bitmap::from_fn(self.width(), self.height(), |x, y| {
                place(x, y).is_none_or(|pos| !ends.contains(&pos))
            }),
        ));
        stages.into_iter().map(|(name, floor)| Ok((name, floor.into_tiles().ok_or(Error::Blank)?))).collect()
    }
}
