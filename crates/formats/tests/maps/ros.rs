//! ROS maps.

use std::fs;

use crate::*;

const YAML: &str = "\
image: map.pgm
resolution: 0.05
origin: [-1.0, 2.0, 0.0]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
";
const GREYS: &[u8] = b"P5 7 1 255 \xfe\xce\xcd\xcc\x64\x13\x00";

/// The tiles, then the notes; or else the error. The picture is saved as `map.pgm`.
fn outcome(yaml: impl AsRef<[u8]>, picture: &[u8]) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map.pgm"), picture).unwrap();
    let mut options = options("start=0,0 goal=0,0");
    options.folder = Some(folder.path().into());
    match read_with(yaml, options) {
        Ok((mazes, notes)) => format!("{}{notes}", mazes[0].grid().as_tiles().unwrap()),
        Err(error) => error.to_string(),
    }
}

#[test]
fn the_yaml_may_be_spelt_in_any_way() {
    let reversed = Vec::from_iter(YAML.lines().rev()).join("\n");
    for text in [
        YAML,
        &format!("%YAML:1.0\n{YAML}"),
        &format!("##########\n# The lab\n##########\n\n---\n{reversed} # the picture\n"),
        "origin:\n- 0.0\n- 0.0\nnotes: {image: other.pgm}\nimage: './map.pgm'\nnegate: false\nfree_thresh: \"0.196\"",
        "{free_thresh: 196e-3, mode: Scale,\n  image: map.pgm}\n",
        "{\n  \"origin\": [\n    0,\n    0.0\n  ],\n  \"image\": \"map.pgm\",\n  \"free_thresh\": 0.196\n}\n",
    ] {
        as_saved(text).into_iter().for_each(|file| assert_eq!(outcome(file, GREYS), "..#####\n", "{text}"));
    }
    assert_eq!(outcome([b"# caf\xe9\n", YAML.as_bytes()].concat(), GREYS), "..#####\n");
}

#[test]
fn a_pixel_is_floor_only_below_the_free_threshold() {
    for (old, new, expected) in [
        ("negate: 0", "negate: 1", "#####..\n"),
        ("negate: 0", "negate: True", "#####..\n"),
        ("negate: 0", "mode: raw", "#####..\n"),
        ("0.65", "0.1", ".######\n"),
        ("0.196", "0", "#######\n"),
        ("0.196", "0.2", "...####\ngrey 205 is floor with `free_thresh: 0.2`"),
    ] {
        let found = outcome(YAML.replace(old, new), GREYS);
        assert!(found.starts_with(expected), "{new}: {found}");
    }
}

#[test]
fn colours_are_averaged_and_what_is_not_opaque_is_unknown() {
    assert_eq!(outcome(YAML, b"P3 3 1 255  255 255 108  108 255 255  255 105 255"), "..#\n");
    assert_eq!(outcome(YAML, b"P2 2 1 65535  65278 52685"), ".#\n");
    let header = b"P7\nWIDTH 3\nHEIGHT 1\nDEPTH 2\nMAXVAL 255\nTUPLTYPE GRAYSCALE_ALPHA\nENDHDR\n";
    assert_eq!(outcome(YAML, &[&header[..], b"\xfe\xff\xcd\xff\xfe\x00"].concat()), ".##\n");
}

#[test]
fn a_bad_map_is_refused_at_its_place() {
    for (old, new, expected) in [
        ("0.196", "19.6", "file:6:14: a threshold should be a number from 0 to 1"),
        ("negate: 0", "negate: maybe", "file:4:9: `negate` should be 0 or 1"),
        ("negate: 0", "mode: binary", "file:4:7: `mode` should be trinary, scale or raw"),
        ("negate: 0", "negate: 1\nmode: raw", "file:5:7: ROS 1 negates a raw map"),
        ("negate: 0", "free_thresh: 0.25", "file:6:14: `free_thresh` is given twice"),
        ("free_thresh: 0.196\n", "", "has no `free_thresh`"),
        ("image: map.pgm\n", "", "has no `image`"),
        ("0.0]", "0.0", "this is not valid YAML"),
        ("map.pgm", "[a, b]", "file:1:8: `image` should be the name of a picture file"),
        ("map.pgm", ".", "it is not a file"),
        ("map.pgm", "robot/map.pgm", "write `image: map.pgm`"),
    ] {
        let found = outcome(YAML.replace(old, new), GREYS);
        assert!(found.contains(expected), "{new}: {found}");
    }
    assert!(outcome(YAML, b"P2\n1 1\n9\nx").contains("map.pgm:4:1: expected a whole number"));
    assert!(outcome(YAML, b"0 1\n").contains("map.pgm: this is not a PNG"));
    assert_refused(YAML, "wall=0", "say what is wall in a ROS map");
}

#[test]
fn no_file_is_opened_without_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("elsewhere.pgm");
    fs::write(&path, b"P2 2 1 1 1 0").unwrap();
    let yaml = YAML.replace("map.pgm", path.to_str().unwrap());
    assert_eq!(outcome(&yaml, GREYS), ".#\n");
    assert_refused(&yaml, "", "file:1:8: this map names a picture, and no folder was given");
}

#[test]
fn the_picture_may_be_held_in_memory_under_its_bare_name() {
    let mut options = options("start=0,0 goal=0,0");
    options.files = vec![("other.pgm".into(), GREYS.into()), ("map.pgm".into(), b"P2 2 1 1 1 0".into())];
    for image in ["map.pgm", "/robot/maps/map.pgm"] {
        let (mazes, _) = read_with(YAML.replace("map.pgm", image), options.clone()).unwrap();
        assert_eq!(mazes[0].grid().as_tiles().unwrap().to_string(), ".#\n");
    }
}

#[test]
fn a_grid_with_some_of_the_keys_is_no_map() {
    assert_eq!(
        shown(r#"{"image": "a.png", "resolution": 1, "grid": [[0, 1, 0], [0, 0, 0]]}"#, ""),
        "S#. ..E"
    );
}
