//! Choosing the ends: those given, then marks, then openings, then corners.

use std::fmt;

use mazekit_grid::Pos;

use crate::found::{Found, Opening, Side};
use crate::marks::Hue;
use crate::{End, Error, Options, Unit};

/// One end's places, and where they came from.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub(crate) places: Vec<Pos>,
    source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
enum Source {
    Given,
    Mark(Hue),
    Opening(Side),
    AnyOpening,
    Centre,
    Corner,
}

impl Choice {
    fn one(place: Pos, source: Source) -> Self {
        Self { places: vec![place], source }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Ends {
    pub(crate) start: Choice,
    pub(crate) goal: Choice,
}

pub(crate) fn choose(found: &Found, options: &Options) -> Result<Ends, Error> {
    let given = [&options.starts, &options.goals];
    let [marked_start, marked_goal] = marked(found);
    let positions = |ends: &[End]| {
        let places = ends.iter().filter_map(|end| if let End::At(pos) = end { Some(*pos) } else { None });
        (!ends.is_empty()).then(|| Choice { places: places.collect(), source: Source::Given })
    };
    let mut ends = [positions(given[0]), positions(given[1])];
    // A lone mark is whichever end was not given, and so is a mark that the given end stands on.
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
                .is_none_or(|other| other.source != Source::Given || other.places != mark.places)
        };
        ends[this] = ends[this].clone().or(mark.filter(is_free));
    }
    for this in 0..2 {
        if ends[this].is_none() {
            let other = ends[1 - this].as_ref().map_or(&[][..], |other| &other.places);
            let is_alone = ends[1 - this].is_some() && !given[1 - this].contains(&End::Opening);
            let taken_side = ends[1 - this].as_ref().map(|other| other.source);
            let end = opening(found, other, taken_side, is_alone).or_else(|| fallback(found, this, other));
            ends[this] = Some(end.ok_or(Error::NoEnds)?);
        }
    }
    let [Some(mut start), Some(mut goal)] = ends else { return Err(Error::NoEnds) };
    if given[0].contains(&End::Opening) {
        any_opening(found, &mut start, &goal.places)?;
    }
    if given[1].contains(&End::Opening) {
        any_opening(found, &mut goal, &start.places)?;
    }
    Ok(Ends { start, goal })
}

/// The first colour starts and the second ends. Two marks of a lone colour are one of each.
fn marked(found: &Found) -> [Option<Choice>; 2] {
    let mut colours = found.marks.chunk_by(|a, b| a.0 == b.0).map(|marks| Choice {
        places: marks.iter().map(|mark| mark.1).collect(),
        source: Source::Mark(marks[0].0),
    });
    let has_way_through = found.traits.is_walled && found.openings.len() == 2;
    let is_at_opening = |mark: &Choice| {
        mark.places.iter().all(|&end| found.openings.iter().any(|opening| is_at(found, opening, end)))
    };
    match [colours.next(), colours.next()] {
        // Beside a pair of openings, a stray patch of colour is an ornament.
        [Some(first), second]
            if has_way_through
                && !is_at_opening(&first)
                && (second.is_none() || first.source > Source::Mark(Hue::Red)) =>
        {
            [None, None]
        }
        [Some(Choice { places, source }), None] => match places[..] {
            [lone] => [Some(Choice::one(lone, source)), None],
            [first, second] => [first, second].map(|place| Some(Choice::one(place, source))),
            _ => [None, None],
        },
        pair => pair,
    }
}

/// The first opening that the other end has not taken, if the openings are just enough.
fn opening(found: &Found, other: &[Pos], source: Option<Source>, is_last: bool) -> Option<Choice> {
    let is_taken = |opening: &Opening| match source {
        Some(Source::Opening(side)) => opening.side == side && other == [opening.middle()],
        _ => other.iter().any(|&end| is_at(found, opening, end)),
    };
    let free: Vec<_> = found.openings.iter().filter(|opening| !is_taken(opening)).collect();
    let is_enough = match free.len() {
        1 => is_last || source.is_some() || found.unit == Unit::Pixels,
        2 => !is_last,
        _ => false,
    };
    (is_enough && found.traits.is_walled)
        .then(|| Choice::one(free[0].middle(), Source::Opening(free[0].side)))
}

fn is_at(found: &Found, opening: &Opening, end: Pos) -> bool {
    let reach = match found.unit {
        Unit::Cells => 0,
        Unit::Tiles => 1,
        Unit::Pixels => 3 * found.corridor as usize,
    };
    opening.places.iter().any(|place| place.row.abs_diff(end.row) + place.col.abs_diff(end.col) <= reach)
}

/// A grid runs from its first place to its last, and a maze with one way in to its middle.
fn fallback(found: &Found, end: usize, other: &[Pos]) -> Option<Choice> {
    if found.unit == Unit::Pixels {
        let has_one_way_in = found.traits.is_walled
            && matches!(&found.openings[..], [only] if other.iter().any(|&end| is_at(found, only, end)));
        return has_one_way_in.then(|| found.heart()).flatten().map(|pos| Choice::one(pos, Source::Centre));
    }
    let layout = found.grid.layout();
    // Inside an outer wall or an outline, the corners themselves are never floor.
    let mut places = layout.positions().filter(|&pos| found.grid.is_floor(pos) || !found.traits.is_walled);
    let first = places.next()?;
    let corners = [first, places.last().unwrap_or(first)];
    let corner = if other == [corners[end]] { corners[1 - end] } else { corners[end] };
    Some(Choice::one(corner, Source::Corner))
}

fn any_opening(found: &Found, end: &mut Choice, other: &[Pos]) -> Result<(), Error> {
    let is_taken =
        |opening: &&Opening| found.traits.is_walled && other.iter().any(|&end| is_at(found, opening, end));
    let free = found.openings.iter().filter(|opening| !is_taken(opening));
    end.places.extend(free.flat_map(|opening| &opening.places).filter(|place| !other.contains(place)));
    end.source = Source::AnyOpening;
    if end.places.is_empty() { Err(Error::NoOpening) } else { Ok(()) }
}

/// Prints what was guessed, each part after a comma.
impl fmt::Display for Ends {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut joint = ", ";
        for (end, through, towards) in [(&self.start, "in", "from"), (&self.goal, "out", "to")] {
            let at = end.places[0];
            match (end.source, end.places.len()) {
                (Source::Given | Source::AnyOpening, _) => continue,
                (Source::Opening(side), _) => {
                    write!(f, ", {through} at the {}", ["top", "bottom", "left", "right"][side as usize])?;
                    continue;
                }
                (Source::Mark(hue), 1) => write!(f, "{joint}{towards} the {} mark at {at}", hue.name())?,
                (Source::Mark(hue), count) => {
                    write!(f, "{joint}{towards} any of {count} {} marks", hue.name())?
                }
                (Source::Centre, _) => write!(f, "{joint}{towards} the centre at {at}")?,
                (Source::Corner, _) => write!(f, "{joint}{towards} the corner {at}")?,
            }
            joint = " ";
        }
        match [self.start.source, self.goal.source].contains(&Source::Corner) {
            true => f.write_str(", for want of marks or a pair of openings; --start and --goal choose"),
            false => Ok(()),
        }
    }
}
