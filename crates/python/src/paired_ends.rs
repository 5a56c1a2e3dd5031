//! A batch's `starts` and `goals`.

use std::sync::Arc;

use mazekit::{Level, Pos, Spot};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::error::exception;
use crate::keywords::Object;
use crate::level::GivenEnds;
use crate::positions::Positions;

/// Each is one position for all the queries, or one for each.
pub(crate) struct PairedEnds {
    given: [Option<Positions>; 2],
    pub(crate) len: usize,
}

impl PairedEnds {
    /// If the number of queries is not known, the ends tell it.
    pub(crate) fn new([starts, goals]: GivenEnds, len: Option<usize>) -> PyResult<Self> {
        let of = |name, ends: Option<&Object>| ends.map(|ends| Positions::of(name, ends)).transpose();
        let given = [of("starts", starts)?, of("goals", goals)?];
        let lens = given.each_ref().map(|ends| ends.as_ref().filter(|ends| !ends.is_one).map(Positions::len));
        let len = len.or(lens[0]).or(lens[1]).unwrap_or(1);
        for (name, count) in ["starts", "goals"].into_iter().zip(lens) {
            if let Some(count) = count.filter(|&count| count != len) {
                let advice = "give one for each, or one position for all";
                return Err(PyValueError::new_err(format!(
                    "there are {count} {name} for {len} routes: {advice}"
                )));
            }
        }
        Ok(Self { given, len })
    }

    /// The ends of query `nth`. Those that were not given are the level's own.
    pub(crate) fn get(&self, nth: usize, level: &Level) -> PyResult<[Vec<Spot>; 2]> {
        let [start, goal] = self.given.each_ref().map(|ends| ends.as_ref().map(|ends| ends.get(nth, level)));
        Ok([
            start.transpose()?.map_or_else(|| level.starts().collect(), |start| vec![start]),
            goal.transpose()?.map_or_else(|| level.goals().collect(), |goal| vec![goal]),
        ])
    }

    pub(crate) fn are_given(&self) -> bool {
        self.given.iter().any(Option::is_some)
    }

    /// The ends of query `nth` as stacked positions, in a level whose own are its corners.
    pub(crate) fn stacked_pair(&self, nth: usize, level: &Level) -> PyResult<[Pos; 2]> {
        let mut pair = [Pos::default(), level.stacked().layout().last()];
        for (end, given) in pair.iter_mut().zip(&self.given) {
            let spot = given.as_ref().map(|ends| ends.get(nth, level)).transpose()?;
            *end = spot.and_then(|spot| level.stacked_pos(spot)).unwrap_or(*end);
        }
        Ok(pair)
    }

    /// Gives a level the ends of query `nth`.
    pub(crate) fn set(&self, nth: usize, level: &mut Arc<Level>) -> PyResult<()> {
        if self.are_given() {
            let [starts, goals] = self.get(nth, level)?;
            Arc::make_mut(level).set_ends(&starts, &goals).map_err(exception)?;
        }
        Ok(())
    }
}
