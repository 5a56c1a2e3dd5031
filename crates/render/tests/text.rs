//! Any maze fits any terminal.

use mazekit_oracle::{Case, seeded};
use mazekit_render::{Drawing, Terminal};

fn window(columns: usize, lines: Option<usize>) -> Terminal {
    let mut terminal = Terminal::default();
    (terminal.columns, terminal.lines) = (Some(columns), lines);
    terminal
}

#[test]
fn a_drawing_keeps_to_the_width_and_shows_its_start() {
    let widths = [1, 2, 7, 40, 80, 200].into_iter().cycle();
    for (nth, (Case { maze, .. }, columns)) in seeded(3).zip(widths).take(600).enumerate() {
        let route = mazekit_solver::solve(&maze).unwrap_or_default();
        let drawing = Drawing::new(&maze).with_route(&route);
        let drawing = if nth % 5 == 0 { drawing.with_distances() } else { drawing };
        let text = drawing.to_text(window(columns, None)).to_string();
        assert!(text.lines().all(|line| line.chars().count() <= columns), "{text}");
        assert!(text.contains('S'), "{text}");
    }
}

#[test]
fn frames_keep_one_height_inside_the_window() {
    for Case { maze, .. } in seeded(4).take(60) {
        let frames: Vec<_> =
            Drawing::new(&maze).with_title("A search").search_frames(window(80, Some(23))).collect();
        let mut heights: Vec<_> = frames.iter().map(|frame| frame.text.to_string().lines().count()).collect();
        heights.dedup();
        assert!(matches!(heights[..], [..=23]), "{heights:?}");
        assert!(frames.iter().map(|frame| frame.delay).sum::<std::time::Duration>().as_millis() <= 13_000);
    }
}

#[test]
fn a_search_counts_its_waves_and_traces_the_route_back() {
    let maze = mazekit_grid::Maze::new(mazekit_grid::TileGrid::from_matrix(&[[0, 0, 0], [0, 1, 0]]).unwrap());
    let frames: Vec<_> =
        Drawing::new(&maze).search_frames(Terminal::default()).map(|frame| frame.text.to_string()).collect();
    let inside =
        |frame: &String| frame.lines().skip(1).filter(|line| !line.starts_with('└')).collect::<String>();
    let expected = [
        "│ S       ││   ███ E │Wave 0: 1 in the queue, 1 reached",
        "│ S  1    ││ 1 ███ E │Wave 1: 2 in the queue, 3 reached",
        "│ S  1  2 ││ 1 ███ E │Wave 2: 1 in the queue, 4 reached",
        "│ S  1  2 ││ 1 ███ E │Wave 3: 1 in the queue, 5 reached",
        "│ S  1  2 ││ 1 ███ E │Tracing back: from 3 to 2",
        "│ S  1  • ││ 1 ███ E │Tracing back: from 2 to 1",
        "│ S  •  • ││ 1 ███ E │Tracing back: from 1 to 0",
        "│ S  •  • ││ 1 ███ E │Shortest route: 3 steps, 5 reached",
    ];
    assert_eq!(frames.iter().map(inside).collect::<Vec<_>>(), expected);
}
