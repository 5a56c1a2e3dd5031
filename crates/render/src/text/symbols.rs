//! Puts the marks of a level, its trail and its ends on a screen whose walls are laid out.

use std::ops::RangeInclusive;

use mazekit_grid::{Pos, Route};
use mazekit_level::Item;

use super::TextInput;
use super::screen::{DOT, HALF_SHUT, RouteMark, Screen, ScreenPos, Sign};
use crate::marks::{SHADES, TrailLine, as_route};

/// How much of the screen a style gives each place.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PlaceRoom {
    /// Its middle character and the one after it.
    Pair,
    /// Its middle character.
    Single,
    /// A part of a character, which other places may share.
    Shared,
}

impl<'a> TextInput<'a> {
    /// The positions of the stacked maze that are this layer's.
    fn span(&self) -> RangeInclusive<Pos> {
        self.stacked(Pos::default())..=self.stacked(self.maze.layout().last())
    }

    /// This layer's part of a list that is in the order of its positions.
    fn within<T>(&self, list: &'a [T], pos: impl Fn(&T) -> Pos) -> &'a [T] {
        let (first, last) = self.span().into_inner();
        &list[list.partition_point(|it| pos(it) < first)..list.partition_point(|it| pos(it) <= last)]
    }

    /// A position of the stacked maze as one of this layer.
    fn local(&self, pos: Pos) -> Pos {
        Pos::new(pos.row - self.first_row, pos.col)
    }

    fn lines(&self) -> &'a [TrailLine] {
        self.within(&self.marks.lines, |line| line.stops[0])
    }

    /// The drawing's route, and each line of the trail that only goes through sides.
    pub(super) fn routes(&self) -> Vec<Route> {
        let lines =
            self.lines().iter().filter_map(|line| as_route(self.maze.layout(), &self.places_passed(line)));
        self.route.cloned().into_iter().chain(lines).collect()
    }

    /// A line's stops and the places that its slides pass over, as positions of this layer.
    fn places_passed(&self, line: &TrailLine) -> Vec<Pos> {
        let slides = self.marks.has_long_moves && !self.marks.has_knights_moves;
        let towards = |from: usize, to: usize| from + usize::from(from < to) - usize::from(from > to);
        let mut passed = vec![self.local(line.stops[0])];
        for (mut pos, &to) in line.stops.iter().copied().zip(&line.stops[1..]) {
            while pos != to {
                pos = if slides { Pos::new(towards(pos.row, to.row), towards(pos.col, to.col)) } else { to };
                passed.push(self.local(pos));
            }
        }
        passed
    }

    /// Adds everything that lies on the places. `middle` gives the middle character of each of this layer's.
    pub(super) fn mark(&self, screen: &mut Screen, room: PlaceRoom, middle: impl Fn(Pos) -> ScreenPos) {
        let at = |stacked| middle(self.local(stacked));
        if self.marks.has_shades() {
            self.mark_costs(screen, room, at);
        }
        for pos in self.lines().iter().flat_map(|line| self.places_passed(line)) {
            let character = &mut screen[middle(pos)];
            let glyph = Some(DOT).filter(|_| character.wall.is_none() || room == PlaceRoom::Pair);
            character.route.get_or_insert(RouteMark { glyph, plain: DOT, steps: 0 });
        }
        match room {
            PlaceRoom::Pair => self.mark_moves(screen, at),
            _ => screen.is_shrunk |= self.marks.has_long_moves,
        }
        screen.is_shrunk |= room == PlaceRoom::Shared && !self.marks.crossings.is_empty();
        self.mark_signs(screen, room, at);
        let [starts, goals] = self.ends.map(|ends| self.within(ends, |&end| end).iter().copied().map(at));
        screen.mark_ends(starts, goals);
    }

