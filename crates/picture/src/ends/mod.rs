//! The last stage: a picture's ends. Those that the caller gives come first, then coloured marks, openings in
//! the outer wall, and last the corners.

pub(crate) mod beside;

use mazekit_error::{Message, Setting};
use mazekit_grid::Pos;

use crate::bitmap::Bitmap;
use crate::candidate::{Candidate, MarkedPlace, Opening, OuterSide};
use crate::ink::marks::Hue;
use crate::{End, Error, Options, Unit};

/// One end's places, and where they came from.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub(crate) places: Vec<Pos>,
    origin: EndOrigin,
    /// Where each place was given or found.
    drawn_at: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
enum EndOrigin {
    Given,
    Mark(Hue),
    Opening(OuterSide),
    AnyOpening,
    Centre,
    Corner,
}

impl Choice {
    fn new(places: Vec<Pos>, origin: EndOrigin) -> Self {
        Self { drawn_at: places.clone(), places, origin }
    }

    fn one(place: Pos, origin: EndOrigin) -> Self {
        Self::new(vec![place], origin)
    }

    fn of_marks(marks: &[MarkedPlace]) -> Self {
        Self {
            places: marks.iter().map(|mark| mark.place).collect(),
            origin: EndOrigin::Mark(marks[0].hue),
            drawn_at: marks.iter().map(|mark| mark.moved_from.unwrap_or(mark.place)).collect(),
        }
    }

    /// The farthest that a place lies from where it was given or found, rounded.
    fn moved(&self) -> usize {
        let distance = |(from, to): (&Pos, &Pos)| {
            (from.row.abs_diff(to.row) as f32).hypot(from.col.abs_diff(to.col) as f32)
        };
        self.drawn_at.iter().zip(&self.places).map(distance).fold(0.0, f32::max).round() as usize
    }
}

#[derive(Clone, Debug)]
pub(crate) struct ChosenEnds {
    pub(crate) start: Choice,
    pub(crate) goal: Choice,
}

pub(crate) fn choose(candidate: &Candidate, options: &Options) -> Result<ChosenEnds, Error> {
    let given = [&options.starts, &options.goals];
    let [marked_start, marked_goal] = marked(candidate);
    let positions = |ends: &[End]| {
        let places = ends.iter().filter_map(|end| if let End::At(pos) = end { Some(*pos) } else { None });
        (!ends.is_empty()).then(|| Choice::new(places.collect(), EndOrigin::Given))
    };
    let mut ends = [positions(given[0]), positions(given[1])];
    // If one end is given, a lone mark is the other end. If the given end stands on one of two marks, the
    // remaining mark is the other end.
    let marked = match (&ends, marked_start, marked_goal) {
        ([Some(_), None], lone, None) => [None, lone],
        ([Some(start), None], other, Some(goal)) if start.places == goal.places => [None, other],
        ([None, Some(goal)], Some(start), other) if start.places == goal.places => [other, None],
        (_, start, goal) => [start, goal],
    };
    for (this, mark) in marked.into_iter().enumerate() {
        let is_free = |mark: &Choice| {
            ends[1 - this]
                .as_ref()
                .is_none_or(|other| other.origin != EndOrigin::Given || other.places != mark.places)
        };
        ends[this] = ends[this].clone().or(mark.filter(is_free));
    }
    for this in 0..2 {
        if ends[this].is_none() {
            let other = ends[1 - this].as_ref().map_or(&[][..], |other| &other.places);
            let is_alone = ends[1 - this].is_some() && !given[1 - this].contains(&End::Opening);
            let taken_side = ends[1 - this].as_ref().map(|other| other.origin);
            let end =
                opening(candidate, other, taken_side, is_alone).or_else(|| fallback(candidate, this, other));
            ends[this] = Some(end.ok_or(Error::NoEnds)?);
        }
    }
    let [Some(mut start), Some(mut goal)] = ends else { return Err(Error::NoEnds) };
    if given[0].contains(&End::Opening) {
        any_opening(candidate, &mut start, &goal.places)?;
    }
    if given[1].contains(&End::Opening) {
        any_opening(candidate, &mut goal, &start.places)?;
    }
    Ok(ChosenEnds { start, goal })
}

/// Whether every passage that ink lies across is at an end, where the ink is a dot or a word. No route
/// through the reading then crosses a line of the picture.
pub(crate) fn explain_ink(candidate: &Candidate, options: &Options) -> bool {
    candidate.barred.is_empty()
        || choose(candidate, options).is_ok_and(|ends| {
            let is_end = |&point: &(f32, f32)| {
                ends.places().any(|end| candidate.placement.place_at(point) == Some(end))
            };
            candidate.barred.iter().all(|passage| passage.iter().any(is_end))
        })
}

/// The ends that the marks give. The first colour in the order of [`Hue`] is the start, and the second
/// is the goal. Two marks of a single colour are the start and the goal.
fn marked(candidate: &Candidate) -> [Option<Choice>; 2] {
    let mut colours = candidate.marks.chunk_by(|a, b| a.hue == b.hue).map(Choice::of_marks);
    let has_way_through = candidate.traits.is_walled && candidate.openings.len() == 2;
    let is_at_opening = |mark: &Choice| {
        mark.places.iter().all(|&end| candidate.openings.iter().any(|opening| is_at(candidate, opening, end)))
    };
    match [colours.next(), colours.next()] {
        // Beside a pair of openings, a stray patch of colour is an ornament.
        [Some(first), second]
            if has_way_through
                && !is_at_opening(&first)
                && (second.is_none() || first.origin > EndOrigin::Mark(Hue::Red)) =>
        {
            [None, None]
        }
        [Some(_), None] => match candidate.marks[..] {
            [lone] => [Some(Choice::of_marks(&[lone])), None],
            [first, second] => [first, second].map(|mark| Some(Choice::of_marks(&[mark]))),
            _ => [None, None],
        },
        pair => pair,
    }
}

