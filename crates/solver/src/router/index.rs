//! The index of one grid: a [`Forest`] for the floor without loops, and [`Junctions`] for the rest.

use mazekit_grid::{Grid, Move, Order, Pos, Shape};

use super::chains::{Chains, Stretch};
use super::exits::Exits;
use super::forest::Forest;
use super::junctions::Junctions;
use crate::bands::Bands;
use crate::cpu::Cpu;

#[derive(Debug)]
pub(super) struct Index {
    chains: Chains,
    forest: Forest,
    junctions: Junctions,
    /// The moves, with the most preferred first.
    ranked: Vec<Move>,
    /// The way up from the goal, which a route takes last and backwards.
    descent: Vec<Stretch>,
}

impl Index {
    pub(super) fn new(cpu: Cpu, grid: &Grid, order: Order) -> Self {
        let layout = grid.layout();
        let (mut exits, mut chains) =
            (Exits::new(cpu, grid), Chains::new(Bands::new(layout.cols()), layout.rows()));
        let (forest, junctions) = cpu.run(
            #[inline(always)]
            || (Forest::peel(&mut exits, &mut chains), Junctions::new(cpu, &mut exits, &mut chains)),
        );
        chains.finish();
        let ranked = match layout.shape() {
            Shape::Square | Shape::Triangle => order.moves().to_vec(),
            // The centre of a polar maze has the last moves, which no other cell does.
            _ => [layout.sides(Pos::new(1, 0)), layout.sides(Pos::new(0, 0))].concat(),
        };
        Self { chains, forest, junctions, ranked, descent: Vec::new() }
    }

    /// The steps between two places of the floor, if there is a route.
    pub(super) fn steps(&mut self, ends: [Pos; 2]) -> Option<usize> {
        let (ends, mut steps) = (ends.map(|end| self.chains.site(end)), 0);
        let tops = self.forest.climb(&self.chains, ends, |_, stretch| steps += stretch.steps());
        if tops[0] != tops[1] {
            steps += self.junctions.steps(&self.chains, tops)?;
        }
        Some(steps as usize)
    }

    /// Appends the canonical moves between two places of the floor, if there is a route.
    pub(super) fn route(&mut self, ends: [Pos; 2], moves: &mut Vec<Move>) -> Option<()> {
        let Self { chains, descent, .. } = self;
        descent.clear();
        let tops = self.forest.climb(chains, ends.map(|end| chains.site(end)), |end, stretch| match end {
            0 => moves.extend_from_slice(chains.moves(stretch)),
            _ => descent.push(stretch),
        });
        if tops[0] != tops[1] {
            self.junctions.route(chains, tops, &self.ranked, moves)?;
        }
        descent.iter().rev().for_each(|stretch| moves.extend_from_slice(chains.moves(stretch.reversed())));
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use mazekit_grid::{Maze, TileGrid};
    use mazekit_oracle::{Case, seeded};

    use super::*;
    use crate::{Solver, Strategy};

    /// Asks for routes between every two of these places that are floor, and compares with the plain search.
    fn assert_plain_routes(cpu: Cpu, grid: &Grid, order: Order, places: &[Pos]) {
        let (mut index, mut solver) = (Index::new(cpu, grid, order), Solver::with_order(order));
        let floor = || places.iter().copied().filter(|&pos| grid.is_floor(pos));
        for ends @ [start, goal] in floor().flat_map(|start| floor().map(move |goal| [start, goal])) {
            let maze = Maze::new(grid.clone()).with_ends(start, goal).unwrap();
            let expected = solver.solve_by(Strategy::Plain, &maze).unwrap().ok().map(|route| route.moves());
            let mut moves = Vec::new();
            assert_eq!(index.route(ends, &mut moves).map(|()| &moves[..]), expected, "{order} {maze:?}");
            assert_eq!(index.steps(ends), expected.map(<[_]>::len));
        }
    }

    /// A `Router` never indexes an open grid and always takes the best twin, so the rest is reached from here.
    #[test]
    fn any_grid_gets_the_canonical_routes_on_either_twin() {
        let cpus = [Cpu::default(), Cpu::PORTABLE].into_iter().cycle();
        for ((Case { maze, order }, draws), cpu) in
            seeded(1).zip(seeded::<[[u8; 2]; 6]>(2)).zip(cpus).take(900)
        {
            let (rows, cols) = (maze.layout().rows(), maze.layout().cols());
            let places = draws.map(|[row, col]| Pos::new(usize::from(row) % rows, usize::from(col) % cols));
            assert_plain_routes(cpu, maze.grid(), order, &places);
        }
    }

    /// Two long corridors with rungs between them, and a few gaps, make routes too long for 16 bits.
    #[test]
    fn routes_of_more_steps_than_the_landmarks_can_count_are_exact() {
        const COLS: usize = 150_000;
        for (order, rung_apart) in Order::all().step_by(7).zip([2, 7, 1001, 70_000]) {
            let is_wall = |Pos { row, col }| match row {
                1 => col % rung_apart != 0,
                _ => col % (5 * rung_apart) == row * rung_apart + 1,
            };
            let grid = TileGrid::from_fn(3, COLS, is_wall).unwrap().into();
            let places =
                [(0, 0), (2, 3), (0, 70_002), (2, 70_009), (2, 139_990), (0, COLS - 1)].map(Pos::from);
            assert_plain_routes(Cpu::default(), &grid, order, &places);
        }
    }
}
