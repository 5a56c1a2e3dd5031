//! A maze as far as the size of its picture goes.

use kurbo::Size;
use mazekit_grid::{Layout, Maze};

use crate::scene::scale;

/// Layers are arranged to suit a screen of these proportions, unless they are to be printed.
const SCREEN: Size = Size::new(16.0, 10.0);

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
    /// The layout of one layer.
    pub(crate) layout: Layout,
    pub(crate) is_tiles: bool,
    pub(crate) layers: Option<usize>,
    /// How many layers are side by side.
    pub(crate) across: usize,
    pub(crate) is_woven: bool,
    pub(crate) wall_percent: Option<u8>,
}

impl MazeSize {
    /// A maze of tiles, or else of cells.
    pub fn new(layout: Layout, is_tiles: bool) -> Self {
        Self { layout, is_tiles, layers: None, across: 1, is_woven: false, wall_percent: None }
    }

    /// A level with so many layers, each of this size. There is at least one.
    #[must_use]
    pub fn with_layers(self, layers: usize) -> Self {
        Self { layers: Some(layers.max(1)), ..self }.arranged_in(SCREEN)
    }

    /// With as many layers side by side as lets them be largest in a box.
    pub(crate) fn arranged_in(self, room: Size) -> Self {
        let Some(layers) = self.layers else { return self };
        let tallness = self.layout.rows() as f64 / self.layout.cols() as f64;
        // This many would give the whole the box's proportions, but for headings and a last row that is
        // short.
        let near = (layers as f64 * tallness * room.width / room.height).sqrt().min(layers as f64) as usize;
        let choices = near.saturating_sub(1).max(1)..=near.saturating_add(2).min(layers);
        let choices = choices.map(|across| Self { across: layers.div_ceil(layers.div_ceil(across)), ..self });
        choices.max_by(|&a, &b| scale::filling(a, room).total_cmp(&scale::filling(b, room))).unwrap_or(self)
    }
}

impl From<&Maze> for MazeSize {
    fn from(maze: &Maze) -> Self {
        Self::new(maze.layout(), maze.grid().as_tiles().is_some())
    }
}