/// The first opening that the other end has not taken, if the openings are just enough.
fn opening(candidate: &Candidate, other: &[Pos], origin: Option<EndOrigin>, is_last: bool) -> Option<Choice> {
    let is_taken = |opening: &Opening| match origin {
        Some(EndOrigin::Opening(side)) => opening.side == side && other == [opening.middle()],
        _ => other.iter().any(|&end| is_at(candidate, opening, end)),
    };
    let free: Vec<_> = candidate.openings.iter().filter(|opening| !is_taken(opening)).collect();
    let is_enough = match free.len() {
        1 => is_last || origin.is_some() || candidate.unit == Unit::Pixels,
        2 => !is_last,
        _ => false,
    };
    (is_enough && candidate.traits.is_walled)
        .then(|| Choice::one(free[0].middle(), EndOrigin::Opening(free[0].side)))
}

/// Whether an end is at an opening, or near enough to stand for it.
fn is_at(candidate: &Candidate, opening: &Opening, end: Pos) -> bool {
    let reach = match candidate.unit {
        Unit::Cells => 0,
        Unit::Tiles => 1,
        Unit::Pixels => 3 * candidate.corridor as usize,
    };
    opening.places.iter().any(|place| place.row.abs_diff(end.row) + place.col.abs_diff(end.col) <= reach)
}

/// The end to take when there is no mark or opening for it. On a grid it is the first or the last
/// place. With no grid it is the middle of the maze, if the other end is the only way in.
fn fallback(candidate: &Candidate, end: usize, other: &[Pos]) -> Option<Choice> {
    if candidate.unit == Unit::Pixels {
        let has_one_way_in = candidate.traits.is_walled
            && matches!(&candidate.openings[..], [only] if other.iter().any(|&end| is_at(candidate, only, end)));
        return has_one_way_in
            .then(|| candidate.central_floor())
            .flatten()
            .map(|pos| Choice::one(pos, EndOrigin::Centre));
    }
    let layout = candidate.grid.layout();
    // Inside an outer wall or an outline, the corners themselves are never floor.
    let mut places =
        layout.positions().filter(|&pos| candidate.grid.is_floor(pos) || !candidate.traits.is_walled);
    let first = places.next()?;
    let corners = [first, places.last().unwrap_or(first)];
    let corner = if other == [corners[end]] { corners[1 - end] } else { corners[end] };
    Some(Choice::one(corner, EndOrigin::Corner))
}

/// Adds to an end every opening that the other end has not taken.
fn any_opening(candidate: &Candidate, end: &mut Choice, other: &[Pos]) -> Result<(), Error> {
    let is_taken = |opening: &&Opening| {
        candidate.traits.is_walled && other.iter().any(|&end| is_at(candidate, opening, end))
    };
    let free = candidate.openings.iter().filter(|opening| !is_taken(opening));
    end.places.extend(free.flat_map(|opening| &opening.places).filter(|place| !other.contains(place)));
    end.origin = EndOrigin::AnyOpening;
    if end.places.is_empty() { Err(Error::NoOpening) } else { Ok(()) }
}

impl ChosenEnds {
    pub(crate) fn places(&self) -> impl Iterator<Item = Pos> {
        self.start.places.iter().chain(&self.goal.places).copied()
    }

    /// Whether floor tiles lead from a start to a goal.
    pub(crate) fn are_joined(&self, candidate: &Candidate) -> bool {
        candidate.grid.as_tiles().is_some_and(|tiles| {
            let reached =
                Bitmap::floor_of(tiles).pieces_at(self.start.places.iter().map(|pos| (pos.col, pos.row)));
            self.goal.places.iter().any(|pos| reached.get(pos.col, pos.row))
        })
    }

    /// What was guessed, each part after a comma, to follow the maze's size in the summary.
    pub(crate) fn describe(&self) -> Message {
        let (mut text, mut joint) = (String::new(), ", ");
        for (end, through, towards) in [(&self.start, "in", "from"), (&self.goal, "out", "to")] {
            let at = end.places[0];
            text += &match (end.origin, end.places.len()) {
                (EndOrigin::Given | EndOrigin::AnyOpening, _) => continue,
                (EndOrigin::Opening(side), _) => {
                    text +=
                        &format!(", {through} at the {}", ["top", "bottom", "left", "right"][side as usize]);
                    continue;
                }
                (EndOrigin::Mark(hue), 1) => format!("{joint}{towards} the {} mark at {at}", hue.name()),
                (EndOrigin::Mark(hue), count) => {
                    format!("{joint}{towards} any of {count} {} marks", hue.name())
                }
                (EndOrigin::Centre, _) => format!("{joint}{towards} the centre at {at}"),
                (EndOrigin::Corner, _) => format!("{joint}{towards} the corner {at}"),
            };
            joint = " ";
        }
        for (end, name) in [(&self.start, "start"), (&self.goal, "goal")] {
            text += &match (end.moved(), &end.places[..]) {
                (0, _) => continue,
                (1, [place]) => format!(", the {name} moved 1 pixel to the floor at {place}"),
                (far, [place]) => format!(", the {name} moved {far} pixels to the floor at {place}"),
                (far, _) => format!(", the {name}s moved up to {far} pixels to the floor"),
            };
        }
        match [self.start.origin, self.goal.origin].contains(&EndOrigin::Corner) {
            true => {
                Message::from(text + ", for want of marks or a pair of openings; ")
                    + Setting::new("start")
                    + " and "
                    + Setting::new("goal")
                    + " choose"
            }
            false => text.into(),
        }
    }
}
