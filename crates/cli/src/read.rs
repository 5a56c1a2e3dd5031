//! Reading mazes with the notes that their user should see.

use mazekit_error::Message;
use mazekit_formats::{ReadOptions, Reader, Unit};
use mazekit_grid::Maze;
use mazekit_level::Level;

use crate::{Original, Result, swapped};

/// A maze with what else its file told.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The maze, with its ends.
    pub maze: Maze,
    /// What its positions count.
    pub unit: Unit,
    /// What was guessed on the way to it. Show these to the user.
    pub notes: Vec<Message>,
    /// The picture that it was found in, if it was.
    pub original: Option<Original>,
}

/// Every maze in a file of any format that is read. There is at least one.
///
/// `name` stands for the file in messages. The format is told from the content alone. For a pipe or
/// a file too large to hold, use a [`Reader`].
///
/// ```
/// use mazekit::{ReadOptions, read, solve};
///
/// let mazes = read(b"S.#\n#.E\n", "level.txt", ReadOptions::default())?;
/// assert_eq!(solve(&mazes[0].maze)?.to_string(), "RDR");
///
/// let error = read(b"2 2\n0 0\n0 ?\n", "case.in", ReadOptions::default()).unwrap_err();
/// assert_eq!(error.location().unwrap().to_string(), "case.in:3:3");
/// # Ok::<(), mazekit::Error>(())
/// ```
///
/// # Errors
/// If the file holds no maze, or is bad or ambiguous anywhere.
pub fn read(bytes: &[u8], name: &str, options: ReadOptions) -> Result<Vec<Loaded>> {
    let (mut reader, mut mazes) = (Reader::new(bytes, name, options), Vec::<Loaded>::new());
    loop {
        let maze = reader.next().transpose()?;
        let mut notes = Vec::from_iter(std::iter::from_fn(|| reader.take_message()));
        let Some(maze) = maze else {
            // A note about what follows the last maze belongs to that maze.
            mazes.last_mut().into_iter().for_each(|last| last.notes.extend_from_slice(&notes));
            return Ok(mazes);
        };
        notes.extend(swapped::note(&reader, &maze));
        mazes.push(Loaded { maze, unit: reader.unit(), notes, original: Original::take(&mut reader) });
    }
}

/// Reads a reader's next maze or level into `level`, or returns false after the last.
///
/// `note` is told the source's name and each thing that was guessed on the way, which may also explain a failure.
///
/// # Errors
/// As [`Reader::read_level_into`].
pub fn read_next(
    reader: &mut Reader,
    level: &mut Level,
    mut note: impl FnMut(&str, Message),
) -> Result<bool> {
    let found = reader.read_level_into(level);
    while let Some(message) = reader.take_message() {
        note(reader.name(), message);
    }
    if let Ok(true) = found
        && let Some(message) = level.as_maze().and_then(|maze| swapped::note(reader, maze))
    {
        note(reader.name(), message);
    }
    Ok(found?)
}
