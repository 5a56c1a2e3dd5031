//! Turns a perfect maze into a weave, whose passages cross over and under each other.
//!
//! Crossings are laid first. The draft's passages are then opened in random order, and after them any other
//! walls, each unless it would make a loop. So the weave is perfect too, and looks much like its draft.

use mazekit_grid::{Grid, Move};
use mazekit_level::Axis;

use super::stack::{DOWN, LEFT, LayerStack, RIGHT, UP};
use crate::disjoint_sets::DisjointSets;
use crate::random::{RandomStream, Share};

impl LayerStack {
    /// Tries `share` of the cells as crossings, and then joins everything. No wall may be open yet.
    pub(super) fn weave(&mut self, draft: &Grid, share: Share, stream: &mut RandomStream) {
        let mut sets = DisjointSets::new(self.len());
        let mut places = Vec::from_iter((0..self.own_places()).filter(|&place| self.is_surrounded(place)));
        stream.shuffle(&mut places);
        // However small the share and the maze, a weave has a crossing if there is room for one.
        places.truncate(share.of(places.len()).max(1));
        for place in places {
            self.try_crossing(place, &mut sets, stream);
        }
        let mut walls = Vec::new();
        for (place, pos) in self.positions().enumerate() {
            for (way, _) in self.neighbours(place).filter(|&(way, _)| way == RIGHT || way == DOWN) {
                let side = if way == RIGHT { Move::Right } else { Move::Down };
                walls.push((draft.step(pos, side).is_none(), place as u32, way));
            }
        }
        stream.shuffle(&mut walls);
        walls.sort_by_key(|&(is_undrafted, ..)| is_undrafted);
        for (_, place, way) in walls {
            if sets.merge(place as usize, self.neighbour(place as usize, way)) {
                self.open(place as usize, way);
            }
        }
    }

    /// Whether all eight cells round a place are there. A crossing's two passages can then be joined round it.
    fn is_surrounded(&self, place: usize) -> bool {
        let has_ways =
            |place, ways: &[u8]| self.neighbours(place).filter(|it| ways.contains(&it.0)).count() == 2;
        has_ways(place, &[LEFT, RIGHT]) && (place - 1..=place + 1).all(|place| has_ways(place, &[UP, DOWN]))
    }

    /// Lays a crossing, unless it would touch another, which is hard to read, or make a loop.
    fn try_crossing(&mut self, place: usize, sets: &mut DisjointSets, stream: &mut RandomStream) {
        let beside = [LEFT, RIGHT, UP, DOWN].map(|way| self.neighbour(place, way));
        let [left, right, up, down] = beside.map(|next| sets.root(next));
        let makes_loop = left == right || up == down || [(left, right), (right, left)].contains(&(up, down));
        if makes_loop || beside.iter().any(|&next| self.is_crossing(next)) {
            return;
        }
        self.add_crossing(place, if stream.coin() { Axis::Row } else { Axis::Column });
        let second = place + self.own_places();
        for (own, next) in [place, place, second, second].into_iter().zip(beside) {
            sets.merge(own, next);
        }
    }
}
