//! [`CellGrid`]: cells of any shape, with thin walls between them.

use std::fmt::{self, Write};

use crate::{Layout, Move, Plane, Pos, Shape};

/// A grid whose thin walls stand between cells of any [`Shape`]. It takes two or three bits a cell.
///
/// Cells can be removed, which gives the maze an outline. No passage ever leads to a removed cell
/// or out of the layout.
///
/// ```
/// use mazekit_grid::{CellGrid, Layout, Move, Pos};
///
/// let mut cells = CellGrid::walled(Layout::square(2, 2)?);
/// cells.set_wall(Pos::new(0, 0), Move::Right, false);
/// assert_eq!(cells.step(Pos::new(0, 1), Move::Left), Some(Pos::new(0, 0)));
/// assert_eq!(cells.step(Pos::new(0, 0), Move::Down), None);
/// # Ok::<(), mazekit_grid::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CellGrid {
    layout: Layout,
    /// Each passage is stored once, at one of its two cells. `passage_bit` says which.
    passages: Vec<Plane>,
    /// This is `None` whenever no cell is removed, so that equal grids compare equal.
    removed: Option<Plane>,
}

impl CellGrid {
    /// A grid with every wall standing.
    pub fn walled(layout: Layout) -> Self {
        let planes = if layout.shape() == Shape::Hex { 3 } else { 2 };
        let passages = (0..planes).map(|_| Plane::new(layout.rows(), layout.cols())).collect();
        Self { layout, passages, removed: None }
    }

    /// The grid's shape and size.
    #[inline]
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// Whether there is a cell at `pos`: one inside the layout and not removed.
    #[inline]
    pub fn is_floor(&self, pos: Pos) -> bool {
        self.layout.contains(pos) && !self.removed.as_ref().is_some_and(|removed| removed.get(pos))
    }

    /// The cell that `step` leads to from `pos`, unless a wall is in the way.
    #[inline]
    pub fn step(&self, pos: Pos, step: Move) -> Option<Pos> {
        let next = self.layout.neighbour(pos, step)?;
        let (plane, owner) = passage_bit(pos, step, next);
        self.passages[plane].get(owner).then_some(next)
    }

    /// Builds or knocks down the wall on one side of a cell. With no cell on either side of that
    /// wall, it does nothing.
    #[inline]
    pub fn set_wall(&mut self, pos: Pos, side: Move, wall: bool) {
        if let Some(next) = self.layout.neighbour(pos, side)
            && self.is_floor(pos)
            && self.is_floor(next)
        {
            let (plane, owner) = passage_bit(pos, side, next);
            self.passages[plane].set(owner, !wall);
        }
    }

    /// Walls a cell in and takes it out of the maze.
    pub fn remove(&mut self, pos: Pos) {
        let layout = self.layout;
        if layout.contains(pos) {
            for &side in layout.sides(pos) {
                self.set_wall(pos, side, true);
            }
            self.removed.get_or_insert_with(|| Plane::new(layout.rows(), layout.cols())).set(pos, true);
        }
    }

    /// The packed passages, 1 for open. Each belongs to the cell that crosses it by these moves:
    ///
    /// | Plane | Square, triangle | Hex | Polar |
    /// |---|---|---|---|
    /// | 0 | right | right | clockwise |
    /// | 1 | down | down-left | in |
    /// | 2 | | down-right | |
    #[doc(hidden)]
    #[inline]
    pub fn passages(&self) -> &[Plane] {
        &self.passages
    }

    /// The packed passages, to change. Only passages between two cells may be opened.
    #[doc(hidden)]
    #[inline]
    pub fn passages_mut(&mut self) -> &mut [Plane] {
        &mut self.passages
    }

    /// The removed cells, if there are any.
    #[doc(hidden)]
    #[inline]
    pub fn removed(&self) -> Option<&Plane> {
        self.removed.as_ref()
    }

    /// Replaces the removed cells. No passage may lead to one of them.
    #[doc(hidden)]
    pub fn set_removed(&mut self, removed: Plane) {
        self.removed = (removed.count_ones() > 0).then_some(removed);
    }
}

/// The plane and the cell that hold the passage from `from` to its neighbour `to`.
#[inline]
fn passage_bit(from: Pos, step: Move, to: Pos) -> (usize, Pos) {
    match step {
        Move::Right | Move::Clockwise => (0, from),
        Move::Left | Move::Anticlockwise => (0, to),
        Move::Down | Move::DownLeft | Move::In => (1, from),
        Move::DownRight => (2, from),
        Move::UpLeft => (2, to),
        _ => (1, to),
    }
}

/// Prints a line a row: each cell's open sides as letters, `.` for none and `#` for no cell.
impl fmt::Debug for CellGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layout = self.layout;
        write!(f, "CellGrid {} {}x{}", layout.shape(), layout.rows(), layout.cols())?;
        for pos in layout.positions() {
            let open = layout.sides(pos).iter().filter(|&&side| self.step(pos, side).is_some());
            let mut letters: String = open.map(|side| side.letter()).collect();
            if letters.is_empty() {
                letters.push(if self.is_floor(pos) { '.' } else { '#' });
            }
            f.write_char(if pos.col == 0 { '\n' } else { ' ' })?;
            f.write_str(&letters)?;
        }
        f.write_char('\n')
    }
}
