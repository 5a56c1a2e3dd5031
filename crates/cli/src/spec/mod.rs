//! One plain value that describes a series of mazes, and the generator that it comes to.

mod layers;
mod mask_note;
mod require;
mod serde_forms;
mod size;

use mazekit_error::{ErrorKind, Message, Setting};
use mazekit_generator::{Algorithm, Ends, Generator};
use mazekit_grid::{Layout, Maze, Shape, TileGrid};
use mazekit_wishes::{Difficulty, Series, Wishes};
use serde::{Deserialize, Serialize};

use crate::{Error, Result};
pub use mask_note::mask_note;
pub use require::Require;
use serde_forms::{by_name, mask_rows, optional_name};
pub use size::Size;

/// Describes an endless, numbered series of mazes. The same spec always gives the same mazes.
///
/// The default is a perfect maze of 10×10 square cells. The fields have the names of the command's
/// options, and serde reads and writes them as those are typed. An unknown key is refused.
///
/// ```
/// use mazekit::{Algorithm, Spec};
///
/// let spec: Spec = serde_json::from_str(r#"{"cells": "8x12", "algorithm": "wilson", "seed": 3}"#)?;
/// assert_eq!(spec.algorithm, Algorithm::Wilson);
/// assert_eq!(spec.generate(0)?.layout().cols(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Spec {
    /// Tile mazes (0/1 matrices) of exactly this size.
    pub size: Option<Size>,
    /// Cell mazes, with thin walls, of this size.
    pub cells: Option<Size>,
    /// Polar mazes of this many rings, counting the centre.
    pub rings: Option<usize>,
    /// The cells' shape. It is square unless set, or polar if `rings` is.
    #[serde(with = "optional_name")]
    pub shape: Option<Shape>,
    /// An outline to fill, whose floor is the inside. For serde it is a list of rows of `#` and `.`.
    #[serde(with = "mask_rows")]
    pub mask: Option<TileGrid>,
    /// How the mazes are made.
    #[serde(with = "by_name")]
    pub algorithm: Algorithm,
    /// The share of dead ends to remove, from 0 to 1.
    pub braid: Option<f64>,
    /// The share of walls, from 0 to 1, for the algorithms that take one.
    pub density: Option<f64>,
    /// Where the start and goal go.
    #[serde(with = "by_name")]
    pub ends: Ends,
    /// Whether there is a route, none, or exactly one shortest route.
    #[serde(with = "by_name")]
    pub require: Require,
    /// The fewest steps that the shortest route may have.
    pub min_steps: Option<usize>,
    /// The most steps that the shortest route may have.
    pub max_steps: Option<usize>,
    /// How hard the mazes are for their size and algorithm.
    #[serde(with = "optional_name")]
    pub difficulty: Option<Difficulty>,
    /// Picks the series. The library never draws a seed by itself.
    pub seed: u64,
}

impl Spec {
    /// Maze number `index`, counted from 0. For more than one, make the [`series`](Self::series) once.
    ///
    /// # Errors
    /// As [`Spec::series`], or if no maze turns up that has the steps or difficulty asked for.
    pub fn generate(&self, index: u64) -> Result<Maze> {
        Ok(self.series()?.generate(index)?)
    }

    /// Checks the settings, and gives the series. For a difficulty, it first measures a sample.
    ///
    /// # Errors
    /// If a setting is out of range, the settings do not go together, or the size has layers.
    pub fn series(&self) -> Result<Series> {
        self.series_watched(&|_| {})
    }

    /// As [`Spec::series`], telling `watch` what share of the sample is measured, from 0 to 1.
    ///
    /// # Errors
    /// As [`Spec::series`].
    pub fn series_watched(&self, watch: &dyn Fn(f64)) -> Result<Series> {
        self.refuse_layers()?;
        Ok(Series::new_watched(self.generator()?, self.wishes(), watch)?)
    }

