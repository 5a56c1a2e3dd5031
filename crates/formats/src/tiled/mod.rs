//! Maps of the Tiled editor, in XML or JSON. One tile layer is the maze, and no tileset is opened.

mod detect;
mod ids;
mod json;
#[cfg(feature = "maps")]
mod packed;
#[cfg(feature = "maps")]
mod xml;

use mazekit_error::Message;
use mazekit_grid::{Layout, Maze};

pub(crate) use self::detect::{begins, root_element};
use self::ids::{TileSink, whole_number};
use crate::claims::Claim;
use crate::error::{Cause, excerpt};
use crate::input::ReaderInput;
use crate::settings::{FLOOR, WALL};
use crate::symbol::Symbol;
use crate::{ReadError, parts};

/// What is wrong, and at which byte of the file.
type MapFault = (usize, Cause);

/// An attribute or a key's value as text, with the byte where it stands.
type MapValue = Option<(usize, String)>;

/// What both spellings of a map say. `L` is how the spelling refers to a layer.
struct MapContents<L> {
    orientation: MapValue,
    infinite: MapValue,
    /// Each tile layer, named as a path through its groups.
    layers: Vec<(String, L)>,
    /// The names and classes of the map's objects.
    objects: Vec<String>,
}

/// Groups lie this deep at most, which bounds the length of a layer's path.
const DEEPEST_GROUP: usize = 32;

pub(crate) fn read(input: &mut ReaderInput, maze: &mut Maze) -> Result<bool, ReadError> {
    if input.count > 0 {
        return Ok(false);
    }
    let ReaderInput { source, rows, options, notes, claims, .. } = input;
    source.hold(usize::MAX)?;
    let text = str::from_utf8(source.held()).map_err(|error| {
        source
            .fail_ahead(error.valid_up_to(), Cause::unsupported("this is not UTF-8: save the file as UTF-8"))
    })?;
    rows.legend = rows.legend.clone().with_terrain(&[], &[Symbol::of_integer(0)]);
    let objects = maze.refill_tiles(|tiles| {
        let (pick, sink) = (options.pick.as_deref(), TileSink { rows, tiles });
        match text.trim_start().starts_with('<') {
            #[cfg(feature = "maps")]
            true => xml::read(text, pick, sink),
            #[cfg(not(feature = "maps"))]
            true => Err((0, crate::format::needs_feature("a Tiled map in XML", "maps"))),
            false => json::read(text, pick, sink),
        }
    });
    for object in objects.map_err(|(offset, cause)| source.fail_ahead(offset, cause))? {
        let claim = parts::end_named(object.as_bytes()).map(|which| Claim::unread(0, which));
        claims.add(claim, |_, cause| source.fail_ahead(text.rfind(&object).unwrap_or(0), cause));
    }
    if !options.names_tiles() && maze.grid().as_tiles().is_some_and(|tiles| tiles.floor().count_ones() == 0) {
        let note = Message::from("no tile of this layer is empty, so all are walls: give ids with ");
        notes.say("full", || note + WALL + " or " + FLOOR);
    }
    let hints = input.finish_rows(maze)?;
    input.finish(maze, &hints)
}

impl<L> MapContents<L> {
    /// The layer to read, if the map is of a kind that is read. `offset_of` says where a layer stands.
    fn layer(&self, pick: Option<&str>, offset_of: impl Fn(&L) -> usize) -> Result<&L, MapFault> {
        if let Some((offset, kind)) = self.orientation.as_ref().filter(|it| it.1 != "orthogonal") {
            let cause = format!("this map is {}, and only orthogonal maps are read", excerpt(kind));
            return Err((*offset, Cause::unsupported(cause)));
        }
        if let Some((offset, _)) = self.infinite.as_ref().filter(|it| !matches!(&*it.1, "0" | "false")) {
            return Err((*offset, infinite()));
        }
        let names = Vec::from_iter(self.layers.iter().map(|layer| &*layer.0));
        let first = self.layers.first().map_or(0, |layer| offset_of(&layer.1));
        Ok(&self.layers[parts::pick(&names, pick, "tile layer").map_err(|cause| (first, cause))?].1)
    }
}

fn infinite() -> Cause {
    Cause::unsupported("an infinite map is not read: turn off Infinite in Tiled's Map Properties")
}

fn too_deep() -> Cause {
    Cause::too_large(format!("groups of layers may lie at most {DEEPEST_GROUP} deep"))
}

/// The size of the layer at `offset`, from its height and width.
fn layer_size(sides: [MapValue; 2], offset: usize) -> Result<Layout, MapFault> {
    let side = |value: &MapValue, name: &str| match value {
        Some((offset, text)) => (whole_number(text).map(|side| side as usize).filter(|&side| side > 0))
            .ok_or_else(|| (*offset, format!("the {name} should be a whole number above 0").into())),
        None => Err((offset, Cause::from(format!("neither this layer nor the map has a `{name}`")))),
    };
    Layout::square(side(&sides[0], "height")?, side(&sides[1], "width")?)
        .map_err(|error| (offset, error.into()))
}

/// The name of a layer after those of its groups. Theirs are cut short, as each is repeated in every layer's.
fn layer_path(names: &[impl AsRef<str>]) -> String {
    let (own, groups) = names.split_last().map_or(("", names), |(own, groups)| (own.as_ref(), groups));
    String::from_iter(groups.iter().map(|group| excerpt(group.as_ref()) + "/")) + own
}
