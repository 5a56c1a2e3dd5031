//! The problem file, and the mistakes one can make in it. Version 2 only adds to version 1.

mod input;
mod output;
mod rules;
mod version;

use std::time::Duration;

use mazekit_error::ErrorKind;
use mazekit_formats::ReadError;
use mazekit_grid::Layout;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use toml::Spanned;

use super::{AllowedRange, AnswerField, EndsRule, Limits, Problem, Promises, Routes, SizeLine, Target};
use crate::error::kind_of;
use crate::lines::fault;
use input::InputTable;
use output::OutputTable;
use rules::RulesTable;

/// What is wrong with a problem file, and at which byte.
struct Mistake {
    kind: ErrorKind,
    offset: usize,
    cause: String,
}

fn malformed(offset: usize, cause: impl ToString) -> Mistake {
    Mistake { kind: ErrorKind::Malformed, offset, cause: cause.to_string() }
}

#[derive(Deserialize)]
struct Versioned {
    version: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    #[serde(default)]
    title: String,
    one_case_problem: Option<String>,
    #[serde(default)]
    samples: Vec<Spanned<String>>,
    input: InputTable,
    #[serde(default = "absent")]
    rules: Spanned<RulesTable>,
    #[serde(default = "absent")]
    limits: Spanned<Limits>,
    #[serde(default = "absent")]
    promises: Spanned<Promises>,
    output: Spanned<OutputTable>,
}

/// A table that is left out. A mistake in it is shown at the top of the file.
fn absent<T: Default>() -> Spanned<T> {
    Spanned::new(0..0, T::default())
}

pub(super) fn parse(text: &str, name: &str) -> Result<Problem, ReadError> {
    problem(text, name)
        .map_err(|Mistake { kind, offset, cause }| fault(kind, text.as_bytes(), name, offset, cause))
}

fn problem(text: &str, name: &str) -> Result<Problem, Mistake> {
    // The version comes first, since it explains every other surprise in a later file.
    let version = version::of(text)?;
    let file: File = from_toml(text)?;
    let mut output = file.output.get_ref().checked(version)?;
    let needs_map = output.answer.has_any(&[AnswerField::Farthest, AnswerField::Distances]);
    let input = file.input.checked(needs_map, &file.rules)?;
    let rules = file
        .rules
        .get_ref()
        .moves(output.order)
        .map_err(|cause| malformed(file.rules.span().start, cause))?;
    (output.extra_steps, output.pays_for_start) =
        ((input.target == Target::Outside).into(), file.rules.get_ref().start_costs);
    let mut problem = Problem {
        name: name.into(),
        title: file.title.clone(),
        text: text.into(),
        version,
        one_case_problem: file.one_case_problem.clone(),
        samples: Vec::new(),
        limits: checked_limits(&file.limits, input.size)?,
        promises: *file.promises.get_ref(),
        input,
        rules,
        output,
    };
    check_ends_and_promises(&problem, &file)?;
    output::check_against(&problem, &file.output)?;
    for sample in &file.samples {
        let in_sample = |error| malformed(sample.span().start, format!("this sample is not valid: {error}"));
        problem.add_sample(sample.get_ref().as_bytes(), "sample").map_err(in_sample)?;
    }
    Ok(problem)
}

fn check_ends_and_promises(problem: &Problem, file: &File) -> Result<(), Mistake> {
    let Problem { input, limits, promises, .. } = problem;
    let are_marked = [limits.starts, limits.goals]
        .into_iter()
        .zip(input.ends.marks())
        .all(|(count, mark)| mark.is_some() || count == AllowedRange::ONE);
    ensure(are_marked, &file.limits, "several `starts` or `goals` need a mark")?;
    let is_possible = promises.for_tests().route <= Routes::Exists || problem.is_one_plain_route();
    ensure(
        is_possible,
        &file.promises,
        "only a maze with one start, one goal and no rules can be promised a single route",
    )?;
    let has_gap = !promises.goal_in_wall
        || promises.walled && input.ends != EndsRule::Corners && input.target == Target::Goal;
    ensure(has_gap, &file.promises, "`goal-in-wall` needs `walled`, and a goal that is marked or given")?;
    let can_be_free = input.terrain.weights.is_some_and(|[least, _]| least == 0);
    ensure(!promises.free_ends || can_be_free, &file.promises, "`free-ends` needs costs from 0")?;
    ensure(!promises.walled || input.wall.is_some(), &file.promises, "`walled` needs a `wall`")
}

fn from_toml<T: DeserializeOwned>(text: &str) -> Result<T, Mistake> {
    toml::from_str(text)
        .map_err(|error| malformed(error.span().map_or(0, |span| span.start), error.message()))
}

fn ensure<T>(holds: bool, value: &Spanned<T>, cause: impl ToString) -> Result<(), Mistake> {
    if holds { Ok(()) } else { Err(malformed(value.span().start, cause)) }
}

fn checked_limits(table: &Spanned<Limits>, size: SizeLine) -> Result<Limits, Mistake> {
    let mut limits = *table.get_ref();
    if size == SizeLine::Side {
        limits.rows = limits.rows.overlap(limits.cols);
        limits.cols = limits.rows;
        ensure(limits.rows.least <= limits.rows.most, table, "no square keeps both `rows` and `cols`")?;
    }
    let one_is_allowed = size.has_line() || limits.cases.least == 1;
    ensure(one_is_allowed, table, "an input without size lines holds one case")?;
    if size != SizeLine::Layers {
        ensure(
            limits.layers == AllowedRange::ANY,
            table,
            "`layers` goes with `size = \"layers rows cols\"`",
        )?;
        limits.layers = AllowedRange::ONE;
    }
    let is_time = |seconds| Duration::try_from_secs_f64(seconds).is_ok_and(|time| !time.is_zero());
    ensure(limits.seconds.is_none_or(is_time), table, "`seconds` is a time above 0")?;
    let sides = [limits.layers, limits.rows, limits.cols];
    let least =
        sides.iter().chain([&limits.cases]).try_fold(1, |tiles: usize, span| tiles.checked_mul(span.least));
    ensure(
        limits.tiles == usize::MAX || least.is_some_and(|least| least <= limits.tiles),
        table,
        "even the smallest input has more than `tiles`",
    )?;
    let largest = sides.map(|span| if span.most < usize::MAX { span.most } else { 1 });
    // Under a cap on the tiles, the sides need not be at their longest together.
    let rows = largest[0].saturating_mul(largest[1]);
    Layout::square(rows.min(limits.tiles), (limits.tiles / rows).clamp(1, largest[2]))
        .and_then(|_| {
            Layout::square((limits.tiles / largest[2]).clamp(1, rows), largest[2].min(limits.tiles))
        })
        .map_err(|error| Mistake { kind: kind_of(error), ..malformed(table.span().start, error) })?;
    Ok(limits)
}

fn origin(given: Option<&Spanned<i64>>) -> Result<usize, Mistake> {
    let Some(given) = given else { return Ok(0) };
    ensure(matches!(given.get_ref(), 0 | 1), given, "rows and columns are counted from 0 or from 1")?;
    Ok(usize::from(*given.get_ref() == 1))
}
