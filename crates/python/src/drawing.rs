//! Draws a maze or a route, or writes it as data: to a string, to a file or for a notebook.

use std::path::PathBuf;
use std::sync::Arc;

use mazekit::render::{Language, Speed};
use mazekit::{
    Animation, FileFormat, Level, Look, Medium, Original, Painter, Provenance, Rules, Trail, WriteOptions,
    save_file, write_level,
};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyString};

use crate::error::{exception, file_exception, warn};
use crate::keywords::{Extra, Keywords, Object, bad_value, choice, extract, font_of, pairs, parsed, text};
use crate::memory::check_room;
use crate::rules::take_rules;

/// A notebook gets SVG up to this many places, and PNG up to the next number. More would only slow it down.
const MOST_PLACES_AS_SVG: usize = 20_000;
const MOST_PLACES_AS_PNG: usize = 1 << 22;
/// A file is held whole, at about this much for each place or more.
const BYTES_A_PLACE: u64 = 8;

/// What is to be drawn.
#[derive(Default)]
pub(crate) struct Subject<'a> {
    pub(crate) level: Arc<Level>,
    /// A level of cells as tiles, for the rules that need those.
    pub(crate) tiles: Option<Arc<Level>>,
    pub(crate) route: Option<(&'a Trail, Rules)>,
    pub(crate) original: Option<&'a Original>,
}

