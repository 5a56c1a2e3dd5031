//! Parses one answer by the template that would have written it.

use mazekit_grid::Pos;
use mazekit_level::Level;

use super::cursor::Cursor;
use crate::lines::quoted;
use crate::problem::{AnswerField, OutputRules, TemplatePart};

/// A row and a column from 0, which a wrong answer may put anywhere.
pub(super) type ClaimedPos = (i64, i64);

pub(super) fn point(pos: Pos) -> ClaimedPos {
    (pos.row as i64, pos.col as i64)
}

pub(super) fn are_neighbours(this: ClaimedPos, that: ClaimedPos) -> bool {
    this.0.abs_diff(that.0).saturating_add(this.1.abs_diff(that.1)) == 1
}

/// What an answer says of a route, in the fields that its problem has.
#[derive(Default)]
pub(super) struct Claim<'t> {
    /// Each field that is one number, with what it says.
    pub(super) numbers: Vec<(AnswerField, i64)>,
    pub(super) table: Option<Vec<i64>>,
    pub(super) moves: Option<&'t [u8]>,
    pub(super) path: Option<Vec<ClaimedPos>>,
}

/// What the reading of one answer needs to know of its case.
#[derive(Clone, Copy)]
pub(super) struct CaseBounds<'l> {
    pub(super) index: usize,
    pub(super) level: &'l Level,
    /// With this case's goals, it shows where one path ends and the next begins, since the text may have nothing
    /// between the two.
    pub(super) next_start: Option<Pos>,
}

impl CaseBounds<'_> {
    pub(super) fn is_goal(self, claimed: ClaimedPos) -> bool {
        to_pos(claimed).is_some_and(|pos| self.level.stacked().goals().binary_search(&pos).is_ok())
    }
}

pub(super) fn to_pos((row, col): ClaimedPos) -> Option<Pos> {
    Some(Pos::new(row.try_into().ok()?, col.try_into().ok()?))
}

/// Where an output leaves the template, and what should stand there.
pub(super) struct Mismatch<'t> {
    at: Cursor<'t>,
    expected: String,
}

/// Passes the problem's words for "no route", if they stand here.
pub(super) fn read_no_route<'t>(output: &OutputRules, case: usize, cursor: Cursor<'t>) -> Option<Cursor<'t>> {
    let words = output.no_route.as_ref()?.for_case(case);
    let after = cursor.text(&words)?;
    if words.ends_with('\n') { Some(after) } else { after.line_end() }
}

pub(super) fn read<'t>(
    output: &OutputRules,
    ends: CaseBounds,
    mut cursor: Cursor<'t>,
) -> Result<(Claim<'t>, Cursor<'t>), Mismatch<'t>> {
    let (mut claim, pieces) = (Claim::default(), &output.answer.0);
    let closing = (!output.answer.ends_line()).then_some("\n");
    let mut after_moves = false;
    for piece in pieces {
        match piece {
            TemplatePart::Text(text) => cursor = read_text(text, cursor, after_moves)?,
            TemplatePart::Field(AnswerField::Distances) => {
                cursor = keep(&mut claim.table, read_table(ends.level, cursor)?)
            }
            TemplatePart::Field(AnswerField::Moves) => {
                cursor = keep(&mut claim.moves, cursor.run(|byte| b"UDLR".contains(&byte)));
            }
            TemplatePart::Field(AnswerField::Path) => {
                cursor = keep(&mut claim.path, read_path(output, ends, cursor)?)
            }
            &TemplatePart::Field(field) => {
                let (number, after) = read_number(field, cursor)?;
                claim.numbers.push((field, number));
                cursor = after;
            }
        }
        after_moves = *piece == TemplatePart::Field(AnswerField::Moves);
    }
    cursor = closing.map_or(Ok(cursor), |newline| read_text(newline, cursor, after_moves))?;
    // A path that stops early at a line we cannot read is a fault of form, not of the route.
    let stops_early =
        claim.path.as_ref().is_some_and(|path| path.last().is_none_or(|&last| !ends.is_goal(last)));
    if stops_early
        && !cursor.is_at_end()
        && !(ends.next_start.is_some() && begins_answer(output, ends.index + 1, cursor))
    {
        return Err(no_position(output, cursor));
    }
    Ok((claim, cursor))
}

fn keep<'t, T>(field: &mut Option<T>, (value, after): (T, Cursor<'t>)) -> Cursor<'t> {
    *field = Some(value);
    after
}

fn read_number(field: AnswerField, at: Cursor) -> Result<(i64, Cursor), Mismatch> {
    let meaning = match field {
        AnswerField::Steps => "the number of steps",
        AnswerField::Tiles => "the number of tiles",
        AnswerField::Cost => "the cost",
        AnswerField::Case => "the case's number",
        _ => "a distance",
    };
    at.number().ok_or_else(|| Mismatch { at, expected: meaning.into() })
}

