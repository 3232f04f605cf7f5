//! The moves of a game and their variations, in one flat arena.

use std::iter::successors;
use std::sync::Arc;

use crate::rules::{BySeat, Move, Outcome};

use super::{Clock, MoveMark};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

/// A move, and the state of the match just after it.
#[derive(Clone, Debug, Default)]
pub struct Node {
    /// `None` at the root.
    pub mv: Option<Move>,
    /// Steps from the root.
    pub depth: u32,
    /// Steps from the root that are not opening decisions.
    pub turn: u32,
    pub clocks: Option<BySeat<Clock>>,
    /// An ending that the board does not show, such as a resignation.
    pub ending: Option<Outcome>,
    pub comment: Option<Arc<str>>,
    pub mark: Option<MoveMark>,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    /// The child through which the player last went.
    chosen: Option<NodeId>,
    /// It stays in the arena, so that no other node gets its id.
    is_removed: bool,
}

/// The first child of a node continues the line; the others are its variations.
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
}

impl Default for Tree {
    fn default() -> Tree {
        Tree { nodes: vec![Node::default()] }
    }
}

impl Tree {
    pub const ROOT: NodeId = NodeId(0);

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self[id].parent
    }

    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self[id].first_child, |&child| self[child].next_sibling)
    }

    pub fn child_with(&self, id: NodeId, mv: Move) -> Option<NodeId> {
        self.children(id).find(|&child| self[child].mv == Some(mv))
    }

    /// False once the node, or a move before it, has been removed.
    pub fn contains(&self, id: NodeId) -> bool {
        !self[id].is_removed
    }

    /// Whether more than one move follows a node.
    pub fn forks_at(&self, id: NodeId) -> bool {
        self[id].first_child != self[id].last_child
    }

    /// The first move of the innermost variation that holds a node.
    pub fn variation_start(&self, id: NodeId) -> Option<NodeId> {
        self.ancestors(id).find(|&node| self.parent(node).is_some_and(|parent| self[parent].first_child != Some(node)))
    }

    /// Whether another move was also tried in place of this one.
    pub fn has_alternatives(&self, id: NodeId) -> bool {
        self.parent(id).is_some_and(|parent| self.forks_at(parent))
    }

    /// The node itself, then its parent, and so on to the root.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.parent(id))
    }

    /// The nodes after this one, along the way that the player last went.
    pub fn onward(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self[id].chosen.or(self[id].first_child)).skip(1)
    }

    /// The root, and then each first child.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(Tree::ROOT), |&id| self[id].first_child)
    }

    pub fn main_line_moves(&self) -> Vec<Move> {
        self.main_line().filter_map(|id| self[id].mv).collect()
    }

    pub fn main_line_end(&self) -> NodeId {
        self.main_line().last().unwrap_or(Tree::ROOT)
    }

    /// Adds a move as the last child of a node.
    pub fn add(&mut self, parent: NodeId, mv: Move) -> NodeId {
        let id = NodeId(self.nodes.len() as u32);
        let depth = self[parent].depth + 1;
        let turn = self[parent].turn + u32::from(!mv.is_decision());
        self.nodes.push(Node { mv: Some(mv), depth, turn, parent: Some(parent), ..Node::default() });
        self.append(parent, id);
        id
    }

    /// Makes the line through a node the main line.
    pub fn promote(&mut self, mut id: NodeId) {
        while let Some(parent) = self.parent(id) {
            if self[parent].first_child != Some(id) {
                let others = self.children(parent).filter(|&child| child != id);
                self.set_children(parent, std::iter::once(id).chain(others).collect());
            }
            id = parent;
        }
    }

    /// Cuts a move, and all that follows it, out of the tree.
    pub fn remove(&mut self, id: NodeId) {
        if let Some(parent) = self.parent(id) {
            self.set_children(parent, self.children(parent).filter(|&child| child != id).collect());
            self[parent].chosen = None;
            let mut to_mark = vec![id];
            while let Some(node) = to_mark.pop() {
                self[node].is_removed = true;
                to_mark.extend(self.children(node));
            }
        }
    }

    /// The number of moves that branch off as an alternative to another.
    pub fn variations(&self) -> usize {
        let mut open = vec![Tree::ROOT];
        let mut count = 0;
        while let Some(id) = open.pop() {
            count += self.children(id).skip(1).count();
            open.extend(self.children(id));
        }
        count
    }

    /// Remembers a node as the way onward from its parent.
    pub(super) fn choose(&mut self, id: NodeId) {
        if let Some(parent) = self.parent(id) {
            self[parent].chosen = Some(id);
        }
    }

    fn set_children(&mut self, parent: NodeId, children: Vec<NodeId>) {
        self[parent].first_child = None;
        self[parent].last_child = None;
        for child in children {
            self.append(parent, child);
        }
    }

    fn append(&mut self, parent: NodeId, child: NodeId) {
        self[child].next_sibling = None;
        match self[parent].last_child.replace(child) {
            Some(last) => self[last].next_sibling = Some(child),
            None => self[parent].first_child = Some(child),
        }
    }
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }
}

impl std::ops::IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}
