//! The searches that are watched step by step, against petgraph's routes.

use mazekit_grid::{Maze, Order, Pos, Replay, TileGrid};
use mazekit_oracle::{Case, canonical_route, seeded};
use mazekit_solver::Search::{AStar, BreadthFirst, DepthFirst};

fn mazes() -> impl Iterator<Item = Maze> {
    seeded::<Case>(19).map(|case| case.maze).filter(|maze| maze.layout().place_count() < 300).take(600)
}

#[test]
fn each_search_finds_the_route_that_it_promises() {
    for maze in mazes() {
        let [breadth, depth, a_star] = [BreadthFirst, DepthFirst, AStar].map(|it| it.replay(&maze).unwrap());
        let expected = canonical_route(&maze, Order::default());
        assert_eq!(breadth.route(), expected.as_ref(), "{maze:?}");
        assert_eq!(
            a_star.route().map(|route| route.steps()),
            expected.as_ref().map(|route| route.steps()),
            "{maze:?}"
        );
        assert_eq!(depth.route().is_some(), expected.is_some(), "{maze:?}");
        for route in [depth.route(), a_star.route()].into_iter().flatten() {
            assert!(maze.starts().contains(&route.start()) && maze.goals().contains(&route.goal()));
            assert!(
                route
                    .positions()
                    .zip(route.moves())
                    .all(|(pos, &step)| maze.grid().step(pos, step).is_some())
            );
        }
    }
}

#[test]
fn every_step_works_on_the_head_of_the_frontier() {
    for (maze, search) in mazes().zip([BreadthFirst, DepthFirst].into_iter().cycle()) {
        let replay = search.replay(&maze).unwrap();
        for (time, step) in replay.steps().enumerate() {
            let [before, after] = [time, time + 1].map(|time| replay.frontier(time));
            assert_eq!(after.len(), step.waiting);
            match search {
                BreadthFirst => assert!(before[0] == step.place && after.starts_with(&before[1..])),
                _ if after.len() > before.len() => {
                    assert!(after[0] == step.place && step.from == Some(before[0]))
                }
                _ => assert!(before[0] == step.place && after == before[1..]),
            }
        }
    }
}

#[test]
fn a_star_walks_straight_over_open_ground() {
    let maze = Maze::new(TileGrid::open(30, 30).unwrap());
    let [a_star, breadth] = [AStar, BreadthFirst].map(|search| search.replay(&maze).unwrap());
    assert_eq!((a_star.len(), breadth.len()), (59, 900));
    assert_eq!(
        a_star.visit(Pos::new(29, 29)).map(|visit| (visit.done, visit.distance)),
        Some((Some(59), 58))
    );
    assert!(AStar.replay(&Maze::new(TileGrid::open(1, Replay::MAX_PLACES + 1).unwrap())).is_none());
}
