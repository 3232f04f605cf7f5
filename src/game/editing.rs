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

    /// The first move of the innermost variation that holds the place on show.
    pub fn variation_start(&self) -> Option<NodeId> {
        let tree = &self.tree;
        let leaves_line = |&id: &NodeId| tree.parent(id).is_some_and(|parent| tree.children(parent).next() != Some(id));
        tree.ancestors(self.viewed().node).find(leaves_line)
    }

    /// Makes the line on show the main line. Players at the end of the old one go to the end of the new.
    pub fn promote_variation(&mut self) {
        let (viewed, were_at_end) = (self.viewed().node, self.live.node == self.tree.main_line_end());
        self.tree.promote(viewed);
        if were_at_end {
            self.move_players(self.tree.main_line_end());
        }
        self.revision += 1;
        self.look_at(viewed);
    }

    /// Deletes the variation on show, and shows the place where it began.
    pub fn delete_variation(&mut self) {
        let Some((start, fork)) = self.variation_start().and_then(|id| Some((id, self.tree.parent(id)?))) else {
            return;
        };
        if self.tree.ancestors(self.live.node).any(|id| id == start) {
            self.move_players(fork);
        }
        self.look_at(fork);
        self.tree.remove(start);
        self.revision += 1;
    }

    /// Sets the comment of the place on show. An empty one removes it.
    pub fn set_comment(&mut self, text: &str) {
        let (node, comment) = (self.viewed().node, (!text.is_empty()).then(|| text.into()));
        self.revision += u64::from(self.tree[node].comment != comment);
        self.tree[node].comment = comment;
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
        let (mut position, mut node) = (self.place_of(from).position, from);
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
