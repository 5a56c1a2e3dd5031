//! The parts of a grid that have no loop.
//!
//! Peeling off dead ends until none is left splits the floor into trees. Each hangs from one place of the
//! *core*, the part with loops, or is a whole piece of floor by itself. Two places in one tree have exactly
//! one route, so no tie-break applies.
//!
//! A dead end is peeled by one walk, which becomes a [chain](super::chains). It stops at a fork that still has
//! other branches, and the last walk to come there goes on. So slots only ever rise towards a tree's root.

use super::chains::{Chains, Site, Stretch};
use super::exits::{Exits, without_first};

/// Each round of peeling leaves one dead end in two to this power for later.
const PUT_OFF_BITS: u32 = 2;

#[derive(Debug)]
pub(super) struct Forest {
    /// The sites under this are in trees.
    end: Site,
}

impl Forest {
    /// Peels every tree, which leaves only the core's exits open.
    ///
    /// The dead ends go in a scrambled order. The last walk to a fork then tends to come from its largest
    /// branch, so a route meets only about as many chains as its tree's size has binary digits.
    #[inline(always)]
    pub(super) fn peel(exits: &mut Exits, chains: &mut Chains) -> Self {
        let mut dead_ends = exits.places_with(|exits| (exits != 0) & (without_first(exits) == 0));
        for round in 1..=u32::BITS / PUT_OFF_BITS + 1 {
            let mut put_off = 0;
            for nth in 0..dead_ends.len() {
                let place = dead_ends[nth] as usize;
                // Multiplying by a large odd number spreads a place's bits into the top ones.
                if dead_ends[nth].wrapping_mul(0x9e37_79b1).leading_zeros() >= round * PUT_OFF_BITS {
                    dead_ends[put_off] = place as u32;
                    put_off += 1;
                } else if exits.count(place) == 1 {
                    chains.set_site(place, chains.next_slot());
                    chains.add_walk(exits, place);
                }
            }
            dead_ends.truncate(put_off);
        }
        Self { end: chains.next_slot() }
    }

    /// Climbs from both ends until they meet, or else until both are out of the trees, and gives where they
    /// are then. `pass` is told each stretch on the way, with the index of the end that climbed it.
    pub(super) fn climb(
        &self,
        chains: &Chains,
        mut ends: [Site; 2],
        mut pass: impl FnMut(usize, Stretch),
    ) -> [Site; 2] {
        while ends[0] != ends[1] {
            // The end with the lower slot cannot be above the other, so it is the one to climb.
            let lower = usize::from(ends[1] < ends[0]);
            let (from, other) = (ends[lower], ends[1 - lower]);
            let Some(chain) = (from < self.end).then(|| chains.chain_with(from)).flatten() else { break };
            let end = chains.slots(chain).end;
            pass(lower, Stretch { from, to: end.min(other) });
            ends[lower] = if other < end { other } else { chains.stop(chain) };
        }
        ends
    }
}
