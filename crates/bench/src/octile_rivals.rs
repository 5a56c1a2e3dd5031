//! Other ways to find octile routes. Each gives the whole route, as a list of tiles.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use mazekit_grid::{Pos, TileGrid};

/// A row and a column.
pub(crate) type RowCol = (i32, i32);

/// The costs of the two moves. Their ratio is so near √2 that no route here can tell.
const COSTS: [u64; 2] = [470_832, 665_857];
const STEPS: [RowCol; 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

fn signed(pos: Pos) -> RowCol {
    (pos.row as i32, pos.col as i32)
}

fn estimate(from: RowCol, to: RowCol) -> u64 {
    let (rows, cols) = (u64::from(from.0.abs_diff(to.0)), u64::from(from.1.abs_diff(to.1)));
    rows.max(cols) * COSTS[0] + rows.min(cols) * (COSTS[1] - COSTS[0])
}

pub(crate) fn pathfinding_astar(tiles: &TileGrid, ends: [Pos; 2]) -> Option<Vec<RowCol>> {
    let [start, goal] = ends.map(signed);
    let is_floor = |row: i32, col: i32| tiles.is_floor(Pos::new(row as usize, col as usize));
    let successors = |&(row, col): &RowCol| {
        STEPS.into_iter().filter_map(move |(down, right)| {
            let (next, is_diagonal) = ((row + down, col + right), down * right != 0);
            let is_legal =
                is_floor(next.0, next.1) && (!is_diagonal || is_floor(next.0, col) && is_floor(row, next.1));
            is_legal.then_some((next, COSTS[usize::from(is_diagonal)]))
        })
    };
    let found = pathfinding::prelude::astar(&start, successors, |&at| estimate(at, goal), |&at| at == goal);
    found.map(|(route, _)| route)
}

/// The `grid_pathfinding` crate with its tables built. It lets a diagonal cut any corner.
pub(crate) fn grid_pathfinding(tiles: &TileGrid) -> impl Fn([Pos; 2]) -> Option<Vec<RowCol>> {
    let point = |pos: Pos| Point::new(pos.col as i32, pos.row as i32);
    let mut grid = PathingGrid::new(tiles.cols(), tiles.rows(), true);
    tiles.layout().positions().for_each(|pos| grid.set_point(point(pos), !tiles.is_floor(pos)));
    grid.initialize();
    grid.generate_components();
    move |[start, goal]| {
        let route = grid.get_path_single_goal(point(start), point(goal), false)?;
        Some(route.into_iter().map(|point| (point.y, point.x)).collect())
    }
}

/// A* on flat arrays that are never cleared, with each tile's legal moves worked out beforehand.
pub(crate) fn tuned_astar(tiles: &TileGrid) -> impl FnMut([Pos; 2]) -> Option<Vec<RowCol>> {
    let cols = tiles.cols() as i32;
    let number = move |(row, col): RowCol| (row * cols + col) as usize;
    let exits = Vec::from_iter(tiles.layout().positions().map(signed).map(|(row, col)| {
        let is_floor = |down, right| tiles.is_floor(Pos::new((row + down) as usize, (col + right) as usize));
        let is_legal = |(down, right)| is_floor(down, right) && is_floor(down, 0) && is_floor(0, right);
        STEPS.into_iter().rev().fold(0, |bits, step| bits << 1 | u8::from(is_legal(step)))
    }));
    let (mut costs, mut arrivals) = (vec![u64::MAX; exits.len()], vec![0_u8; exits.len()]);
    let (mut heap, mut ties, mut zero) = (BinaryHeap::new(), Vec::new(), u64::MAX);
    move |ends| {
        let [start, goal] = ends.map(signed);
        // Each search counts from below every cost that earlier ones left.
        zero -= 2 * COSTS[1] * exits.len() as u64;
        costs[number(start)] = zero;
        heap.clear();
        ties.clear();
        ties.push(Reverse((zero + estimate(start, goal), start)));
        while let Some(Reverse((whole, at))) = ties.pop().or_else(|| heap.pop()) {
            if at == goal {
                let before = |&at: &RowCol| {
                    let (down, right) = STEPS[usize::from(arrivals[number(at)])];
                    (at != start).then_some((at.0 - down, at.1 - right))
                };
                return Some(std::iter::successors(Some(goal), before).collect());
            }
            let cost = costs[number(at)];
            let mut bits = if cost + estimate(at, goal) == whole { exits[number(at)] } else { 0 };
            while bits != 0 {
                let exit = bits.trailing_zeros() as usize;
                bits &= bits - 1;
                let (next, cost) = ((at.0 + STEPS[exit].0, at.1 + STEPS[exit].1), cost + COSTS[exit / 4]);
                if cost < costs[number(next)] {
                    (costs[number(next)], arrivals[number(next)]) = (cost, exit as u8);
                    let entry = Reverse((cost + estimate(next, goal), next));
                    if entry.0.0 == whole { ties.push(entry) } else { heap.push(entry) }
                }
            }
        }
        None
    }
}
