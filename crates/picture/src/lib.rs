//! Recovers a maze from a picture of it: cells or tiles where there is a square grid, else pixels.
//!
//! ```
//! use mazekit_picture::{Options, Picture};
//!
//! # let rows = ["#.###", "#...#", "###.#", "#...#", "#.###"].map(str::as_bytes);
//! # let shade = |x, y| image::Luma([if rows[y as usize][x as usize] == b'#' { 0 } else { 255 }]);
//! # let mut file = std::io::Cursor::new(Vec::new());
//! # image::GrayImage::from_fn(5, 5, shade).write_to(&mut file, image::ImageFormat::Png)?;
//! # let file = file.into_inner();
//! let reading = Picture::decode(&file)?.read(&Options::default())?;
//! assert_eq!(reading.to_string(), "5×5 tiles, in at the top, out at the bottom");
//! assert_eq!(mazekit_solver::solve(reading.maze())?.steps(), 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The steps, in order: `lighting` evens out a photograph, `main_colours` tells wall from floor, `marks`
// finds patches of colour, and `regions` proposes where the maze lies. `cells`, `tiles` or `pixels` then
// reads a region, `search` keeps the least doubtful result, and `ends` chooses the start and the goal.

mod bitmap;
mod blobs;
mod candidate;
mod cells;
mod centre_line;
mod colour;
mod cutout;
mod decode;
mod ends;
mod error;
mod floor_plan;
mod grid_lines;
mod label;
mod lighting;
mod main_colours;
mod marks;
mod netpbm;
mod options;
mod outline;
mod outside;
mod panel;
mod picture;
mod pixels;
mod reading;
mod recognise;
mod rect;
mod regions;
mod run_profile;
mod search;
mod tiles;

pub use decode::decode_tiles;
pub use error::Error;
pub use options::{End, Options, Shade, Unit};
pub use picture::{MAX_PIXELS, Picture};
pub use reading::Reading;
