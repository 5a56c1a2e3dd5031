//! Check: a judge's verdict on an output, with its fault on the maze.

use mazekit::{Look, Problem, Verdict};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::host::{Context, Upload};
use crate::refusal::Result;
use crate::shown::Shown;

/// An example is the longest input of a small pack that has at most so many bytes, and so fits a text box.
const LONGEST_EXAMPLE: usize = 260;
const TESTS_FOR_EXAMPLE: usize = 8;

#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum ProblemChoice {
    BuiltIn(String),
    File(Upload),
}

#[derive(Deserialize)]
pub(crate) struct CheckJob {
    problem: ProblemChoice,
    input: Upload,
    output: Upload,
    /// The case to show, in place of the one at fault.
    index: Option<usize>,
}

impl ProblemChoice {
    fn load(&self, context: &Context) -> Result<Problem> {
        Ok(match self {
            Self::BuiltIn(name) => Problem::load(name)?,
            Self::File(file) => Problem::read(&context.read(file)?[..], &file.name)?,
        })
    }
}

pub(crate) fn review(job: &CheckJob, context: &Context) -> Result<Value> {
    let problem = job.problem.load(context)?;
    let test = problem.read_test(&context.read(&job.input)?[..], &job.input.name)?;
    let review = test.review(&context.read(&job.output)?[..], &job.output.name)?;
    let index = job.index.or(review.case).unwrap_or(0).min(test.levels().len() - 1);
    let (level, route, mut look) = (&test.levels()[index], test.route(index), Look::default());
    look.rules = problem.rules();
    let shown = Shown::of_level(level, route, &look)?;
    let point = |&place| shown.places.point(place).filter(|_| review.case == Some(index));
    let (verdict, reason) = match &review.verdict {
        Verdict::Accepted => ("accepted", String::new()),
        Verdict::Wrong(reason) => ("wrong", reason.clone()),
        Verdict::Malformed(reason) => ("malformed", reason.clone()),
        other => ("wrong", other.to_string()),
    };
    Ok(json!({
        "verdict": verdict,
        "reason": reason,
        "index": index,
        "count": test.levels().len(),
        "hasRoute": route.is_some(),
        "walked": Vec::from_iter(review.walked.iter().filter_map(point)),
        "fault": review.fault.as_ref().and_then(point),
        "answer": String::from_utf8_lossy(&test.answer()),
        "picture": shown.into_json(),
    }))
}

/// A small input of a problem, with its right output.
pub(crate) fn example(problem: &ProblemChoice, context: &Context) -> Result<Value> {
    let problem = problem.load(context)?;
    let tests = problem.pack(TESTS_FOR_EXAMPLE, 1)?;
    let inputs = tests.iter().map(|test| (test.input(), test));
    // Where none is short enough, the shortest has to do.
    let best = inputs
        .min_by_key(|(input, _)| (input.len() > LONGEST_EXAMPLE, input.len().abs_diff(LONGEST_EXAMPLE)));
    let (input, test) = best.expect("a pack has a test");
    Ok(json!({ "input": String::from_utf8_lossy(&input), "output": String::from_utf8_lossy(&test.answer()) }))
}
