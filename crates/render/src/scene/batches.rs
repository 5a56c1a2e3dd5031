//! Collects segments into paths of a bounded size, so that memory does not grow with the maze.

use super::path::Path;

/// The most segments that are held at once.
const MOST_SEGMENTS: usize = 1 << 17;

/// Numbered paths that grow side by side, and are drawn and emptied whenever they get long.
pub(crate) struct Batches<F> {
    paths: Vec<Path>,
    segments: usize,
    /// Whether the paths are drawn as one.
    joined: bool,
    draw: F,
}

impl<F: FnMut(usize, &Path)> Batches<F> {
    /// Makes `count` paths that are drawn one by one. `draw` is given each with its number.
    pub(crate) fn separate(count: usize, draw: F) -> Self {
        Self { paths: vec![Path::default(); count], segments: 0, joined: false, draw }
    }

    /// Makes `count` paths that are drawn as one. They grow apart because a segment can merge only with
    /// the last one of its path.
    pub(crate) fn joined(count: usize, draw: F) -> Self {
        Self { joined: true, ..Self::separate(count, draw) }
    }

    /// Lets `grow` add to one path. Numbers past the last path wrap round.
    pub(crate) fn add(&mut self, number: usize, grow: impl FnOnce(&mut Path)) {
        let count = self.paths.len();
        let path = &mut self.paths[number % count];
        let before = path.segments().len();
        grow(path);
        self.segments += path.segments().len() - before;
        if self.segments > MOST_SEGMENTS {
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
        for (number, path) in
            self.paths.iter_mut().enumerate().filter(|(_, path)| !path.segments().is_empty())
        {
            (self.draw)(number, &std::mem::take(path));
        }
        self.segments = 0;
    }
}
