//! Costs, layers and items, as people write them and as we do.

use mazekit_formats::{Format, WriteError, WriteOptions, read_level_queries, write_level};
use mazekit_level::{Cost, Level};
use mazekit_oracle::{RuledCase, seeded};

use crate::*;

fn read_levels(file: impl AsRef<[u8]>, settings: &str) -> Result<Vec<Level>, ReadError> {
    let (mut reader, mut level, mut all) =
        (Reader::new(file.as_ref(), "file", options(settings)), Level::default(), vec![]);
    while reader.read_level_into(&mut level)? {
        all.push(level.clone());
    }
    Ok(all)
}

/// Each tile as `#`, its item or its cost, with `/` between rows, `|` between layers and `;` between levels.
#[track_caller]
fn shown(file: impl AsRef<[u8]>, settings: &str) -> String {
    let levels = read_levels(&file, settings).unwrap_or_else(|error| panic!("{error}"));
    let show = |level: &Level| {
        let tile = |spot: mazekit_level::Spot| {
            let before =
                [["", "|"][spot.layer.min(1)], "/", " "][if spot.col > 0 { 2 } else { spot.row.min(1) }];
            let floor =
                level.item(spot).map_or(level.cost(spot).to_f64().to_string(), |item| item.symbol().into());
            format!("{before}{}", if level.is_floor(spot) { &floor } else { "#" })
        };
        level.spots().map(tile).collect::<String>()
    };
    Vec::from_iter(levels.iter().map(show)).join("; ")
}

#[track_caller]
fn assert_refused(file: impl AsRef<[u8]>, settings: &str, expected: &str) {
    let message = read_levels(&file, settings).unwrap_err().to_string();
    assert!(message.contains(expected), "{message}");
}

fn npy(descr: &str, is_fortran: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if is_fortran { "True" } else { "False" };
    let header = format!("{{'descr': '{descr}', 'fortran_order': {order}, 'shape': {shape}, }}\n");
    [b"\x93NUMPY\x01\x00", &[header.len() as u8, 0][..], header.as_bytes(), data].concat()
}

#[test]
fn costs_are_the_same_however_they_are_saved() {
    let floats = |numbers: [f64; 6]| numbers.map(f64::to_le_bytes).concat();
    let files: [&[u8]; 13] = [
        b"1 2.5 30\ninf 0 7\n",
        b"\xef\xbb\xbf1,2.5,30\r\nInf,0,7\r\n\r\n",
        b"Costs in minutes\n\n1;2,5;30\nINF;0;7\nTotal 40.5\n",
        b"Costs\n-----\n```\n1 2.5 30\ninf 0 7\n```\n",
        b"2 3\n1\t2.5\t30\nInfinity\t0\t7",
        b"1\n2 3\n 1  2.5 30\ninf   0  7\n",
        b"1.000e+00 2.500e+00 3.000e+01\ninf 0.000e+00 7.000e+00\n",
        b",0,1,2\n0,1.0,2.5,30.0\n1,inf,0.0,7.0\n",
        b"a,b,c\n\"1\",\"2.5\",\"30\"\n\"inf\",\"0\",\"7\"\n",
        b"[[ 1.   2.5 30. ]\n [ inf  0.   7. ]]",
        b"{\"grid\": [[1, 2.5, 30], [Infinity, 0, 7]]}",
        &npy("<f8", false, "(2, 3)", &floats([1., 2.5, 30., f64::INFINITY, 0., 7.])),
        &npy("<f8", true, "(2, 3)", &floats([1., f64::INFINITY, 2.5, 0., 30., 7.])),
    ];
    for file in files {
        assert_eq!(shown(file, "weighted=1"), "1 2.5 30/# 0 7", "{}", String::from_utf8_lossy(file));
    }
}

#[test]
fn a_first_row_of_costs_is_no_size_and_no_heading() {
    for (file, expected) in [
        ("116\n138\n", "1 1 6/1 3 8"),
        ("2 3\n011\n110\n", "0 1 1/1 1 0"),
        ("2\n5 4\n3 9\n1\n7\n0\n", "5 4/3 9; 7"),
        ("1 2 3 4\n5 6 7 8\n", "1 2 3 4/5 6 7 8"),
        ("3 2\n1 2\n", "3 2/1 2"),
        ("2,2\n1,2\n3,4\n", "2 2/1 2/3 4"),
        ("10 11 100\n101 1 0\n", "10 11 100/101 1 0"),
        ("5\n12\n7\n", "5/12/7"),
        ("0 0 1 0 1 1\n0 1 1 1 0 1\n", "0 0 1 0 1 1/0 1 1 1 0 1"),
    ] {
        assert_eq!(shown(file, "weighted=1"), expected, "{file}");
    }
    assert_refused("2 2\n1 2\n3 4\n", "weighted=1", "1:1: this may be the size or the first row");
    assert_eq!(shown("2 2\n1 2\n3 4\n", "weighted=1 from=matrix"), "1 2/3 4");
    assert_refused("0,1,2\n1,1,1\n", "weighted=1", "1:1: this may be a heading or the first row");
    assert_eq!(shown("0,1,2\n1,1,1\n", "weighted=1 skip_lines=0"), "0 1 2/1 1 1");
}

