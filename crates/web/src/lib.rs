//! The web page's engine. It translates the page's jobs into calls of `mazekit`, and the results into JSON.
//!
//! Each job holds all that it needs, and the engine keeps nothing but results that it could work out again.
//! So the page can stop any job by ending the worker, and loses nothing. `page/engine/protocol.ts` has the
//! same types for the other side.

mod check;
mod choices;
mod form;
mod host;
mod learn;
mod make;
mod memo;
mod refusal;
mod shown;
mod solve;

use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

pub use choices::choices;
use host::{Context, Host, SettingLabels, Upload};
use refusal::Result;

#[derive(Deserialize)]
struct Request {
    labels: SettingLabels,
    job: Job,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Job {
    Make(make::MakeJob),
    Sheets(make::MakeJob),
    SaveMade { made: make::MakeJob, format: String },
    Solve(solve::SolveJob),
    Photo { file: Upload },
    SaveSolved { solved: solve::SolveJob, format: String },
    Learn(learn::LearnJob),
    Check(check::CheckJob),
    Example { problem: check::ProblemChoice },
}

/// Runs jobs, one at a time.
#[wasm_bindgen]
#[derive(Default)]
#[expect(missing_debug_implementations, reason = "only JavaScript holds one")]
pub struct Engine {
    maker: make::Maker,
    editor: solve::Editor,
    player: learn::Player,
}

#[wasm_bindgen]
impl Engine {
    /// An engine that has run no job yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers a request in JSON with either a `result` or a `refusal`. A job that makes a file hands that to
    /// the host.
    ///
    /// # Errors
    /// If the request is not one that the page makes.
    pub fn run(&mut self, request: &str, host: &Host) -> Result<String, wasm_bindgen::JsError> {
        let Request { labels, job } = serde_json::from_str(request)?;
        let context = Context { host, labels };
        let reply = match self.work(job, &context) {
            Ok(result) => Value::from_iter([("result", result)]),
            Err(refusal) => json!({ "refusal": refusal.to_json(&context) }),
        };
        Ok(reply.to_string())
    }
}

impl Engine {
    fn work(&mut self, job: Job, context: &Context) -> Result<Value> {
        match job {
            Job::Make(job) => self.maker.preview(job, context),
            Job::Sheets(job) => self.maker.sheets(job, context),
            Job::SaveMade { made, format } => self.maker.save(made, &format, context),
            Job::Solve(job) => self.editor.show(&job, context),
            Job::Photo { file } => solve::photo::deliver(&file, context),
            Job::SaveSolved { solved, format } => self.editor.save(&solved, &format, context),
            Job::Learn(job) => self.player.frame(job, &mut self.editor, context),
            Job::Check(job) => check::review(&job, context),
            Job::Example { problem } => check::example(&problem, context),
        }
    }
}
