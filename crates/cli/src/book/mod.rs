//! A whole puzzle book from a TOML file. This makes and orders its mazes, and the render crate lays them out.

mod file;
mod table;

use std::collections::HashSet;
use std::io::{self, Write};
use std::num::NonZeroU8;

use mazekit_error::{ErrorKind, Location};
use mazekit_grid::Grid;
use mazekit_level::{Level, Spot};
use mazekit_render::{BookOptions, BookPages, PrintWarning};
use mazekit_solver::stats::level_difficulty;

use crate::{Error, LevelSeries, Look, Result, mask_note};

/// A section is taken to have no new mazes left after this many repeats in a row, and so many more for each maze
/// that the book has. Sections with the same seed begin by repeating each other.
const MOST_REPEATS: [usize; 2] = [300, 10];
/// A section is noted as easier than the one before if its middle maze scores under this percentage of that one's.
/// Scores of different shapes are alike only roughly.
const EASIER_PERCENT: u64 = 80;
/// The share of the work that making the mazes is taken to be. The rest is their pages.
const MAKING_SHARE: f64 = 0.6;

/// A puzzle book whose file has been read and checked. The same file always gives the same mazes.
///
/// ```
/// use mazekit::Book;
///
/// let file = "title = 'Stars'\n[[section]]\nmask = 'star'\ncount = 3\n";
/// let book = Book::read(file.as_bytes(), "stars.toml", |path| std::fs::read(path))?;
/// let mut pdf = Vec::new();
/// let warnings = book.write(&mut pdf, &|_| {})?;
/// assert!(pdf.starts_with(b"%PDF") && warnings.is_empty());
/// # Ok::<(), mazekit::Error>(())
/// ```
#[derive(Debug)]
pub struct Book {
    options: BookOptions,
    sections: Vec<Section>,
}

#[derive(Debug)]
struct Section {
    title: String,
    count: usize,
    per_page: NonZeroU8,
    /// The places of all its mazes.
    places: u64,
    age: Option<u8>,
    has_own_seed: bool,
    series: LevelSeries,
    location: Location,
}

/// All that sets two mazes apart but their ends: the walls, and the places with stairs or a crossing.
type Walls = (Grid, Vec<Spot>);

impl Book {
    /// A file that shows the usual keys, and makes a book as it is.
    pub const EXAMPLE: &str = include_str!("example.toml");

    /// Reads a book's file. `name` stands for it in messages, and `open` fetches each font or mask that it names.
    ///
    /// # Errors
    /// For any mistake in the file, with its line and column.
    pub fn read(bytes: &[u8], name: &str, open: impl Fn(&str) -> io::Result<Vec<u8>>) -> Result<Self> {
        file::read(bytes, name, &open)
    }

    /// The mazes of each section in the order that they are printed, which is from the easiest to the hardest.
    /// No two have the same walls. `watch` is told what share of them is made, from 0 to 1.
    ///
    /// # Errors
    /// If a section's options give too few different mazes, or none that meet its wishes.
    pub fn mazes(&self, watch: &dyn Fn(f64)) -> Result<Vec<Vec<Level>>> {
        let (total, mut seen) =
            (self.sections.iter().map(|section| section.count).sum::<usize>(), HashSet::new());
        let mut make = |(number, section): (u64, &Section)| {
            // Each section draws from its own stretch of the book's series.
            let mut indices = if section.has_own_seed { 0 } else { number << 32 }..;
            let mut levels = Vec::new();
            while levels.len() < section.count {
                let tries = MOST_REPEATS[0] + MOST_REPEATS[1] * seen.len();
                let candidates = indices.by_ref().take(tries).map(|index| section.series.generate(index));
                let mut new =
                    candidates.filter(|level| level.as_ref().map_or(true, |level| seen.insert(walls(level))));
                let too_few = || {
                    let cause = format!("only {} more such mazes were found", levels.len());
                    Error::new(ErrorKind::Unmet, cause + "; ask for fewer, or for larger ones")
                };
                let level = new.next().unwrap_or_else(|| Err(too_few()));
                levels.push(level.map_err(|error| table::located(&error, section.location.clone()))?);
                watch(seen.len() as f64 / total as f64);
            }
            levels.sort_by_cached_key(level_difficulty);
            Ok(levels)
        };
        (0..).zip(&self.sections).map(&mut make).collect()
    }

    /// Makes the mazes and writes the PDF. Returns what the author should know, such as what a printer may object
    /// to. `watch` is told what share of the work is done, from 0 to 1.
    ///
    /// # Errors
    /// As [`Book::mazes`], or if the pages cannot be laid out or written.
    pub fn write(&self, mut out: impl Write, watch: &dyn Fn(f64)) -> Result<Vec<String>> {
        let (mut pages, mut warnings, mut before) = (BookPages::new(self.options.clone())?, Vec::new(), None);
        for (section, levels) in self.sections.iter().zip(self.mazes(&|share| watch(share * MAKING_SHARE))?) {
            pages.add_section(&section.title, section.per_page)?;
            let look = Look { age: section.age, ..Look::default() };
            levels.iter().try_for_each(|level| pages.add(&look.drawing_of_level(level)))?;
            let mut warn = |cause: String| warnings.push(format!("{}: {cause}", section.location));
            mask_note(section.series.generator()).into_iter().for_each(&mut warn);
            let Some(middle) = level_difficulty(&levels[levels.len() / 2]) else { continue };
            if let Some(before) =
                before.replace(middle).filter(|before| 100 * middle < EASIER_PERCENT * before)
            {
                warn(format!(
                    "this section is easier than an earlier one: its difficulty is {middle}, after {before}"
                ));
            }
        }
        let watch = |share| watch(MAKING_SHARE + share * (1.0 - MAKING_SHARE));
        let printing = pages.write(&mut out as &mut dyn Write, &watch)?;
        warnings.extend(printing.into_iter().map(|warning| self.describe(warning)));
        Ok(warnings)
    }

    fn describe(&self, warning: PrintWarning) -> String {
        match warning {
            PrintWarning::TooFine { section, in_answers, is_type, points, least_points, .. } => {
                let (part, key) =
                    if in_answers { ("answers", "answers_per_page") } else { ("mazes", "per_page") };
                let (what, location) =
                    (if is_type { "type" } else { "lines" }, &self.sections[section].location);
                // Rounding down keeps the figure from looking like the least.
                let cause = format!(
                    "this section's {part} have {what} of {:.2} pt",
                    (100.0 * points).floor() / 100.0
                );
                format!(
                    "{location}: {cause}, and printers ask for {least_points} pt; lower `{key}`, or use smaller mazes"
                )
            }
            PrintWarning::NarrowMargin { least_inches, .. } => {
                format!("printers ask for a `margin` of at least {least_inches}in")
            }
            PrintWarning::NarrowGutter { least_inches, .. } => {
                format!("for so many pages, printers ask for a `gutter` of at least {least_inches}in")
            }
            other => format!("{other:?}"),
        }
    }
}

fn walls(level: &Level) -> Walls {
    let is_joint = |&spot: &Spot| level.has_stairs(spot) || level.crossing(spot).is_some();
    let joints = level.as_maze().map_or_else(|| level.spots().filter(is_joint).collect(), |_| Vec::new());
    (level.stacked().grid().clone(), joints)
}
