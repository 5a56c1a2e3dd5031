//! What the options say is obeyed, whatever the file looks like.

use crate::*;

#[track_caller]
fn tiles(file: &str, settings: &str) -> String {
    read(file, settings).grid().as_tiles().unwrap().to_string().trim_end().replace('\n', "/")
}

fn notes(file: &str, settings: &str) -> String {
    let mut reader = Reader::new(file.as_bytes(), "file", options(settings));
    reader.by_ref().for_each(|maze| drop(maze.unwrap()));
    Vec::from_iter(std::iter::from_fn(|| reader.take_note())).join("\n")
}

#[test]
fn walls_and_floor_may_be_numbers_or_lists_of_them() {
    for (tiles, settings) in [
        (["0", "100"], "wall=100"),
        (["0", "100"], "floor=0"),
        (["100", "0"], "wall=0"),
        (["100", "0"], "floor=100"),
        (["1000", "0"], "wall=0"),
        (["1", "10"], "wall=10"),
        (["10", "11"], "wall=11"),
        (["2", "254"], "wall=254,253"),
        (["5", "254"], "wall=253 wall=254"),
        (["5", "254"], "wall=254"),
        (["-1", "7"], "floor=-1,3"),
        (["1", "0"], "floor=1"),
        (["g", "w"], "floor=g"),
        (["3", "2"], "wall=24"),
        (["3", "2"], "wall=2 floor=3"),
    ] {
        for between in [" ", ",", ";", "\t", ", "] {
            for heading in ["", "5 5\n", "\u{feff}Level one\r\n"] {
                let file = heading.to_string() + &spelled(tiles, "", between, "\r\n");
                assert_eq!(read(&file, settings), classic(), "{file} {settings}");
            }
        }
        let quote = if tiles[0] == "g" { "'" } else { "" };
        let list = spelled(tiles, &format!("[{quote}"), &format!("{quote}, {quote}"), &format!("{quote}],"));
        assert_eq!(read(format!("[{list}]"), settings), classic(), "{list} {settings}");
    }
}

#[test]
fn a_number_is_its_digits_only_where_no_tile_is_that_number() {
    assert_eq!(tiles("023\n000\n", "wall=23"), ".##/...");
    assert_eq!(tiles("23\n00\n", "wall=23"), "##/..");
    assert_eq!(tiles("0 2 3\n0 0 0\n", "wall=23"), ".##/...");
    assert_eq!(tiles("0 2 3\n0 23 0\n", "wall=23"), ".../.#.");
    assert_eq!(tiles("0 1 0\n0 0 0\n", "wall=100"), ".../...");
    assert_eq!(tiles("01\n10\n", "wall=01"), "##/##");
    assert_eq!(read_all("2 1\nS\nE\n1 3\n0 254 2\n", "wall=254").unwrap()[1], read("0 1 0", ""));
    let late = "1 3\n0 1 0\n".repeat(9000) + "1 3\n0 10 0\n";
    assert_eq!(read_all(late, "wall=10").unwrap()[0].grid().as_tiles().unwrap().to_string(), "...\n");
}

#[test]
fn with_floor_named_all_but_the_ends_is_wall() {
    for (file, settings, expected, ends) in [
        ("S.^\n^.E\n", "floor=.", "..#/#..", "(0,0) > (1,2)"),
        ("#A.\n.#B\n", "floor=.", "#../.#.", "(0,1) > (1,2)"),
        ("S.B\nB.E\n", "floor=. goal=E", "..#/#..", "(0,0) > (1,2)"),
        ("S.P\nP.E\n", "floor=. start=0,1", "..#/#..", "(0,1) > (1,2)"),
        ("S.E\nE.G\n", "floor=. goal=G", "..#/#..", "(0,0) > (1,2)"),
        ("SG#\n#GE\n", "floor=G", "..#/#..", "(0,0) > (1,2)"),
        ("S.G\n#.#\n", "floor=.SG", ".../#.#", "(0,0) > (0,2)"),
        ("S.#\n#.E\n", "floor=.SE", "..#/#..", "(0,0) > (1,2)"),
        ("S.\n .\n ...E\n .\n", "floor=.", "..###/#.###/#..../#.###", "(0,0) > (2,4)"),
        ("1,50,0\n-2,0,1\n", "start=50 goal=-2", "#../..#", "(0,1) > (1,0)"),
        ("1 10 0\n11 0 1\n", "start=10 goal=11", "#../..#", "(0,1) > (1,0)"),
    ] {
        assert_eq!((&*tiles(file, settings), &*ends_of(&read(file, settings))), (expected, ends), "{file}");
    }
    assert_refused("0 1 2\n", "wall=1 floor=0", "file:1:5: unknown symbol `2`: expected `1` (wall)");
    assert_refused("S.GG\nGGGG\n", "wall=#", "`G` is too common");
}

