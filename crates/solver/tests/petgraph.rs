//! Whole routes, compared with petgraph's: for the dispatcher, each strategy and both CPU twins.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use mazekit_grid::{CellGrid, Grid, Maze, Move, Order, Pos, Route, Shape, TileGrid};
use mazekit_oracle::{Case, canonical_route, seeded};
use mazekit_solver::{Distances, Map, NoRoute, Router, Solver, Strategy};

/// How many small mazes `solve_all` solves together.
const LANES: usize = 8;

/// Solvers that are reused throughout, so that whatever one maze leaves behind can harm the next.
struct Contestants {
    twins: [Solver; 2],
    answers: HashMap<String, usize>,
    /// The last few mazes that fit the lanes, so that each lane has different neighbours.
    in_lanes: [Maze; LANES],
}

impl Contestants {
    fn new() -> Self {
        let twins = [Solver::new(), Solver::new().portable()];
        Self { twins, answers: HashMap::new(), in_lanes: Default::default() }
    }

    fn check(&mut self, maze: &Maze, order: Order) {
        let expected = canonical_route(maze, order);
        for solver in &mut self.twins {
            solver.set_order(order);
            assert_eq!(solver.solve(maze).ok(), expected.as_ref(), "{order} {maze:?}");
            for strategy in Strategy::ALL {
                if let Some(found) = solver.solve_by(strategy, maze) {
                    assert_eq!(found.ok(), expected.as_ref(), "{strategy:?} {order} {maze:?}");
                    *self.answers.entry(format!("{strategy:?}")).or_default() += 1;
                }
            }
        }
        self.check_in_lanes(maze, order, expected.as_ref());
    }

    /// Checks the route against petgraph's, and the reason for a missing one against `solve`.
    fn check_in_lanes(&mut self, maze: &Maze, order: Order, expected: Option<&Route>) {
        let (rows, cols) = (maze.layout().rows(), maze.layout().cols());
        let is_small = maze.grid().as_tiles().is_some() && (rows + 1) * ((cols + 1) | 1) <= 128;
        if !is_small || maze.starts().len() != 1 || maze.goals().len() != 1 {
            return;
        }
        let accepted = self.answers.entry("Lanes".into()).or_default();
        let lane = *accepted % LANES;
        *accepted += 1;
        self.in_lanes[lane] = maze.clone();
        for solver in &mut self.twins {
            let reason = solver.solve(maze).err();
            let found = solver.solve_all(&self.in_lanes).nth(lane).unwrap();
            assert_eq!((found.ok(), found.err()), (expected, reason), "lane {lane} {order} {maze:?}");
        }
    }
}

