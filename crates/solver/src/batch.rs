//! Solves a slice of mazes into a list of routes, and limits the memory that the list keeps.

use mazekit_grid::{Maze, Order, Route};

use crate::NoRoute;
use crate::dispatch::Dispatcher;
use crate::lanes::{LANES, Lanes};
use crate::query::Query;
use crate::solver::solve_into;

/// Every route may keep room for this many moves. No route through 16×16 tiles is longer, so a stream of
/// small mazes never outgrows it.
const MOVES_KEPT_PER_ROUTE: usize = 256;
/// Beyond that, the routes may keep this many times the moves that one batch has needed. A growing
/// `Vec` can take twice what it needs, and the rest lets lengths vary from batch to batch.
const SPARE_FACTOR: usize = 4;
/// Room for fewer moves than this, at a byte each, is not worth giving back.
const MOVES_ALWAYS_KEPT: usize = 1 << 20;

/// The results of the latest batch. Both lists are as long as the longest batch so far.
#[derive(Debug, Default)]
pub(crate) struct BatchRoutes {
    routes: Vec<Route>,
    /// Whether the route at the same index is valid, or else why there is none.
    verdicts: Vec<Result<(), NoRoute>>,
    /// The most moves that `limit_memory` has found in one batch.
    most_moves: usize,
}

impl BatchRoutes {
    /// Solves every maze and lends the results.
    ///
    /// A maze that comes alone may be huge. Its route goes into `lone`, the buffer that the solver
    /// uses for single mazes, so that there are never two buffers of that size.
    pub(crate) fn solve<'a>(
        &'a mut self,
        dispatcher: &mut Dispatcher,
        order: Order,
        mazes: &[Maze],
        lone: &'a mut Route,
    ) -> impl ExactSizeIterator<Item = Result<&'a Route, NoRoute>> + use<'a> {
        let routes = if let [maze] = mazes {
            self.make_room(1);
            self.verdicts[0] = solve_into(dispatcher, maze.grid(), Query::of(maze, order), lone);
            std::slice::from_ref(lone)
        } else {
            self.fill(dispatcher, order, mazes);
            &self.routes[..mazes.len()]
        };
        routes.iter().zip(&self.verdicts).map(|(route, verdict)| verdict.map(|()| route))
    }

    fn make_room(&mut self, len: usize) {
        if self.routes.len() < len {
            self.routes.resize_with(len, Route::default);
            self.verdicts.resize(len, Ok(()));
        }
    }

    /// Writes each maze's route over the one that was last at its index.
    fn fill(&mut self, dispatcher: &mut Dispatcher, order: Order, mazes: &[Maze]) {
        self.make_room(mazes.len());
        let lanes = Lanes::new(dispatcher.cpu, order);
        let mut has_grown = false;
        let results = self.routes.chunks_mut(LANES).zip(self.verdicts.chunks_mut(LANES));
        for (group, (routes, verdicts)) in mazes.chunks(LANES).zip(results) {
            if let (Some(group), Some(routes)) = (group.first_chunk(), routes.first_chunk_mut())
                && let Some(found) = lanes.solve(group, routes)
            {
                verdicts.copy_from_slice(&found);
                continue;
            }
            for ((maze, route), verdict) in group.iter().zip(routes).zip(verdicts) {
                let before = capacity(route);
                *verdict = solve_into(dispatcher, maze.grid(), Query::of(maze, order), route);
                has_grown |= capacity(route) > before;
            }
        }
        if has_grown {
            self.limit_memory(mazes.len());
        }
    }

    /// Frees spare room once there is too much of it, but keeps the moves of the first `len` routes.
    ///
    /// Otherwise a long route that came at a new index in each batch would leave a large buffer at
    /// every index.
    fn limit_memory(&mut self, len: usize) {
        self.most_moves = self.most_moves.max(self.routes[..len].iter().map(Route::steps).sum());
        let allowed = (self.most_moves.saturating_mul(SPARE_FACTOR))
            .saturating_add(MOVES_KEPT_PER_ROUTE.saturating_mul(self.routes.len()))
            .max(MOVES_ALWAYS_KEPT);
        if self.routes.iter_mut().map(capacity).sum::<usize>() > allowed {
            self.routes[len..].iter_mut().for_each(|route| route.moves_mut().clear());
            self.routes.iter_mut().for_each(|route| route.moves_mut().shrink_to(MOVES_KEPT_PER_ROUTE));
        }
    }
}

/// The moves that a route has room for.
fn capacity(route: &mut Route) -> usize {
    route.moves_mut().capacity()
}

#[cfg(test)]
mod tests {
    use mazekit_grid::TileGrid;

    use super::*;

    fn open(rows: usize, cols: usize) -> Maze {
        Maze::new(TileGrid::open(rows, cols).unwrap())
    }

    #[test]
    fn a_long_route_at_a_new_index_each_time_does_not_pile_up() {
        const STEPS: usize = 400_000;
        let (mut batch, mut dispatcher) = (BatchRoutes::default(), Dispatcher::default());
        for index in (0..40).rev() {
            let mut mazes = vec![open(3, 3); index];
            mazes.push(open(1, STEPS + 1));
            batch.fill(&mut dispatcher, Order::default(), &mazes);
            assert_eq!(batch.routes[index].steps(), STEPS);
            assert!(batch.routes.iter_mut().map(capacity).sum::<usize>() < 5 * STEPS);
        }
    }

    #[test]
    fn later_batches_are_written_into_the_same_buffers() {
        let (mut batch, mut dispatcher) = (BatchRoutes::default(), Dispatcher::default());
        let mut mazes = vec![open(10, 10); 35];
        mazes[9] = open(300, 300);
        let mut buffers_after = |mazes: &[Maze]| -> Vec<_> {
            batch.fill(&mut dispatcher, Order::default(), mazes);
            batch.routes.iter_mut().map(|route| (route.moves().as_ptr(), capacity(route))).collect()
        };
        let first = buffers_after(&mazes);
        assert_eq!(buffers_after(&mazes[..8]), first);
        assert_eq!(buffers_after(&mazes), first);
    }
}
