//! Scores, and the table that remembers them.

use super::cells::Cell;

/// A proven win scores this, less the plies from the root to the five.
pub const WIN: i32 = 30_000;
pub const PROVEN: i32 = WIN - 1000;
/// Comes off a win that was found against the plausible defences only.
pub const DOUBT: i32 = 10_000;
/// Scores from here up are wins, proven or not.
pub const WINNING: i32 = PROVEN - DOUBT;
/// No evaluation goes beyond this.
pub const LARGEST_ESTIMATE: i32 = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub best: Option<Cell>,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

/// A key and a packed entry in each slot: plain zeros, so that the system clears a page only when it is first used.
pub struct Table(Vec<[u64; 2]>);

/// Wins are stored as plies from their own position, which may come up again at another ply.
fn shifted(score: i32, plies: i32) -> i32 {
    if score.abs() >= WINNING { score + score.signum() * plies } else { score }
}

impl Table {
    /// With about a slot for each node expected, up to 32 MB.
    pub fn new(nodes: u64) -> Table {
        Table(vec![[0; 2]; nodes.clamp(1 << 10, 1 << 21).next_power_of_two() as usize])
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let [stored, packed] = self.0[self.slot(key)];
        (stored == key && packed != 0).then(|| Entry {
            best: (packed as u16).checked_sub(1).map(Cell),
            score: shifted(i32::from((packed >> 16) as i16), -ply),
            depth: i32::from((packed >> 32) as i16),
            bound: match packed >> 48 {
                1 => Bound::Upper,
                2 => Bound::Lower,
                _ => Bound::Exact,
            },
        })
    }

    pub fn put(&mut self, key: u64, ply: i32, entry: Entry) {
        let packed = u64::from(entry.best.map_or(0, |cell| cell.0 + 1))
            | u64::from(shifted(entry.score, ply) as u16) << 16
            | u64::from(entry.depth as u16) << 32
            | (entry.bound as u64 + 1) << 48;
        let slot = self.slot(key);
        self.0[slot] = [key, packed];
    }
}
