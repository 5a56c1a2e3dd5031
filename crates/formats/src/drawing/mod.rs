//! Line drawings of cell mazes.

mod pen;

pub(crate) use pen::{write_ascii, write_box, write_micromouse};

/// The light box glyph for each set of arms: up 1, down 2, left 4, right 8.
const LIGHT: [char; 16] = ['·', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
