//! The move list. Only the moves in view are named, so a long game costs no more than a short one.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::game::{Game, NodeId};
use crate::rules::xiangqi::{Notation, Step};
use crate::rules::{Kind, Position, Side};
use crate::text::names;
use crate::ui::widgets::{Canvas, ClickTarget, truncate};

const WIDEST_COLUMN: u16 = 16;
/// A column narrower than this leaves out the stone before a move.
const WIDTH_WITH_STONE: u16 = 13;

/// The consecutive moves that fit in the list.
struct MovesInView {
    nodes: Vec<NodeId>,
    /// How many of them have been played on the board on show.
    played: usize,
    first_row: u32,
}

impl MovesInView {
    /// With the move on show near the middle.
    fn of(game: &Game, rows: u32) -> MovesInView {
        let tree = game.tree();
        let viewed = game.viewed().node;
        let ahead: Vec<NodeId> = tree.onward(viewed).take(2 * rows as usize).collect();
        let row_of_end = row_of(game, *ahead.last().unwrap_or(&viewed));
        let last_row = row_of_end.min(row_of(game, viewed) + rows.saturating_sub(1) / 2);
        let first_row = (last_row + 1).saturating_sub(rows);
        let is_in_view =
            |&node: &NodeId| tree[node].mv.is_some() && (first_row..first_row + rows).contains(&row_of(game, node));
        let mut nodes: Vec<NodeId> = tree.ancestors(viewed).take_while(is_in_view).collect();
        nodes.reverse();
        let played = nodes.len();
        nodes.extend(ahead.into_iter().take_while(is_in_view));
        MovesInView { nodes, played, first_row }
    }

    fn names(&self, game: &Game, notation: Notation) -> Vec<String> {
        let moves = self.nodes.iter().filter_map(|&node| game.tree()[node].mv);
        let Position::Xiangqi(xiangqi) = &game.viewed().position else {
            return moves.map(|mv| names::plain_move(game.kind(), mv)).collect();
        };
        let mut board = xiangqi.board().clone();
        for played in xiangqi.history().iter().rev().take(self.played) {
            board.unmake(played.step, played.captured);
        }
        let mut move_names = Vec::new();
        for step in moves.filter_map(Step::of) {
            move_names.push(names::step(&board, step, notation));
            board.make(step);
        }
        move_names
    }
}

/// A move's place in the list, from 0. When the second side starts, the first place stays empty.
fn place_of(game: &Game, node: NodeId) -> u32 {
    (game.tree()[node].depth + game.setup().to_move() as u32).saturating_sub(1)
}

fn row_of(game: &Game, node: NodeId) -> u32 {
    place_of(game, node) / 2
}

fn mover_of(game: &Game, node: NodeId) -> Side {
    let starter = game.setup().to_move();
    if game.tree()[node].turn % 2 == 1 { starter } else { !starter }
}

/// Two moves to a row.
pub fn draw(canvas: &mut Canvas, game: &Game) {
    let area = canvas.area;
    let appearance = canvas.appearance;
    let theme = canvas.theme();
    let in_view = MovesInView::of(game, area.height.into());
    let numbers_width = if game.kind() == Kind::Xiangqi { 5 } else { 0 };
    let column_width = (area.width.saturating_sub(numbers_width + 1) / 2).min(WIDEST_COLUMN);
    for (index, name) in in_view.names(game, appearance.notation).into_iter().enumerate() {
        let id = in_view.nodes[index];
        let node = &game.tree()[id];
        let side = mover_of(game, id);
        let y = area.y + (row_of(game, id) - in_view.first_row) as u16;
        let mut x = area.x + 1 + numbers_width + (place_of(game, id) % 2) as u16 * column_width;
        let cell = Rect::new(x, y, column_width, 1);
        canvas.clickable(cell, ClickTarget::Move(id));
        if game.kind() == Kind::Xiangqi {
            canvas.text_ending_at(area.x + numbers_width, y, format!("{}.", game.move_number(id)), theme.quiet());
        } else if node.mv.is_some_and(|mv| !mv.is_decision()) {
            x = canvas.text(x, y, format!("{:>3}.", node.turn), theme.quiet());
            if column_width >= WIDTH_WITH_STONE {
                x = canvas.symbol(x + 1, y, appearance.side_symbol(game.kind(), side));
            }
        }
        let mut style = appearance.side_style(game.kind(), side);
        if index >= in_view.played {
            style = theme.quiet();
        } else if index + 1 == in_view.played {
            style = style.reversed().bold();
        }
        let name = name + names::mark(node.mark);
        x = canvas.text(x + 1, y, truncate(&name, cell.right().saturating_sub(x + 1)), style);
        if game.tree().has_alternatives(id) {
            x = canvas.text(x, y, "+", Style::new().fg(theme.accent));
        }
        if node.comment.is_some() {
            canvas.text(x, y, "*", Style::new().fg(theme.accent));
        }
    }
}
