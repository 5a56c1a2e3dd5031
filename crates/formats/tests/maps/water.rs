//! Moving AI's water. The `maps` fuzz target compares the steps with those on each terrain alone.

use mazekit_formats::Unit;
use mazekit_grid::{Move, Pos};

use crate::*;

const MAP: &str = "type octile\nheight 3\nwidth 5\nmap\n.WWW.\n.W@W.\nS.G..\n";

#[test]
fn the_maze_is_the_terrain_that_the_ends_can_use() {
    for (settings, expected) in [
        ("", "S###. .###. ....E"),
        ("start=1,1 goal=1,3", "#...# #S#E# #####"),
        ("start=1,1 goal=edge", "#EEE# #S#.# #####"),
        ("start=edge goal=1,3", "#SSS# #.#E# #####"),
        ("start=2,2 goal=edge", "E###E E###E EESEE"),
        ("start=1,1 goal=1,3 wall=@", "..... .S#E. ....."),
    ] {
        assert_eq!(shown(MAP, settings), expected, "{settings}");
    }
    assert_eq!(notes(MAP, ""), "");
    assert!(notes(MAP, "start=1,1").contains("land is read as wall"));
    assert!(notes(MAP, "start=0,0 goal=0,1").contains("the goal is on water"));
}

#[test]
fn with_routes_on_both_terrains_the_shore_is_a_thin_wall() {
    let mut reader = Reader::new(MAP.as_bytes(), "file", options("start=0,0 start=1,1 goal=0,4 goal=1,3"));
    let maze = reader.next().unwrap().unwrap();
    let exits = |row, col| Vec::from_iter(maze.grid().exits(Pos::new(row, col)).map(|exit| exit.0));
    assert_eq!([exits(0, 0), exits(1, 1), exits(1, 2)], [vec![Move::Down], vec![Move::Up], vec![]]);
    assert_eq!(reader.unit(), Unit::Tiles);
}
