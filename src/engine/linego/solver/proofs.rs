//! One side's finished proofs, and the test of whether one still holds under another history.
//!
//! A proof is a strategy. It holds wherever the history has every board that it *needs*, which are the opponent's
//! moves that it leaves unanswered as barred, and none that it *creates* by its own moves. A longer history can only
//! take further moves from the opponent.

use super::graph::{BoardId, DefaultVec, NO_BOARD, Turn};
use super::history::BoardHistory;

pub type ProofId = u32;

/// How many proofs of one turn are tried before it is searched again.
const MOST_TRIED: usize = 16;

pub struct Proof {
    pub board: BoardId,
    /// The least lead with which the strategy ends the game.
    pub floor: i8,
    /// The length of its longest game.
    pub plies: u16,
    /// The board left by the prover's stone, if the proof begins with one.
    created: BoardId,
    /// Covers every board created here or in a branch.
    filter: BloomFilter,
    /// A time at which the history had no created board.
    cleared_at: u64,
    /// The created board that last stood in the way.
    last_clash: BoardId,
    next_of_turn: Option<ProofId>,
    /// Where its branches, and then the boards it needs, are in `Proofs::lists`.
    start: u32,
    branches: u8,
    needs: u32,
}

/// A Bloom filter of boards, with one bit for each.
#[derive(Clone, Copy, Default)]
struct BloomFilter([u64; 4]);

impl BloomFilter {
    fn place(board: BoardId) -> (usize, u64) {
        let bit = board.wrapping_mul(0x9e37_79b1) >> 24;
        (bit as usize / 64, 1 << (bit % 64))
    }

    fn insert(&mut self, board: BoardId) {
        let (word, mask) = BloomFilter::place(board);
        self.0[word] |= mask;
    }

    fn may_hold(&self, board: BoardId) -> bool {
        let (word, mask) = BloomFilter::place(board);
        self.0[word] & mask != 0
    }

    fn absorb(&mut self, other: &BloomFilter) {
        for (word, more) in self.0.iter_mut().zip(other.0) {
            *word |= more;
        }
    }
}

/// What a search has established about a turn.
pub struct ProofStep<'a> {
    /// The proof after the prover's move, or one after each of the opponent's.
    pub branches: &'a [ProofId],
    /// The opponent's moves that the history bars.
    pub barred: &'a [BoardId],
    pub created: Option<BoardId>,
    /// The prover's lead, if the step includes a pass that ends the game.
    pub count: Option<i8>,
}

#[derive(Default)]
pub struct Proofs {
    all: Vec<Proof>,
    lists: Vec<u32>,
    first_of_turn: DefaultVec<Option<ProofId>>,
    /// For each board, the first proof that created it. Branches are older than their proofs, so no older one does.
    first_creator: DefaultVec<Option<ProofId>>,
}

impl Proofs {
    pub fn get(&self, id: ProofId) -> &Proof {
        &self.all[id as usize]
    }

    pub fn branches(&self, id: ProofId) -> &[ProofId] {
        let proof = self.get(id);
        &self.lists[proof.start as usize..][..usize::from(proof.branches)]
    }

    fn needs(&self, id: ProofId) -> &[BoardId] {
        let proof = self.get(id);
        &self.lists[proof.start as usize + usize::from(proof.branches)..][..proof.needs as usize]
    }

    /// A proof of a lead of at least `target` that holds under this history.
    pub fn find(&mut self, turn: Turn, target: i8, history: &BoardHistory) -> Option<ProofId> {
        let mut previous = None;
        let mut id = self.first_of_turn.get(turn.index())?;
        for _ in 0..MOST_TRIED {
            if self.get(id).floor >= target
                && self.needs(id).iter().all(|&board| history.holds(board))
                && self.clash(id, history).is_none()
            {
                if let Some(previous) = previous {
                    self.move_to_front(turn, previous, id);
                }
                return Some(id);
            }
            previous = Some(id);
            id = self.get(id).next_of_turn?;
        }
        None
    }

    fn move_to_front(&mut self, turn: Turn, previous: ProofId, id: ProofId) {
        self.all[previous as usize].next_of_turn = self.get(id).next_of_turn;
        self.all[id as usize].next_of_turn = self.first_of_turn.get(turn.index());
        self.first_of_turn.set(turn.index(), Some(id));
    }

    /// A board of the history that the proof creates. Listing those boards for each proof would take too much memory,
    /// so this walks the branches, but only those that may create a board added since they were last cleared.
    fn clash(&mut self, id: ProofId, history: &BoardHistory) -> Option<BoardId> {
        let proof = self.get(id);
        let is_suspect = |board: BoardId| {
            proof.filter.may_hold(board) && self.first_creator.get(board as usize).is_some_and(|first| first <= id)
        };
        if history.since(proof.cleared_at).any(is_suspect) {
            let known = [proof.last_clash, proof.created].into_iter().find(|&board| history.holds(board));
            let mut places = proof.start as usize..proof.start as usize + usize::from(proof.branches);
            if let Some(board) = known.or_else(|| places.find_map(|place| self.clash(self.lists[place], history))) {
                self.all[id as usize].last_clash = board;
                return Some(board);
            }
        }
        self.all[id as usize].cleared_at = history.now();
        None
    }

    /// Records a step made under this history.
    pub fn add(&mut self, turn: Turn, step: &ProofStep, history: &BoardHistory) -> ProofId {
        let id = self.all.len() as ProofId;
        let start = self.lists.len();
        let mut filter = BloomFilter::default();
        let mut floor = step.count.unwrap_or(i8::MAX);
        let mut plies = 0;
        if let Some(board) = step.created {
            filter.insert(board);
            self.first_creator.set(board as usize, self.first_creator.get(board as usize).or(Some(id)));
        }
        let mut needs = step.barred.to_vec();
        for &branch in step.branches {
            let proof = self.get(branch);
            filter.absorb(&proof.filter);
            floor = floor.min(proof.floor);
            plies = plies.max(proof.plies);
            for &board in self.needs(branch) {
                // A turn's own board is in its history however it was reached, so no proof lists it.
                if board != turn.board && !needs.contains(&board) {
                    needs.push(board);
                }
            }
        }
        self.lists.extend(step.branches.iter().chain(&needs));
        self.all.push(Proof {
            board: turn.board,
            floor,
            plies: plies.saturating_add(1),
            created: step.created.unwrap_or(NO_BOARD),
            filter,
            cleared_at: history.now(),
            last_clash: NO_BOARD,
            next_of_turn: self.first_of_turn.get(turn.index()),
            start: start as u32,
            branches: step.branches.len() as u8,
            needs: needs.len() as u32,
        });
        self.first_of_turn.set(turn.index(), Some(id));
        id
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.all) + size_of_val(&*self.lists) + self.first_of_turn.bytes() + self.first_creator.bytes()
    }
}
