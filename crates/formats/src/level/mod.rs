//! Reading and writing levels: mazes that also have layers, costs or items.

mod write;

use mazekit_error::Message;
use mazekit_grid::Pos;
use mazekit_level::{Costs, Error, Item, Level, Spot};
pub use write::write_level;

use crate::error::Cause;
use crate::{ReadError, Reader};

/// What a level has besides its stacked maze.
pub(crate) struct LevelParts {
    pub(crate) layers: Option<usize>,
    pub(crate) costs: Option<Costs>,
    /// Each at its position in the stacked maze.
    pub(crate) items: Vec<(Pos, Item)>,
    pub(crate) stairs: Vec<Spot>,
}

impl LevelParts {
    fn add_to(self, level: &mut Level) -> Result<(), Error> {
        if let Some(layers) = self.layers {
            *level = Level::with_layers(std::mem::take(level.make_plain()), layers)?;
        }
        self.costs.into_iter().try_for_each(|costs| level.set_costs(costs))?;
        self.items.into_iter().try_for_each(|(pos, item)| level.set_item(level.spot(pos), Some(item)))?;
        self.stairs.into_iter().try_for_each(|spot| level.set_stairs(spot, true))?;
        level.portals().map(drop)
    }
}

impl Reader<'_> {
    /// As [`Reader::read_into`], for a maze that may have layers, costs or items. Those come from our own JSON,
    /// or from the symbols that the [options](crate::ReadOptions::weighted) give a meaning.
    ///
    /// ```
    /// use mazekit_formats::{ReadOptions, Reader};
    /// use mazekit_level::Level;
    ///
    /// let (mut options, mut level) = (ReadOptions::default(), Level::default());
    /// options.weighted = true;
    /// assert!(Reader::new("1 0.5 3\ninf 2 1\n".as_bytes(), "example", options).read_level_into(&mut level)?);
    /// assert_eq!((level.cost((0, 1)).to_f64(), level.is_floor((1, 0))), (0.5, false));
    /// # Ok::<(), mazekit_formats::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// As [`Reader::read_into`].
    #[inline]
    pub fn read_level_into(&mut self, level: &mut Level) -> Result<bool, ReadError> {
        let found = self.read_stacked(level.make_plain())?;
        if self.input.parts.is_some() {
            self.add_parts(level)?;
        }
        Ok(found)
    }

    /// As [`Reader::read_grid`], for a level. Its ends are its corners.
    ///
    /// # Errors
    /// As [`Reader::read_into`].
    pub fn read_level_without_ends(&mut self) -> Result<Option<Level>, ReadError> {
        let mut level = Level::default();
        self.input.wants_ends = false;
        let found = self.read_level_into(&mut level);
        self.input.wants_ends = true;
        Ok(found?.then_some(level))
    }

    fn add_parts(&mut self, level: &mut Level) -> Result<(), ReadError> {
        let added = self.input.parts.take().map_or(Ok(()), |parts| parts.add_to(level));
        added.map_err(|error| self.stop(error.into()))
    }

    /// Refuses to pass a level off as the plain maze under it.
    #[cold]
    pub(crate) fn refuse_level(&mut self) -> ReadError {
        self.stop(Cause::unsupported(
            "this maze has layers, costs, items or crossings, and only a plain maze will do here",
        ))
    }

    /// Refuses a file that was read without the meanings or the layers that the options ask for.
    pub(crate) fn check_level_options(&self) -> Result<(), ReadError> {
        let format = self.input.format.map_or("this", |format| format.name());
        match self.input.options.level_settings().next().filter(|_| self.input.parts.is_none()) {
            Some(setting) => {
                let cause =
                    Message::from(setting) + format!(" needs a symbol for each tile, and {format} has none");
                Err(self.input.source.fail(Cause::unsupported(cause)))
            }
            None => Ok(()),
        }
    }
}
