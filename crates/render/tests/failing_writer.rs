//! A writer's failure reaches the caller as it was.
#![cfg(all(feature = "gif", feature = "pdf"))]

use std::io::{self, ErrorKind, Write};
use std::num::NonZeroU16;

use mazekit_grid::{Maze, TileGrid};
use mazekit_render::{Booklet, BookletOptions, Drawing, Error};

/// A pipe whose reader takes this many more bytes.
struct Pipe(usize);

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 = self.0.checked_sub(bytes.len()).ok_or(ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn assert_closed_pipe_is_told(write: impl Fn(&mut dyn Write) -> Result<(), Error>) {
    let mut whole = Vec::new();
    write(&mut whole).unwrap();
    for room in [0, 40, whole.len() / 2, whole.len() - 1] {
        let error = write(&mut Pipe(room)).unwrap_err();
        assert!(
            matches!(&error, Error::Io(cause) if cause.kind() == ErrorKind::BrokenPipe),
            "{room}: {error:?}"
        );
    }
}

#[test]
fn a_closed_pipe_is_told_wherever_in_a_file_it_closes() {
    let maze = Maze::new(TileGrid::from_fn(30, 30, |pos| (pos.row * pos.col) % 7 == 3).unwrap());
    let drawing = Drawing::new(&maze).with_scale(NonZeroU16::MIN);
    let mut booklet = Booklet::new(BookletOptions::default()).unwrap();
    booklet.add(1, &drawing, "").unwrap();
    assert_closed_pipe_is_told(|out| drawing.write_svg(out));
    assert_closed_pipe_is_told(|out| drawing.write_png(out));
    assert_closed_pipe_is_told(|out| drawing.write_gif(out));
    assert_closed_pipe_is_told(|out| booklet.write(out));
}
