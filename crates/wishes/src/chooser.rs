//! Makes one candidate after another for a maze, until one meets the wishes or the tries run out.

use mazekit_solver::Solver;

use crate::filter::CandidateFilter;
use crate::source::{Candidate, CandidateSource};
use crate::try_limit::TryLimit;
use crate::{Error, Shortfall, Wishes, edge};

/// Chooses among the candidates of a source.
#[derive(Clone, Debug)]
pub(crate) struct Chooser<S> {
    pub(crate) source: S,
    /// This is `None` if every candidate will do.
    filter: Option<CandidateFilter>,
    avoids_edge: bool,
    limit: TryLimit,
}

impl<S: CandidateSource> Chooser<S> {
    /// For a difficulty, this measures the sample.
    pub(crate) fn new(source: S, wishes: Wishes, watch: &dyn Fn(f64)) -> Result<Self, Error> {
        let (filter, limit) = (CandidateFilter::new(&source, wishes, watch)?, TryLimit::new(&source)?);
        Ok(Self { source, filter, avoids_edge: wishes.avoids_edge, limit })
    }

    pub(crate) fn is_choosy(&self) -> bool {
        self.filter.is_some()
    }

    /// Maze number `index`, and the attempt that made it.
    pub(crate) fn find(&self, index: u64, watch: &dyn Fn(f64)) -> Result<(S::Made, u64), Error> {
        let Some(filter) = &self.filter else { return Ok((self.source.make(index, 0, watch)?, 0)) };
        let (mut solver, mut shortfall) = (Solver::new(), Shortfall::NONE_TRIED);
        while !self.limit.is_reached(shortfall.tries(), shortfall.missed_only_band()) {
            let attempt = shortfall.tries();
            let watch_attempt = |share| watch(self.limit.share(attempt as f64 + share));
            let maze = self.source.make(index, attempt, &watch_attempt)?;
            let steps = maze.steps(&mut solver);
            match filter.test(&maze, steps) {
                Ok(()) if self.avoids_edge => return self.farthest_from_edge(filter, index, attempt),
                Ok(()) => return Ok((maze, attempt)),
                Err(miss) => shortfall.record(steps, miss),
            }
        }
        Err(shortfall.into())
    }

    /// The best of the rivals from attempt `first` on, which must itself pass the filter.
    fn farthest_from_edge(
        &self,
        filter: &CandidateFilter,
        index: u64,
        first: u64,
    ) -> Result<(S::Made, u64), Error> {
        let (mut solver, mut rivals) = (Solver::new(), Vec::new());
        for attempt in first..first + edge::TRIES_FOR_RIVALS {
            let maze = self.source.make(index, attempt, &|_| {})?;
            if filter.test(&maze, maze.steps(&mut solver)).is_ok() {
                rivals.extend(maze.share_on_edge(&mut solver).map(|share| (share, attempt)));
            }
            if rivals.len() == edge::RIVALS {
                break;
            }
        }
        let best = rivals.into_iter().min().map_or(first, |(_, attempt)| attempt);
        Ok((self.source.make(index, best, &|_| {})?, best))
    }
}
