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

// A picture passes through four stages. `ink` tells wall from floor, `region` finds where the maze lies,
// `grid` reads its cells or tiles and checks them against the ink, and `ends` chooses the start and the
// goal. Where no grid passes the check, `pixels` takes the place of `grid`.

mod bitmap;
mod blobs;
mod candidate;
mod centre_line;
mod decode;
mod ends;
mod error;
mod grid;
mod ink;
mod label;
mod netpbm;
mod options;
mod outline;
mod picture;
mod pixels;
mod reading;
mod recognise;
mod rect;
mod region;
mod run_profile;
mod stages;

pub use decode::decode_tiles;
pub use error::Error;
pub use options::{End, Options, Shade, Unit};
pub use picture::{MAX_PIXELS, Picture};
pub use reading::Reading;
