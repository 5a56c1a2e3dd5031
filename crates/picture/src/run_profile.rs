//! Measures the runs of wall and floor in a bitmap's rows: how long they are, and where they begin and end.

use crate::bitmap::Bitmap;

/// How many runs have each length.
#[derive(Debug)]
pub(crate) struct Lengths(Vec<u32>);

impl Lengths {
    pub(crate) fn total(&self) -> usize {
        self.up_to(usize::MAX - 1)
    }

    fn up_to(&self, length: usize) -> usize {
        self.0.iter().take(length + 1).map(|&count| count as usize).sum()
    }

    /// The share of the runs that are no longer than this.
    pub(crate) fn share_up_to(&self, length: usize) -> f32 {
        self.up_to(length) as f32 / self.total().max(1) as f32
    }

    /// The length that this share of the runs do not pass. At least 1.
    pub(crate) fn quantile(&self, share: f32) -> usize {
        let (wanted, mut passed) = ((self.total() as f32 * share) as usize, 0);
        let reached = self.0.iter().position(|&count| {
            passed += count as usize;
            passed > wanted
        });
        reached.unwrap_or(1)
    }

    /// The thickness of a wall. It is the mean of the runs near the lower quartile, because the short runs
    /// cross a wall, while the long ones follow it.
    pub(crate) fn thickness(&self) -> f32 {
        let short = self.quantile(0.25);
        let near = self.0.iter().enumerate().take(short + short / 3 + 2).skip(short - short / 3 - 1);
        let (sum, count) = near.fold((0, 0), |(sum, total), (length, &count)| {
            (sum + length as u64 * u64::from(count), total + u64::from(count))
        });
        if count == 0 { 1.0 } else { sum as f32 / count as f32 }
    }
}

/// The runs along one direction. `rises[x]` counts the rows in which a wall begins between pixels
/// `x - 1` and `x`, and `falls[x]` those in which one ends there.
#[derive(Debug)]
pub(crate) struct RunProfile {
    pub(crate) rises: Vec<u32>,
    pub(crate) falls: Vec<u32>,
    pub(crate) walls: Lengths,
    /// Only the floor that has wall at both ends.
    pub(crate) floors: Lengths,
}

impl RunProfile {
    pub(crate) fn across(bitmap: &Bitmap) -> Self {
        let [mut rises, mut falls, mut walls, mut floors] = [(); 4].map(|()| vec![0; bitmap.width() + 1]);
        for y in 0..bitmap.height() {
            let mut last_end = None;
            for run in bitmap.runs(y) {
                rises[run.start] += 1;
                falls[run.end] += 1;
                walls[run.len()] += 1;
                if let Some(end) = last_end.replace(run.end) {
                    floors[run.start - end] += 1;
                }
            }
        }
        Self { rises, falls, walls: Lengths(walls), floors: Lengths(floors) }
    }

    pub(crate) fn length(&self) -> usize {
        self.rises.len() - 1
    }

    /// Every inner edge with its weight, moved to the middle of a wall of this thickness, in order.
    pub(crate) fn edges(&self, thickness: f32) -> Vec<(f32, u32)> {
        let inner = 1..self.length();
        let moved = |x: usize| {
            [(x as f32 + thickness / 2.0, self.rises[x]), (x as f32 - thickness / 2.0, self.falls[x])]
        };
        let mut edges: Vec<_> = inner.flat_map(moved).filter(|edge| edge.1 > 0).collect();
        edges.sort_by(|a, b| a.0.total_cmp(&b.0));
        edges
    }
}