    /// The settings that make these mazes again: the size, then each that is not at its default,
    /// then the seed. A mask has no value, since only the caller knows where it came from.
    ///
    /// # Errors
    /// If the shape and the size do not go together.
    pub fn settings(&self) -> Result<Vec<Setting>> {
        fn set(name: &'static str, value: Option<impl std::fmt::Display>) -> Option<Setting> {
            value.map(|value| Setting::new(name).set_to(value))
        }
        fn unless_default<T: Default + PartialEq>(value: T) -> Option<T> {
            (value != T::default()).then_some(value)
        }
        let layout = self.layout()?;
        let size = Size { layers: self.layers(), ..Size::new(layout.rows(), layout.cols()) };
        let settings = [
            set("shape", unless_default(layout.shape())),
            match layout.shape() {
                Shape::Polar => set("rings", Some(size.rows)),
                _ => Some(self.size_setting(size)),
            },
            self.mask.as_ref().map(|_| Setting::new("mask")),
            set("algorithm", unless_default(self.algorithm)),
            set("braid", self.braid.and_then(unless_default)),
            set("density", self.density),
            set("ends", unless_default(self.ends)),
            set("require", unless_default(self.require)),
            set("min_steps", self.min_steps),
            set("max_steps", self.max_steps),
            set("difficulty", self.difficulty),
            set("seed", Some(self.seed)),
        ];
        Ok(settings.into_iter().flatten().collect())
    }

    pub(crate) fn settled_shape(&self) -> Shape {
        self.shape.unwrap_or(if self.rings.is_some() { Shape::Polar } else { Shape::Square })
    }

    /// With no size given, the algorithm decides: those that are not perfect make only tiles.
    pub(crate) fn makes_tiles(&self) -> bool {
        let asks_for_cells = self.cells.is_some() || self.rings.is_some();
        self.size.is_some() || !(asks_for_cells || self.algorithm.is_perfect())
    }

    /// The shape and size of a maze, or of one of its layers.
    pub(crate) fn layout(&self) -> Result<Layout> {
        let refuse = |message: Message| Err(Error::new(ErrorKind::BadSetting, message));
        let [size, cells, rings] = ["size", "cells", "rings"].map(Setting::new);
        let shape = self.settled_shape();
        let use_cells =
            |cause: Message| refuse(cause + format!("; a {shape} maze takes ") + cells.clone().set_to("RxC"));
        let sides = match (shape, self.size.or(self.cells), self.rings) {
            _ if self.size.is_some() && self.cells.is_some() => {
                return refuse(Message::from("give ") + size + " for tiles or " + cells + ", not both");
            }
            (Shape::Polar, Some(_), _) => {
                return refuse(Message::from("a polar maze takes its size from ") + rings.set_to("N"));
            }
            (Shape::Polar, None, Some(0)) => return refuse("a polar maze needs at least one ring".into()),
            (Shape::Polar, None, Some(rings)) => return Ok(Layout::polar(rings)?),
            (_, _, Some(_)) => return use_cells(Message::from(rings) + " is for polar mazes"),
            _ if shape != Shape::Square && self.size.is_some() => {
                return use_cells(Message::from(size) + " makes square tiles");
            }
            _ if shape != Shape::Square && self.makes_tiles() => {
                return Err(mazekit_generator::Error::NeedsTiles(self.algorithm).into());
            }
            (_, Some(sides), None) => sides,
            (_, None, None) => Size::to_suit(shape, self.makes_tiles(), self.mask.as_ref()),
        };
        self.check_layers(sides)?;
        Ok(Layout::new(shape, sides.rows, sides.cols)?)
    }

    fn generator(&self) -> Result<Generator> {
        let layout = self.layout()?;
        let generator = match self.makes_tiles() {
            true => Generator::tiles(layout.rows(), layout.cols()),
            false => Generator::cells(layout),
        };
        let generator = generator.algorithm(self.algorithm).ends(self.ends).seed(self.seed);
        let generator = self.braid.into_iter().fold(generator, Generator::braid);
        let generator = self.density.into_iter().fold(generator, Generator::density);
        let generator = self.mask.iter().cloned().fold(generator, Generator::mask);
        Ok(generator.solvable(self.require != Require::Unsolvable))
    }

    fn wishes(&self) -> Wishes {
        let wishes = Wishes::new().unique(self.require == Require::Unique);
        let wishes = self.min_steps.into_iter().fold(wishes, Wishes::min_steps);
        let wishes = self.max_steps.into_iter().fold(wishes, Wishes::max_steps);
        self.difficulty.into_iter().fold(wishes, Wishes::difficulty)
    }
}
