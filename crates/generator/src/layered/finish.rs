//! Braids a level, chooses its ends, and leaves them no route or only one shortest route.

use super::stack::{FIRST_STAIRS, LayerStack, UNREACHED};
use crate::random::{RandomStream, Share};
use crate::{Ends, Error};

impl LayerStack {
    /// Turns `share` of the dead ends into loops within their layers. One with no wall that leads on stays.
    pub(super) fn braid(&mut self, share: Share, stream: &mut RandomStream) {
        if share == Share::NONE {
            return;
        }
        let is_dead_end = |stack: &Self, place| stack.is_floor(place) && stack.exits(place).count() == 1;
        let mut dead_ends = Vec::from_iter((0..self.len()).filter(|&place| is_dead_end(self, place)));
        stream.shuffle(&mut dead_ends);
        let mut wanted = share.of(dead_ends.len());
        for place in dead_ends {
            let walls = self.neighbours(place).filter(|&(way, next)| {
                let leads_on = !self.is_tiles || self.exits(next).nth(1).is_some();
                way < FIRST_STAIRS && !self.is_open(place, way) && leads_on
            });
            if wanted > 0
                && is_dead_end(self, place)
                && let Some((way, next)) = stream.pick(walls)
            {
                // Every dead end that the opening touches is removed with this one.
                let removed = match self.is_tiles {
                    true => self.exits(next).filter(|&(_, beside)| is_dead_end(self, beside)).count(),
                    false => 1 + usize::from(is_dead_end(self, next)),
                };
                wanted = wanted.saturating_sub(removed);
                self.open(place, way);
            }
        }
    }

    /// The start and the goal. Random ones are `least_steps` apart or more, if any are.
    pub(super) fn choose_ends(&self, ends: Ends, least_steps: u32, stream: &mut RandomStream) -> [usize; 2] {
        let mut pick = |from: usize, least: u32| {
            let distances = self.distances(from);
            let suits =
                |&place: &usize| (least..UNREACHED).contains(&distances[place]) && !self.is_crossing(place);
            stream.pick((0..self.len()).filter(suits))
        };
        match ends {
            Ends::Corners => self.corners,
            Ends::Longest => self.far_apart(),
            Ends::Random => {
                let pair =
                    pick(self.corners[0], 0).and_then(|start| Some([start, pick(start, least_steps)?]));
                pair.unwrap_or_else(|| self.far_apart())
            }
        }
    }

    /// In a tree these are the ends of a longest route. With loops the route is long, but perhaps not the
    /// longest.
    fn far_apart(&self) -> [usize; 2] {
        let farthest = |from: usize| {
            let reached = self
                .distances(from)
                .into_iter()
                .zip(0..)
                .filter(|&(steps, place)| steps != UNREACHED && !self.is_crossing(place));
            reached.max().map_or(from, |(_, place)| place)
        };
        let one = farthest(self.corners[0]);
        let other = farthest(one);
        [one.min(other), one.max(other)]
    }

    /// Builds a wall wherever a walk from the goal comes within half of the route's length of the start.
    pub(super) fn separate(&mut self, [start, goal]: [usize; 2], least_steps: u32) -> Result<(), Error> {
        let mut distances = self.distances(start);
        if distances[goal] < least_steps {
            return Err(Error::TooSmallToCut);
        }
        let (half, mut waiting) = (distances[goal] / 2, vec![goal]);
        while let Some(place) = waiting.pop() {
            for (way, next) in Vec::from_iter(self.exits(place)) {
                if distances[next] <= half {
                    self.shut(place, way);
                } else if std::mem::replace(&mut distances[next], UNREACHED) != UNREACHED {
                    waiting.push(next);
                }
            }
        }
        Ok(())
    }

    /// Walks back from the goal along one shortest route, and walls off every other that meets it.
    pub(super) fn keep_one_shortest_route(&mut self, [start, goal]: [usize; 2]) {
        let (distances, mut place) = (self.distances(start), goal);
        while let [(_, kept), others @ ..] =
            &Vec::from_iter(self.exits(place).filter(|&(_, next)| distances[next] < distances[place]))[..]
        {
            others.iter().for_each(|&(way, _)| self.shut(place, way));
            place = *kept;
        }
    }
}
