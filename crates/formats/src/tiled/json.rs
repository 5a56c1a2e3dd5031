//! Tiled's `.tmj`, which older releases of it name `.json`.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::ids::TileSink;
use super::{DEEPEST_GROUP, MapContents, MapFault, MapValue, infinite, layer_size, too_deep};
use crate::error::excerpt;
use crate::offsets;

/// A map, a group, a layer or an object. Values stay as they are written, so that a fault has a place.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "an object")]
struct MapNode<'a> {
    #[serde(borrow)]
    name: Option<&'a RawValue>,
    #[serde(rename = "type")]
    kind: Option<&'a RawValue>,
    class: Option<&'a RawValue>,
    orientation: Option<&'a RawValue>,
    infinite: Option<&'a RawValue>,
    width: Option<&'a RawValue>,
    height: Option<&'a RawValue>,
    compression: Option<&'a RawValue>,
    data: Option<&'a RawValue>,
    chunks: Option<&'a RawValue>,
    layers: Vec<MapNode<'a>>,
    objects: Vec<MapNode<'a>>,
}

/// Reads one layer into `sink`, and gives the names of the map's objects.
pub(super) fn read(text: &str, pick: Option<&str>, sink: TileSink) -> Result<Vec<String>, MapFault> {
    // A Markdown fence or the end of a script's statement may follow the map.
    let text = text.trim_end_matches(|symbol: char| symbol.is_whitespace() || "`);".contains(symbol));
    #[cfg(feature = "maps")]
    let text = &*without_comments(text);
    let map: MapNode = serde_json::from_str(text).map_err(|error| located(text, &error))?;
    let value = |raw| value(text, raw);
    let (orientation, is_infinite) = (value(map.orientation), value(map.infinite));
    let mut contents =
        MapContents { orientation, infinite: is_infinite, layers: Vec::new(), objects: Vec::new() };
    gather(text, &map, &mut Vec::new(), &mut contents)?;
    let place =
        |layer: &&MapNode| layer.name.or(layer.data).or(layer.kind).map_or(0, |raw| offset(text, raw));
    let layer = contents.layer(pick, place)?;
    let data = match (layer.data, layer.chunks) {
        (Some(data), _) => data,
        (None, Some(chunks)) => return Err((offset(text, chunks), infinite())),
        (None, None) => return Err((place(layer), "this layer has no `data`".into())),
    };
    let size = layer_size([layer.height.or(map.height), layer.width.or(map.width)].map(value), place(layer))?;
    match data.get().starts_with('"') {
        true => {
            let [data, compression] =
                [Some(data), layer.compression].map(|raw| value(raw).unwrap_or_default());
            sink.fill_from_base64(size, &data.1, &compression.1, data.0)?;
        }
        false => sink.fill_from_list(size, data.get(), data.get(), offset(text, data))?,
    }
    Ok(contents.objects)
}

/// The text with blanks in place of its comments and trailing commas, so that every offset holds.
#[cfg(feature = "maps")]
fn without_comments(text: &str) -> String {
    let mut bytes = Vec::from(text);
    // Whatever is left of an unfinished comment or string is then refused by the parser, with its place.
    _ = json_strip_comments::strip_slice(&mut bytes);
    String::from_utf8(bytes).unwrap_or_else(|_| text.into())
}

/// Adds the layers and objects in a map or a group. `path` has the names of the groups around them.
fn gather<'a, 'b>(
    text: &str,
    parent: &'a MapNode<'b>,
    path: &mut Vec<String>,
    contents: &mut MapContents<&'a MapNode<'b>>,
) -> Result<(), MapFault> {
    for node in &parent.layers {
        let (offset, name) = value(text, node.name).unwrap_or_default();
        path.push(name);
        if value(text, node.kind).map_or(node.data.is_some(), |kind| kind.1 == "tilelayer") {
            contents.layers.push((super::layer_path(path), node));
        } else if path.len() > DEEPEST_GROUP && !node.layers.is_empty() {
            return Err((offset, too_deep()));
        }
        gather(text, node, path, contents)?;
        let names = node.objects.iter().flat_map(|object| [object.name, object.kind, object.class]);
        contents.objects.extend(names.filter_map(|raw| Some(value(text, raw)?.1)));
        path.pop();
    }
    Ok(())
}

fn offset(text: &str, raw: &RawValue) -> usize {
    raw.get().as_ptr().addr() - text.as_ptr().addr()
}

/// A string's contents, or any other value as it is written.
fn value(text: &str, raw: Option<&RawValue>) -> MapValue {
    raw.map(|raw| (offset(text, raw), serde_json::from_str(raw.get()).unwrap_or_else(|_| raw.get().into())))
}

fn located(text: &str, error: &serde_json::Error) -> MapFault {
    let (offset, reason) = offsets::of_json_error(text.as_bytes(), error);
    (offset, format!("this is not the JSON of a Tiled map: {}", excerpt(&reason)).into())
}