#[test]
fn batches_of_any_length_and_mix_give_each_maze_its_own_route() {
    let mut twins = [Solver::new(), Solver::new().portable()];
    let mut mazes = seeded::<Case>(7).map(|case| case.maze);
    let is_tiny = |maze: &Maze| maze.grid().as_tiles().is_some() && maze.layout().place_count() <= 40;
    for (len, order) in [19, 0, 1, 8, 40, 7, 16, 9].into_iter().cycle().zip(Order::all()) {
        // Every twelfth maze is of any kind, so the lanes take some groups and decline others.
        let batch: Vec<Maze> =
            (0..len).filter_map(|nth| mazes.find(|maze| nth % 12 == 11 || is_tiny(maze))).collect();
        let expected: Vec<_> = batch.iter().map(|maze| canonical_route(maze, order)).collect();
        for solver in &mut twins {
            solver.set_order(order);
            let found = solver.solve_all(&batch);
            assert_eq!(found.len(), len);
            assert_eq!(found.map(|route| route.ok().cloned()).collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn every_strategy_finds_the_canonical_route() {
    let mut contestants = Contestants::new();
    for case in seeded::<Case>(1).take(6000) {
        contestants.check(&case.maze, case.order);
    }
    for strategy in Strategy::ALL.map(|strategy| format!("{strategy:?}")).into_iter().chain(["Lanes".into()])
    {
        let answers = contestants.answers[&strategy];
        assert!(answers > 200, "{strategy} declined too often to be tested: {answers} answers");
    }
}

#[test]
fn in_all_24_orders() {
    let mut contestants = Contestants::new();
    for case in seeded::<Case>(2).take(200) {
        Order::all().for_each(|order| contestants.check(&case.maze, order));
    }
}

#[test]
fn every_grid_up_to_4x4_in_every_order() {
    let mut contestants = Contestants::new();
    for (rows, cols) in (1..=4).flat_map(|rows| (1..=4).map(move |cols| (rows, cols))) {
        for walls in 0..1_u32 << (rows * cols) {
            let maze = Maze::new(
                TileGrid::from_fn(rows, cols, |pos| walls >> (pos.row * cols + pos.col) & 1 != 0).unwrap(),
            );
            // Whether there is a route does not depend on the order.
            let orders = if canonical_route(&maze, Order::default()).is_some() { 24 } else { 1 };
            Order::all().take(orders).for_each(|order| contestants.check(&maze, order));
        }
    }
}

#[test]
fn the_longest_routes_of_small_grids() {
    let mut contestants = Contestants::new();
    for (rows, cols) in [(3, 30), (3, 31), (5, 20), (7, 14), (13, 8), (17, 6), (41, 2), (1, 62)] {
        let is_wall = |pos: Pos| pos.row % 2 == 1 && pos.col != if pos.row % 4 == 1 { cols - 1 } else { 0 };
        let snake = Maze::new(TileGrid::from_fn(rows, cols, is_wall).unwrap());
        for end in snake.layout().positions() {
            for (start, goal) in [(Pos::default(), end), (end, Pos::default()), (end, Pos::new(0, 1))] {
                contestants.check(&snake.clone().with_ends(start, goal).unwrap(), Order::default());
            }
        }
    }
}

#[test]
fn grids_wider_than_one_flood_strip() {
    let mut contestants = Contestants::new();
    for (nth, draw) in seeded::<[u16; 4]>(3).take(48).enumerate() {
        let (rows, cols) = (12, 9000 + nth);
        let noise = |pos: Pos| BuildHasherDefault::<DefaultHasher>::new().hash_one((pos, nth));
        let [start, goal] =
            [0, 2].map(|at| Pos::new(usize::from(draw[at]) % rows, usize::from(draw[at + 1]) % cols));
        let tiles = TileGrid::from_fn(rows, cols, |pos| {
            noise(pos) % 100 < nth as u64 % 4 * 7 && pos != start && pos != goal
        });
        contestants.check(
            &Maze::new(tiles.unwrap()).with_ends(start, goal).unwrap(),
            Order::all().nth(nth % 24).unwrap(),
        );
    }
}

/// A search from the middle of these grids queues more entries than the frontier search takes in one batch.
#[test]
fn grids_that_fill_a_wide_queue() {
    const SIDE: usize = 701;
    let mut contestants = Contestants::new();
    let (middle, goal) = (Pos::new(SIDE / 2, SIDE / 2), Pos::new(30, SIDE / 2 + 60));
    let is_noise = |pos: Pos| BuildHasherDefault::<DefaultHasher>::new().hash_one(pos) % 100 < 3;
    let tiles = TileGrid::from_fn(SIDE, SIDE, |pos| is_noise(pos) && pos != middle && pos != goal).unwrap();
    let mut cells = CellGrid::walled(tiles.layout());
    for pos in tiles.layout().positions() {
        cells.set_wall(pos, Move::Right, is_noise(pos));
        cells.set_wall(pos, Move::Down, is_noise(Pos::new(pos.col, pos.row)));
    }
    for (maze, order) in [(Maze::new(tiles), "UDLR"), (Maze::new(cells), "RDLU")] {
        contestants.check(&maze.with_ends(middle, goal).unwrap(), order.parse().unwrap());
    }
}

/// These mazes are large enough for a second thread. Each cell opens
/// up or left, and then some open both ways or neither.
#[test]
fn two_threads_give_one_threads_route_through_a_large_maze() {
    let (mut one, mut two) = (Solver::new(), Solver::new());
    two.set_threads(2);
    for (order, [both, neither]) in Order::all().step_by(5).zip([[0, 0], [1, 0], [30, 0], [30, 9], [100, 0]])
    {
        let opens = |row: usize, col: usize| {
            let noise = BuildHasherDefault::<DefaultHasher>::new().hash_one((row, col, both));
            match noise % 100 {
                share if share < both => [true; 2],
                share if share < both + neither => [false; 2],
                _ if col == 0 || row > 0 && noise >> 32 & 1 == 0 => [true, false],
                _ => [false, true],
            }
        };
        let is_wall = |Pos { row, col }| match (row % 2, col % 2) {
            (1, 0) => !opens(row / 2 + 1, col / 2)[0],
            (0, 1) => !opens(row / 2, col / 2 + 1)[1],
            (row, _) => row == 1,
        };
        let grid = TileGrid::from_fn(1461, 1461, is_wall).unwrap().into();
        one.set_order(order);
        two.set_order(order);
        for ends in [[(0, 0), (1460, 1460)], [(1460, 2), (4, 1400)], [(700, 1460), (1200, 10)]] {
            let [start, goal] = ends.map(Pos::from);
            assert_eq!(two.between(&grid, start, goal), one.between(&grid, start, goal));
        }
    }
}

/// The block flood's first window reaches 257 tiles beyond these ends. A wall between them stops just
/// inside or outside that. With a gap in the wall there is also a longer way, which winds inside the
/// window. Without one, the flood can run out of tiles in the window though there is a route.
#[test]
fn routes_that_leave_the_first_window_of_the_block_flood() {
    const LONG: usize = 8001;
    const SHORT: usize = 23;
    const ENDS: usize = LONG / 2;
    const DIVIDER: usize = SHORT / 2;
    let mut contestants = Contestants::new();
    for wall_len in [255, 256, 257, 258, 400, ENDS] {
        for variant in 0..8 {
            let [has_gap, is_tall, is_mirrored] = [1, 2, 4].map(|bit| variant & bit != 0);
            let is_wall = |along: usize, across: usize| {
                let along = if is_mirrored { 2 * ENDS - along } else { along };
                if across == DIVIDER {
                    return along >= ENDS - wall_len && !(has_gap && along == ENDS + 100);
                }
                let opening = if along % 4 == 1 { 1 } else { DIVIDER };
                along > ENDS && along % 2 == 1 && !(has_gap && across.abs_diff(DIVIDER) == opening)
            };
            let turned = |pos: Pos| if is_tall { pos } else { Pos::new(pos.col, pos.row) };
            let size = turned(Pos::new(LONG, SHORT));
            let tiles =
                TileGrid::from_fn(size.row, size.col, |pos| is_wall(turned(pos).row, turned(pos).col));
            let [start, goal] = [DIVIDER - 1, DIVIDER + 1].map(|across| turned(Pos::new(ENDS, across)));
            contestants.check(&Maze::new(tiles.unwrap()).with_ends(start, goal).unwrap(), Order::default());
        }
    }
}

#[test]
fn a_router_agrees_before_and_after_it_has_an_index() {
    for (case, draws) in seeded::<Case>(4).zip(seeded::<[[u16; 4]; 6]>(5)).take(700) {
        let (grid, layout) = (case.maze.grid(), case.maze.layout());
        let router = || Router::with_order(grid, case.order);
        let mut routers = [router(), router()];
        routers[1].prepare();
        for draw in draws.map(|draw| draw.map(usize::from)) {
            let [start, goal] = [0, 2].map(|at| {
                let row = draw[at] % layout.rows();
                Pos::new(row, draw[at + 1] % layout.row_len(row))
            });
            let expected = canonical_route(&case.maze.clone().with_ends(start, goal).unwrap(), case.order);
            for router in &mut routers {
                assert_eq!(router.route(start, goal).ok(), expected.as_ref(), "{start} {goal} {case:?}");
                assert_eq!(
                    router.steps(start, goal).ok(),
                    expected.as_ref().map(Route::steps),
                    "{start} {goal} {case:?}"
                );
            }
        }
    }
}

#[test]
fn a_map_agrees_while_its_walls_change() {
    let mut changes = HashMap::<_, usize>::new();
    let cases = seeded::<Case>(8).filter(|case| case.maze.layout().place_count() <= 2000);
    for (Case { maze, order }, draws) in cases.zip(seeded::<[[u8; 6]; 40]>(9)).take(500) {
        let (mut grid, layout) = (maze.grid().clone(), maze.layout());
        let place =
            |row: usize, col: usize| Pos::new(row % layout.rows(), col % layout.row_len(row % layout.rows()));
        // The first map indexes when it sees fit, and the second before every query.
        let mut maps = [(); 2].map(|()| Map::with_order(grid.clone(), order));
        for [action, side, row, col, goal_row, goal_col] in draws.map(|draw| draw.map(usize::from)) {
            let (pos, wall) = (place(row, col), action % 2 == 0);
            if action < 128 {
                let side = layout.sides(pos)[side % layout.sides(pos).len()];
                let before = grid.clone();
                match &mut grid {
                    Grid::Tiles(tiles) => tiles.set_wall(pos, wall),
                    Grid::Cells(cells) => cells.set_wall(pos, side, wall),
                }
                for map in &mut maps {
                    let changed = map.set_wall(pos, wall).or_else(|_| map.set_side_wall(pos, side, wall));
                    assert_eq!((changed == Ok(true), map.grid()), (grid != before, &grid));
                }
                *changes.entry(grid.as_cells().map(|_| layout.shape())).or_default() +=
                    usize::from(grid != before);
                continue;
            }
            let goal = place(goal_row, goal_col);
            let expected = canonical_route(&Maze::new(grid.clone()).with_ends(pos, goal).unwrap(), order);
            maps[1].prepare();
            for map in &mut maps {
                assert_eq!(map.route(pos, goal).ok(), expected.as_ref(), "{pos} {goal} {order} {grid:?}");
                assert_eq!(
                    map.steps(pos, goal).ok(),
                    expected.as_ref().map(Route::steps),
                    "{pos} {goal} {grid:?}"
                );
            }
        }
        assert_eq!(maps.map(Map::into_grid), [grid.clone(), grid]);
    }
    for kind in Shape::ALL.iter().copied().map(Some).chain([None]) {
        assert!(changes[&kind] > 20, "too few changes to test cells of shape {kind:?}");
    }
}

#[test]
fn distances_are_dijkstras() {
    for case in seeded::<Case>(6).take(300) {
        let (grid, start) = (case.maze.grid(), case.maze.starts()[0]);
        let distances = Distances::new(grid, &[start]);
        let found: Vec<_> =
            grid.layout().positions().filter_map(|pos| Some((pos, distances.get(pos)?))).collect();
        assert_eq!(found, mazekit_oracle::distances(grid, start));
        assert_eq!(distances.farthest().map(|(_, steps)| steps), found.iter().map(|&(_, steps)| steps).max());
    }
}

#[test]
fn a_missing_route_says_why() {
    let why = |rows: [[u8; 2]; 2]| mazekit_solver::solve(&Maze::new(TileGrid::from_matrix(&rows).unwrap()));
    assert_eq!(why([[1, 0], [0, 1]]), Err(NoRoute::StartIsWall));
    assert_eq!(why([[0, 0], [0, 1]]), Err(NoRoute::GoalIsWall));
    assert_eq!(why([[0, 1], [1, 0]]), Err(NoRoute::Unreachable));
}
