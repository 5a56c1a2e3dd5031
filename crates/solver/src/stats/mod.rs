//! What a maze is like: its pieces, loops and dead ends, its routes, and how hard it is.
//!
//! ```
//! use mazekit_grid::{Maze, TileGrid};
//! use mazekit_solver::stats::Stats;
//!
//! let stats = Stats::of(&Maze::new(TileGrid::open(40, 40)?));
//! assert_eq!(stats.steps, Some(78));
//! assert_eq!(stats.shortest_routes.to_string(), "27217014869199032015600");
//! assert!(!stats.only_route);
//! # Ok::<(), mazekit_grid::Error>(())
//! ```

mod difficulty;
mod level;
mod level_difficulty;
mod level_graph;
mod marks;
mod only_route;
mod passages;
mod route_count;
mod shortest;
mod wall_counts;

use mazekit_grid::Maze;

pub use level::LevelStats;
pub use level_difficulty::level_difficulty;
use passages::Passages;
pub use route_count::RouteCount;
pub use shortest::Shortest;
use wall_counts::WallCounts;

/// The measurements of one maze, in its own unit: tiles or cells.
///
/// A *route* runs from a start to a goal, visits no place twice and meets no other end on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The places that can be stood on.
    pub floor: usize,
    /// The separate pieces of floor.
    pub components: usize,
    /// The passages that could be shut without parting any two places. A perfect maze has none.
    pub loops: usize,
    /// The places with one exit.
    pub dead_ends: usize,
    /// The places with three or more exits.
    pub junctions: usize,
    /// The moves of a shortest route, if there is a route.
    pub steps: Option<usize>,
    /// How many routes have that few moves.
    pub shortest_routes: RouteCount,
    /// Whether there is exactly one route, of any length.
    pub only_route: bool,
    /// The work that the wrong turns make for a person, if there is a route.
    ///
    /// A *wrong turn* is a place on no shortest route, one move from a place on one other than a
    /// goal. The rest of the floor belongs to the nearest wrong turn that leads to it without
    /// crossing a shortest route, or to the first such in reading order. A turn's *depth* is the
    /// moves from the route to its farthest place. Each turn scores ⌊10 √depth⌋, and this is the sum.
    pub difficulty: Option<u64>,
}

impl Stats {
    /// Measures a maze.
    ///
    /// # Complexity
    /// Two bytes a place, and time close to linear in the places. Where the shortest routes spread
    /// wide among few walls, each of their places also costs one addition of big integers.
    pub fn of(maze: &Maze) -> Self {
        Self::of_watched(maze, &|_| {})
    }

    /// As [`Stats::of`], and reports progress for a long measurement.
    ///
    /// `watch` is called now and then with a rough share of the work done. The share lies between 0 and 1
    /// and never falls. How often it is called, and with which values, may change between releases.
    ///
    /// ```
    /// use mazekit_grid::{Maze, TileGrid};
    /// use mazekit_solver::stats::Stats;
    ///
    /// let maze = Maze::new(TileGrid::open(3, 3)?);
    /// let stats = Stats::of_watched(&maze, &|share| eprintln!("{:.0}%", 100.0 * share));
    /// assert_eq!(stats, Stats::of(&maze));
    /// # Ok::<(), mazekit_grid::Error>(())
    /// ```
    pub fn of_watched(maze: &Maze, watch: &dyn Fn(f64)) -> Self {
        let passages = Passages::new(maze.grid());
        watch(0.1);
        let WallCounts { floor, components, loops, dead_ends, junctions } =
            WallCounts::of(maze.grid(), &passages);
        watch(0.3);
        let mut shortest = Shortest::through(maze, passages);
        watch(0.5);
        let count = |shortest: &Shortest| shortest.count(maze, &|share| watch(0.5 + 0.4 * share));
        let shortest_routes = shortest.as_ref().map(count).unwrap_or_default();
        let only_route = shortest.as_mut().is_some_and(Shortest::is_only_route);
        watch(0.9);
        let (steps, difficulty) =
            shortest.map(|shortest| (shortest.steps(), shortest.into_difficulty())).unzip();
        Self {
            floor,
            components,
            loops,
            dead_ends,
            junctions,
            steps,
            shortest_routes,
            only_route,
            difficulty,
        }
    }
}
