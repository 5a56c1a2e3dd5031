//! The answers to puzzles, in each style.

use std::io::{self, Write};

use mazekit_formats::Unit;
use mazekit_level::{Cost, Spot, Trail};
use mazekit_solver::{DistanceMap, DistanceSlice, NoRoute, Puzzle};

use crate::answer::settings::{Activity, AnswerSettings, Style};

/// Asks a puzzle what a style needs, and writes the answer. It keeps its memory from one to the next.
pub(super) struct PuzzleWriter<'a> {
    style: Style,
    watch: &'a (dyn Fn(Activity) + Sync),
    map: DistanceMap,
    /// A row of the distances.
    line: Vec<u8>,
}

/// How one puzzle's numbers are written.
#[derive(Clone, Copy)]
pub(super) struct Notation {
    unit: Unit,
    is_layered: bool,
    decimals: usize,
}

impl Notation {
    pub(super) fn of(puzzle: &Puzzle, unit: Unit) -> Self {
        Self { unit, is_layered: puzzle.level().is_layered(), decimals: cost_decimals(puzzle) }
    }

    /// Writes a spot between two brackets. `write!` would take longer than finding the route did.
    fn write_spot(
        self,
        Spot { layer, row, col }: Spot,
        [open, close]: [u8; 2],
        out: &mut impl Write,
    ) -> io::Result<()> {
        let mut before = open;
        for &number in &[layer, row, col][usize::from(!self.is_layered)..] {
            out.write_all(&[std::mem::replace(&mut before, b',')])?;
            out.write_all(itoa::Buffer::new().format(number).as_bytes())?;
        }
        out.write_all(&[close])
    }

    fn write_spots(
        self,
        trail: &Trail,
        brackets: [u8; 2],
        separator: &[u8],
        out: &mut impl Write,
    ) -> io::Result<()> {
        trail.spots().enumerate().try_for_each(|(nth, spot)| {
            out.write_all(if nth > 0 { separator } else { b"" })?;
            self.write_spot(spot, brackets, out)
        })
    }
}

/// The decimals with which every cost of a puzzle is written.
pub(crate) fn cost_decimals(puzzle: &Puzzle) -> usize {
    if puzzle.rules().cost_whole_numbers(puzzle.level()) { 0 } else { 8 }
}

impl<'a> PuzzleWriter<'a> {
    pub(super) fn new(settings: &AnswerSettings<'a>) -> Self {
        Self { style: settings.style, watch: settings.watch, map: DistanceMap::default(), line: Vec::new() }
    }

    /// Answers a puzzle for its own ends, and returns whether it counts as answered.
    pub(super) fn answer(
        &mut self,
        puzzle: &mut Puzzle,
        unit: Unit,
        out: &mut impl Write,
    ) -> io::Result<bool> {
        (self.watch)(Activity::Solving { places: puzzle.level().index_count() });
        let (notation, starts) = (Notation::of(puzzle, unit), Vec::from_iter(puzzle.level().starts()));
        if self.style == Style::Distances {
            puzzle.distances(&starts, None, &mut self.map);
            (self.watch)(Activity::Writing);
            return self.write_distances(puzzle, notation, out).map(|()| true);
        }
        let (trail, goal) = (puzzle.solve(), puzzle.level().goals().next());
        self.write_trail(trail, (starts[0], goal), notation, out)
    }

    /// Answers one query, and returns whether it has a route. `reason` may put right why it has none.
    pub(super) fn answer_query(
        &mut self,
        puzzle: &mut Puzzle,
        [start, goal]: [Spot; 2],
        notation: Notation,
        reason: impl Fn(NoRoute) -> NoRoute,
        out: &mut impl Write,
    ) -> io::Result<bool> {
        (self.watch)(Activity::Solving { places: 0 });
        // An index gives a cost far faster than a route.
        let trail = match self.style {
            Style::Cost => puzzle.cost(start, goal).map(|cost| Trail::of_steps(start, Vec::new(), cost)),
            _ => puzzle.route(start, goal),
        };
        self.write_trail(trail.map_err(reason), (start, Some(goal)), notation, out)
    }

    /// The `ends` are shown only if there is no route, since a route has its own.
    fn write_trail(
        &self,
        trail: Result<Trail, NoRoute>,
        ends: (Spot, Option<Spot>),
        notation: Notation,
        out: &mut impl Write,
    ) -> io::Result<bool> {
        (self.watch)(Activity::Writing);
        match (self.style, &trail) {
            (Style::Json, _) => write_json(&trail, ends, notation, out)?,
            (_, Err(reason)) => write!(out, "{reason}")?,
            (Style::Path, Ok(trail)) => notation.write_spots(trail, *b"()", b"\n", out)?,
            (Style::Moves, Ok(trail)) => write!(out, "{trail}")?,
            (Style::Steps, Ok(trail)) => write!(out, "{}", trail.steps())?,
            (Style::Cost | Style::Distances, Ok(trail)) => {
                write!(out, "{:.*}", notation.decimals, trail.cost())?
            }
        }
        out.write_all(b"\n").map(|()| trail.is_ok())
    }

    fn write_distances(
        &mut self,
        puzzle: &Puzzle,
        notation: Notation,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let (level, line, decimals) = (puzzle.level(), &mut self.line, notation.decimals);
        let (layout, layer_rows) = (level.stacked().layout(), level.rows());
        for row in 0..layout.rows() {
            line.clear();
            line.extend((row > 0 && row.is_multiple_of(layer_rows)).then_some(b'\n'));
            for place in (row * layout.cols()..).take(layout.row_len(row)) {
                match self.map.as_slice() {
                    DistanceSlice::Whole(all) if all[place] < u32::MAX => {
                        line.extend_from_slice(itoa::Buffer::new().format(all[place]).as_bytes());
                        line.extend_from_slice(if decimals > 0 { &b".00000000"[..=decimals] } else { b"" });
                    }
                    DistanceSlice::Exact(all) if all[place] < Cost::MAX => {
                        write!(line, "{:.decimals$}", all[place])?
                    }
                    _ => line.extend_from_slice(b"-1"),
                }
                line.push(b' ');
            }
            line.pop();
            line.push(b'\n');
            out.write_all(line)?;
        }
        Ok(())
    }
}

/// The keys of a maze's answer, and `cost`. Every string in it is one of ours and needs no escaping.
fn write_json(
    trail: &Result<Trail, NoRoute>,
    ends: (Spot, Option<Spot>),
    notation: Notation,
    out: &mut impl Write,
) -> io::Result<()> {
    let (start, goal) = trail.as_ref().map_or(ends, |trail| (trail.start(), Some(trail.goal())));
    write!(out, r#"{{"unit":"{}","start":"#, notation.unit)?;
    notation.write_spot(start, *b"[]", out)?;
    write!(out, r#","goal":"#)?;
    match goal {
        Some(goal) => notation.write_spot(goal, *b"[]", out)?,
        None => write!(out, "null")?,
    }
    match trail {
        Ok(trail) => {
            let (steps, cost, decimals) = (trail.steps(), trail.cost(), notation.decimals);
            write!(out, r#","steps":{steps},"cost":{cost:.decimals$},"moves":"{trail}","path":["#)?;
            notation.write_spots(trail, *b"[]", b",", out)?;
            write!(out, "]}}")
        }
        Err(reason) => write!(out, r#","steps":null,"cost":null,"reason":"{reason}"}}"#),
    }
}
