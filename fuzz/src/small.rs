//! Small square mazes with every wall chosen, since their files are the easiest to mistake for others.

use arbitrary::{Arbitrary, Result, Unstructured};
use mazekit_grid::{CellGrid, Layout, Maze, Move, Pos, TileGrid};

/// Up to 16×16 tiles or cells, with one bit of the input for each wall.
#[derive(Debug)]
pub struct Small(pub Maze);

impl Arbitrary<'_> for Small {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        let layout =
            Layout::square(u.int_in_range(1..=16)?, u.int_in_range(1..=16)?).expect("sides are small");
        let mut places = |least| -> Result<Vec<Pos>> {
            let count = u.int_in_range(least..=2)?;
            (0..count)
                .map(|_| Ok(Pos::new(u.choose_index(layout.rows())?, u.choose_index(layout.cols())?)))
                .collect()
        };
        let (starts, goals, holes) = (places(1)?, places(0)?, places(0)?);
        let [is_tiles, has_corner_ends] = u.arbitrary::<[bool; 2]>()?;
        let bytes = u.bytes(u.len().min(64))?;
        let bits = bytes.iter().flat_map(|byte| (0..8).map(move |nth| byte >> nth & 1 != 0));
        let mut maze = if is_tiles { tiles(layout, bits) } else { cells(layout, &holes, bits) };
        if !has_corner_ends {
            maze.set_ends(&starts, &goals).expect("ends are drawn inside the layout");
        }
        Ok(Self(maze))
    }
}

/// Tiles that are walls where the bits say so, and after they run out.
pub(crate) fn tiles(layout: Layout, mut bits: impl Iterator<Item = bool>) -> Maze {
    let tiles = TileGrid::from_fn(layout.rows(), layout.cols(), |_| bits.next().unwrap_or(true));
    Maze::new(tiles.expect("sides are small"))
}

/// Cells, but for the holes, with a wall between two where the bits say so, and after they run out.
pub(crate) fn cells(layout: Layout, holes: &[Pos], bits: impl Iterator<Item = bool>) -> Maze {
    let mut cells = CellGrid::walled(layout);
    let sides = layout.positions().flat_map(|pos| [(pos, Move::Right), (pos, Move::Down)]);
    for ((pos, side), is_wall) in sides.filter(|&(pos, side)| layout.neighbour(pos, side).is_some()).zip(bits)
    {
        cells.set_wall(pos, side, is_wall);
    }
    holes.iter().for_each(|&hole| cells.remove(hole));
    Maze::new(cells)
}
