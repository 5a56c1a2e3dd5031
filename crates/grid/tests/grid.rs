//! Layouts, packing and tiling, against slow and obvious versions.

use std::panic::{AssertUnwindSafe, catch_unwind};

use mazekit_grid::{CellGrid, Error, Layout, MAX_PLACES, Maze, Move, Order, Pos, Route, Shape, TileGrid};

fn noise(pos: Pos, salt: usize) -> bool {
    ((pos.row * 7919 + pos.col * 104_729 + salt) as u64)
        .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        .count_ones()
        .is_multiple_of(2)
}

#[test]
fn sizes_are_held_to_the_limit() {
    assert_eq!(Layout::square(0, 5), Err(Error::Empty));
    assert_eq!(Layout::polar(0), Err(Error::Empty));
    assert!(Layout::square(1, MAX_PLACES).is_ok());
    assert_eq!(Layout::square(MAX_PLACES + 1, 1), Err(Error::TooLarge));
    assert_eq!(Layout::square(usize::MAX, 2), Err(Error::TooLarge));
    assert_eq!(Layout::polar(usize::MAX), Err(Error::TooLarge));
    assert_eq!(TileGrid::from_matrix(&[&[0, 0][..], &[0]]), Err(Error::Ragged(1)));
}

#[test]
fn there_are_24_orders_and_each_parses_from_its_letters() {
    assert_eq!(Order::all().count(), 24);
    assert_eq!(Order::all().next(), Some(Order::default()));
    for order in Order::all() {
        assert_eq!(order.to_string().to_lowercase().parse(), Ok(order));
    }
    for bad in ["", "UDL", "UDLL", "UDLRU", "UDLQ"] {
        assert_eq!(bad.parse::<Order>(), Err(Error::BadOrder));
    }
}

#[test]
fn rings_double_at_3_6_and_12() {
    let layout = Layout::polar(13).unwrap();
    let lengths: Vec<_> = (0..14).map(|ring| layout.row_len(ring)).collect();
    assert_eq!(lengths, [1, 6, 12, 24, 24, 24, 48, 48, 48, 48, 48, 48, 96, 0]);
}

#[test]
fn every_wall_parts_exactly_two_cells_in_every_shape() {
    for &shape in Shape::ALL {
        let layout = Layout::new(shape, 7, 5).unwrap();
        for pos in layout.positions() {
            for &side in layout.sides(pos) {
                let Some(next) = layout.neighbour(pos, side) else { continue };
                let back = layout.move_between(next, pos).unwrap();
                let mut cells = CellGrid::walled(layout);
                cells.set_wall(pos, side, false);
                assert_eq!((cells.step(pos, side), cells.step(next, back)), (Some(next), Some(pos)));
                let maze = Maze::new(cells);
                assert_eq!(layout.positions().flat_map(|pos| maze.grid().exits(pos)).count(), 2);
            }
        }
    }
}

#[test]
fn packing_keeps_every_tile_and_an_empty_frame() {
    for cols in [1, 2, 10, 31, 62, 63, 64, 65, 127, 128, 129] {
        let tiles = TileGrid::from_fn(9, cols, |pos| noise(pos, cols)).unwrap();
        assert!(tiles.layout().positions().all(|pos| tiles.is_floor(pos) != noise(pos, cols)));
        assert_eq!(
            tiles.floor().count_ones(),
            tiles.layout().positions().filter(|&pos| !noise(pos, cols)).count()
        );

        let mut grown = TileGrid::open(3, 200).unwrap();
        grown.reset(1, cols).unwrap();
        (1..9).for_each(|_| grown.add_row().unwrap());
        grown.floor_mut().fill_with(|row, nth| tiles.floor().row_word(row, nth));
        assert_eq!(grown, tiles);
    }
}

