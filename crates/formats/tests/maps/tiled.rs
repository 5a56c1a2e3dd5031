//! Tiled maps.

use crate::*;

/// The ids 0, 2, 0 and 0, 12, 0, of which 12 is flipped, in base64 with each compression.
const PACKED: [(&str, &str); 4] = [
    ("", "AAAAAAIAAAAAAAAAAAAAAAwAAIAAAAAA"),
    ("gzip", "H4sIAAAAAAACA2NgYGBgYkAAHgaGBhANAHEZRo8YAAAA"),
    ("zlib", "eJxjYGBgYGJAAB4GhgYQDQADIACP"),
    ("zstd", "KLUv/SAYpQAAcAAAAAACAAwAAIAAAAAAAQAbKAI="),
];
const CSV: &str = "<data encoding=\"csv\">\n0,2,0,\n0,2147483660,0\n</data>";

fn tmx(layers: &str) -> String {
    format!("<map orientation=\"orthogonal\" width=\"3\" height=\"2\" infinite=\"0\">\n{layers}\n</map>\n")
}

fn layer(name: &str, data: &str) -> String {
    format!(r#"<layer name="{name}" width="3" height="2">{data}</layer>"#)
}

fn packed((compression, text): (&str, &str)) -> String {
    tmx(&layer("a", &format!("<data encoding='base64' compression='{compression}'>\n   {text}\n  </data>")))
}

fn tmj(layers: &str) -> String {
    format!("{{ \"height\":2,\n \"layers\":[\n{layers}],\n \"tilewidth\":8,\n \"width\":3\n}}")
}

#[test]
fn every_encoding_gives_the_same_tiles() {
    let elements =
        r#"<data><tile/><tile gid="2"/><tile gid="0"/><tile/><tile gid="4026531852"/><tile/></data>"#;
    let mut files = vec![tmx(&layer("a", elements)), tmx(&layer("a", CSV)).replace('\n', "")];
    for prologue in [
        "",
        "\n  <?xml version='1.0'?>\n",
        "<?xml version=\"1.0\"?><!DOCTYPE map SYSTEM \"map.dtd\">",
        "<!-- <a>\n-->",
    ] {
        files.push(format!("{prologue}{}", tmx(&layer("a", CSV))));
    }
    files.push(tmj(r#"{"data":[0, 2, 0, 0, 1073741836, 0], "name":"a \"}\\", "type":"tilelayer"}"#));
    let edited = tmj("{ // café\n\"data\":[0, 2.0, \"0\", /* two */ 0, 12, 0,],},");
    files.extend([format!("```json\n{edited}\n```\n"), format!("// A level\n{edited}"), edited]);
    for (compression, text) in PACKED {
        let data = text.replace('/', "\\/");
        files.push(packed((compression, text)));
        files.push(tmj(&format!(r#"{{"compression":"{compression}","data":"{data}","encoding":"base64"}}"#)));
    }
    for file in files.iter().flat_map(|text| as_saved(text)) {
        assert_eq!(shown(&file, ""), "S#. .#E");
        assert_eq!(shown(&file, "wall=12"), "S.. .#E");
        assert_eq!(shown(&file, "floor=0,12"), "S#. ..E");
        assert_eq!(shown(&file, "start=12 goal=2"), ".E. .S.");
    }
}

#[test]
fn one_of_several_layers_is_picked() {
    let open = layer("walls", "<data encoding='csv'>0,0,0,0,0,0</data>");
    let file =
        tmx(&format!("{}<group name='up'>{open}</group><imagelayer name='sky'/>", layer("ground", CSV)));
    assert_refused(&file, "", "file:2:1: more than one tile layer could be the maze");
    assert_refused(&file, "pick=sky", "names no tile layer: choose among `ground`, `up/walls`");
    assert_eq!(
        ["pick=ground", "pick=walls", "pick=up/walls"].map(|pick| shown(&file, pick)),
        ["S#. .#E", "S.. ..E", "S.. ..E"]
    );
    let file = tmx(&(layer("walls", CSV) + &open));
    assert_refused(&file, "pick=walls", "choose among `walls:1`, `walls:2`");
    assert_eq!(shown(&file, "pick=walls:2"), "S.. ..E");
    let file = tmj(
        r#"{"name":"a","data":[1,1,1,1,1,1]},{"name":"up","layers":[{"name":"b","data":[0,0,0,7,0,0]}]}"#,
    );
    assert_refused(&file, "", "choose among `a`, `up/b`");
    assert_eq!(shown(&file, "pick=b"), "S.. #.E");
    assert!(notes(&file, "pick=a").contains("no tile of this layer is empty"));
}

#[test]
fn an_object_that_is_named_as_an_end_is_refused_until_the_end_is_given() {
    let file = tmx(&(layer("a", CSV) + "<objectgroup><object name='Exit' x='8' y='8'/></objectgroup>"));
    assert_refused(&file, "", "this seems to give the goal");
    assert_eq!(notes(&file, "goal=0,2"), "");
}

#[test]
fn other_json_is_left_to_its_own_reader() {
    assert_eq!(shown(r#"{"layers": 1, "grid": [[0, 1, 0], [0, 0, 0]]}"#, ""), "S#. ..E");
    let with_ends = r#"{"goal":[0,2],"height":2,"layers":[{"data":[0,1,0,0,0,0]}],"tilewidth":8,"width":3}"#;
    assert_eq!(shown(with_ends, ""), "S#E ...");
}

#[test]
fn maps_of_other_kinds_are_refused() {
    let file = tmx(&layer("a", CSV));
    assert_refused(file.replace("orthogonal", "isometric"), "", "file:1:6: this map is isometric");
    assert_refused(file.replace("infinite=\"0", "infinite=\"1"), "", "an infinite map is not read");
    assert_refused(tmx(&layer("a", "<data encoding='csv'><chunk/></data>")), "", "an infinite map");
    assert_refused(tmj(r#"{"chunks":[],"type":"tilelayer"}"#), "", "file:3:11: an infinite map");
    assert_refused(tmj("").replace("\"width", "\"orientation\":\"hexagonal\",\"width"), "", "is hexagonal");
    assert_refused(tmx("<objectgroup/>"), "", "this file has no tile layer");
    assert_refused("<?xml version='1.0'?><tileset/>", "", "this is a Tiled tileset");
    assert_refused("<?xml version='1.0'?><graph/>", "", "XML is read only if it is a Tiled map");
}

#[test]
fn a_bad_map_is_refused_at_its_place() {
    for (old, new, expected) in [
        ("0,2,0,", "0,-1,0,", "file:3:3: expected a tile's id"),
        ("0,2,0,", "0,2,", "file:4:15: this layer ends after 5 tiles"),
        ("0,2,0,", "0,2,0,0,", "file:4:14: a width of 3 and a height of 2 take 6 tiles"),
        ("\"a\" width=\"3", "\"a\" width=\"x", "file:2:17: the width should be a whole number"),
        ("\"a\" width=\"3", "\"a\" width=\"999999999", "at most"),
        ("</layer>", "</later>", "file:5:8: this is not valid XML"),
        ("</map>", "", "the XML is cut short"),
        ("csv", "hex", "the encoding `hex` is not read"),
        ("<layer", &"<group>".repeat(9999), "not valid XML"),
    ] {
        as_saved(&tmx(&layer("a", CSV)).replace(old, new))
            .iter()
            .for_each(|file| assert_refused(file, "", expected));
    }
    assert_refused(tmx(&("<group>".repeat(50_000) + &"</group>".repeat(50_000))), "", "at most 32 deep");
    assert_refused(tmj(r#"{"data":[0,0,0,0,0.5,0]}"#), "", "file:3:18: expected a tile's id");
    assert_refused(tmj(r#"{"data":[0,0,0,0,0 0]}"#), "", "file:3:20: this is not the JSON of a Tiled map");
    assert_refused(packed(("", "AAA!")), "", "base64 is damaged");
    assert_refused(packed(("zlib", &PACKED[2].1.replace("ACP", "ACQ"))), "", "zlib is damaged");
    assert_refused(packed(("zstd", "KLUv/SQYRQAAEAAAAQAKwAJoiGCo")), "", "zstd is damaged (wrong checksum)");
    assert_refused(packed(("lzma", "")), "", "the compression `lzma` is not read");
    assert_refused(packed(PACKED[1]).replace("height=\"2", "height=\"1"), "", "this layer has more");
}
