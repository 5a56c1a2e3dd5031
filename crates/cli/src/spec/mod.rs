//! One plain value that describes a series of mazes, and the generator that it comes to.

mod age;
mod levels;
mod mask;
mod require;
mod serde_forms;
mod size;

use mazekit_error::{ErrorKind, Message, Setting};
use mazekit_generator::{Algorithm, Ends, Generator};
use mazekit_grid::{Layout, Maze, Shape};
use mazekit_wishes::{Difficulty, Series, Wishes};
use serde::{Deserialize, Serialize};

use crate::{Error, Result};
pub(crate) use age::Age;
pub use levels::LevelSeries;
pub use mask::{Mask, mask_note};
pub use require::Require;
use serde_forms::{by_name, optional_name};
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
    /// An outline to fill.
    pub mask: Option<Mask>,
    /// Words whose letters are the outline to fill. They need the `png` feature.
    pub mask_text: Option<String>,
    /// A TrueType or OpenType font for those words. Serde leaves it out.
    #[serde(skip)]
    pub font: Option<Vec<u8>>,
    /// How the mazes are made.
    #[serde(with = "by_name")]
    pub algorithm: Algorithm,
    /// The share of dead ends to remove, from 0 to 1.
    pub braid: Option<f64>,
    /// The share of walls, from 0 to 1, for the algorithms that take one.
    pub density: Option<f64>,
    /// The share of square cells to try as crossings, from 0 to 1. Above 0 the mazes are [levels](Spec::levels).
    pub weave: Option<f64>,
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
    /// The age of the child that the mazes are for, from 3. It picks the size and the difficulty unless those are
    /// set, and keeps the route away from the edge.
    pub age: Option<u8>,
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
    /// If a setting is out of range, the settings do not go together, or the mazes would be [levels](Spec::levels).
    pub fn series(&self) -> Result<Series> {
        self.series_watched(&|_| {})
    }

    /// As [`Spec::series`], telling `watch` what share of the sample is measured, from 0 to 1.
    ///
    /// # Errors
    /// As [`Spec::series`].
    pub fn series_watched(&self, watch: &dyn Fn(f64)) -> Result<Series> {
        self.refuse_levels()?;
        let generator = self.generator()?;
        self.with_wishes(|wishes| Series::new_watched(generator.clone(), wishes, watch))
    }

    /// Gives `make` the wishes of the settings, with those that an age adds.
    fn with_wishes<T>(&self, make: impl Fn(Wishes) -> Result<T, mazekit_wishes::Error>) -> Result<T> {
        let Some(age) = self.settled_age()?.filter(|_| self.require != Require::Unsolvable) else {
            return Ok(make(self.wishes())?);
        };
        let wishes = self.wishes().avoids_edge(true);
        let has_own_wish = self.difficulty.is_some() || self.min_steps.or(self.max_steps).is_some();
        Ok(match make(if has_own_wish { wishes } else { wishes.difficulty(age.difficulty()) }) {
            // The user did not ask for this difficulty, and so cannot be asked to drop it.
            Err(mazekit_wishes::Error::TooAlike(_)) if !has_own_wish => make(wishes),
            made => made,
        }?)
    }

    /// The settings that make these mazes again: the size, then each that is not at its default,
    /// then the seed. The size is left out where other settings decide it. A font and a mask of tiles have no
    /// value, since only the caller knows where they came from.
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
        let layout = self.plain_layout()?;
        let is_decided = self.age.is_some() || self.has_mask() && self.mask_tiles().is_none();
        let size = Size { layers: self.layers(), ..Size::new(layout.rows(), layout.cols()) };
        let settings = [
            set("shape", unless_default(layout.shape())),
            match layout.shape() {
                _ if is_decided && !self.is_sized() => None,
                Shape::Polar => set("rings", Some(size.rows)),
                _ => Some(self.size_setting(size)),
            },
            self.mask.as_ref().map(|mask| match mask {
                Mask::Outline(outline) => Setting::new("mask").set_to(outline),
                Mask::Tiles(_) => Setting::new("mask"),
            }),
            set("mask_text", self.mask_text.as_ref()),
            self.mask_text.as_ref().and(self.font.as_ref()).map(|_| Setting::new("font")),
            set("algorithm", unless_default(self.algorithm)),
            set("braid", self.braid.and_then(unless_default)),
            set("density", self.density),
            set("weave", self.weave.and_then(unless_default)),
            set("ends", unless_default(self.ends)),
            set("require", unless_default(self.require)),
            set("min_steps", self.min_steps),
            set("max_steps", self.max_steps),
            set("difficulty", self.difficulty),
            set("age", self.age),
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

    fn is_sized(&self) -> bool {
        self.size.or(self.cells).is_some() || self.rings.is_some()
    }

    fn settled_age(&self) -> Result<Option<Age>> {
        self.age.map(Age::new).transpose()
    }

    /// The size of the mazes as a picture needs it, and the number of their places.
    #[cfg(feature = "render")]
    pub(crate) fn picture_size(&self) -> Result<(mazekit_render::MazeSize, u64)> {
        let (layout, layers) = (self.layout_and_mask()?.0, self.layers());
        let size = mazekit_render::MazeSize::new(layout, self.makes_tiles());
        let places = layout.place_count() as u64 * layers.unwrap_or(1) as u64;
        Ok((layers.into_iter().fold(size, mazekit_render::MazeSize::with_layers), places))
    }

    /// The shape and size of a maze or of one of its layers, unless a built-in outline or a word decides that.
    fn plain_layout(&self) -> Result<Layout> {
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
            (_, None, None) => match self.settled_age()?.map(|age| age.size(shape, self.mask_tiles())) {
                Some(cells) if self.makes_tiles() => Size::new(2 * cells.rows - 1, 2 * cells.cols - 1),
                Some(cells) => cells,
                None => Size::to_suit(shape, self.makes_tiles(), self.mask_tiles()),
            },
        };
        self.check_layers(sides)?;
        Ok(Layout::new(shape, sides.rows, sides.cols)?)
    }

    fn generator(&self) -> Result<Generator> {
        let (layout, mask) = self.layout_and_mask()?;
        let generator = match self.makes_tiles() {
            true => Generator::tiles(layout.rows(), layout.cols()),
            false => Generator::cells(layout),
        };
        let generator = generator.algorithm(self.algorithm).ends(self.ends).seed(self.seed);
        let generator = self.braid.into_iter().fold(generator, Generator::braid);
        let generator = self.density.into_iter().fold(generator, Generator::density);
        let generator = mask
            .into_iter()
            .fold(generator, if self.mask_text.is_some() { Generator::lettering } else { Generator::mask });
        Ok(generator.solvable(self.require != Require::Unsolvable))
    }

    fn wishes(&self) -> Wishes {
        let wishes = Wishes::new().unique(self.require == Require::Unique);
        let wishes = self.min_steps.into_iter().fold(wishes, Wishes::min_steps);
        let wishes = self.max_steps.into_iter().fold(wishes, Wishes::max_steps);
        self.difficulty.into_iter().fold(wishes, Wishes::difficulty)
    }
}
