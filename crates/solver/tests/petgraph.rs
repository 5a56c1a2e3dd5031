//! Whole routes, compared with petgraph's: for the dispatcher, each strategy and both CPU twins.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use mazekit_grid::{Maze, Order, Pos, Route, TileGrid};
use mazekit_oracle::{Case, canonical_route, seeded};
use mazekit_solver::{Distances, Lanes, NoRoute, Router, Solver, Strategy};

/// Solvers that are reused throughout, so that whatever one maze leaves behind can harm the next.
struct Contestants {
    twins: [Solver; 2],
    answers: HashMap<String, usize>,
    /// The last few mazes that lanes accepted, so that each lane has different neighbours.
    in_lanes: [Maze; Lanes::COUNT],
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
        self.check_in_lanes(maze, order);
    }

    /// Against the solver, which has just been checked, so that reasons are compared too.
    fn check_in_lanes(&mut self, maze: &Maze, order: Order) {
        let accepted = self.answers.entry("Lanes".into()).or_default();
        let (lane, mut mazes) = (*accepted % Lanes::COUNT, self.in_lanes.each_ref());
        mazes[lane] = maze;
        for mut lanes in [Lanes::new(order), Lanes::new(order).portable()] {
            let Some(found) = lanes.solve(mazes) else { return };
            assert_eq!(found[lane], self.twins[0].solve(maze), "lane {lane} {order} {maze:?}");
        }
        self.in_lanes[lane] = maze.clone();
        *accepted += 1;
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

#[test]
fn a_router_agrees_before_and_after_it_has_an_index() {
    for (case, draws) in seeded::<Case>(4).zip(seeded::<[[u16; 4]; 6]>(5)).take(700) {
        let (grid, layout) = (case.maze.grid(), case.maze.layout());
        let router = || Router::with_order(grid, case.order);
        let mut routers = [router(), router(), router().portable()];
        routers[1..].iter_mut().for_each(Router::prepare);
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
