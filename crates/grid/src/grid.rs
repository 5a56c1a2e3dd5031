use crate::{CellGrid, Layout, Move, Pos, TileGrid};

/// A maze's walls, which either fill places or stand between them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Grid {
    /// Walls fill tiles.
    Tiles(TileGrid),
    /// Walls stand between cells.
    Cells(CellGrid),
}

impl Grid {
    /// The grid's shape and size.
    #[inline]
    pub fn layout(&self) -> Layout {
        match self {
            Self::Tiles(tiles) => tiles.layout(),
            Self::Cells(cells) => cells.layout(),
        }
    }

    /// Whether `pos` can be stood on. Nothing outside the grid can.
    #[inline]
    pub fn is_floor(&self, pos: Pos) -> bool {
        match self {
            Self::Tiles(tiles) => tiles.is_floor(pos),
            Self::Cells(cells) => cells.is_floor(pos),
        }
    }

    /// The place that `step` leads to from `pos`, if both are floor with no wall between them.
    #[inline]
    pub fn step(&self, pos: Pos, step: Move) -> Option<Pos> {
        match self {
            Self::Tiles(tiles) => tiles
                .layout()
                .neighbour(pos, step)
                .filter(|&next| tiles.is_floor(next) && tiles.is_floor(pos)),
            Self::Cells(cells) => cells.step(pos, step),
        }
    }

    /// Every move that can be made from `pos`, with where it leads, in the default tie-break order.
    #[inline]
    pub fn exits(&self, pos: Pos) -> impl Iterator<Item = (Move, Pos)> + Clone {
        self.layout().sides(pos).iter().filter_map(move |&side| Some((side, self.step(pos, side)?)))
    }

    /// The tiles, if walls fill them.
    #[inline]
    pub fn as_tiles(&self) -> Option<&TileGrid> {
        match self {
            Self::Tiles(tiles) => Some(tiles),
            Self::Cells(_) => None,
        }
    }

    /// The cells, if walls stand between them.
    #[inline]
    pub fn as_cells(&self) -> Option<&CellGrid> {
        match self {
            Self::Tiles(_) => None,
            Self::Cells(cells) => Some(cells),
        }
    }
}

impl From<TileGrid> for Grid {
    fn from(tiles: TileGrid) -> Self {
        Self::Tiles(tiles)
    }
}

impl From<CellGrid> for Grid {
    fn from(cells: CellGrid) -> Self {
        Self::Cells(cells)
    }
}
