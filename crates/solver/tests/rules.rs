//! Every rule and every tuned search, against petgraph's Dijkstra on a graph that the oracle builds.

use mazekit_grid::{Maze, Move, Pos, TileGrid};
use mazekit_level::{Corners, Cost, Item, Level, Moves, Rules, Spot};
use mazekit_oracle::{Case, RuledCase, seeded};
use mazekit_solver::{
    DistanceMap, DistanceSlice, Distances, GradeKind, LevelSolver, Map, NoRoute, Proposal, Puzzle,
};

fn puzzle(case: &RuledCase) -> Puzzle {
    Puzzle::new(case.level.clone(), case.rules).unwrap()
}

fn from_starts(puzzle: &mut Puzzle, limit: Option<Cost>, map: &mut DistanceMap) {
    puzzle.distances(&Vec::from_iter(puzzle.level().starts()), limit, map);
}

fn assert_agrees(puzzle: &mut Puzzle, map: &mut DistanceMap) {
    from_starts(puzzle, None, map);
    let case = RuledCase { level: puzzle.level().clone(), rules: *puzzle.rules() };
    case.assert_answers(puzzle.solve().ok().as_ref(), |spot| map.get(spot));
}

#[test]
fn routes_and_distances_are_petgraphs() {
    let mut map = DistanceMap::default();
    seeded::<RuledCase>(1).take(6000).for_each(|case| assert_agrees(&mut puzzle(&case), &mut map));
}

#[test]
fn a_kings_waves_are_right_on_large_grids_and_give_way_in_mazes() {
    let mut map = DistanceMap::default();
    let cases = seeded(3).filter(|case: &Case| case.maze.grid().as_tiles().is_some());
    for (Case { maze, order }, &corners) in cases.zip(Corners::ALL.iter().cycle()).take(240) {
        let mut rules = Rules::with_moves(Moves::King);
        (rules.order, rules.corners) = (order, Some(corners));
        assert_agrees(&mut Puzzle::new(maze, rules).unwrap(), &mut map);
    }
}

#[test]
fn answers_follow_each_change_of_a_wall_or_a_cost() {
    let mut map = DistanceMap::default();
    for (case, edits) in seeded::<RuledCase>(4).zip(seeded::<[(usize, u8); 4]>(5)).take(500) {
        let (mut puzzle, spots) = (puzzle(&case), Vec::from_iter(case.level.spots()));
        for (nth, edit) in edits {
            let spot = spots[nth % spots.len()];
            puzzle.prepare();
            match edit % 4 {
                0 => _ = puzzle.set_cost(spot, Cost::from(u32::from(edit) * 2)).unwrap(),
                1 => _ = puzzle.set_side_wall(spot, Move::Right, edit > 99),
                _ => _ = puzzle.set_wall(spot, puzzle.level().is_floor(spot)),
            }
            assert_agrees(&mut puzzle, &mut map);
        }
    }
}

#[test]
fn a_limit_leaves_out_just_the_dearer_places() {
    let (mut whole, mut part) = Default::default();
    for (case, limit) in seeded::<RuledCase>(6).zip([0.0, 1.0, 2.5, 0.6, 7.0].repeat(300)) {
        let (mut puzzle, limit) = (puzzle(&case), Cost::new(limit).unwrap());
        from_starts(&mut puzzle, None, &mut whole);
        from_starts(&mut puzzle, Some(limit), &mut part);
        let within = |spot| whole.get(spot).filter(|&cost| cost <= limit);
        assert!(case.level.spots().all(|spot| part.get(spot) == within(spot)), "{limit} {case:?}");
        assert_eq!(part.greatest(), case.level.spots().filter_map(within).max());
    }
}

