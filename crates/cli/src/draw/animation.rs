//! What an animation plays.

use std::fmt;

use mazekit_solver::Search;

/// What a GIF, or the frames for a terminal, play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Animation {
    /// Breadth-first search, wave by wave.
    #[default]
    Bfs,
    /// Depth-first search.
    Dfs,
    /// A* search.
    AStar,
    /// The generator, whose steps come with each maze as its [carving](crate::Provenance::carving).
    Carve,
}

impl Animation {
    /// Every animation.
    pub const ALL: &[Animation] = &[Self::Bfs, Self::Dfs, Self::AStar, Self::Carve];

    /// The lower-case name.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Bfs => "bfs",
            Self::Dfs => "dfs",
            Self::AStar => "astar",
            Self::Carve => "carve",
        }
    }

    /// The search that it plays, if it plays one.
    pub const fn search(self) -> Option<Search> {
        match self {
            Self::Bfs => Some(Search::BreadthFirst),
            Self::Dfs => Some(Search::DepthFirst),
            Self::AStar => Some(Search::AStar),
            Self::Carve => None,
        }
    }
}

impl fmt::Display for Animation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