    /// Shows costs as digits, or as shades if they need more than one or a knight's stops have the digits.
    fn mark_costs(&self, screen: &mut Screen, room: PlaceRoom, at: impl Fn(Pos) -> ScreenPos) {
        if room == PlaceRoom::Shared {
            screen.is_shrunk = true;
            return;
        }
        let marks = self.marks;
        let are_digits = marks.are_costs_digits && !marks.has_knights_moves;
        let width = if room == PlaceRoom::Pair && !are_digits { 2 } else { 1 };
        for pos in self.maze.layout().positions().map(|pos| self.stacked(pos)) {
            let cost = match are_digits {
                true => marks.cost(pos).and_then(|cost| char::from_digit(cost.to_whole()? as u32, 10)),
                false => marks.shade(pos).map(|shade| ['·', '░', '▒'][shade * 3 / SHADES]),
            };
            let (line, middle) = at(pos);
            screen.is_shrunk |= cost.is_some() && screen[(line, middle)].wall.is_some();
            (middle..middle + width).for_each(|column| screen[(line, column)].cost = cost);
        }
    }

    /// Where a line cannot show the way, a knight's stops are numbered and other stops point to the next.
    fn mark_moves(&self, screen: &mut Screen, at: impl Fn(Pos) -> ScreenPos) {
        let mut put = |pos: Pos, glyphs: &str| {
            let (line, middle) = at(pos);
            screen.blank_number((line, middle));
            for (column, glyph) in (middle..).zip(glyphs.chars()) {
                screen[(line, column)].route = Some(RouteMark { glyph: Some(glyph), plain: glyph, steps: 0 });
            }
        };
        let is_diagonal = |pair: &[Pos]| pair[0].row != pair[1].row && pair[0].col != pair[1].col;
        for TrailLine { stops, moves_before } in self.lines() {
            if self.marks.has_knights_moves {
                // A place has room for the last two digits.
                stops.iter().zip(*moves_before..).for_each(|(&pos, nth)| put(pos, &(nth % 100).to_string()));
            } else if self.marks.has_long_moves || stops.windows(2).any(is_diagonal) {
                stops.windows(2).for_each(|pair| put(pair[0], arrow(pair[0], pair[1])));
            }
        }
    }

    /// Marks broken walls, stairs, crossings and items. Where there is room, only an item takes the middle from the
    /// route.
    fn mark_signs(&self, screen: &mut Screen, room: PlaceRoom, at: impl Fn(Pos) -> ScreenPos) {
        let (marks, beside) = (self.marks, usize::from(room == PlaceRoom::Pair));
        let items = self.within(&marks.items, |item| item.0);
        let mut put = |pos: Pos, offset: usize, glyph: char, color| {
            let (line, middle) = at(pos);
            let covered = screen[(line, middle + offset)].sign.replace(Sign { glyph, color });
            screen.is_shrunk |= covered.is_some_and(|sign| sign.glyph != HALF_SHUT);
            screen.blank_number((line, middle));
        };
        for &(pos, _, color) in items.iter().filter(|item| matches!(item.1, Item::Door(_)) && beside > 0) {
            put(pos, beside, HALF_SHUT, Some(color));
        }
        for (&pos, stairs) in marks.stairs.range(self.span()) {
            let glyph = match stairs.leads {
                [true, true] => '±',
                [true, false] => '-',
                _ => '+',
            };
            put(pos, beside, glyph, None);
        }
        // Only the box-drawing style has two columns for a cell, and it draws crossings as walls.
        for &(pos, on_top) in marks.crossings.iter().filter(|_| room != PlaceRoom::Pair) {
            put(pos, 0, Item::Crossing(on_top).symbol(), None);
        }
        // A route that breaks through a floor shows it by its stairs.
        let broken = marks.broken.range(self.span()).filter(|pos| !marks.stairs.contains_key(pos));
        broken.for_each(|&pos| put(pos, beside, '╳', None));
        for &(pos, item, color) in items {
            let is_end = self.ends.iter().any(|ends| ends.binary_search(&pos).is_ok());
            put(pos, if is_end { beside } else { 0 }, printable(item.symbol()), Some(color));
        }
    }
}

fn arrow(from: Pos, to: Pos) -> &'static str {
    let third = |from: usize, to: usize| usize::from(to >= from) + usize::from(to > from);
    [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]][third(from.row, to.row)][third(from.col, to.col)]
}

/// A letter if it is sure to take exactly one column, as those of Latin, Greek and Cyrillic do.
fn printable(letter: char) -> char {
    let is_narrow = matches!(letter, '\u{c0}'..='\u{2af}' | '\u{386}'..='\u{481}') && letter.is_alphabetic();
    if letter.is_ascii_graphic() || is_narrow { letter } else { '?' }
}
