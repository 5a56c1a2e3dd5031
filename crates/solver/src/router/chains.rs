//! Walks through a grid, with their moves side by side so that any stretch of one is a single copy.
//!
//! Each move of a *chain* has a *slot*, and the slots count up from one chain to the next. A place that a
//! chain leaves is known by the slot of that move.

use std::ops::Range;

use mazekit_grid::{Move, Pos};

use super::exits::Exits;
use crate::bands::Bands;
use crate::scratch::Scratch;

/// A place as the index knows it: a slot, or else one of the two flags below with a number.
pub(super) type Site = u32;
/// The last place of a piece of floor that has no loop, with the place's number.
const ROOT: Site = 1 << 30;
/// A place where corridors meet, with the junction's number.
pub(super) const JUNCTION: Site = 1 << 31;
/// One slot in this many has its chain written down.
const SLOTS_PER_NOTE: usize = 32;

#[derive(Debug)]
pub(super) struct Chains {
    bands: Bands,
    /// By place. A root has 0, which is why no move has that slot.
    sites: Scratch<Site>,
    /// The moves, by slot.
    onward: Vec<Move>,
    /// The reverse of each. Once the chains are finished, the last slot is first.
    back: Vec<Move>,
    /// Chain `n` has the slots from `bounds[n]` up to `bounds[n + 1]`, and then stops at the place `stops[n]`.
    bounds: Vec<u32>,
    stops: Vec<u32>,
    notes: Vec<u32>,
}

/// A stretch of one chain, from the place that leaves by slot `from` to the one that would leave by `to`. It
/// runs backwards if `to` is the less.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stretch {
    pub(super) from: u32,
    pub(super) to: u32,
}

impl Stretch {
    pub(super) fn steps(self) -> u32 {
        self.from.abs_diff(self.to)
    }

    pub(super) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

impl Chains {
    pub(super) fn new(bands: Bands, rows: usize) -> Self {
        let (mut sites, unused) = (Scratch::default(), vec![Move::Up]);
        sites.reserve(bands.places(rows));
        let (bounds, stops, notes) = (vec![1], Vec::new(), Vec::new());
        Self { bands, sites, onward: unused.clone(), back: unused, bounds, stops, notes }
    }

    pub(super) fn len(&self) -> usize {
        self.stops.len()
    }

    /// The slot that the next chain will begin with.
    pub(super) fn next_slot(&self) -> u32 {
        self.onward.len() as u32
    }

    pub(super) fn set_site(&mut self, place: usize, site: Site) {
        self.sites[place] = site;
    }

    /// Adds the [walk](Exits::walk) from a place as a chain, and gives the place where it stops. The places in
    /// between get their slots.
    #[inline(always)]
    pub(super) fn add_walk(&mut self, exits: &mut Exits, from: usize) -> usize {
        let sites = &mut self.sites[..];
        let stop = exits.walk(
            from,
            #[inline(always)]
            |[onward, back], passed| {
                self.onward.push(onward);
                self.back.push(back);
                if let Some(place) = passed {
                    sites[place] = self.onward.len() as u32;
                }
            },
        );
        self.bounds.push(self.next_slot());
        self.stops.push(stop as u32);
        stop
    }

    /// Makes the chains ready to be read.
    pub(super) fn finish(&mut self) {
        self.back.reverse();
        for (chain, &end) in (0..).zip(&self.bounds[1..]) {
            self.notes.resize((end as usize).div_ceil(SLOTS_PER_NOTE), chain);
        }
    }

    pub(super) fn site(&self, pos: Pos) -> Site {
        self.site_of(self.bands.place(pos))
    }

    pub(super) fn site_of(&self, place: usize) -> Site {
        match self.sites[place] {
            0 => ROOT | place as Site,
            site => site,
        }
    }

    /// The number of the chain that has a site, unless it is a root or a junction.
    pub(super) fn chain_with(&self, site: Site) -> Option<usize> {
        let first = *self.notes.get(site as usize / SLOTS_PER_NOTE)? as usize;
        Some(first + self.bounds[first + 1..].iter().position(|&end| site < end)?)
    }

    pub(super) fn slots(&self, chain: usize) -> Range<u32> {
        self.bounds[chain]..self.bounds[chain + 1]
    }

    /// Where a chain stops.
    pub(super) fn stop(&self, chain: usize) -> Site {
        self.site_of(self.stops[chain] as usize)
    }

    pub(super) fn moves(&self, Stretch { from, to }: Stretch) -> &[Move] {
        let (from, to, len) = (from as usize, to as usize, self.back.len());
        if from <= to { &self.onward[from..to] } else { &self.back[len - from..len - to] }
    }
}
