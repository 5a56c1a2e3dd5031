//! The hash and the key that tell mazes apart. Both values are kept for good: a changed key would move mazes from
//! one split to another between releases.

use mazekit_grid::TileGrid;
use sha2::{Digest, Sha256};

use crate::wall_bits::WallBits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fingerprint {
    /// The hash of the exact walls.
    pub(crate) hash: u128,
    /// This picks the split, and is the same for all eight rotations and mirror images.
    pub(crate) key: u64,
}

/// Takes fingerprints, and keeps its memory from one maze to the next.
#[derive(Default)]
pub(crate) struct Fingerprinter {
    /// With each read upwards as well, these are the eight images.
    images: [WallBits; 4],
    bytes: Vec<u8>,
}

impl Fingerprinter {
    /// The border of `bordered` tiles is left out, and with it the gaps at the ends. A cell maze
    /// therefore has the fingerprint of the tile maze with the same layout.
    pub(crate) fn take(&mut self, tiles: &TileGrid, bordered: bool) -> Fingerprint {
        let [plain, mirrored, transposed, turned] = &mut self.images;
        plain.load(tiles, bordered);
        mirrored.mirror(plain);
        transposed.transpose(plain);
        turned.mirror(transposed);

        let exact = Image { walls: &self.images[0], upwards: false };
        let all = self.images.iter().flat_map(|walls| [false, true].map(|upwards| Image { walls, upwards }));
        let least = all.skip(1).fold(exact, |least, image| if image.precedes(least) { image } else { least });
        // The two come from different halves of the digest, so that a row's hash says nothing of its split.
        let (hash, _) = exact.digest(&mut self.bytes);
        let (_, key) = least.digest(&mut self.bytes);
        Fingerprint { hash, key: (key >> 64) as u64 }
    }
}

#[derive(Clone, Copy)]
struct Image<'a> {
    walls: &'a WallBits,
    upwards: bool,
}

impl<'a> Image<'a> {
    fn lines(self) -> impl Iterator<Item = &'a [u64]> {
        let mut lines = self.walls.lines();
        std::iter::from_fn(move || if self.upwards { lines.next_back() } else { lines.next() })
    }

    fn precedes(self, other: Self) -> bool {
        self.walls.size().cmp(&other.walls.size()).then_with(|| self.lines().cmp(other.lines())).is_lt()
    }

    /// Both halves of the SHA-256 of the size, then of each row padded to whole bytes.
    fn digest(self, bytes: &mut Vec<u8>) -> (u128, u128) {
        let (rows, cols) = self.walls.size();
        bytes.clear();
        bytes.extend([rows, cols].map(|side| (side as u32).to_be_bytes()).as_flattened());
        for line in self.lines() {
            let end = bytes.len() + cols.div_ceil(8);
            for word in line {
                bytes.extend_from_slice(&word.to_be_bytes());
            }
            bytes.truncate(end);
        }
        let digest = Sha256::digest(bytes);
        let (halves, _) = digest.as_chunks();
        (u128::from_be_bytes(halves[0]), u128::from_be_bytes(halves[1]))
    }
}

#[cfg(test)]
mod tests {
    use mazekit_grid::Pos;
    use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    type Matrix = Vec<Vec<u8>>;

    fn turned(walls: &Matrix) -> Matrix {
        (0..walls[0].len()).map(|col| walls.iter().rev().map(|row| row[col]).collect()).collect()
    }

    fn images(walls: &Matrix) -> Vec<Matrix> {
        let turns = |first| std::iter::successors(Some(first), |walls| Some(turned(walls))).take(4);
        turns(walls.clone()).chain(turns(walls.iter().rev().cloned().collect())).collect()
    }

    fn encoded(walls: &Matrix) -> Vec<u8> {
        let size = [walls.len(), walls[0].len()].into_iter().flat_map(|side| (side as u32).to_be_bytes());
        let pack = |tiles: &[u8]| tiles.iter().zip((0..8).rev()).map(|(tile, bit)| tile << bit).sum::<u8>();
        size.chain(walls.iter().flat_map(|row| row.chunks(8).map(pack))).collect()
    }

    /// The definition in the docs, a tile at a time.
    fn plainly(walls: &Matrix) -> Fingerprint {
        let least = images(walls).iter().map(encoded).min().unwrap();
        Fingerprint {
            hash: u128::from_be_bytes(Sha256::digest(encoded(walls))[..16].try_into().unwrap()),
            key: u64::from_be_bytes(Sha256::digest(least)[16..24].try_into().unwrap()),
        }
    }

    #[test]
    fn all_eight_images_match_the_definition_across_word_boundaries() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut fingerprinter = Fingerprinter::default();
        let small = (1..6).flat_map(|rows| (1..10).map(move |cols| (rows, cols)));
        for (rows, cols) in
            small.chain([(19, 19), (1, 200), (62, 63), (64, 64), (65, 65), (127, 3), (66, 129)])
        {
            let mut row = |_| (0..cols).map(|_| random.next_u32() as u8 & 1).collect();
            let walls: Matrix = (0..rows).map(&mut row).collect();
            let key = plainly(&walls).key;
            for image in images(&walls) {
                let expected = Fingerprint { key, ..plainly(&image) };
                let bare = TileGrid::from_matrix(&image).unwrap();
                assert_eq!(fingerprinter.take(&bare, false), expected, "{bare:?}");

                let is_wall = |pos: Pos| {
                    let inner =
                        image.get(pos.row.wrapping_sub(1)).and_then(|row| row.get(pos.col.wrapping_sub(1)));
                    inner.map_or_else(|| random.next_u32() & 1 == 1, |&tile| tile == 1)
                };
                let bordered = TileGrid::from_fn(bare.rows() + 2, bare.cols() + 2, is_wall).unwrap();
                assert_eq!(fingerprinter.take(&bordered, true), expected, "{bordered:?}");
            }
        }
    }
}
