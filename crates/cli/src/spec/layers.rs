//! The part of a [`Spec`] that makes levels with layers.

use mazekit_error::{ErrorKind, Message, Setting};
use mazekit_generator::LevelGenerator;
use mazekit_grid::{Layout, Shape};
use mazekit_level::Level;

use crate::spec::{Require, Size, Spec};
use crate::{Error, Result};

impl Spec {
    /// Whether the size has layers, so that only [`Spec::generate_level`] can make its mazes.
    pub fn has_layers(&self) -> bool {
        self.layers().is_some()
    }

    /// Maze number `index` as a level. Without layers it is the maze of [`Spec::generate`].
    ///
    /// ```
    /// use mazekit::Spec;
    ///
    /// let mut spec = Spec::default();
    /// spec.cells = Some("3x5x8".parse()?);
    /// assert_eq!(spec.generate_level(0)?.layers(), 3);
    /// # Ok::<(), mazekit::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a setting is out of range or the settings do not go together. Layers go with no mask, no shape but
    /// squares, and no wish for steps or difficulty.
    pub fn generate_level(&self, index: u64) -> Result<Level> {
        let Some(layers) = self.layers() else { return self.generate(index).map(Level::from) };
        let generator = LevelGenerator::new(&self.generator()?, layers)?;
        Ok(generator.unique(self.require == Require::Unique).generate(index)?)
    }

    pub(crate) fn layers(&self) -> Option<usize> {
        self.size.or(self.cells)?.layers
    }

    /// Refuses the settings that have no meaning with layers, and layers that are too large together.
    pub(super) fn check_layers(&self, size: Size) -> Result<()> {
        let Some(layers) = size.layers else { return Ok(()) };
        let shape = self.settled_shape();
        let unsuited = [
            (shape != Shape::Square, Setting::new("shape").set_to(shape)),
            (self.mask.is_some(), Setting::new("mask")),
            (self.min_steps.is_some(), Setting::new("min_steps")),
            (self.max_steps.is_some(), Setting::new("max_steps")),
            (self.difficulty.is_some(), Setting::new("difficulty")),
        ];
        if let Some((_, setting)) = unsuited.into_iter().find(|&(is_given, _)| is_given) {
            let cause = Message::from(setting) + " does not go with the layers of " + self.size_setting(size);
            return Err(Error::new(ErrorKind::BadSetting, cause));
        } else if layers == 0 {
            return Err(Error::new(ErrorKind::BadSetting, "a maze needs at least one layer"));
        }
        Ok(Layout::square(size.rows.saturating_mul(layers), size.cols).map(drop)?)
    }

    /// Refuses layers, for which a series of plain mazes has no room.
    pub(super) fn refuse_layers(&self) -> Result<()> {
        let Some(size) = self.size.or(self.cells).filter(|_| self.has_layers()) else { return Ok(()) };
        let cause = Message::from(self.size_setting(size))
            + " has layers, which a series or dataset of flat mazes cannot hold; "
            + "generate levels instead, or use "
            + self.size_setting(Size::new(size.rows, size.cols));
        Err(Error::new(ErrorKind::Unsupported, cause))
    }

    pub(super) fn size_setting(&self, size: Size) -> Setting {
        Setting::new(if self.makes_tiles() { "size" } else { "cells" }).set_to(size)
    }
}