#[test]
fn no_row_is_taken_for_a_size_or_a_heading() {
    for (file, settings, expected) in [
        ("2,2\n0,0\n0,0\n", "from=csv wall=2", "##/../.."),
        ("2,2\n0,0\n0,0\n", "from=matrix wall=2", "../.."),
        ("2,2\n0,1\n0,0\n", "from=csv", ".#/.."),
        ("2 2\n0 2\n0 0\n", "wall=2", ".#/.."),
        ("1\n0\n", "from=csv", "#/."),
        ("255\n0\n0\n", "from=csv wall=255", "#/./."),
        ("12,35\n0,0\n", "wall=12,35", "##/.."),
        ("2,3,0,0,1\n0,0,0,0,0\n", "wall=1", "....#/....."),
        ("0,1,2,3\n0,0,0,0\n", "wall=3 skip_lines=0", "...#/...."),
        ("0,1,2,3\n0,0,0,0\n", "start=2 goal=3", ".#../...."),
        ("0,1,2,3\n0,0,0,3\n", "wall=1 goal=3", "...."),
        ("WgrtW\ngrtWW\n", "wall=W", "#...#/...##"),
        ("cod\n.#.\n", "wall=# skip_lines=0", ".../.#."),
        ("A,B,C\n.,#,.\n", "wall=#", ".#."),
        ("My maze\n#  #  #\n", "wall=#", "#..#..#"),
        ("Maze\n#..#\n", "wall=#", "#..#"),
        ("2 2\n0 2\n0 0\n", "from=csv wall=2", ".#/.."),
        ("#  \n\n   \n\n  #\n", "", "#../.../..#"),
        ("Maze\n0100\n0000\n", "wall=1", ".#../...."),
        ("9 9 9 9 9\n\n1 2\n0 1\n", "skip_lines=2", ".#"),
    ] {
        assert_eq!(tiles(file, settings), expected, "{file} {settings}");
    }
    assert_refused("2,2\n0,0\n0,0\n", "wall=2", "file:1:1: this may be the size or the first row");
    assert_refused("0,1,2,3\n0,0,0,0\n", "from=csv wall=2", "this may be a heading or the first row");
    assert_refused("#cod\n.#..\n", "wall=#", "this may be a heading or the first row");
    assert_refused("cod\nz#.\n", "wall=#", "`skip_lines = 1` to leave it out");
    assert_refused("0 1\n", "skip_lines=5", "leaves nothing of its 1 line");
}

#[test]
fn a_bad_field_is_refused_even_where_any_symbol_is_a_tile() {
    for between in [",", ";", "\t", " "] {
        for rows in ["S _ 0\n0 1 E\n", "0 0 0\n1 _ 0\n", "7 7 7\n7 _ 7\n"] {
            for (bad, settings) in [("inf", "floor=1"), ("0.5", "wall=0"), ("NaN", "wall=7")] {
                assert_refused(rows.replace(' ', between).replace('_', bad), settings, "is not one tile");
            }
        }
    }
    assert_eq!(tiles("sep=;\nS;1;0;0\n", "floor=1"), "..##");
    assert_eq!(tiles("##,##\n#,,,#\n", "wall=#"), "##.##/#...#");
}

#[test]
fn a_named_symbol_that_is_nowhere_earns_a_note() {
    assert_eq!(notes("0 1\n0 0\n", "wall=1,7"), "`wall` names `7`, which is no tile of this file");
    assert_eq!(notes("S.X\n..E\n", "floor=.o"), "`floor` names `o`, which is no tile of this file");
    assert_eq!(notes(&("1 2\n0 0\n".repeat(50) + "1 2\n0 1\n"), "wall=1"), "");
}

#[test]
fn a_narrow_grid_gains_no_column_from_what_ends_its_lines() {
    for rows in [
        &["1"][..],
        &["1", "0"],
        &["1", "1", "0"],
        &["11", "00"],
        &["11", "10", "00"],
        &["11", "11"],
        &["#", "."],
        &["##", ".."],
        &["##", "#."],
    ] {
        let rows =
            Vec::from_iter(rows.iter().cycle().take(rows.len() + 2).map(|row| row.chars().map(String::from)));
        for between in ["", " ", ",", ";", "\t"] {
            let file = |after: &str| {
                String::from_iter(rows.iter().map(|row| Vec::from_iter(row.clone()).join(between) + after))
            };
            for after in [" \n", ",\n", ", \r\n", "\t\n", ";\n", "  \n"] {
                assert_eq!(read(file(after), ""), read(file("\n"), ""), "{:?}", file(after));
            }
        }
    }
}
