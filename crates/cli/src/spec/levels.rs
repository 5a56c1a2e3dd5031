//! The part of a [`Spec`] that makes levels: mazes with layers, and weaves.

use mazekit_error::{ErrorKind, Message, Setting};
use mazekit_generator::{Generator, LevelGenerator};
use mazekit_grid::{Layout, Shape};
use mazekit_level::Level;
use mazekit_wishes::{ChosenLevels, Series};

use crate::spec::{Size, Spec};
use crate::{Error, Result};

/// The mazes of any [`Spec`] as levels, be they plain, layered or woven.
#[derive(Clone, Debug)]
pub struct LevelSeries(LevelSource);

#[derive(Clone, Debug)]
enum LevelSource {
    Plain(Series),
    Levels(ChosenLevels),
}

impl LevelSeries {
    /// Level number `index`.
    ///
    /// # Errors
    /// If no maze turns up that meets the spec's wishes, or the system refuses the memory.
    pub fn generate(&self, index: u64) -> Result<Level> {
        Ok(match &self.0 {
            LevelSource::Plain(series) => series.generate(index)?.into(),
            LevelSource::Levels(levels) => levels.generate(index)?,
        })
    }

    /// The series of plain mazes, if the levels are no more than those.
    pub fn as_series(&self) -> Option<&Series> {
        if let LevelSource::Plain(series) = &self.0 { Some(series) } else { None }
    }

    /// The generator whose size and options the levels have.
    pub fn generator(&self) -> &Generator {
        match &self.0 {
            LevelSource::Plain(series) => series.generator(),
            LevelSource::Levels(levels) => levels.generator().generator(),
        }
    }
}

impl Spec {
    /// Whether its mazes have layers or crossings, so that they can be made only as levels.
    pub fn makes_levels(&self) -> bool {
        self.layers().is_some() || self.woven_share().is_some()
    }

    /// Maze number `index` as a level. For more than one, make the [`levels`](Self::levels) once.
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
    /// As [`Spec::levels`] and [`LevelSeries::generate`].
    pub fn generate_level(&self, index: u64) -> Result<Level> {
        self.levels()?.generate(index)
    }

    /// Checks the settings, and gives the series of levels. Plain ones are the mazes of [`Spec::series`].
    ///
    /// # Errors
    /// If a setting is out of range or the settings do not go together. Layers and weaves go with no shape but
    /// squares, and layers with no mask.
    pub fn levels(&self) -> Result<LevelSeries> {
        self.levels_watched(&|_| {})
    }

    /// As [`Spec::levels`]. For plain mazes it tells `watch` what [`Spec::series_watched`] does.
    ///
    /// # Errors
    /// As [`Spec::levels`].
    pub fn levels_watched(&self, watch: &dyn Fn(f64)) -> Result<LevelSeries> {
        if !self.makes_levels() {
            return Ok(LevelSeries(LevelSource::Plain(self.series_watched(watch)?)));
        }
        let generator = self.generator()?;
        let levels = match self.woven_share() {
            Some(share) => LevelGenerator::weave(&generator, share)?,
            None => LevelGenerator::new(&generator, self.layers().unwrap_or(1))?,
        };
        let levels = self.with_wishes(|wishes| ChosenLevels::new(levels.clone(), wishes))?;
        Ok(LevelSeries(LevelSource::Levels(levels)))
    }

    fn woven_share(&self) -> Option<f64> {
        self.weave.filter(|&share| share != 0.0)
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
            (self.mask_text.is_some(), Setting::new("mask_text")),
            (self.woven_share().is_some(), Setting::new("weave")),
        ];
        if let Some((_, setting)) = unsuited.into_iter().find(|&(is_given, _)| is_given) {
            let cause = Message::from(setting) + " does not go with the layers of " + self.size_setting(size);
            return Err(Error::new(ErrorKind::BadSetting, cause));
        } else if layers == 0 {
            return Err(Error::new(ErrorKind::BadSetting, "a maze needs at least one layer"));
        }
        Ok(Layout::square(size.rows.saturating_mul(layers), size.cols).map(drop)?)
    }

    /// Refuses layers and crossings, for which a series of plain mazes has no room.
    pub(super) fn refuse_levels(&self) -> Result<()> {
        if self.woven_share().is_some() {
            let cause =
                Message::from(Setting::new("weave")) + " makes crossings, which a series of plain mazes";
            return Err(Error::new(ErrorKind::Unsupported, cause + " cannot hold; generate levels instead"));
        }
        let Some(size) = self.size.or(self.cells).filter(|size| size.layers.is_some()) else { return Ok(()) };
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
