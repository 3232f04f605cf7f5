//! The move list. Only the moves in view are named, so a long game costs no more than a short one.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::game::{Game, NodeId};
use crate::rules::xiangqi::{Notation, Step};
use crate::rules::{Kind, Position, Side};
use crate::text::names;
use crate::ui::canvas::{Canvas, fit};

use super::Target;

/// Two moves to a row, with the one on show near the middle.
pub fn draw(canvas: &mut Canvas, game: &Game) -> Vec<(Rect, Target)> {
    let (area, look, tree, kind) = (canvas.area, canvas.look, game.tree(), game.kind());
    let (viewed, rows) = (game.viewed().node, u32::from(area.height));
    let first_side = game.setup().to_move();
    let slot = |id: NodeId| (tree[id].depth + first_side as u32).saturating_sub(1);
    let ahead: Vec<NodeId> = tree.onward(viewed).take(2 * rows as usize).collect();
    let last_row = (slot(*ahead.last().unwrap_or(&viewed)) / 2).min(slot(viewed) / 2 + rows.saturating_sub(1) / 2);
    let first_row = (last_row + 1).saturating_sub(rows);
    let in_view = |&id: &NodeId| tree[id].mv.is_some() && (first_row..first_row + rows).contains(&(slot(id) / 2));
    let mut nodes: Vec<NodeId> = tree.ancestors(viewed).take_while(in_view).collect();
    nodes.reverse();
    let behind = nodes.len();
    nodes.extend(ahead.into_iter().take_while(in_view));

    let numbers = if kind == Kind::Xiangqi { 5 } else { 0 };
    let column = (area.width.saturating_sub(numbers + 1) / 2).min(16);
    let mut targets = Vec::new();
    for (index, (&id, name)) in nodes.iter().zip(names_of(game, &nodes, behind, look.notation)).enumerate() {
        let y = area.y + (slot(id) / 2 - first_row) as u16;
        let mut x = area.x + 1 + numbers + (slot(id) % 2) as u16 * column;
        let cell = Rect::new(x, y, column, 1);
        let side = Side::BOTH[((tree[id].turn + first_side as u32 + 1) % 2) as usize];
        if kind == Kind::Xiangqi {
            canvas.text_to(area.x + numbers, y, format!("{}.", game.move_number(id)), look.theme.quiet());
        } else if tree[id].mv.is_some_and(|mv| !mv.is_decision()) {
            let (stone, style) = look.stone(side);
            x = canvas.text(x, y, format!("{:>3}.", tree[id].turn), look.theme.quiet());
            x = if column >= 13 { canvas.text(x + 1, y, format!(" {stone} "), style) } else { x };
        }
        let style = match index + 1 {
            count if count == behind => look.side_text(kind, side).reversed().bold(),
            count if count > behind => look.theme.quiet(),
            _ => look.side_text(kind, side),
        };
        let name = name + names::mark(tree[id].mark);
        let mut end = canvas.text(x + 1, y, fit(&name, cell.right().saturating_sub(x + 1)), style);
        for (sign, _) in
            [("+", tree.has_alternatives(id)), ("*", tree[id].comment.is_some())].into_iter().filter(|it| it.1)
        {
            end = canvas.text(end, y, sign, Style::new().fg(look.theme.accent));
        }
        targets.push((cell, Target::Move(id)));
    }
    targets
}

/// The names of consecutive moves, of which the first `behind` have been played on the board in view.
fn names_of(game: &Game, nodes: &[NodeId], behind: usize, notation: Notation) -> Vec<String> {
    let moves = nodes.iter().filter_map(|&id| game.tree()[id].mv);
    let Position::Xiangqi(xiangqi) = &game.viewed().position else {
        return moves.map(|mv| names::plain_move(game.kind(), mv)).collect();
    };
    let mut board = xiangqi.board().clone();
    for played in xiangqi.history().iter().rev().take(behind) {
        board.unmake(played.step, played.captured);
    }
    let name = |step| {
        let name = names::step(&board, step, notation);
        board.make(step);
        name
    };
    moves.filter_map(Step::of).map(name).collect()
}