#[test]
fn the_nearest_source_and_single_queries_agree_with_the_map() {
    let mut map = DistanceMap::default();
    for case in seeded::<RuledCase>(7).take(600) {
        let (mut puzzle, starts) = (puzzle(&case), Vec::from_iter(case.level.starts()));
        from_starts(&mut puzzle, None, &mut map);
        for spot in case.level.spots().filter(|&spot| case.level.is_floor(spot)).step_by(7).take(8) {
            let costs = Vec::from_iter(starts.iter().map(|&start| puzzle.cost(start, spot).ok()));
            assert_eq!(costs.iter().flatten().min(), map.get(spot).as_ref(), "{spot} {case:?}");
            assert_eq!(map.nearest_source(spot).and_then(|nth| costs[nth]), map.get(spot), "{spot} {case:?}");
            if case.rules.are_classic() && case.level.costs().is_none() && map.get(spot).is_some() {
                assert_eq!(map.nearest_source(spot), costs.iter().position(|&cost| cost == map.get(spot)));
            }
        }
    }
}

#[test]
fn the_moves_that_lead_nearer_are_the_last_moves_of_cheapest_routes() {
    let mut map = DistanceMap::default();
    for case in seeded::<RuledCase>(8).filter(|case| case.level.goals().count() == 1).take(1500) {
        let mut puzzle = puzzle(&case);
        from_starts(&mut puzzle, None, &mut map);
        let Ok(trail) = puzzle.solve() else { continue };
        for pair in Vec::from_iter(trail.spots()).windows(2) {
            let Some(nearer) = puzzle.moves_nearer(&map, pair[1]) else { continue };
            let targets =
                Vec::from_iter(nearer.iter().map(|&step| case.level.neighbour(pair[1], step).unwrap()));
            assert!(targets.contains(&pair[0]), "{case:?}");
            for before in targets {
                assert_eq!(
                    map.get(before).map(|cost| cost + puzzle.cost(before, pair[1]).unwrap()),
                    map.get(pair[1])
                );
            }
        }
    }
    let mut open = Map::new(TileGrid::open(2, 2).unwrap()).with_rules(Rules::default()).unwrap();
    open.distances(&[Spot::default()], None, &mut map);
    assert_eq!(open.moves_nearer(&map, (1, 1)), Some(vec![Move::Up, Move::Left]));
    assert_eq!(open.moves_nearer(&map, (0, 0)), Some(vec![]));
}

#[test]
fn all_moves_nearer_are_each_spots_own_and_the_way_back_is_a_cheapest_route() {
    let mut map = DistanceMap::default();
    for case in seeded::<RuledCase>(10).take(1500) {
        let (mut puzzle, level) = (puzzle(&case), &case.level);
        from_starts(&mut puzzle, None, &mut map);
        let (all, moves) = (puzzle.all_moves_nearer(&map), case.rules.moves_in(level));
        for spot in level.spots().filter(|&spot| level.is_floor(spot)) {
            let bits = all.as_ref().map_or(0, |all| all[level.index(spot).unwrap()]);
            let listed =
                Vec::from_iter((0..moves.len()).filter(|nth| bits >> nth & 1 != 0).map(|nth| moves[nth]));
            assert_eq!(listed, puzzle.moves_nearer(&map, spot).unwrap_or_default(), "{spot} {case:?}");
        }
        let sources = Vec::from_iter(level.starts().filter(|&spot| level.is_floor(spot)));
        for spot in level.spots().filter(|&spot| map.get(spot).is_some()).step_by(5).take(4) {
            let back = puzzle.route_to_source(&map, spot);
            puzzle.set_ends(&[spot], &sources).unwrap();
            assert_eq!(
                back.as_ref().map(|it| it.cost()),
                puzzle.solve().ok().map(|it| it.cost()),
                "{spot} {case:?}"
            );
            assert!(
                back.is_none_or(|back| puzzle.follow(spot, &back.to_string()) == Some(back)),
                "{spot} {case:?}"
            );
        }
    }
}

#[test]
fn one_level_solver_gives_each_puzzles_route() {
    let mut solver = LevelSolver::default();
    for case in seeded::<RuledCase>(11).take(1500) {
        assert_eq!(solver.solve(&case.level, &case.rules).unwrap(), puzzle(&case).solve(), "{case:?}");
    }
}