#[test]
fn walls_among_costs_are_named_by_any_number_or_symbol() {
    for wall in ["-1", "0.5", "255", "#", "nan"] {
        assert_eq!(
            shown(format!("2 5 {wall}\n{wall} 0 5\n"), &format!("weighted=1 wall={wall}")),
            "2 5 #/# 0 5"
        );
    }
    assert_eq!(shown("2 5 0\n1 2 5\n", "weighted=1 wall=25"), "2 5 0/1 2 5");
    assert_eq!(shown("S 5 7\n1 2 E\n", "weighted=1 cost=S=0 cost=E=3 start=S goal=E"), "0 5 7/1 2 3");
}

#[test]
fn what_is_no_cost_is_refused_at_its_place() {
    for (file, expected) in [
        ("1 -2 1\n1 1 1\n", "1:3: a cost cannot be negative"),
        ("1 2 3\n4 NaN 6\n", "2:3: a cost cannot be NaN"),
        ("1 2 3\n4 5 1e400\n", "2:5: a cost cannot be over 10^15"),
        ("NA 2 3\n4 5 6\n", "1:1: `NA` is not one tile"),
        ("1 2 3\nNone None None\n", "2:1: `None` is not one tile"),
        ("# # #\n4 5 6\n", "1:1: `#` is no number"),
        ("1,,3\n1,2,3\n", "1:3: this field is empty"),
        ("123\n45\n", "2:3: this row has 2 tiles"),
    ] {
        assert_refused(file, "weighted=1", expected);
    }
    assert_refused(
        npy("|i1", false, "(1, 2)", &[1, 0xff]),
        "weighted=1",
        "at (0,1): a cost cannot be negative",
    );
}

#[test]
fn a_symbol_with_a_meaning_is_floor_and_no_mark() {
    assert_eq!(shown("S~x\n#.E\n", "cost=~=4 cost=x=0.5"), "1 4 0.5/# 1 1");
    assert_eq!(shown("0,12,0\n1,1,0\n", "cost=12=7"), "1 7 1/# # 1");
    assert_eq!(shown("####\n#~\n# ~~#\n", "cost=~=4"), "# # # # 1/# 4 1 1 1/# 1 4 4 #");
    assert_eq!(shown("type octile\nheight 1\nwidth 4\nmap\n.TW@\n", "cost=T=3 cost=W=5"), "1 3 5 #");
    let (file, settings) = ("aS*B\nTAET\n", "keys=a-b portals=P-T start=0,1 fire=*");
    assert_refused(file, settings, "the portal `S` at (0,1) has no twin");
    assert_eq!(shown(file, "keys=a-b portals=T fire=*"), "a 1 * B/T A 1 T");
    assert_eq!(
        ends_of(read_levels(file, "keys=a,b portals=T fire=*").unwrap()[0].stacked()),
        "(0,1) > (1,2)"
    );

    assert_refused("STT.TE", "portals=T", "1:5: this is a third `T`");
    assert_refused("S~E", "cost=~=2 wall=~", "`~` has one meaning by `wall` and another by `cost`");
    assert_refused("SaE", "keys=a portals=A", "`A` has one meaning by `keys` and another by `portals`");
    assert_refused("+--+\n|  |\n+--+\n", "keys=a", "`keys` needs a symbol for each tile, and ascii has none");
    assert!(read_all("S~E", "cost=~=2").unwrap_err().to_string().contains("only a plain maze will do"));
}

