//! The choice of ends, and query files.

use mazekit_formats::read_queries;
use mazekit_grid::Layout;

use crate::*;

#[test]
fn ends_come_from_settings_then_marks_then_openings_then_corners() {
    for (file, settings, ends) in [
        ("S.E", "start=0,1", "(0,1) > (0,2)"),
        ("S.E", "start=E goal=S", "(0,2) > (0,0)"),
        ("*.o", "start=o goal=* goal=0,1", "(0,2) > (0,0) (0,1)"),
        ("0 2\n3 0", "start=2 goal=3", "(0,1) > (1,0)"),
        ("b.a\nb.a", "", "(0,2) (1,2) > (0,0) (1,0)"),
        ("%%%%%\n%.oG%\n% %P%\n%%%%%", "", "(2,3) > (1,1)"),
        ("%%%%%\n%..G%\n%.%P%\n%%%%%", "", "(2,3) > (1,3)"),
        ("#v###\n#...>\n#####", "", "(0,1) > (1,4)"),
        ("#####\n#...<\n#v###", "", "(1,4) > (2,1)"),
        ("#####\n#....\n#.###", "", "(1,4) > (2,1)"),
        ("#...###\n#.....#\n#.....#\n###..##", "", "(0,2) > (3,3)"),
        ("#####\n..S.#\n#####", "", "(1,2) > (1,0)"),
        ("##E##\n#....\n#####", "", "(1,4) > (0,2)"),
        ("#.###\n.....\n#####", "", "(0,0) > (2,4)"),
        ("#.###\n.....\n#####", "goal=edge", "(0,1) > (1,0) (1,4)"),
        ("#S#\n...\n###", "goal=edge", "(0,1) > (1,0) (1,2)"),
        ("..###\n#...#\n#...#\n###..", "", "(0,0) > (3,4)"),
        ("1 0 1\n1 0 1\n1 0 1", "", "(0,1) > (2,1)"),
        ("3 3\n1 0 1\n1 0 1\n1 0 1", "", "(0,0) > (2,2)"),
    ] {
        assert_eq!(ends_of(&read(file, settings)), ends, "{file} {settings}");
    }
}

#[test]
fn ends_that_cannot_be_found_are_refused() {
    assert_refused("...", "start=1,0", "`start = (1,0)` is outside");
    assert_refused("...", "goal=2", "`goal` names `2`, which is nowhere");
    assert_refused(".>.>.", "", "could each be the start");
    assert_refused("%%%%%\n%. .%\n%P%%%\n%%%%%", "", "`goal = .` is the nearest");
    assert_refused("###\n#.#\n###", "start=edge", "no way in");
}

#[test]
fn the_walls_alone_need_no_ends() {
    let grid = Reader::new(&b".>.>."[..], "file", options("start=9,9")).read_grid().unwrap();
    assert_eq!(grid.unwrap().layout().cols(), 5);
}

#[test]
fn queries_are_rows_first_and_scenarios_columns_first() {
    let read = |file: &str| read_queries(file.as_bytes(), "file", Layout::square(2, 3).unwrap());
    for file in [
        "0 1 1 2",
        "\u{feff}r1,c1,r2,c2\r\n# one\r\n(0,1) (1,2)\r\n\r\n",
        "version 1\n0\tmy map.map\t3\t2\t1\t0\t2\t1\t1.41\n",
    ] {
        let queries = read(file).unwrap();
        assert_eq!(queries.pairs, [(Pos::new(0, 1), Pos::new(1, 2))]);
        assert_eq!(queries.is_scenario, file.starts_with("version"));
    }
    for (file, expected) in [
        ("", "file: there are no queries"),
        ("0 0 1", "file:1:1: expected four numbers"),
        ("0 0 -1 1", "file:1:5: expected a whole number"),
        ("0 0 0 0\n0 0 2 0", "file:2:5: (2,0) is outside"),
        ("version 1\n0 a.map 2 3 0 0 1 1 2", "file:2:9: this is for a map of 3x2"),
    ] {
        let message = read(file).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{message}");
    }
}
