//! Looking through a game without moving the players from their place.

use crate::rules::Outcome;

use super::{Game, NodeId, Place, Tree};

impl Game {
    /// The place on show.
    pub fn viewed(&self) -> &Place {
        self.look.as_ref().unwrap_or(&self.live)
    }

    /// The result in the place on show.
    pub fn viewed_outcome(&self) -> Option<Outcome> {
        self.viewed().outcome(&self.tree)
    }

    pub fn is_looking(&self) -> bool {
        self.look.is_some()
    }

    /// A node that has been deleted is ignored.
    pub fn look_at(&mut self, node: NodeId) {
        if !self.tree.contains(node) {
            return;
        }
        let mut look = self.look.take().unwrap_or_else(|| self.live.clone());
        look.go_to(&self.tree, node);
        for id in self.tree.ancestors(node).collect::<Vec<_>>() {
            self.tree.choose(id);
        }
        self.look = (node != self.live.node).then_some(look);
    }

    pub fn stop_looking(&mut self) {
        self.look_at(self.live.node);
    }

    pub fn look_back(&mut self, moves: usize) {
        let node = self.tree.ancestors(self.viewed().node).nth(moves);
        self.look_at(node.unwrap_or(Tree::ROOT));
    }

    /// Goes forward along the line on show, stopping early where the players are.
    pub fn look_forward(&mut self, moves: usize) {
        let onward = || self.tree.onward(self.viewed().node).take(moves);
        let stop = onward().find(|&node| node == self.live.node).or_else(|| onward().last());
        if let Some(node) = stop {
            self.look_at(node);
        }
    }
}