#[test]
fn layers_are_the_same_however_they_are_saved() {
    let files: [&[u8]; 8] = [
        b"S.#\n###\n\n#..\n##E\n",
        b"Tower\r\n\r\nS.#\r\n###\r\n \r\n\r\n#..\r\n##E\r\n\r\n",
        b"2 2 3\nS.#\n###\n\n#..\n##E\n\n0 0 0\n",
        b"1\n2 2 3\n0 0 1\n1 1 1\n1 0 0\n1 1 0\n",
        b"0,0,1\n1,1,1\n,,\n1,0,0\n1,1,0\n",
        b"[[[0,0,1],[1,1,1]],\n [[1,0,0],[1,1,0]]]",
        &npy("|u1", false, "(2, 2, 3)", &[0, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1, 0]),
        &npy("|u1", true, "(2, 2, 3)", &[0, 1, 1, 1, 0, 0, 1, 1, 1, 0, 1, 0]),
    ];
    for file in files {
        assert_eq!(shown(file, "layers=1"), "1 1 #/# # #|# 1 1/# # 1", "{}", String::from_utf8_lossy(file));
        assert_eq!(ends_of(read_levels(file, "layers=1").unwrap()[0].stacked()), "(0,0) > (3,2)");
    }
    assert_eq!(shown("1 1 1\n0 0 0\n\n0 0 0\n1 1 0\n", "layers=1"), "# # #/1 1 1|1 1 1/# # 1");
    assert_eq!(shown("1 2 3\n\n4 5 6\n", "layers=1 weighted=1"), "1 2 3|4 5 6");
}

#[test]
fn uneven_layers_and_ends_without_one_are_refused() {
    for (file, settings, expected) in [
        ("S.\n##\n\n.E\n", "", "4:1: the layer that begins here has 1 row, but the first has 2"),
        ("S..\n###\n\n..\n.E\n", "", "4:3: this row has 2 tiles"),
        ("2 2 2\nS#\n##\n..\n\n.E\n", "", "has 3 rows, but the size gives each 2"),
        ("[[[0,1],[1,1]],[[0,0],[1,0],[0,0]]]", "", "1:16: this layer has 3 rows"),
        ("S.\n\n.E\n", "start=0,1", "has no layer"),
        ("S.\n\n.E\n", "start=0,1,0", "runs from (0,0,0) to (1,0,1)"),
    ] {
        assert_refused(file, &format!("layers=1 {settings}"), expected);
    }
}

#[test]
fn the_edge_and_queries_count_layers() {
    let level = read_levels("###\n#S#\n###\n\n#.#\n#..\n###\n", "layers=1 goal=edge").unwrap().remove(0);
    assert_eq!(Vec::from_iter(level.goals()), [(1, 0, 1).into(), (1, 1, 2).into()]);
    let pairs = |file: &str| read_level_queries(file.as_bytes(), "file", &level).map(|queries| queries.pairs);
    assert_eq!(pairs("(0,1,1) (1,1,2)\n").unwrap(), [(Pos::new(1, 1), Pos::new(4, 2))]);
    assert!(pairs("0 1 1 0 3 0\n").is_err() && pairs("1 1 1 2\n").is_err());
}

#[test]
fn json_holds_any_level_whole() {
    for (RuledCase { mut level, .. }, nth) in seeded(1).zip(1..1500) {
        if nth % 3 == 0 {
            level.set_cost((0, 0), Cost::new(f64::from(nth).sqrt().powi(nth % 9 - 4)).unwrap()).unwrap();
        }
        let mut file = Vec::new();
        write_level(&level, Format::Json, WriteOptions::default(), &mut file).unwrap();
        assert_eq!(file.starts_with(b"{\"mazekit\":1,"), level.as_maze().is_some());
        assert_eq!(read_levels(&file, "").unwrap(), [level]);
    }
}

#[test]
fn blocks_of_tiles_hold_layers_and_refuse_the_rest() {
    let formats = [Format::Matrix, Format::Chars, Format::Csv, Format::Npy].repeat(200);
    for (RuledCase { level, .. }, format) in
        seeded(2).filter(|case: &RuledCase| case.level.is_layered()).zip(formats)
    {
        let mut file = Vec::new();
        let written = write_level(&level, format, WriteOptions::default(), &mut file);
        if level.costs().is_some() || level.items().next().is_some() {
            assert!(matches!(written, Err(WriteError::Level(_))) && file.is_empty());
            continue;
        }
        let read =
            read_levels(&file, "layers=1").unwrap_or_else(|error| panic!("{error} {level:?}")).remove(0);
        if level.stacked().grid().as_tiles().is_some() {
            assert_eq!((read.stacked().grid(), read.layers()), (level.stacked().grid(), level.layers()));
            assert_eq!(read == level, written.unwrap().keeps_ends, "{level:?}");
            continue;
        }
        let border = usize::from(format == Format::Chars);
        for spot in level.spots() {
            let (layer, row, col) = (2 * spot.layer, 2 * spot.row + border, 2 * spot.col + border);
            assert_eq!(read.is_floor((layer, row, col)), level.is_floor(spot));
            assert_eq!(read.is_floor((layer + 1, row, col)), level.has_stairs(spot));
        }
    }
}
