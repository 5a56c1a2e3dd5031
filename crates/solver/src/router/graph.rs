//! Junctions, and the links that lead from each to others.
//!
//! A search of a large graph spends its time waiting for memory. So a junction's links lie right behind the
//! steps that the search notes for it, where one fetch brings both.

use std::ops::Range;

use crate::cpu::prefetch;

use crate::scratch::Scratch;

pub(super) const UNREACHED: u32 = u32::MAX;
/// A junction takes at least this many entries, so dividing by it gives each a number of its own.
pub(super) const LEAST_ENTRIES: usize = 4;

/// A way of `len` steps to the junction `to`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) to: u32,
    pub(super) len: u32,
}

/// A junction is known by the index of its first entry, which holds its number of links and its steps. Each
/// entry after that is a link.
#[derive(Debug, Default)]
pub(super) struct Graph {
    pub(super) entries: Scratch<[u32; 2]>,
    pub(super) junctions: Vec<u32>,
    len: usize,
}

/// The parts of a graph that no link joins.
pub(super) struct Pieces {
    /// By each junction's [`number`], the first junction of its piece.
    pub(super) firsts: Vec<u32>,
    /// The first junction of the largest.
    pub(super) largest: Option<u32>,
    /// No two junctions of one piece are more steps apart than this.
    pub(super) span: u32,
    pub(super) longest_link: u32,
}

/// A small number that no other junction has.
#[inline(always)]
pub(super) fn number(junction: u32) -> usize {
    junction as usize / LEAST_ENTRIES
}

impl Graph {
    /// Makes room for junctions with these numbers of links.
    pub(super) fn reserve(&mut self, links: impl Iterator<Item = usize>) {
        let len = self.len + links.map(|links| LEAST_ENTRIES.max(1 + links)).sum::<usize>();
        if len > self.entries.len() {
            let old = std::mem::take(&mut self.entries);
            self.entries.reserve(len.max(2 * self.len));
            self.entries[..self.len].copy_from_slice(&old[..self.len]);
        }
    }

    /// The number of entries in use.
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Adds a junction with links that are still to be filled in.
    pub(super) fn add_junction(&mut self, links: usize) -> u32 {
        let junction = self.len as u32;
        self.entries[self.len] = [links as u32, UNREACHED];
        self.len += LEAST_ENTRIES.max(1 + links);
        self.junctions.push(junction);
        junction
    }

    /// The entries that are a junction's links.
    #[inline(always)]
    pub(super) fn links_of(&self, junction: u32) -> Range<usize> {
        let first = junction as usize + 1;
        first..first + self.entries[junction as usize][0] as usize
    }

    pub(super) fn pieces(&self) -> Pieces {
        let mut firsts = vec![UNREACHED; self.len / LEAST_ENTRIES];
        let (mut largest, mut depth, mut longest_link) = (None, 0, 0);
        // Each junction that is seen, with the steps of the way that led to it.
        let mut seen = Vec::new();
        for &first in &self.junctions {
            if firsts[number(first)] != UNREACHED {
                continue;
            }
            firsts[number(first)] = first;
            seen.splice(.., [Link { to: first, len: 0 }]);
            let mut head = 0;
            while let Some(&way) = seen.get(head) {
                (head, depth) = (head + 1, depth.max(way.len));
                for &[to, len] in &self.entries[self.links_of(way.to)] {
                    longest_link = longest_link.max(len);
                    if std::mem::replace(&mut firsts[number(to)], first) == UNREACHED {
                        prefetch(&self.entries[to as usize]);
                        seen.push(Link { to, len: way.len + len });
                    }
                }
            }
            largest = largest.max(Some((seen.len(), first)));
        }
        Pieces { firsts, largest: largest.map(|(_, first)| first), span: 2 * depth, longest_link }
    }
}
