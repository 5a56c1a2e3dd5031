//! Tiled's `.tmx`.

use roxmltree::{Document, Error, Node, ParsingOptions};

use super::ids::{TileSink, parse_id};
use super::{DEEPEST_GROUP, MapContents, MapFault, MapValue, infinite, layer_size, too_deep};
use crate::error::{Cause, excerpt};
use crate::offsets;

/// Reads one layer into `sink`, and gives the names of the map's objects.
pub(super) fn read(text: &str, pick: Option<&str>, sink: TileSink) -> Result<Vec<String>, MapFault> {
    // Old maps have a DOCTYPE. None has entities, with which a small file can stand for a huge one.
    if let Some(offset) = text.find("<!ENTITY") {
        return Err((offset, Cause::unsupported("XML entities are not read: save the map from Tiled")));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    // A declaration must come first, but an indented or pasted file has blanks before it.
    let margin = text.len() - text.trim_start().len();
    let read = Document::parse_with_options(&text[margin..], options)
        .map_err(|error| located(&text[margin..], &error))
        .and_then(|document| read_map(document.root_element(), pick, sink));
    read.map_err(|(offset, cause)| (margin + offset, cause))
}

fn read_map(map: Node, pick: Option<&str>, sink: TileSink) -> Result<Vec<String>, MapFault> {
    if !map.has_tag_name("map") {
        return Err((
            map.range().start,
            Cause::unsupported("this XML is no Tiled map, which begins with <map>"),
        ));
    }
    let (orientation, infinite) = (value(map, "orientation"), value(map, "infinite"));
    let mut contents = MapContents { orientation, infinite, layers: Vec::new(), objects: Vec::new() };
    gather(map, &mut Vec::new(), &mut contents)?;
    let layer = *contents.layer(pick, |layer| layer.range().start)?;
    read_layer(map, layer, sink).map(|()| contents.objects)
}

/// Adds the layers and objects in a map or a group. `path` has the names of the groups around them.
fn gather<'a, 'b>(
    parent: Node<'a, 'b>,
    path: &mut Vec<&'a str>,
    contents: &mut MapContents<Node<'a, 'b>>,
) -> Result<(), MapFault> {
    for node in parent.children() {
        path.push(node.attribute("name").unwrap_or_default());
        match node.tag_name().name() {
            "layer" => contents.layers.push((super::layer_path(path), node)),
            "group" if path.len() > DEEPEST_GROUP => return Err((node.range().start, too_deep())),
            "group" => gather(node, path, contents)?,
            "objectgroup" => {
                let objects = node.children().filter(|child| child.has_tag_name("object"));
                let names =
                    objects.flat_map(|object| ["name", "type", "class"].map(|key| object.attribute(key)));
                contents.objects.extend(names.flatten().map(String::from));
            }
            _ => {}
        }
        path.pop();
    }
    Ok(())
}

fn read_layer(map: Node, layer: Node, sink: TileSink) -> Result<(), MapFault> {
    let data = layer.children().find(|child| child.has_tag_name("data"));
    let data = data.ok_or_else(|| (layer.range().start, "this layer has no <data>".into()))?;
    if let Some(chunk) = data.children().find(|child| child.has_tag_name("chunk")) {
        return Err((chunk.range().start, infinite()));
    }
    let sides = ["height", "width"].map(|side| value(layer, side).or_else(|| value(map, side)));
    let size = layer_size(sides, layer.range().start)?;
    let text = || String::from_iter(data.children().filter(Node::is_text).filter_map(|child| child.text()));
    let inside = match (data.first_child(), data.last_child()) {
        (Some(first), Some(last)) => first.range().start..last.range().end,
        _ => data.range().start..data.range().start,
    };
    match data.attribute("encoding").unwrap_or_default() {
        "csv" => {
            let raw = data.document().input_text().get(inside.clone()).unwrap_or_default();
            sink.fill_from_list(size, &text(), raw, inside.start)
        }
        "base64" => sink.fill_from_base64(
            size,
            &text(),
            data.attribute("compression").unwrap_or_default(),
            data.range().start,
        ),
        "" => {
            let tiles = || data.children().filter(|child| child.has_tag_name("tile"));
            let ids = tiles().map(|tile| tile.attribute("gid").map_or(Ok(0), parse_id));
            sink.fill(size, ids, |nth| tiles().nth(nth).map_or(inside.end, |tile| tile.range().start))
        }
        other => {
            let cause = format!("the encoding `{}` is not read: use csv or base64", excerpt(other));
            Err((data.range().start, Cause::unsupported(cause)))
        }
    }
}

fn value(node: Node, name: &str) -> MapValue {
    node.attribute_node(name).map(|attribute| (attribute.range().start, attribute.value().into()))
}

fn located(text: &str, error: &Error) -> MapFault {
    if matches!(error, Error::UnexpectedEndOfStream | Error::UnclosedRootNode | Error::NoRootNode) {
        return (text.trim_end().len(), "the XML is cut short".into());
    }
    let place = error.pos();
    let offset =
        offsets::after_chars(text, b'\n', place.row as usize, (place.col as usize).saturating_sub(1));
    let reason = error.to_string().replace(&format!(" at {place}"), "");
    (offset, format!("this is not valid XML: {}", excerpt(&reason)).into())
}