fn read_table<'t>(level: &Level, mut cursor: Cursor<'t>) -> Result<(Vec<i64>, Cursor<'t>), Mismatch<'t>> {
    let mut table = Vec::new();
    for spot in level.spots() {
        if !table.is_empty() {
            cursor = read_text(if spot.col == 0 { "\n" } else { " " }, cursor, false)?;
        }
        let (distance, after) = read_number(AnswerField::Distances, cursor)?;
        table.push(distance);
        cursor = after;
    }
    Ok((table, cursor))
}

fn read_text<'t>(text: &str, cursor: Cursor<'t>, after_moves: bool) -> Result<Cursor<'t>, Mismatch<'t>> {
    let lines = text.split_inclusive('\n').enumerate();
    lines.into_iter().try_fold(cursor, |at, (nth, line)| {
        at.text(line).ok_or_else(|| {
            let wanted = if line.trim().is_empty() && line.ends_with('\n') {
                "the end of the line".into()
            } else {
                quoted(line.as_bytes())
            };
            let moves = if after_moves && nth == 0 { "a move (U, D, L or R) or " } else { "" };
            Mismatch { at, expected: format!("{moves}{wanted}") }
        })
    })
}

fn begins_answer(output: &OutputRules, case: usize, cursor: Cursor) -> bool {
    read_no_route(output, case, cursor).is_some()
        || match &output.answer.0[0] {
            TemplatePart::Text(text) => cursor.text(text).is_some(),
            TemplatePart::Field(AnswerField::Path) => read_position(output, cursor).is_some(),
            TemplatePart::Field(AnswerField::Moves) => true,
            TemplatePart::Field(_) => cursor.number().is_some(),
        }
}

fn read_path<'t>(
    output: &OutputRules,
    ends: CaseBounds,
    cursor: Cursor<'t>,
) -> Result<(Vec<ClaimedPos>, Cursor<'t>), Mismatch<'t>> {
    let (mut last, mut cursor) = read_position(output, cursor).ok_or_else(|| no_position(output, cursor))?;
    let mut path = vec![last];
    while let Some((next, after)) = cursor.text(&output.separator).and_then(|at| read_position(output, at)) {
        let (is_at_goal, is_step) = (ends.is_goal(last), are_neighbours(last, next));
        // A position begins the next answer if two of these three hold: it is the next case's start, the path
        // is at its goal, and it is not one step on from the last position.
        let is_next_answer = ends.next_start.is_some_and(|start| match next == point(start) {
            true => is_at_goal || !is_step,
            false => is_at_goal && !is_step,
        });
        if is_next_answer {
            break;
        }
        path.push(next);
        (last, cursor) = (next, after);
    }
    Ok((path, cursor))
}

fn read_position<'t>(output: &OutputRules, cursor: Cursor<'t>) -> Option<(ClaimedPos, Cursor<'t>)> {
    let ([before, between, after], origin) = (output.position.texts(), output.origin as i64);
    let (row, cursor) = cursor.text(before)?.number()?;
    let (col, cursor) = cursor.text(between)?.number()?;
    Some(((row.checked_sub(origin)?, col.checked_sub(origin)?), cursor.text(after)?))
}

fn no_position<'t>(output: &OutputRules, at: Cursor<'t>) -> Mismatch<'t> {
    let [before, between, after] = output.position.texts();
    let example = format!("{before}{0}{between}{0}{after}", output.origin);
    Mismatch { at, expected: format!("a position such as {}", quoted(example.as_bytes())) }
}

impl Mismatch<'_> {
    /// `start` is where the answer began, and so where the words for "no route" could have stood.
    pub(super) fn describe(&self, output: &OutputRules, case: usize, start: Cursor) -> String {
        let no_route = output.no_route.as_ref().filter(|_| self.at.at == start.at);
        let or = no_route
            .map_or_else(String::new, |words| format!(" or {}", quoted(words.for_case(case).as_bytes())));
        let (line, column, _) = self.at.line();
        let found = match () {
            () if self.at.is_at_end() => return format!("it ends before {}", self.expected),
            () if !self.at.rest().trim_ascii_start().is_empty()
                && self.at.line_end().is_none_or(|end| end.at == self.at.at) =>
            {
                quoted(self.at.rest())
            }
            () if column == 1 => "an empty line".into(),
            () => "the end of the line".into(),
        };
        let column = if column > 1 { format!(", column {column}") } else { String::new() };
        format!("line {line}{column}: expected {}{or}, found {found}", self.expected)
    }
}