impl Subject<'_> {
    pub(crate) fn draw<'py>(
        &self,
        py: Python<'py>,
        format: Option<&Object>,
        look: Option<&Extra>,
    ) -> PyResult<Object<'py>> {
        let format = format.map_or(Ok(FileFormat::Drawing(Medium::Svg)), format_of)?;
        let file = self.file(py, format, look)?;
        Ok(match format.is_binary() {
            true => PyBytes::new(py, &file).into_any(),
            false => PyString::new(py, &String::from_utf8_lossy(&file)).into_any(),
        })
    }

    pub(crate) fn save(&self, path: &Object, format: Option<&Object>, look: Option<&Extra>) -> PyResult<()> {
        let (py, path) = (path.py(), extract::<PathBuf>("path", path, "a str or a Path")?);
        let is_drawing = self.route.is_some() || look.is_some_and(|look| !look.is_empty());
        let format = match format {
            Some(format) => format_of(format)?,
            None => FileFormat::from_path(&path).map_err(exception)?.unwrap_or(match is_drawing {
                true => FileFormat::Drawing(Medium::Text),
                false => FileFormat::to_suit_level(&self.level),
            }),
        };
        let file = self.file(py, format, look)?;
        py.detach(|| save_file(&path, &file)).map_err(|error| file_exception(&path, error))
    }

    /// The picture, if this is the medium that suits the size. A notebook shows text if it gets no picture.
    pub(crate) fn for_notebook<'py>(&self, py: Python<'py>, medium: Medium) -> Option<Object<'py>> {
        let suited = match self.level.index_count() {
            ..=MOST_PLACES_AS_SVG => Medium::Svg,
            places if places <= MOST_PLACES_AS_PNG => Medium::Png,
            _ => return None,
        };
        (medium == suited).then(|| self.draw(py, Some(&PyString::new(py, medium.name())), None).ok())?
    }

    /// The whole file, with a warning for what it lacks.
    fn file(&self, py: Python, format: FileFormat, look: Option<&Extra>) -> PyResult<Vec<u8>> {
        check_room(self.level.index_count(), BYTES_A_PLACE)?;
        let mut file = Vec::new();
        let lack = match format {
            FileFormat::Data(format) if self.route.is_none() && look.is_none_or(|look| look.is_empty()) => {
                let written =
                    py.detach(|| write_level(&self.level, format, WriteOptions::default(), &mut file));
                match written.map_err(exception)? {
                    written if !written.keeps_ends => {
                        Some(format!("{format} does not keep these ends; json does"))
                    }
                    written if !written.keeps_floor => {
                        Some(format!("{format} has no solid places; json has"))
                    }
                    _ => None,
                }
            }
            FileFormat::Drawing(medium) => {
                let look = Keywords::parse(look, |keywords| self.take_look(keywords, medium))?;
                let drawn = py.detach(|| self.paint(medium, look, &mut file)).map_err(exception)?;
                drawn.no_route.map(|reason| format!("the maze has {reason}"))
            }
            _ => {
                let advice = "a route, and keywords such as solution=, need svg, png, gif, pdf or text";
                return Err(PyValueError::new_err(format!("{format} holds only the maze; {advice}")));
            }
        };
        lack.iter().try_for_each(|lack| warn(py, lack))?;
        Ok(file)
    }

    fn paint(&self, medium: Medium, look: Look, file: &mut Vec<u8>) -> mazekit::Result<mazekit::Drawn> {
        let level = self.tiles.as_ref().filter(|_| !look.rules.are_classic()).unwrap_or(&self.level);
        let (mut painter, mut provenance) = (Painter::new(medium, look)?, Provenance::default());
        provenance.original = self.original;
        let drawn = match self.route {
            Some((trail, _)) => painter.add_trail(level, trail, &mut *file)?,
            None => painter.add_level(level, provenance, &mut *file)?,
        };
        painter.finish(file).map(|()| drawn)
    }

    /// Takes only the keywords that do something in this medium, so that any other is refused.
    fn take_look(&self, keywords: &mut Keywords, medium: Medium) -> PyResult<Look> {
        let (mut look, mut palette) = (Look::default(), medium.palette());
        (look.rules, look.solution) = match self.route {
            Some((_, rules)) => (rules, false),
            None => (take_rules(keywords)?, keywords.is_true("solution")?),
        };
        look.distances = keywords.is_true("distances")?;
        let colors = keywords.get("colors", |name, it| pairs(name, it, "a dict such as {'wall': 'navy'}"))?;
        for (part, color) in colors.iter().flatten() {
            let unknown = || bad_value("colors", part, "the parts are wall, floor, route, start and goal");
            *palette.color_mut(&text("a key of colors", part)?).ok_or_else(unknown)? =
                parsed("colors", color)?;
        }
        look.palette = Some(palette);
        if matches!(medium, Medium::Svg | Medium::Png | Medium::Gif) {
            look.scale =
                keywords.get("scale", |name, value| extract(name, value, "an int from 1 to 65535"))?;
        }
        look.title = keywords.get("title", text)?.unwrap_or_default();
        if medium != Medium::Text {
            look.age = keywords.get("age", |name, value| extract(name, value, "an int from 3 to 255"))?;
        }
        if matches!(medium, Medium::Png | Medium::Gif | Medium::Pdf) {
            look.font = keywords.get("font", font_of)?;
        }
        if medium == Medium::Gif {
            let searches = Vec::from_iter(Animation::ALL.iter().copied().filter(|it| it.search().is_some()));
            look.animation = keywords.choice("animate", &searches, Animation::name)?.unwrap_or_default();
            let speed = |name: &str, value: &Object| {
                Speed::new(extract(name, value, "a number")?).map_err(|cause| bad_value(name, value, cause))
            };
            look.speed = keywords.get("speed", speed)?.unwrap_or_default();
        }
        if medium == Medium::Pdf {
            look.key = keywords.is_true("key")?;
            look.paper = keywords.get("paper", parsed)?.unwrap_or_default();
            look.language = keywords.choice("lang", Language::ALL, Language::name)?.unwrap_or_default();
        }
        Ok(look)
    }
}

fn format_of(name: &Object) -> PyResult<FileFormat> {
    let all = Vec::from_iter(FileFormat::all().chain([FileFormat::Drawing(Medium::Text)]));
    choice("format", name, &all, FileFormat::name)
}