#[test]
fn a_cheapest_route_is_graded_optimal_and_no_other_is() {
    for case in seeded::<RuledCase>(12).take(2000) {
        let mut puzzle = puzzle(&case);
        let Ok(trail) = puzzle.solve() else {
            assert_eq!(puzzle.grade(Proposal::NoRoute).kind, GradeKind::Optimal);
            continue;
        };
        let (moves, path) = (trail.to_string(), Vec::from_iter(trail.spots()));
        let mut kind = |proposal| puzzle.grade(proposal).kind;
        assert_eq!(kind(Proposal::Moves(&moves)), GradeKind::Optimal, "{case:?}");
        assert_eq!(kind(Proposal::Path(&path)), GradeKind::Optimal, "{case:?}");
        assert_eq!(kind(Proposal::Path(&path[..path.len() - 1])), GradeKind::Unfinished, "{case:?}");
        assert_eq!(kind(Proposal::NoRoute), GradeKind::Unfinished);
        assert_eq!(puzzle.grade(Proposal::Moves(&format!("{moves}?"))).kind, GradeKind::Illegal, "{case:?}");
    }
}

#[test]
fn the_classic_map_holds_the_same_steps_and_ends_where_a_plain_search_does() {
    let mut map = DistanceMap::default();
    for Case { maze, .. } in seeded(9).take(400) {
        let (grid, distances) = (maze.grid(), Distances::new(maze.grid(), maze.starts()));
        from_starts(&mut Puzzle::new(maze.clone(), Rules::default()).unwrap(), None, &mut map);
        assert_eq!(map.as_slice(), DistanceSlice::Whole(distances.as_slice()));

        let mut queue = Vec::from_iter(maze.starts().iter().copied().filter(|&pos| grid.is_floor(pos)));
        let (mut seen, mut head) = (std::collections::HashSet::<Pos>::from_iter(queue.clone()), 0);
        while let Some(&pos) = queue.get(head) {
            queue.extend(grid.exits(pos).map(|(_, next)| next).filter(|&next| seen.insert(next)));
            head += 1;
        }
        assert_eq!(distances.farthest().map(|(pos, _)| pos), queue.last().copied(), "{maze:?}");
    }
}

#[test]
fn a_trail_is_drawn_in_lines_that_end_at_portals_and_stairs() {
    let mut level = Level::with_layers(Maze::new(TileGrid::open(2, 9).unwrap()), 2).unwrap();
    [1, 7].into_iter().for_each(|col| level.set_item((0, col), Some(Item::Portal('T'))).unwrap());
    let trail = Puzzle::new(level, Rules::default()).unwrap().solve().unwrap();
    let lines = [vec![(0, 0, 0), (0, 0, 1)], vec![(0, 0, 7), (0, 0, 8)], vec![(1, 0, 8)]];
    assert_eq!(trail.to_string(), "RR+");
    assert_eq!(trail.lines(), lines.map(|line| Vec::from_iter(line.into_iter().map(Spot::from))));
}

#[test]
fn what_cannot_be_searched_is_refused_with_its_place() {
    let open = || Level::from(Maze::new(TileGrid::open(40, 40).unwrap()));
    let refusal = |level, rules| Puzzle::new(level, rules).unwrap_err().to_string();
    let (mut lone, mut dear, mut keys, mut breaks) = (open(), open(), open(), Rules::default());
    lone.set_item((2, 3), Some(Item::Portal('T'))).unwrap();
    dear.set_cost((4, 5), Cost::new(1e15).unwrap()).unwrap();
    ('a'..='t').enumerate().for_each(|(col, key)| keys.set_item((0, col), Some(Item::Key(key))).unwrap());
    breaks.breaks = u32::MAX;
    assert!(refusal(lone, Rules::default()).contains("`T` at (2,3) has no twin"));
    assert!(refusal(dear, Rules::default()).contains("at (4,5) could overflow"));
    assert!(refusal(keys, Rules::default()).contains("1600 places, times 2^20 for `keys`"));
    assert!(refusal(open(), breaks).contains("times 4294967296 for `break`"));

    let mut puzzle = Puzzle::new(open(), Rules::default()).unwrap();
    assert!(puzzle.set_cost((4, 5), Cost::new(1e15).unwrap()).is_err() && puzzle.level() == &open());
    assert_eq!(puzzle.cost((0, 0), (1, 0, 0)), Err(NoRoute::GoalIsWall));
}
