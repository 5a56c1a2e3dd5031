//! Octile moves: many queries on one map, against A* and a jump-point crate.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};
use mazekit_formats::{ReadOptions, Reader};
use mazekit_generator::Algorithm;
use mazekit_grid::{Grid, Maze, Pos};
use mazekit_level::{Corners, Cost, Moves, Rules};
use mazekit_solver::Puzzle;

use crate::Plan;
use crate::measure::{heading, lap, row};
use crate::octile_rivals::{RowCol, grid_pathfinding, pathfinding_astar, tuned_astar};
use crate::workloads::{by, random_ends, random_walls, widened};

/// The oldest `.scen` files round their lengths to two decimals.
const PUBLISHED_ERROR: f64 = 0.011;
/// Adding up a route in floats errs by less than this.
const ROUNDING_ERROR: f64 = 1e-6;

/// Two ends, and the length that a `.scen` file gives for them.
type Scenario = ([Pos; 2], f64);

pub(crate) fn run(plan: &Plan) -> Result<()> {
    let columns = [
        "Map",
        "pathfinding, µs",
        "set-up, µs",
        "no index, µs",
        "× pathfinding",
        "× tuned A*",
        "× grid_pathfinding",
        "its longer routes, %",
        "index, ms",
        "route, µs",
        "× pathfinding",
        "cost, µs",
        "× pathfinding",
    ];
    heading("Octile moves", &columns);
    let Some(folder) = &plan.map_folder else {
        let side = plan.sized(511, 67);
        let maps = [
            ("cave", by(Algorithm::Cave, side, 0)),
            ("rooms", by(Algorithm::Rooms, side, 0)),
            ("corridors 16 wide", widened(side, 16, 0)),
            ("corridors 2 wide", widened(side, 2, 0)),
            ("10% random walls", random_walls(side, side, 10, 0)),
            ("25% random walls", random_walls(side, side, 25, 0)),
        ];
        let mut maps = maps.iter().filter(|(name, _)| name.contains(&plan.only));
        return maps.try_for_each(|(name, maze)| race(plan, name, maze.grid(), &[]));
    };
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.ends_with(".map") && name.contains(&plan.only) {
            let grid = Reader::new(File::open(&path)?, &*name, ReadOptions::default()).read_grid()?;
            let scenarios = read_scenarios(&path.with_extension("map.scen"))?;
            race(plan, &name, &grid.context("the map is empty")?, &scenarios)?;
        }
    }
    Ok(())
}

fn read_scenarios(path: &Path) -> Result<Vec<Scenario>> {
    let text = if path.exists() { fs::read_to_string(path)? } else { String::new() };
    let scenario = |line: &str| {
        let [.., x, y, goal_x, goal_y, length] = Vec::from_iter(line.split_whitespace())[..] else {
            return None;
        };
        let pos = |row: &str, col: &str| Some(Pos::new(row.parse().ok()?, col.parse().ok()?));
        Some(([pos(y, x)?, pos(goal_y, goal_x)?], length.parse().ok()?))
    };
    let lines = text.lines().skip(1).filter(|line| !line.is_empty());
    lines.map(|line| scenario(line).with_context(|| format!("not a scenario: {line}"))).collect()
}

