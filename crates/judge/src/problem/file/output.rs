//! The `[output]` table, and which answers make sense under which rules.

use mazekit_grid::Order;
use serde::Deserialize;
use toml::Spanned;

use super::{Mistake, ensure, malformed, origin};
use crate::problem::template::{AnswerField, Position, Template, TemplatePart, runs_on};
use crate::problem::{Accept, Comparison, OutputRules, Problem, Routes, SizeLine, Target};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct OutputTable {
    answer: Spanned<Template<AnswerField>>,
    no_route: Option<Spanned<String>>,
    #[serde(default)]
    position: Position,
    separator: Option<Spanned<String>>,
    origin: Option<Spanned<i64>>,
    order: Option<Spanned<String>>,
    #[serde(default)]
    accept: Accept,
    #[serde(default)]
    compare: Comparison,
    wall: Option<i32>,
    unreached: Option<i32>,
    #[serde(default)]
    width: u8,
}

impl OutputTable {
    pub(super) fn checked(&self, version: u8) -> Result<OutputRules, Mistake> {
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
        let order = self.order.as_ref().map_or(Ok(Order::default()), |letters| {
            letters.get_ref().parse::<Order>().map_err(|error| malformed(letters.span().start, error))
        })?;
        Ok(OutputRules {
            answer: self.answer.get_ref().clone(),
            no_route: self.no_route.as_ref().map(|words| no_route(words, version)).transpose()?,
            position: self.position.clone(),
            separator: self.separator.as_ref().map_or("\n", |it| it.get_ref()).into(),
            origin: origin(self.origin.as_ref())?,
            order,
            accept: self.accept,
            compare: self.compare,
            extra_steps: 0,
            pays_for_start: false,
            wall: self.wall.unwrap_or(-1).into(),
            unreached: self.unreached.unwrap_or(-1).into(),
            width: self.width.into(),
        })
    }
}

/// In version 1 these words are plain text, braces and all.
fn no_route(words: &Spanned<String>, version: u8) -> Result<Template<AnswerField>, Mistake> {
    if version == 1 {
        return Ok(Template(vec![TemplatePart::Text(words.get_ref().clone())]));
    }
    let template =
        Template::try_from(words.get_ref().clone()).map_err(|cause| malformed(words.span().start, cause))?;
    let is_allowed = |piece: &TemplatePart<_>| {
        matches!(piece, TemplatePart::Text(_) | TemplatePart::Field(AnswerField::Case))
    };
    ensure(template.0.iter().all(is_allowed), words, "the only field of `no-route` is {case}")
        .map(|()| template)
}

/// Refuses an answer that would not be one and the same for all right programs, or could not be checked.
pub(super) fn check_against(problem: &Problem, table: &Spanned<OutputTable>) -> Result<(), Mistake> {
    use AnswerField::*;
    let (Problem { input, rules, output, .. }, answer) = (problem, &table.get_ref().answer);
    let has = |fields: &[AnswerField]| output.answer.has_any(fields);
    let always_has_answer = problem.promises.route != Routes::Maybe || has(&[Distances]);
    ensure(
        always_has_answer || output.no_route.is_some(),
        table,
        "add `no-route`, or promise a route with `route = \"exists\"`",
    )?;

    let is_alone = !(has(&[Steps, Tiles, Moves, Path, Cost]) || has(&[Farthest]) && has(&[Distances]));
    ensure(
        input.target != Target::Everywhere || is_alone,
        answer,
        "{farthest} and {distances} go with no other field but {case}",
    )?;
    ensure(
        !has(&[Distances]) || input.size != SizeLine::Layers,
        answer,
        "{distances} is a table of one layer",
    )?;
    let are_alike = !(input.terrain.has_costs() || rules.slide || rules.turn_cost.is_some());
    ensure(
        are_alike || !has(&[Steps, Tiles]),
        answer,
        "cheapest routes differ in their steps here: ask for {cost}",
    )?;
    let has_items = !(input.terrain.keys.is_empty() && input.terrain.portals.is_empty());
    let is_flat = are_alike
        && !has_items
        && rules.moves == mazekit_level::Moves::Sides
        && rules.breaks == 0
        && input.size != SizeLine::Layers;
    let has_plain_ends = problem.limits.starts.most == 1 && input.target != Target::Outside;
    let can_show_route = is_flat && has_plain_ends && !has(&[Cost]);
    ensure(
        can_show_route || !has(&[Moves, Path]),
        answer,
        "{moves} and {path} need one start, no rule but fire, no exit \"outside\" and no {cost}",
    )?;
    ensure(
        output.accept != Accept::AnyRoute || has(&[Moves, Path]),
        table,
        "\"any-route\" needs {moves} or {path}",
    )?;
    ensure(
        output.width == 0 || output.compare == Comparison::Tokens,
        table,
        "`width` needs `compare = \"tokens\"`",
    )?;
    ensure(
        problem.accepts_its_own_answers(),
        answer,
        "a checker could not tell where the parts of this answer begin and end",
    )
}
