//! The kinds of picture, and one picture with its truth.

use std::num::NonZero;
use std::ops::Range;
use std::thread;

use mazekit_picture::{End, Options};
use rand::SeedableRng;

use crate::drawn_maze::DrawnMaze;
use crate::view::View;
use crate::{Random, Verdict, flat, photograph};

/// A family of pictures. Only photographs come with options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Tiles of 1 to 40 whole pixels, in a lossless file.
    CleanTiles,
    /// Lines between square cells, in a lossless file.
    CleanCells,
    /// Tiles or cells, made smaller or larger.
    Rescaled,
    /// Tiles or cells, blurred.
    Blurred,
    /// Tiles or cells, saved as JPEG.
    Jpeg,
    /// Tiles or cells with the route already drawn, lossless or as JPEG.
    DrawnRoute,
    /// A photograph of a printed square maze, with the ends given in pixels.
    PrintedPhoto,
    /// A photograph of a square maze in shaky ballpoint, with the ends given in pixels.
    PenPhoto,
    /// A photograph of a round maze, printed or in ballpoint, with the ends given in pixels.
    RoundPhoto,
    /// A photograph of a printed square maze, to be read in cells. Ends that are not openings are given.
    CellsPhoto,
}

impl Kind {
    /// Every kind, with its name.
    pub const ALL: [(Self, &str); 10] = [
        (Self::CleanTiles, "clean-tiles"),
        (Self::CleanCells, "clean-cells"),
        (Self::Rescaled, "rescaled"),
        (Self::Blurred, "blurred"),
        (Self::Jpeg, "jpeg"),
        (Self::DrawnRoute, "drawn-route"),
        (Self::PrintedPhoto, "printed-photo"),
        (Self::PenPhoto, "pen-photo"),
        (Self::RoundPhoto, "round-photo"),
        (Self::CellsPhoto, "cells-photo"),
    ];

    /// The picture of this kind for a seed.
    pub fn sample(self, seed: u64) -> Sample {
        let random = &mut Random::seed_from_u64(seed ^ (self as u64) << 56);
        match self {
            Self::PrintedPhoto | Self::PenPhoto | Self::RoundPhoto | Self::CellsPhoto => {
                photograph::sample(random, self)
            }
            _ => flat::sample(random, self),
        }
    }

    /// The verdicts on these seeds in order, worked out on every core.
    pub fn verdicts(self, seeds: Range<u64>) -> Vec<Verdict> {
        let seeds = Vec::from_iter(seeds);
        let share = seeds.len().div_ceil(thread::available_parallelism().map_or(1, NonZero::get)).max(1);
        let judge = |seeds: &[u64]| Vec::from_iter(seeds.iter().map(|&seed| self.sample(seed).verdict()));
        thread::scope(|scope| {
            let workers = Vec::from_iter(seeds.chunks(share).map(|seeds| scope.spawn(move || judge(seeds))));
            workers.into_iter().flat_map(|worker| worker.join().expect("no picture causes a panic")).collect()
        })
    }
}

/// A picture of a maze that has a route.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The picture's file.
    pub file: Vec<u8>,
    /// What a user would say about it.
    pub options: Options,
    pub(crate) puzzle: DrawnMaze,
    pub(crate) view: View,
}

impl Sample {
    /// A JPEG photograph of 20×25 printed cells, three quarters as high as it is wide. The options give
    /// its two openings in pixels, and it has the same answer without them.
    pub fn photograph(seed: u64, width: u32) -> Self {
        photograph::of_width(&mut Random::seed_from_u64(seed), width)
    }

    /// The usual extension of the file's name.
    pub fn extension(&self) -> &'static str {
        image::guess_format(&self.file).expect("the file is a picture").extensions_str()[0]
    }

    /// The options as flags of `maze solve`.
    pub fn flags(&self) -> Vec<String> {
        let Options { unit, starts, goals, .. } = &self.options;
        let mut flags = Vec::from_iter(unit.map(|unit| format!("--unit={unit:?}").to_lowercase()));
        for (name, ends) in [("start", starts), ("goal", goals)] {
            flags.extend(ends.iter().map(|end| match end {
                End::At(place) => format!("--{name}={},{}", place.row, place.col),
                _ => format!("--{name}=edge"),
            }));
        }
        flags
    }
}
