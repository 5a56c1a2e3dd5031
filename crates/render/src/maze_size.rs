//! A maze as far as the size of its picture goes.

use mazekit_grid::{Layout, Maze};

/// All that the size of a picture depends on, so that a maze can be refused before it is made.
///
/// ```
/// # #[cfg(feature = "png")] {
/// use mazekit_grid::Layout;
/// use mazekit_render::MazeSize;
///
/// let layout = Layout::square(10_000, 10_000)?;
/// assert!(MazeSize::new(layout, true).check_png(None).is_ok());
/// assert!(MazeSize::new(layout, false).check_png(None).is_err());
/// # }
/// # Ok::<(), mazekit_grid::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MazeSize {
    pub(crate) layout: Layout,
    pub(crate) is_tiles: bool,
}

impl MazeSize {
    /// A maze of tiles, or else of cells.
    pub fn new(layout: Layout, is_tiles: bool) -> Self {
        Self { layout, is_tiles }
    }
}

impl From<&Maze> for MazeSize {
    fn from(maze: &Maze) -> Self {
        Self::new(maze.layout(), maze.grid().as_tiles().is_some())
    }
}
