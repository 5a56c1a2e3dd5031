//! Grouping places into runs, and legs into paths of a bounded size.

use std::ops::Range;

use super::path::Path;

/// How many legs are held at once, so that memory does not grow with the maze.
const BATCH: usize = 1 << 17;

/// The longest stretches of columns that have the same value. Those with none are left out.
pub(crate) fn runs<T: PartialEq + Copy>(
    cols: Range<usize>,
    value: impl Fn(usize) -> Option<T>,
) -> impl Iterator<Item = (Range<usize>, T)> {
    let mut values = cols.map(move |col| (col, value(col))).peekable();
    std::iter::from_fn(move || {
        let (first, kind) = values.find_map(|(col, value)| Some((col, value?)))?;
        let more = std::iter::from_fn(|| values.next_if(|&(_, value)| value == Some(kind))).count();
        Some((first..first + more + 1, kind))
    })
}

/// Numbered paths that grow side by side, and are drawn and emptied whenever they get long.
pub(crate) struct Batches<F> {
    paths: Vec<Path>,
    legs: usize,
    joined: bool,
    draw: F,
}

impl<F: FnMut(usize, &Path)> Batches<F> {
    /// Each path is drawn alone, with its number.
    pub(crate) fn separate(count: usize, draw: F) -> Self {
        Self { paths: vec![Path::default(); count], legs: 0, joined: false, draw }
    }

    /// The paths are drawn as one.
    pub(crate) fn joined(count: usize, draw: F) -> Self {
        Self { joined: true, ..Self::separate(count, draw) }
    }

    /// Numbers past the last path wrap round.
    pub(crate) fn add(&mut self, number: usize, grow: impl FnOnce(&mut Path)) {
        let count = self.paths.len();
        let path = &mut self.paths[number % count];
        let before = path.legs().len();
        grow(path);
        self.legs += path.legs().len() - before;
        if self.legs > BATCH {
            self.flush();
        }
    }

    pub(crate) fn finish(mut self) {
        self.flush();
    }

    fn flush(&mut self) {
        if let (true, [all, rest @ ..]) = (self.joined, &mut self.paths[..]) {
            rest.iter_mut().for_each(|path| all.append(&mut std::mem::take(path)));
        }
        for (number, path) in self.paths.iter_mut().enumerate().filter(|(_, path)| !path.legs().is_empty()) {
            (self.draw)(number, &std::mem::take(path));
        }
        self.legs = 0;
    }
}
