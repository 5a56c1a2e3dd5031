//! Version 1 of the problem file, and the mistakes one can make in it.

use mazekit_error::ErrorKind;
use mazekit_formats::ReadError;
use mazekit_grid::{Layout, Order};
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use toml::Spanned;

use super::template::{AnswerField, Position, Template, TemplatePart, runs_on};
use super::{
    Accept, CaseFraming, EndsRule, InputRules, Limits, OutputRules, Problem, Promises, Routes, SizeLine,
    Spacing,
};
use crate::error::kind_of;
use crate::lines::fault;

const VERSION: i64 = 1;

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
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: IgnoredAny,
    #[serde(default)]
    title: String,
    input: InputTable,
    limits: Option<Spanned<Limits>>,
    #[serde(default)]
    promises: Promises,
    output: Spanned<OutputTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct InputTable {
    #[serde(default)]
    cases: CaseFraming,
    size: Spanned<SizeLine>,
    tiles: Spacing,
    wall: Spanned<String>,
    floor: Spanned<String>,
    ends: Spanned<EndsKind>,
    start: Option<Spanned<String>>,
    goal: Option<Spanned<String>>,
    origin: Option<Spanned<i64>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum EndsKind {
    Corners,
    Marks,
    Header,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct OutputTable {
    answer: Spanned<Template<AnswerField>>,
    no_route: Option<Spanned<String>>,
    #[serde(default)]
    position: Position,
    separator: Option<Spanned<String>>,
    origin: Option<Spanned<i64>>,
    order: Option<Spanned<String>>,
    #[serde(default)]
    accept: Accept,
}

pub(super) fn parse(text: &str, name: &str) -> Result<Problem, ReadError> {
    problem(text, name)
        .map_err(|Mistake { kind, offset, cause }| fault(kind, text.as_bytes(), name, offset, cause))
}

fn problem(text: &str, name: &str) -> Result<Problem, Mistake> {
    // The version comes first, since it explains every other surprise in a later file.
    let Some(version) = from_toml::<Versioned>(text)?.version else {
        return Err(malformed(0, format!("a problem file begins with `version = {VERSION}`")));
    };
    let only_ours = format!("this mazekit reads only problem files of version {VERSION}");
    ensure(*version.get_ref() == VERSION, &version, only_ours)
        .map_err(|mistake| Mistake { kind: ErrorKind::Unsupported, ..mistake })?;
    let file: File = from_toml(text)?;
    let input = file.input.checked()?;
    let limits = file.limits.map_or(Ok(Limits::default()), |limits| checked_limits(&limits, input.size))?;
    let has_answer = file.promises.route != Routes::Maybe || file.output.get_ref().no_route.is_some();
    ensure(has_answer, &file.output, "add `no-route`, or promise a route with `route = \"exists\"`")?;
    let answer_offset = file.output.get_ref().answer.span().start;
    let output = file.output.into_inner().checked()?;
    let (name, title, text, promises) = (name.into(), file.title, text.into(), file.promises);
    let problem = Problem { name, title, text, input, limits, promises, output };
    if !problem.accepts_its_own_answers() {
        let cause = "a checker could not tell where the parts of this answer begin and end";
        return Err(malformed(answer_offset, cause));
    }
    Ok(problem)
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
    let largest = [limits.rows, limits.cols].map(|span| if span.most < usize::MAX { span.most } else { 1 });
    Layout::square(largest[0], largest[1])
        .map_err(|error| Mistake { kind: kind_of(error), ..malformed(table.span().start, error) })?;
    Ok(limits)
}

fn origin(given: Option<&Spanned<i64>>) -> Result<usize, Mistake> {
    let Some(given) = given else { return Ok(0) };
    ensure(matches!(given.get_ref(), 0 | 1), given, "rows and columns are counted from 0 or from 1")?;
    Ok(usize::from(*given.get_ref() == 1))
}

impl InputTable {
    fn checked(&self) -> Result<InputRules, Mistake> {
        let (size, kind) = (*self.size.get_ref(), *self.ends.get_ref());
        let mut taken = Vec::new();
        let mut symbol = |given: &Spanned<String>| {
            let bytes = given.get_ref().as_bytes();
            ensure(matches!(bytes, [b'!'..=b'~']), given, "a symbol is one visible ASCII character")?;
            ensure(bytes != b",", given, "a comma parts tiles, and cannot be one")?;
            ensure(!taken.contains(&bytes[0]), given, "this symbol already stands for something else")?;
            taken.push(bytes[0]);
            Ok::<u8, Mistake>(bytes[0])
        };
        let (wall, floor) = (symbol(&self.wall)?, symbol(&self.floor)?);
        for mark in self.start.iter().chain(&self.goal) {
            ensure(kind == EndsKind::Marks, mark, "`start` and `goal` go with `ends = \"marks\"`")?;
        }
        if let Some(origin) = &self.origin {
            ensure(kind == EndsKind::Header, origin, "`origin` goes with `ends = \"header\"`")?;
        }
        let ends = match (kind, &self.start, &self.goal) {
            (EndsKind::Corners, ..) => EndsRule::Corners,
            (EndsKind::Header, ..) => EndsRule::Header { origin: origin(self.origin.as_ref())? },
            (_, Some(start), Some(goal)) => EndsRule::Marks { start: symbol(start)?, goal: symbol(goal)? },
            _ => return Err(malformed(self.ends.span().start, "name the marks with `start` and `goal`")),
        };
        let is_framed = size.has_line() || self.cases == CaseFraming::UntilEnd;
        ensure(is_framed, &self.size, "without a size line, `cases` must be \"until-end\"")?;
        ensure(
            size != SizeLine::Any || ends == EndsRule::Corners,
            &self.ends,
            "`size = \"any\"` needs \"corners\"",
        )?;
        Ok(InputRules { framing: self.cases, size, spacing: self.tiles, wall, floor, ends })
    }
}

impl OutputTable {
    fn checked(self) -> Result<OutputRules, Mistake> {
        let is_blank =
            |piece: &TemplatePart<_>| matches!(piece, TemplatePart::Text(text) if text.trim().is_empty());
        ensure(!self.answer.get_ref().0.iter().all(is_blank), &self.answer, "an answer cannot be blank")?;
        if let Some(words) = &self.no_route {
            ensure(!words.get_ref().trim().is_empty(), words, "an answer cannot be blank")?;
        }
        if let Some(separator) = &self.separator {
            let [before, _, after] = self.position.texts();
            let between = [after, separator.get_ref(), before].concat();
            ensure(!between.is_empty() && !runs_on(&between), separator, "positions would run together")?;
        }
        let order = self.order.map_or(Ok(Order::default()), |letters| {
            letters.get_ref().parse::<Order>().map_err(|error| malformed(letters.span().start, error))
        })?;
        Ok(OutputRules {
            answer: self.answer.into_inner(),
            no_route: self.no_route.map(Spanned::into_inner),
            position: self.position,
            separator: self.separator.map_or_else(|| "\n".into(), Spanned::into_inner),
            origin: origin(self.origin.as_ref())?,
            order,
            accept: self.accept,
        })
    }
}
