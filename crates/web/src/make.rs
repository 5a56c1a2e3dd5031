//! Make: one maze of a series for the preview, and all of them for print.

use std::num::NonZeroU8;

use mazekit::formats::read_mask;
use mazekit::render::Language;
use mazekit::{
    Layout, LevelSeries, Look, Medium, Painter, Palette, Provenance, Puzzle, Rules, Setting, Spec,
    command_line, mask_note,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::form::{Form, choose, parse};
use crate::host::{Context, Upload};
use crate::memo::Memo;
use crate::refusal::Result;
use crate::shown::{self, MOST_PLACES, Shown, check_places};

/// The most mazes in a set.
const MOST_MAZES: u32 = 1000;

#[derive(Deserialize)]
pub(crate) struct MakeJob {
    form: Form,
    mask: Option<Upload>,
    font: Option<Upload>,
    language: String,
    /// Which maze of the set is shown.
    index: u64,
    /// Whether that one shows its route. On paper only the key does.
    solution: bool,
}

/// Mazes, and how they go on paper.
struct MazeSet {
    spec: Spec,
    count: u64,
    look: Look,
    /// The command's settings for the paper.
    sheet_settings: Vec<Setting>,
}

#[derive(Default)]
pub(crate) struct Maker {
    levels: Memo<Spec, LevelSeries>,
}

impl Maker {
    pub(crate) fn preview(&mut self, job: MakeJob, context: &Context) -> Result<Value> {
        let set = MazeSet::new(&job, context)?;
        let levels = self.levels(&set.spec, context)?;
        let level = match levels.as_series() {
            Some(series) => series.generate_watched(job.index, &|share| context.progress(share))?.into(),
            None => levels.generate(job.index)?,
        };
        let mut puzzle = Puzzle::new(level, Rules::default())?;
        let found = puzzle.solve();
        let trail = found.as_ref().ok().filter(|_| job.solution);
        let mut result = json!({
            "summary": shown::summary(&puzzle, &found),
            "count": set.count,
            "command": command_line(&set.spec, &set.sheet_settings)?,
            "notes": Vec::from_iter(mask_note(levels.generator())),
        });
        result["picture"] = Shown::of_level(puzzle.level(), trail, &set.look)?.into_json();
        Ok(result)
    }

    /// Every maze of the set, with its answer if there is to be a key, for the browser to print.
    pub(crate) fn sheets(&mut self, job: MakeJob, context: &Context) -> Result<Value> {
        let mut set = MazeSet::new(&job, context)?;
        let levels = self.levels(&set.spec, context)?;
        let title = std::mem::take(&mut set.look.title);
        set.look.palette = Some(Palette::PRINT);
        let (mut mazes, mut places) = (Vec::new(), 0);
        for index in 0..set.count {
            let mut puzzle = Puzzle::new(levels.generate(index)?, Rules::default())?;
            // The browser lays all the pages out at once.
            places += puzzle.level().index_count() as u64;
            check_places(places, MOST_PLACES, "the set, unless it is saved as PDF,")?;
            let trail = set.look.key.then(|| puzzle.solve().ok());
            let picture = |trail| Shown::of_level(puzzle.level(), trail, &set.look).map(Shown::into_json);
            let answer = trail.as_ref().map(|trail| picture(trail.as_ref())).transpose()?;
            mazes.push(json!({ "maze": picture(None)?, "answer": answer, "caption": set.caption(index)? }));
            context.progress((index + 1) as f64 / set.count as f64);
        }
        Ok(json!({ "title": title, "perPage": set.look.per_page.map_or(1, NonZeroU8::get), "mazes": mazes }))
    }

    /// The whole set as a PDF, or else the maze that is shown.
    pub(crate) fn save(&mut self, job: MakeJob, format: &str, context: &Context) -> Result<Value> {
        let mut set = MazeSet::new(&job, context)?;
        let levels = self.levels(&set.spec, context)?;
        if format != Medium::Pdf.name() {
            set.look.solution = job.solution;
            return shown::save(
                &levels.generate(job.index)?,
                format,
                set.look,
                Provenance::default(),
                context,
            );
        }
        let (mut painter, mut file) = (Painter::new(Medium::Pdf, set.look.clone())?, Vec::new());
        painter.check(&set.spec)?;
        for index in 0..set.count {
            let (caption, mut provenance) = (set.caption(index)?, Provenance::default());
            provenance.caption = &caption;
            painter.add_level(&levels.generate(index)?, provenance, &mut file)?;
            context.progress((index + 1) as f64 / set.count as f64);
        }
        painter.finish(&mut file)?;
        Ok(context.deliver(&file, format))
    }

    fn levels(&mut self, spec: &Spec, context: &Context) -> Result<&LevelSeries> {
        self.levels.get(spec, || Ok(spec.levels_watched(&|share| context.progress(share))?))
    }
}

impl MazeSet {
    fn new(job: &MakeJob, context: &Context) -> Result<Self> {
        let (mut form, mut look) = (job.form.clone(), Look::default());
        let (count, per_page) = (form.whole("count", 1, MOST_MAZES)?, form.whole("per_page", 1, 255)?);
        let (title, paper) = (form.text("title"), form.text("paper"));
        (look.title, look.key) = (title.clone().unwrap_or_default(), form.is_on("key")?);
        look.per_page = per_page.and_then(|number| NonZeroU8::new(number as u8));
        look.paper = paper.as_deref().map_or(Ok(look.paper), |paper| parse("paper", paper))?;
        look.language = choose("lang", &job.language, Language::ALL, Language::name)?;
        look.font = job.font.as_ref().map(|font| context.read(font)).transpose()?;

        let mut spec = sized_spec(form, MOST_PLACES, context)?;
        if let Some(mask) = &job.mask {
            spec.mask = Some(read_mask(&context.read(mask)?[..], &mask.name)?.into());
        }
        (look.age, spec.font) = (spec.age, spec.mask_text.as_ref().and(look.font.clone()));

        let set = |name, value: Option<String>| value.map(|value| Setting::new(name).set_to(value));
        let sheet_settings = [
            set("count", count.filter(|&count| count > 1).map(|count| count.to_string())),
            look.key.then(|| Setting::new("key")),
            set("title", title),
            set("font", (look.font.is_some() && spec.font.is_none()).then(|| "FILE".into())),
            set("per_page", per_page.map(|number| number.to_string())),
            set("paper", paper),
            set("lang", (look.language != Language::default()).then(|| look.language.name().into())),
            set("output", Some("maze.pdf".into())),
        ];
        let sheet_settings = sheet_settings.into_iter().flatten().collect();
        Ok(Self { spec, count: count.unwrap_or(1).into(), look, sheet_settings })
    }

    /// The command that makes one maze of the set again.
    fn caption(&self, index: u64) -> Result<String> {
        let skip = (index > 0).then(|| Setting::new("skip").set_to(index));
        Ok(command_line(&self.spec, skip.as_slice())?)
    }
}

/// The spec of a form, unless it asks for more than `most` places.
pub(crate) fn sized_spec(form: Form, most: u64, context: &Context) -> Result<Spec> {
    let spec = form.into_spec(&context.labels)?;
    let sides = spec.size.or(spec.cells).map(|size| [size.layers.unwrap_or(1), size.rows, size.cols]);
    let in_grid = sides.into_iter().flatten().fold(1_u64, |places, side| places.saturating_mul(side as u64));
    let in_rings = spec.rings.and_then(|rings| Layout::polar(rings).ok()).map_or(0, Layout::place_count);
    check_places(in_grid.max(in_rings as u64), most, "the maze")?;
    Ok(spec)
}
