//! The keys of a ROS map's YAML file.

use saphyr_parser::{Event, Marker, Parser};

use crate::error::{Cause, excerpt};
use crate::source::Source;
use crate::{ReadError, offsets};

/// The keys that decide which pixels are floor. `resolution` and `origin` only place the map.
const KEYS: [&str; 5] = ["image", "free_thresh", "occupied_thresh", "negate", "mode"];

/// No map's YAML comes near this many bytes.
const LONGEST: usize = 1 << 20;

/// What the YAML says.
pub(super) struct MapDescription {
    pub(super) image: String,
    /// The byte where the picture is named.
    pub(super) image_offset: usize,
    pub(super) free_thresh: f64,
    pub(super) occupied_thresh: f64,
    pub(super) negate: bool,
    /// Whether a grey is itself the occupancy, in per cent.
    pub(super) is_raw: bool,
}

/// A key's value with the byte where it stands. The text of a list or a mapping is empty.
type YamlValue = (usize, String);

impl MapDescription {
    /// Holds the whole source, and passes none of it.
    pub(super) fn read(source: &mut Source) -> Result<Self, ReadError> {
        if source.hold(LONGEST + 1)?.len() > LONGEST {
            return Err(source.fail(Cause::too_large("the YAML of a ROS map may take at most 1 MiB")));
        }
        // A comment may be in any encoding. Each stray byte becomes one other, so that offsets hold.
        let mut text = String::new();
        for chunk in source.held().utf8_chunks() {
            text.extend(chunk.valid().chars().chain(chunk.invalid().iter().map(|_| '?')));
        }
        // OpenCV begins its files with a directive that is not YAML, and ROS takes no notice of it.
        if text.starts_with("%YAML:") {
            text.replace_range(..1, "#");
        }
        Self::parse(&text).map_err(|(offset, cause)| source.fail_ahead(offset, cause))
    }

    fn parse(text: &str) -> Result<Self, (usize, Cause)> {
        let [image, free, occupied, negate, mode] = values(text)?;
        let missing =
            |key, usual| (0, Cause::from(format!("this ROS map has no `{key}`: add `{key}: {usual}`")));
        let (image_offset, image) = image.ok_or_else(|| missing("image", "FILE"))?;
        if image.is_empty() {
            return Err((image_offset, "`image` should be the name of a picture file".into()));
        }
        let share = |(offset, text): YamlValue| {
            let share = text.trim().parse().ok().filter(|share| (0.0..=1.0).contains(share));
            share.ok_or_else(|| {
                (offset, Cause::from("a threshold should be a number from 0 to 1, such as 0.196"))
            })
        };
        let lower =
            |value: Option<YamlValue>| value.map(|(offset, text)| (offset, text.to_ascii_lowercase()));
        let negate = match lower(negate) {
            Some((_, text)) if ["1", "true", "yes", "on", "y"].contains(&&*text) => true,
            Some((offset, text)) if !["0", "false", "no", "off", "n"].contains(&&*text) => {
                return Err((offset, "`negate` should be 0 or 1".into()));
            }
            _ => false,
        };
        let is_raw = match lower(mode) {
            Some((offset, text)) if text == "raw" && negate => {
                let doubt = "ROS 1 negates a raw map, and ROS 2 does not: save it with `negate: 0`";
                return Err((offset, Cause::ambiguous(doubt)));
            }
            Some((offset, text)) if !["trinary", "scale", "raw"].contains(&&*text) => {
                return Err((offset, "`mode` should be trinary, scale or raw".into()));
            }
            mode => mode.is_some_and(|(_, text)| text == "raw"),
        };
        let free_thresh = share(free.ok_or_else(|| missing("free_thresh", "0.196"))?)?;
        let occupied_thresh = occupied.map_or(Ok(1.0), share)?;
        Ok(Self { image, image_offset, free_thresh, occupied_thresh, negate, is_raw })
    }
}

/// The values of [`KEYS`] in the first document.
fn values(text: &str) -> Result<[Option<YamlValue>; 5], (usize, Cause)> {
    let (mut values, mut depth, mut key) = ([const { None::<YamlValue> }; 5], 0_usize, None::<String>);
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| {
            (
                offset(text, error.marker()),
                format!("this is not valid YAML: {}", excerpt(error.info())).into(),
            )
        })?;
        let (scalar, depth_after) = match event {
            Event::DocumentEnd => break,
            Event::SequenceEnd | Event::MappingEnd => {
                depth -= 1;
                continue;
            }
            Event::SequenceStart(..) if depth == 0 => break,
            Event::SequenceStart(..) | Event::MappingStart(..) => (String::new(), depth + 1),
            Event::Scalar(scalar, ..) => (scalar.into(), depth),
            Event::Alias(_) => (String::new(), depth),
            _ => continue,
        };
        if std::mem::replace(&mut depth, depth_after) != 1 {
            continue;
        }
        let Some(name) = key.take() else {
            key = Some(scalar);
            continue;
        };
        if let Some(nth) = KEYS.iter().position(|known| *known == name) {
            match &values[nth] {
                None => values[nth] = Some((offset(text, &span.start), scalar)),
                Some(first) if first.1 == scalar => {}
                Some(_) => {
                    let doubt = format!("`{name}` is given twice: keep one");
                    return Err((offset(text, &span.start), Cause::ambiguous(doubt)));
                }
            }
        }
    }
    Ok(values)
}

/// The byte at a marker's line and column.
fn offset(text: &str, marker: &Marker) -> usize {
    let ending = if text.contains('\n') { b'\n' } else { b'\r' };
    offsets::after_chars(text, ending, marker.line(), marker.col())
}
