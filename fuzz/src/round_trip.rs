//! What mazekit writes, it reads back.

use mazekit_formats::{Format, ReadOptions, Reader, WriteError, WriteOptions, write};
use mazekit_grid::{Grid, Maze, Move, Shape};

/// Writes a maze, twice if the format holds several, and checks all that is read back.
pub fn assert_round_trip(maze: &Maze, format: Format) {
    for copies in 1..=1 + u64::from(format.holds_several()) {
        let (mut file, mut keeps_ends) = (Vec::new(), true);
        for index in 0..copies {
            let options =
                if copies > 1 { WriteOptions::one_of_several(index) } else { WriteOptions::default() };
            match write(maze, format, options, &mut file) {
                Err(WriteError::Shape(shape)) if shape != Shape::Square && format != Format::Json => return,
                written => keeps_ends = written.expect("the format is writable").keeps_ends,
            }
        }
        let shown = || format!("{maze:?} as {format}:\n{}", String::from_utf8_lossy(&file));
        let read: Result<Vec<Maze>, _> = Reader::new(&file[..], "file", ReadOptions::default()).collect();
        let read = read.unwrap_or_else(|error| panic!("{error}\n{}", shown()));
        assert_eq!(read.len() as u64, copies, "{}", shown());
        let expected = as_written(maze, format);
        for found in read {
            assert!(has_same_walls(found.grid(), expected.grid(), format), "{found:?} from {}", shown());
            let has_same_ends = (found.starts(), found.goals()) == (expected.starts(), expected.goals());
            assert!(has_same_ends || !keeps_ends, "{found:?} from {}", shown());
        }
    }
}

fn as_written(maze: &Maze, format: Format) -> Maze {
    match format {
        Format::Json | Format::Ascii | Format::Box | Format::Micromouse => Some(maze.clone()),
        Format::Matrix => maze.to_bare_tiles(),
        _ => maze.to_walled_tiles(),
    }
    .expect("the maze was written")
}

/// A drawing turns tiles into cells, and a micromouse one walls in what is no floor.
fn has_same_walls(found: &Grid, expected: &Grid, format: Format) -> bool {
    let layout = expected.layout();
    let is_alike = |pos| {
        (format == Format::Micromouse || found.is_floor(pos) == expected.is_floor(pos))
            && [Move::Right, Move::Down].iter().all(|&side| found.step(pos, side) == expected.step(pos, side))
    };
    match format {
        Format::Ascii | Format::Box | Format::Micromouse => {
            found.layout() == layout && layout.positions().all(is_alike)
        }
        _ => found == expected,
    }
}

#[cfg(test)]
mod tests {
    use mazekit_grid::Layout;
    use mazekit_oracle::{Case, seeded};

    use super::*;
    use crate::small;

    #[test]
    fn every_maze_of_up_to_eight_walls_is_read_back() {
        let choices =
            |walls: usize| (0..1 << walls).map(|choice: u32| (0..8).map(move |nth| choice >> nth & 1 != 0));
        for (rows, cols) in (1..=8).flat_map(|rows| (1..=8 / rows).map(move |cols| (rows, cols))) {
            let layout = Layout::square(rows, cols).unwrap();
            let tiles = choices(rows * cols).map(|bits| small::tiles(layout, bits));
            let inner_walls = (2 * rows * cols - rows - cols).min(8);
            for maze in tiles.chain(choices(inner_walls).map(|bits| small::cells(layout, &[], bits))) {
                let formats = Format::ALL.iter().filter(|format| format.is_writable());
                formats.for_each(|&format| assert_round_trip(&maze, format));
            }
        }
    }

    #[test]
    fn every_writer_s_files_are_read_back() {
        for (seed, &format) in (0..).zip(Format::ALL).filter(|(_, format)| format.is_writable()) {
            let mazes = || seeded::<Case>(seed).map(|case| case.maze);
            let tiny = mazes().filter(|maze| maze.layout().place_count() < 30).take(150);
            let wide = mazes().filter(|maze| maze.layout().cols() > 60 && maze.layout().rows() < 8).take(12);
            tiny.chain(wide).for_each(|maze| assert_round_trip(&maze, format));
        }
    }
}
