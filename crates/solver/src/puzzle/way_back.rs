//! Reads the way back to the sources from a [`DistanceMap`]: the moves that lead nearer, and whole routes.

use std::iter::repeat;

use mazekit_grid::Move;
use mazekit_level::{Cost, Costs, Moves, Spot, Trail};

use super::board::{self, Board};
use super::rule::Charges;
use super::{DistanceMap, DistanceSlice, Puzzle, choice};

impl Puzzle {
    /// Every move from a spot that leads back along a cheapest route to a source of `map`, the most preferred
    /// first. A source has none, unless places that cost nothing lead to another. Among such places these
    /// moves can also lead in a circle.
    ///
    /// It is `None` for a spot that was not reached, and wherever a move cannot simply be undone: with items,
    /// slides, turn costs or walls to break.
    pub fn moves_nearer(&self, map: &DistanceMap, spot: impl Into<Spot>) -> Option<Vec<Move>> {
        let spot = spot.into();
        let (distance, place) = (map.get(spot).filter(|_| self.can_undo_moves())?, self.level.index(spot)?);
        let charges = Charges::new(&self.level, &self.rules);
        let is_nearer = |&(step, next): &(Move, Spot)| {
            map.get(next).is_some_and(|before| before + charges.of(place, step) == distance)
        };
        Some(self.exits(spot).filter(is_nearer).map(|(step, _)| step).collect())
    }

    /// The [`moves_nearer`](Self::moves_nearer) of every place, each at its [index](mazekit_level::Level::index).
    /// Bit `n` stands for the `n`th of [`Rules::moves_in`](mazekit_level::Rules::moves_in), and a place that was
    /// not reached has none.
    ///
    /// It is `None` where a move cannot simply be undone, or if the map is of another size.
    pub fn all_moves_nearer(&self, map: &DistanceMap) -> Option<Vec<u16>> {
        let Self { level, rules, searches } = self;
        if !(self.can_undo_moves() && map.fits(level)) {
            return None;
        }
        let (board, mut exits, mut nearer) =
            (Board::new(level, *rules), Vec::new(), vec![0; level.index_count()]);
        board.append_exits(searches.cpu, 0, &mut exits);
        let is_plain = rules.moves != Moves::Octile && !board.offsets.is_empty();
        match (map.as_slice(), level.costs().map(Costs::as_bytes)) {
            (DistanceSlice::Whole(whole), None) if is_plain => {
                mark_nearer(&board, (whole, &exits), |_| repeat(1), &mut nearer);
            }
            (DistanceSlice::Whole(whole), Some(Some(costs))) if is_plain => {
                mark_nearer(&board, (whole, &exits), |first| costs[first..].iter().copied(), &mut nearer);
            }
            _ => {
                let charges = Charges::new(level, rules);
                for (place, bits) in nearer.iter_mut().enumerate() {
                    let Some(distance) = map.at(place) else { continue };
                    for (nth, &step) in
                        board.moves.iter().enumerate().filter(|(nth, _)| exits[place] >> nth & 1 != 0)
                    {
                        let before = map.at(board.target(place, nth));
                        *bits |= u16::from(before.is_some_and(|it| it + charges.of(place, step) == distance))
                            << nth;
                    }
                }
            }
        }
        Some(nearer)
    }

    /// A cheapest route from a spot to any source of `map`, if the map reached that spot and there is a way back.
    ///
    /// Where the way back is the way out reversed, it is read from the map in time linear in its steps.
    /// Otherwise it is searched for.
    pub fn route_to_source(&mut self, map: &DistanceMap, start: impl Into<Spot>) -> Option<Trail> {
        let start = start.into();
        map.get(start).filter(|_| map.fits(&self.level) && self.level.is_floor(start))?;
        self.descend(map, start).or_else(|| {
            self.searches.route(
                (&self.level, &self.rules),
                &[self.level.stacked_pos(start)?],
                &map.source_places,
            )
        })
    }

    /// Follows the map to a source, if that is sure to be a cheapest route.
    fn descend(&self, map: &DistanceMap, start: Spot) -> Option<Trail> {
        let (Self { level, rules, .. }, sources) = (self, &map.source_places);
        // A route and its reverse differ by the costs of their ends, and by which tile a diagonal is charged for.
        let source_cost = |nth: usize| level.cost(level.spot(sources[nth]));
        let are_alike = || (1..sources.len()).all(|nth| source_cost(nth) == source_cost(0));
        if !(self.can_undo_moves()
            && (level.costs().is_none() || rules.moves != Moves::Octile && are_alike()))
        {
            return None;
        }
        let (moves, charges) = (rules.moves_in(level), Charges::new(level, rules));
        let (mut spot, mut stops, mut cost) = (start, Vec::new(), Cost::ZERO);
        while sources.binary_search(&level.stacked_pos(spot)?).is_err() {
            let (place, distance) = (level.index(spot)?, map.get(spot)?);
            let (step, next) = moves.iter().find_map(|&step| {
                let next = board::step(level, rules, spot, step)?;
                // A move that leads no nearer could lead in a circle.
                let before = map.get(next).filter(|&before| before < distance)?;
                (before + charges.of(place, step) == distance).then_some((step, next))
            })?;
            stops.push((step, next));
            (spot, cost) = (next, cost + charges.of(level.index(next)?, step));
        }
        Some(Trail::of_stops(start, stops, Vec::new(), cost))
    }

    fn can_undo_moves(&self) -> bool {
        choice::can_undo_moves((&self.level, &self.rules))
    }
}

/// Sets the bits one move at a time, so that the loop runs on vectors. `costs_from` gives the cost of each place
/// from one on.
fn mark_nearer<Each: Iterator<Item = u8>>(
    board: &Board,
    (distances, exits): (&[u32], &[u32]),
    costs_from: impl Fn(usize) -> Each,
    nearer: &mut [u16],
) {
    for (nth, &offset) in board.offsets.iter().enumerate() {
        let [own, next] = [-offset, offset].map(|first| (first.max(0) as usize).min(distances.len()));
        let places =
            distances[own..].iter().zip(&distances[next..]).zip(&exits[own..]).zip(&mut nearer[own..]);
        for ((((&here, &before), &exits), bits), cost) in places.zip(costs_from(own)) {
            let is_nearer = (here < u32::MAX) & (before <= here) & (here.wrapping_sub(before) == cost.into());
            *bits |= ((exits >> nth) as u16 & u16::from(is_nearer)) << nth;
        }
    }
}
