//! Annotating: variations and comments, which leave the game as it was played.

use crate::rules::{Move, Refusal};

use super::{Game, MoveMark, NodeId};

impl Game {
    /// Tries a move in the place on show. A new one becomes a last variation.
    pub fn try_move(&mut self, mv: Move) -> Result<(), Refusal> {
        let mut place = self.viewed().clone();
        let is_new = self.tree.child_with(place.node, mv).is_none();
        place.step(&mut self.tree, mv)?;
        self.revision += u64::from(is_new);
        self.look_at(place.node);
        Ok(())
    }

    /// Makes the line through a node the main line, and shows the node. Players at the end of the old main line go to
    /// the end of the new.
    pub fn promote_variation(&mut self, node: NodeId) {
        if !self.tree.contains(node) {
            return;
        }
        let were_at_end = self.live.node == self.tree.main_line_end();
        self.tree.promote(node);
        if were_at_end {
            self.move_players(self.tree.main_line_end());
        }
        self.revision += 1;
        self.look_at(node);
    }

    /// Deletes the innermost variation that holds a node, and shows the place where it began.
    pub fn delete_variation(&mut self, node: NodeId) {
        let Some(start) = self.tree.variation_start(node).filter(|_| self.tree.contains(node)) else { return };
        let Some(fork) = self.tree.parent(start) else { return };
        if self.tree.ancestors(self.live.node).any(|id| id == start) {
            self.move_players(fork);
        }
        self.look_at(fork);
        self.tree.remove(start);
        self.revision += 1;
    }

    /// An empty text removes the comment.
    pub fn set_comment(&mut self, node: NodeId, text: &str) {
        let comment = if text.is_empty() { None } else { Some(text.into()) };
        if self.tree[node].comment != comment {
            self.tree[node].comment = comment;
            self.revision += 1;
        }
    }

    /// Marks a move, and adds a line to its comment unless that is there already.
    pub fn remark_on(&mut self, node: NodeId, mark: MoveMark, remark: &str) {
        let node = &mut self.tree[node];
        node.comment = Some(match node.comment.take() {
            Some(old) if old.contains(remark) => old,
            Some(old) => format!("{old}\n{remark}").into(),
            None => remark.into(),
        });
        node.mark = Some(mark);
        self.revision += 1;
    }

    /// Adds a variation from a node, as far as it is legal, without turning the line on show into it.
    pub fn add_line(&mut self, from: NodeId, moves: &[Move]) {
        let mut position = self.place_of(from).position;
        let mut node = from;
        for &mv in moves.iter().take_while(|&&mv| position.play(mv).is_ok()) {
            node = self.tree.child_with(node, mv).unwrap_or_else(|| self.tree.add(node, mv));
        }
        self.revision += 1;
    }

    fn move_players(&mut self, node: NodeId) {
        self.live.go_to(&self.tree, node);
        self.arrive();
    }
}