/// Checks every scenario, and times an even sample of them. With none, it times seeded pairs that are joined.
fn race(plan: &Plan, name: &str, grid: &Grid, scenarios: &[Scenario]) -> Result<()> {
    let tiles = grid.as_tiles().context("a map must be a tile maze")?;
    let puzzle = |corners| {
        let mut rules = Rules::with_moves(Moves::Octile);
        rules.corners = Some(corners);
        Puzzle::new(Maze::new(grid.clone()), rules)
    };
    let (mut indexed, mut index, count) = (puzzle(Corners::Clear)?, f64::INFINITY, plan.sized(200, 10));
    lap(&mut index, || indexed.prepare());
    let scenarios =
        Vec::from_iter(scenarios.iter().filter(|(ends, _)| ends.iter().all(|&end| grid.is_floor(end))));
    let mut differing = 0;
    for &&(ends @ [start, goal], published) in &scenarios {
        let cost = indexed.cost(start, goal)?;
        assert_eq!(puzzle(Corners::Clear)?.cost(start, goal), Ok(cost));
        if (cost.to_f64() - published).abs() > PUBLISHED_ERROR {
            // The file may be for another version of the map, so A* decides.
            assert_eq!(race_rival(&mut [0.0], &[ends], &[cost], |ends| pathfinding_astar(tiles, ends)), 0.0);
            differing += 1;
        }
    }
    if differing > 0 {
        eprintln!("{name}: {differing} of {} published lengths are neither ours nor A*'s", scenarios.len());
    }
    let pairs: Vec<_> = match scenarios.len() {
        0 => random_ends(grid, 0)
            .filter(|&[start, goal]| indexed.cost(start, goal).is_ok())
            .take(count)
            .collect(),
        all => scenarios.iter().step_by(all.div_ceil(count)).map(|scenario| scenario.0).collect(),
    };
    let costs = |puzzle: &mut Puzzle| {
        pairs.iter().map(|&[start, goal]| puzzle.cost(start, goal)).collect::<Result<Vec<_>, _>>()
    };
    let (clear, any) = (costs(&mut indexed)?, costs(&mut puzzle(Corners::Any)?)?);

    // The jump-point crate cuts corners, so it is compared with a puzzle that does too.
    let (mut unindexed, mut cuts_corners) = (puzzle(Corners::Clear)?, puzzle(Corners::Any)?);
    let (mut flat, peer) = (tuned_astar(tiles), grid_pathfinding(tiles));
    // Each query keeps its own least time, and all the others run before it runs again.
    let mut least = [(); 8].map(|()| vec![f64::INFINITY; pairs.len()]);
    let [setups, searches, cutting, routes, only_costs, tuned, astar, jumps] = &mut least;
    let mut longer = f64::NAN;
    for _ in 0..plan.repeats {
        for (puzzle, seconds, costs) in
            [(&mut cuts_corners, &mut *cutting, &any), (&mut unindexed, &mut *searches, &clear)]
        {
            for (nth, &[start, goal]) in pairs.iter().enumerate() {
                // Changing a wall keeps the index from falling due. The next query turns the floor afresh.
                puzzle.set_wall(start, true)?;
                puzzle.set_wall(start, false)?;
                lap(&mut setups[nth], || puzzle.cost(start, start))?;
                assert_eq!(lap(&mut seconds[nth], || puzzle.route(start, goal))?.cost(), costs[nth]);
            }
        }
        for (nth, &[start, goal]) in pairs.iter().enumerate() {
            assert_eq!(lap(&mut routes[nth], || indexed.route(start, goal))?.cost(), clear[nth]);
        }
        for (nth, &[start, goal]) in pairs.iter().enumerate() {
            assert_eq!(lap(&mut only_costs[nth], || indexed.cost(start, goal))?, clear[nth]);
        }
        assert_eq!(race_rival(tuned, &pairs, &clear, &mut flat), 0.0);
        if !plan.no_peers {
            assert_eq!(race_rival(astar, &pairs, &clear, |ends| pathfinding_astar(tiles, ends)), 0.0);
            longer = race_rival(jumps, &pairs, &any, &peer);
        }
    }
    let [setups, searches, cutting, routes, only_costs, tuned, astar, jumps] =
        least.map(|seconds| seconds.iter().sum::<f64>() * 1e6 / pairs.len() as f64);
    let by_search = [astar, setups, searches, astar / searches, tuned / searches, jumps / cutting, longer];
    let by_index = [index * 1e3, routes, astar / routes, only_costs, astar / only_costs];
    row(name, &[&by_search[..], &by_index].concat());
    Ok(())
}

/// Times a rival, and returns the percentage of its routes that are longer than ours. None may be shorter.
fn race_rival(
    seconds: &mut [f64],
    pairs: &[[Pos; 2]],
    costs: &[Cost],
    mut solve: impl FnMut([Pos; 2]) -> Option<Vec<RowCol>>,
) -> f64 {
    let mut longer = 0.0;
    for ((&ends, cost), seconds) in pairs.iter().zip(costs).zip(seconds) {
        let route = lap(seconds, || solve(ends)).expect("the ends are joined");
        let step = |pair: &[RowCol]| f64::from(pair[0].0 - pair[1].0).hypot(f64::from(pair[0].1 - pair[1].1));
        let excess = route.windows(2).map(step).sum::<f64>() - cost.to_f64();
        assert!(excess > -ROUNDING_ERROR, "a rival beats {cost} between {ends:?}");
        longer += f64::from(excess > ROUNDING_ERROR);
    }
    100.0 * longer / pairs.len() as f64
}
