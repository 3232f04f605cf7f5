//! Building a game's tree from a draft, move by move through the rules.

use crate::game::{NodeId, Place, Tree};
use crate::rules::xiangqi::notation::Algebraic;
use crate::rules::{Move, Position, Refusal};

use super::draft::{Draft, Meaning, ROOT, Step};
use super::{Cause, Fault, MOST_WARNINGS, state};

/// The trial moves that a game may spend on its ambiguous ones.
const LOOKAHEAD: usize = 20_000;

pub struct Replayed {
    pub tree: Tree,
    /// The end of the main line.
    pub end: Place,
    /// The move that qipan's own notes call the current one.
    pub current: Option<NodeId>,
    /// Whether any move carries qipan's own notes.
    pub has_state: bool,
    pub fault: Option<Fault>,
    pub warnings: Vec<Fault>,
}

/// `first_rank` is the number of Red's back rank in xiangqi coordinates.
pub fn replay(draft: &Draft, start: Position, first_rank: u8) -> Replayed {
    let end = Place { node: Tree::ROOT, position: start };
    let mut done =
        Replayed { tree: Tree::default(), end, current: None, has_state: false, fault: None, warnings: Vec::new() };
    let mut reader = Reader { steps: &draft.steps, first_rank, trials_left: LOOKAHEAD };
    done.annotate(&draft.steps[ROOT]);
    // Each entry is a step, the node that it follows, and whether it lies on the main line.
    let mut open = Vec::from_iter(draft.steps[ROOT].first_child.map(|first| (first, Tree::ROOT, true)));
    while let Some((index, parent, is_main)) = open.pop() {
        let step = &draft.steps[index as usize];
        done.end.go_to(&done.tree, parent);
        let played = reader.play(&mut done.end.position, step);
        // Alternatives to a main move that fails must not take its place.
        if played.is_ok() || !is_main {
            open.extend(step.next_sibling.map(|sibling| (sibling, parent, false)));
        }
        match played {
            Ok(mv) => {
                done.end.node = done.tree.add(parent, mv);
                done.annotate(step);
                open.extend(step.first_child.map(|child| (child, done.end.node, is_main)));
            }
            Err(cause) => done.complain(step, cause, is_main),
        }
    }
    done.end.go_to(&done.tree, done.tree.main_line_end());
    done
}

impl Replayed {
    fn annotate(&mut self, step: &Step) {
        let Some(notes) = &step.notes else { return };
        let node = &mut self.tree[self.end.node];
        node.comment = (!notes.comment.is_empty()).then(|| notes.comment.as_str().into());
        node.mark = notes.mark;
        self.has_state |= !notes.state.is_empty();
        match state::read_node(&notes.state, node) {
            Some(true) => self.current = Some(self.end.node),
            Some(false) => {}
            None => drop(self.fault.get_or_insert(Fault::new(node.depth as usize, &notes.state, Cause::BadTag))),
        }
    }

    fn complain(&mut self, step: &Step, cause: Cause, is_main: bool) {
        let ply = self.tree[self.end.node].depth as usize + 1;
        let fault = match step.meaning {
            Meaning::Move(mv) if step.text.is_empty() => {
                Fault::new(ply, &self.end.position.kind().move_code(mv), cause)
            }
            _ => Fault::new(ply, step.text, cause),
        };
        if is_main {
            self.fault = Some(fault);
        } else if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(fault);
        }
    }
}

struct Reader<'a> {
    steps: &'a [Step<'a>],
    first_rank: u8,
    trials_left: usize,
}

impl Reader<'_> {
    fn play(&mut self, position: &mut Position, step: &Step) -> Result<Move, Cause> {
        if matches!(step.meaning, Meaning::BadTag) {
            return Err(Cause::BadTag);
        }
        let read = match self.read(position, step) {
            Err(Refusal::Ambiguous(moves)) => self.settle(position, step, &moves).ok_or(Refusal::Ambiguous(moves)),
            read => read,
        };
        read.and_then(|mv| position.replay(mv).map(|()| mv)).map_err(|refusal| Cause::Refused {
            kind: position.kind(),
            mover: position.to_move(),
            refusal,
        })
    }

    fn read(&self, position: &Position, step: &Step) -> Result<Move, Refusal> {
        match (step.meaning, position) {
            (Meaning::Move(mv), _) => Ok(mv),
            (_, Position::Xiangqi(game)) => match Algebraic::parse(step.text) {
                Some(algebraic) => algebraic.resolve(game, self.first_rank),
                None => position.read_move(step.text),
            },
            _ => position.read_move(step.text),
        }
    }

    /// The one reading of an ambiguous move after which its line can be played to the end.
    fn settle(&mut self, position: &mut Position, step: &Step, readings: &[Move]) -> Option<Move> {
        let mut finishing = Vec::new();
        for &mv in readings {
            if self.finishes(position, mv, step.first_child)? {
                finishing.push(mv);
            }
        }
        finishing.pop().filter(|_| finishing.is_empty())
    }

    /// `None` when the search runs out of trials. The position is left as it was.
    fn finishes(&mut self, position: &mut Position, first: Move, next: Option<u32>) -> Option<bool> {
        let mut open = vec![(first, next, 0)];
        let mut played = 0;
        let mut verdict = Some(false);
        while let Some((mv, next, depth)) = open.pop() {
            let Some(trials_left) = self.trials_left.checked_sub(1) else {
                verdict = None;
                break;
            };
            self.trials_left = trials_left;
            (depth..played).for_each(|_| position.undo());
            played = depth;
            if position.replay(mv).is_err() {
                continue;
            }
            played += 1;
            let Some(step) = next.map(|index| &self.steps[index as usize]) else {
                verdict = Some(true);
                break;
            };
            match self.read(position, step) {
                Ok(mv) => open.push((mv, step.first_child, played)),
                Err(Refusal::Ambiguous(moves)) => open.extend(moves.iter().map(|&mv| (mv, step.first_child, played))),
                Err(_) => {}
            }
        }
        (0..played).for_each(|_| position.undo());
        verdict
    }
}
