//! Mazes and routes in the form that the page shows them in, and as files.

use mazekit::render::SvgPlaces;
use mazekit::{
    Drawing, FileFormat, Format, Layout, Level, Look, Medium, NoRoute, Painter, Provenance, Puzzle, Trail,
    WriteOptions,
};
use serde_json::{Value, json};

use crate::form::choose;
use crate::host::Context;
use crate::refusal::{Refusal, Result};

/// The most tiles or cells that are drawn. A browser takes many seconds to show more.
pub(crate) const MOST_PLACES: u64 = 1 << 22;

pub(crate) fn check_places(places: u64, most: u64, what: &str) -> Result<()> {
    match places > most {
        true => Err(Refusal::too_large(format!("{what} has over {most} tiles or cells"))),
        false => Ok(()),
    }
}

/// A maze as SVG, and where its places lie in that.
pub(crate) struct Shown {
    svg: String,
    pub(crate) places: SvgPlaces,
}

impl Shown {
    pub(crate) fn new(drawing: Drawing, layout: Layout) -> Result<Self> {
        check_places(layout.place_count() as u64, MOST_PLACES, "the maze")?;
        let mut svg = Vec::new();
        drawing.write_svg(&mut svg)?;
        Ok(Self { svg: String::from_utf8(svg).expect("SVG is text"), places: drawing.svg_places()? })
    }

    pub(crate) fn of_level(level: &Level, trail: Option<&Trail>, look: &Look) -> Result<Self> {
        let drawing = trail.into_iter().fold(look.drawing_of_level(level), Drawing::with_trail);
        Self::new(drawing, level.stacked().layout())
    }

    pub(crate) fn into_json(self) -> Value {
        let (width, height) = self.places.size();
        let mut picture = json!({ "width": width, "height": height, "scale": self.places.scale() });
        picture["svg"] = self.svg.into();
        picture
    }
}

/// A level's size, and its route or why it has none.
pub(crate) fn summary(puzzle: &Puzzle, found: &Result<Trail, NoRoute>) -> Value {
    let level = puzzle.level();
    json!({
        "shape": level.stacked().layout().shape().name(),
        "isTiles": level.stacked().grid().as_tiles().is_some(),
        "layers": level.layers(),
        "rows": level.rows(),
        "cols": level.cols(),
        "route": match found {
            Ok(trail) => json!({ "steps": trail.steps(), "cost": trail.cost().to_string() }),
            Err(NoRoute::StartIsWall) => json!("startIsWall"),
            Err(NoRoute::GoalIsWall) => json!("goalIsWall"),
            Err(_) => json!("unreachable"),
        },
    })
}

/// Hands over one level as a picture, or with the format `data` in the plainest format that holds it.
pub(crate) fn save(
    level: &Level,
    format: &str,
    look: Look,
    from: Provenance,
    context: &Context,
) -> Result<Value> {
    if format == "data" {
        return save_data(level, context);
    }
    let medium = choose("format", format, Medium::PICTURES, Medium::name)?;
    let (mut painter, mut file) = (Painter::new(medium, look)?, Vec::new());
    painter.add_level(level, from, &mut file)?;
    painter.finish(&mut file)?;
    Ok(context.deliver(&file, medium.name()))
}

fn save_data(level: &Level, context: &Context) -> Result<Value> {
    let write = |format| {
        let mut file = Vec::new();
        mazekit::write_level(level, format, WriteOptions::default(), &mut file).map(|written| (file, written))
    };
    // Text is read back as layers only on request, and cannot show an end on a wall or on the other end.
    if let Some(plainest @ FileFormat::Data(format)) = level.as_maze().map(FileFormat::to_suit)
        && let Ok((file, written)) = write(format)
        && written.keeps_ends
        && written.keeps_floor
    {
        return Ok(context.deliver(&file, plainest.extension()));
    }
    Ok(context.deliver(&write(Format::Json)?.0, "json"))
}
