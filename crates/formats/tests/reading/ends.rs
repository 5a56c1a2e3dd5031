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

const GRID: &str = "grid = [[0, 0, 0], [0, 1, 0]]";

#[test]
fn an_end_that_is_not_understood_is_refused_until_it_is_given() {
    for (code, name) in [
        ("goal = (len(grid) - 1, len(grid[0]) - 1)", "goal"),
        ("goal = (1, 2 - k)", "goal"),
        ("end = (-1, -1)", "goal"),
        ("end = {x: w - 1, y: 0}", "goal"),
        ("goals = [(0, 1), (1, 0)]", "goal"),
        ("goal: tuple[int, int] = (0, 2)", "goal"),
        ("start, end = (0, 0), (n - 1, m - 1)", "goal"),
        ("int endRow = n - 1;", "goal"),
        ("x_end = 1; y_end = 1", "goal"),
        ("exit = 0, 2", "goal"),
        ("end = rows - 1, 0", "goal"),
        ("endX = 2 - k; endY = 1", "goal"),
        ("goal = CENTRE", "goal"),
        ("end = pick(grid)", "goal"),
        ("int ex = 0, ey = 2;", "goal"),
        ("print(bfs(grid, (0, 0), (0, 2)))", "goal"),
        (r#"{"end": 4}"#, "goal"),
        (r#"{"goal": "top-right"}"#, "goal"),
        ("exit:\n  x: 2\n  y: 0", "goal"),
        (r#"{"startX": 1, "startY": 0}"#, "start"),
        (r#"{"start": "0,1"}"#, "start"),
        ("self.start = (0, 1)", "start"),
        ("start.x = 1; start.y = 0;", "start"),
        ("Point start(0, 1);", "start"),
        ("#define START_COL 2", "start"),
    ] {
        let file = format!("{GRID}\n{code}\n");
        assert_refused(&file, "", &format!("this seems to give the {name}"));
        assert_eq!(ends_of(&read(&file, &format!("{name}=1,0"))).matches("(1,0)").count(), 1, "{code}");
    }
    for file in [
        "Start: 0 1\n000\n000\n",
        "000\n000\nExit at (0, 2)\n",
        "2 3\n000\n000\n\nFrom 0,1 to 1,2\n",
        "2 3\n000\n000\n0 0\n1 1\n",
        "2 3\n000\n000\n1 3 2 3",
    ] {
        let first = Reader::new(file.as_bytes(), "file", options("")).next().unwrap();
        assert!(first.unwrap_err().to_string().contains("this seems to give the"), "{file}");
    }
}

#[test]
fn a_mention_of_an_end_that_changes_nothing_is_let_pass() {
    for code in [
        "startX = 0; startY = 0; endX = 2; endY = 1",
        "# from (1, 1) to (2, 3)",
        "def bfs(grid, start: tuple[int, int], end=None):\n  seen[start[0]][start[1]] = 1\n  if at == end: return 0",
        "start_x, start_y = start\nif start_x == 1 or start_y < 2: print(start_x + 1, end=\" \")",
        "start_time = clock(a, 2); exit_code = 3; int end = 0; exit(1)",
        "start = time.time()\nself.end = end\nint tx = x + dx[i]; Scanner sc = new Scanner(in);",
        r#"{"start": "top-left", "source": "a book", "goal": null}"#,
        "solve(grid, 0, 0, 1, 2)",
        "# from start to exit: 3 steps\n# End: 2024-01-02",
        "fn solve(start: (usize, usize), n: i32) {}",
        "Node start = new Node(0, 0, 1);",
    ] {
        assert_eq!(ends_of(&read(format!("{GRID}\n{code}\n"), "")), "(0,0) > (1,2)", "{code}");
    }
    for file in ["2 3\n000\n000\n0 0\n1 2\n", "2 3\n000\n000\n1 1 2 3\n"] {
        assert_eq!(ends_of(&read(file, "")), "(0,0) > (1,2)", "{file}");
    }
    for next in ["2 2\n10\n11".into(), "1 2\n255 0".into(), format!("2 30\n{0}\n{0}", "1".repeat(30))] {
        assert_eq!(read_all(format!("1 1\n0\n{next}\n"), "wall=1").unwrap().len(), 2, "{next}");
    }
    assert_eq!(ends_of(&read("m = ['E.S', '...']\nstart = (r, c)\nendX = 7\n", "")), "(0,2) > (0,0)");
}

#[test]
fn two_letters_for_one_end_are_refused_until_one_is_named() {
    assert_refused("S.B\n#.F\n", "", "both `B` and `F` could mark the goal");
    assert_refused("S.A\n#.E\n", "", "both `S` and `A` could mark the start");
    assert_eq!(ends_of(&read("S.B\n#.F\n", "goal=F")), "(0,0) > (1,2)");
    assert_eq!(ends_of(&read("S.B\n..F\n", "wall=B")), "(0,0) > (1,2)");
    assert_eq!(ends_of(&read("+---+---+\n|S G   E|\n+---+---+\n", "")), "(0,0) > (0,0) (0,1)");
}