#[test]
fn cells_spread_into_tiles_at_every_width() {
    for cols in [1, 2, 31, 32, 33, 63, 64, 65, 130] {
        let layout = Layout::square(4, cols).unwrap();
        let mut cells = CellGrid::walled(layout);
        for pos in layout.positions() {
            cells.set_wall(pos, Move::Right, noise(pos, 1));
            cells.set_wall(pos, Move::Down, noise(pos, 2));
        }
        cells.remove(Pos::new(2, 0));
        let bare = TileGrid::from_fn(7, 2 * cols - 1, |tile| {
            let cell = Pos::new(tile.row / 2, tile.col / 2);
            match (tile.row % 2, tile.col % 2) {
                (0, 0) => !cells.is_floor(cell),
                (0, _) => cells.step(cell, Move::Right).is_none(),
                (_, 0) => cells.step(cell, Move::Down).is_none(),
                _ => true,
            }
        })
        .unwrap();
        let gaps = [Pos::new(0, 1), Pos::new(8, 2 * cols - 1)];
        let walled = TileGrid::from_fn(9, 2 * cols + 1, |tile| {
            !gaps.contains(&tile)
                && !bare.is_floor(Pos::new(tile.row.wrapping_sub(1), tile.col.wrapping_sub(1)))
        });
        let maze = Maze::new(cells);
        assert_eq!(maze.to_walled_tiles(), Maze::new(walled.unwrap()).with_ends(gaps[0], gaps[1]).ok());
        assert_eq!(maze.to_bare_tiles(), Some(Maze::new(bare)));
    }
}

#[test]
fn ends_are_checked_sorted_and_merged() {
    let mut maze = Maze::new(TileGrid::open(2, 2).unwrap());
    let [a, b, outside] = [(0, 1), (1, 0), (2, 0)].map(Pos::from);
    assert_eq!(maze.set_ends(&[], &[a]), Err(Error::NoStart));
    assert_eq!(maze.set_ends(&[a], &[outside]), Err(Error::Outside(outside, maze.layout())));
    maze.set_ends(&[b, a, b], &[]).unwrap();
    assert_eq!((maze.starts(), maze.goals()), (&[a, b][..], &[][..]));
}

#[test]
fn mazes_print_with_their_ends_and_route() {
    let mut cells = CellGrid::walled(Layout::square(2, 2).unwrap());
    for (pos, side) in [((0, 0), Move::Right), ((0, 0), Move::Down), ((1, 0), Move::Right)] {
        cells.set_wall(pos.into(), side, false);
    }
    let maze = Maze::new(cells);
    let route = Route::new(maze.layout(), Pos::new(0, 0), vec![Move::Down, Move::Right]).unwrap();
    assert_eq!(maze.to_string(), "#####\n#S..#\n#.###\n#..E#\n#####\n");
    assert_eq!(maze.display_with(&route).to_string(), "#####\n#S..#\n#*###\n#**E#\n#####\n");

    let mut cells = CellGrid::walled(Layout::new(Shape::Hex, 2, 2).unwrap());
    cells.set_wall(Pos::new(0, 0), Move::Right, false);
    cells.remove(Pos::new(1, 0));
    assert_eq!(Maze::new(cells).to_string(), "SR .L\n# E\n");
}

#[test]
fn a_wall_that_cannot_be_changed_says_why_and_changes_nothing() {
    let [corner, removed, outside] = [(0, 0), (0, 1), (usize::MAX, 0)].map(Pos::from);
    let layout = Layout::square(2, 2).unwrap();
    let mut cells = CellGrid::walled(layout);
    cells.remove(removed);
    let before = [Maze::new(TileGrid::open(2, 2).unwrap()), Maze::new(cells)];
    let [mut tiles, mut cells] = before.clone();

    assert_eq!(tiles.set_wall(outside, true), Err(Error::Outside(outside, layout)));
    assert_eq!(tiles.set_side_wall(corner, Move::Down, true), Err(Error::NotCells));
    assert_eq!(cells.set_wall(corner, true), Err(Error::NotTiles));
    assert_eq!(cells.set_side_wall(outside, Move::Down, false), Err(Error::Outside(outside, layout)));
    for (pos, side) in [(corner, Move::Up), (corner, Move::In), (corner, Move::Right), (removed, Move::Left)]
    {
        assert_eq!(cells.set_side_wall(pos, side, false), Err(Error::NotBetweenCells(pos, side)));
    }
    assert_eq!([tiles, cells], before);
}

#[test]
fn a_refill_that_fails_or_panics_leaves_the_ends_inside() {
    let before = Maze::new(TileGrid::open(5, 5).unwrap());
    let mut maze = before.clone().with_ends((4, 4), (3, 3)).unwrap();
    assert_eq!(maze.refill_tiles(|tiles| tiles.reset(0, 1)), Err(Error::Empty));
    assert_eq!(maze, before);

    let shrink_and_panic = |tiles: &mut TileGrid| {
        tiles.reset(1, 1).unwrap();
        panic!("the reader gave up");
    };
    assert!(catch_unwind(AssertUnwindSafe(|| maze.refill_tiles(shrink_and_panic))).is_err());
    assert_eq!((maze.starts(), maze.goals()), (&[Pos::new(0, 0)][..], &[][..]));
}
