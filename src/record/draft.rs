//! A game as its file tells it, before the rules have seen it. Every reader makes one of these.

use crate::game::MoveMark;
use crate::rules::xiangqi::{self, Layout, Piece, Role, Square};
use crate::rules::{Kind, Move, Point, Setup, Side};

use super::encoding::{clean, clean_line};
use super::{Cause, Fault, MOST_MOVES, state};

pub const ROOT: usize = 0;
/// Of other programs. Our own come last in a file, and are never dropped for want of room.
const MOST_TAGS: usize = 256;

pub struct Draft<'a> {
    /// Under PGN's names.
    pub tags: Vec<(String, String)>,
    /// The first position, whose rule set the tags may still change, or why there is none.
    pub start: Result<Setup, Fault>,
    pub kind: Option<Kind>,
    /// Whether the other side may be the one to begin, the file not having said.
    pub either_side: bool,
    /// The root, and then each move after its parent.
    pub steps: Vec<Step<'a>>,
    /// Why the reader stopped before the end of the game.
    pub stopped: Option<Cause>,
    pub warnings: Vec<Fault>,
}

#[derive(Default)]
pub struct Step<'a> {
    /// As the file writes it. Empty in binary formats.
    pub text: &'a str,
    pub meaning: Meaning,
    pub notes: Option<Box<Notes>>,
    pub parent: usize,
    pub first_child: Option<u32>,
    pub next_sibling: Option<u32>,
    last_child: Option<u32>,
}

#[derive(Clone, Copy, Default)]
pub enum Meaning {
    /// The text needs a position to be read.
    #[default]
    Text,
    Move(Move),
    /// Not a move, and nothing after it can be trusted.
    BadTag,
}

#[derive(Default, PartialEq, Eq)]
pub struct Notes {
    pub comment: String,
    pub mark: Option<MoveMark>,
    /// What [`state::spell_node`] wrote.
    pub state: String,
}

impl Notes {
    /// Adds a comment as a new line of those already there.
    pub fn remark(&mut self, comment: &str) {
        if !self.comment.is_empty() && !comment.is_empty() {
            self.comment.push('\n');
        }
        self.comment.push_str(&clean(comment));
    }
}

impl<'a> Draft<'a> {
    pub fn new(kind: Kind) -> Draft<'a> {
        Draft {
            tags: Vec::new(),
            start: Ok(Setup::usual(kind)),
            kind: Some(kind),
            either_side: false,
            steps: vec![Step::default()],
            stopped: None,
            warnings: Vec::new(),
        }
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1.as_str())
    }

    pub fn add_tag(&mut self, name: &str, value: &str) {
        let room = if name.starts_with(state::VERSION_TAG) { 2 * MOST_TAGS } else { MOST_TAGS };
        if self.tags.len() < room {
            self.tags.push((clean_line(name), clean_line(value)));
        }
    }

    pub fn is_ours(&self) -> bool {
        self.tag(state::VERSION_TAG).is_some()
    }

    pub fn has_moves(&self) -> bool {
        self.steps.len() > 1
    }

    /// Whether the game has outgrown the limit, so that reading on is pointless.
    pub fn is_full(&self) -> bool {
        matches!(self.stopped, Some(Cause::TooManyMoves))
    }

    /// Adds the last child of a step. Beyond the limit it adds nothing and gives the parent back.
    pub fn add(&mut self, parent: usize, text: &'a str, meaning: Meaning) -> usize {
        let index = self.steps.len();
        if index > MOST_MOVES {
            self.stopped = Some(Cause::TooManyMoves);
            return parent;
        }
        self.steps.push(Step { text, meaning, parent, ..Step::default() });
        match self.steps[parent].last_child.replace(index as u32) {
            Some(elder) => self.steps[elder as usize].next_sibling = Some(index as u32),
            None => self.steps[parent].first_child = Some(index as u32),
        }
        index
    }

    pub fn notes(&mut self, step: usize) -> &mut Notes {
        self.steps[step].notes.get_or_insert_default()
    }

    pub fn cut_short(&mut self) {
        self.stopped.get_or_insert(Cause::CutShort);
    }

    pub fn refuse_start(&mut self, text: &str, cause: Cause) {
        self.start = Err(Fault::new(0, text, cause));
    }

    /// Sets a xiangqi start once the moves are in, so that the first piece to move can say whose turn it is.
    pub fn set_layout(&mut self, layout: Layout, presumed: Side) {
        let first_mover = match self.steps.get(1).map(|step| step.meaning) {
            Some(Meaning::Move(Move::Step(from, _))) => layout.at(from).map(|piece| piece.side),
            _ => None,
        };
        self.either_side = !self.has_moves();
        let to_move = first_mover.unwrap_or(presumed);
        self.start = Ok(Setup::Xiangqi(xiangqi::Setup { layout, to_move, ..Default::default() }));
    }
}

/// The layout from the 32 places that XQF and DhtmlXQ list. A point off the board is a piece that is absent.
pub fn layout_of(points: impl Iterator<Item = Point>) -> Layout {
    let roles = || "RNBAKABNRCCPPPPP".chars().filter_map(Role::from_letter);
    let pieces = Side::BOTH.into_iter().flat_map(|side| roles().map(move |role| Piece::new(side, role)));
    let mut layout = Layout::EMPTY;
    for (piece, point) in pieces.zip(points) {
        if let Some(square) = Square::at(point) {
            layout[square] = Some(piece);
        }
    }
    layout
}

/// Follows a tree that is stored as a move, its whole continuation, and then its alternative.
pub struct Preorder {
    /// Where the next move belongs. `None` once the tree is complete.
    pub parent: Option<usize>,
    forks: Vec<usize>,
}

impl Preorder {
    pub fn new() -> Preorder {
        Preorder { parent: Some(ROOT), forks: Vec::new() }
    }

    pub fn pass(&mut self, step: usize, continues: bool, has_alternative: bool) {
        self.forks.extend(self.parent.filter(|_| has_alternative));
        self.parent = if continues { Some(step) } else { self.forks.pop() };
    }
}
