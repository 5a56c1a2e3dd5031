//! A saved file is what its name says and holds the maze, or the user is told.

use mazekit::{Format, Grid, Maze, ReadOptions, Reader};

use crate::Scratch;

fn floor_count(maze: &Maze) -> usize {
    maze.layout().positions().filter(|&pos| maze.grid().is_floor(pos)).count()
}

#[test]
fn a_well_known_format_that_is_not_written_is_refused() {
    let scratch = Scratch::new();
    for extension in "stl DXF obj docx xls pgm mp4 txt.gz zip tmx tmj yaml npz tsv py".split(' ') {
        for command in ["maze generate --seed 1", "maze convert <(echo '[[0,0],[1,0]]')"] {
            assert!(
                scratch.refused(&format!("{command} -o m.{extension}")).contains("files are not written")
            );
        }
    }
    assert_eq!(scratch.contents(".").len(), 0);
    for name in ["m", "m.txt", "m.maze", "m.dat", "m.out", "m.1", "stl", "m.stl --format box"] {
        scratch.quiet(&format!("maze generate --seed 1 -o {name}"));
    }
}

#[test]
fn no_written_format_is_refused() {
    for format in mazekit::FileFormat::all() {
        assert!(mazekit::FileFormat::from_path(format!("m.{}", format.extension())).is_ok(), "{format}");
    }
}

#[test]
fn a_format_warns_exactly_when_it_turns_solid_places_into_floor() {
    let scratch = Scratch::new();
    let read = |name: &str| {
        let file = std::fs::File::open(scratch.path(name)).unwrap();
        Reader::new(file, name, ReadOptions::default()).next().unwrap().unwrap()
    };
    scratch.quiet(r"printf '  ###\n #####\n### ###\n #####\n  ###\n' > mask.txt");
    let mut warned = Vec::new();
    for flags in ["--cells 4x5", "--mask mask.txt", "--size 5x7"] {
        scratch.quiet(&format!("maze generate --seed 1 {flags} -o maze.json"));
        let maze = read("maze.json");
        for format in Format::ALL.iter().filter(|format| format.is_writable()) {
            let ended = scratch.run(&format!("maze convert maze.json -f {format} -o saved"));
            let saved = read("saved");
            let expected = match (saved.grid(), format) {
                (Grid::Cells(_), _) => maze.clone(),
                (_, Format::Matrix) => maze.to_bare_tiles().unwrap(),
                _ => maze.to_walled_tiles().unwrap(),
            };
            let warns = ended.stderr.contains("has no solid places");
            assert_eq!(warns, floor_count(&saved) != floor_count(&expected), "{flags} as {format}");
            warned.extend(warns.then_some((flags, format.name())));
        }
    }
    assert_eq!(warned, [("--mask mask.txt", "micromouse"), ("--size 5x7", "micromouse")]);
    let numbered = scratch.run("maze generate --seed 1 --mask mask.txt -n 3 -f micromouse -o '{}.txt'");
    assert_eq!(numbered.stderr.matches("has no solid places").count(), 1);
}
