//! A review on screen: its progress, its graph, and jumping between its marks.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::game::MoveMark;
use crate::game::NodeId;
use crate::rules::{Colour, Side};
use crate::text::{coach as say, keys, names};
use crate::ui::canvas::Canvas;
use crate::ui::coach::Task;
use crate::ui::keymap::Action;
use crate::ui::screen::{Flow, Input, KeyHint, Layer, Screen};
use crate::ui::session::Session;
use crate::ui::table::Table;

use super::Target;

/// Four rows of bars, and one for the marks.
pub const GRAPH_ROWS: u16 = 5;

const WIDEST_BAR: usize = 2;

pub fn begin(session: &mut Session) -> Option<Flow> {
    session.table_mut()?.clear_hands();
    session.ask_for_review().map(|()| Flow::open(Progress))
}

/// Looks at the next marked move of the main line, or the one before.
pub fn jump(forward: bool, session: &mut Session) -> Option<()> {
    let game = &mut session.table_mut()?.game;
    let (tree, here) = (game.tree(), game.tree()[game.viewed().node].depth);
    let marked = || tree.main_line().filter(|&id| tree[id].mark.is_some_and(MoveMark::is_bad));
    let found = if forward {
        marked().find(|&id| tree[id].depth > here)
    } else {
        marked().filter(|&id| tree[id].depth < here).last()
    };
    match found {
        Some(node) => game.look_at(node),
        None => session.tell(say::NO_MISTAKE),
    }
    Some(())
}

/// Bars above the middle favour the first side, and bars below it the second.
pub fn draw_graph(canvas: &mut Canvas, table: &Table) -> Vec<(Rect, Target)> {
    let (area, look, game, graph) = (canvas.area, canvas.look, &table.game, &table.counsel.graph);
    let mut left = area.x;
    for (side, y) in [(Side::First, area.y), (Side::Second, area.y + 3)] {
        let (token, style) = look.token(game.kind(), side);
        left = canvas.text(area.x, y, token, style) + 1;
    }
    let columns = usize::from(area.right().saturating_sub(left + 1)).min(graph.len() * WIDEST_BAR);
    let here = game.tree()[game.viewed().node].depth as usize;
    let mut targets = Vec::new();
    for (x, column) in (left..).zip(0..columns) {
        let first = column * graph.len() / columns;
        let span = first..((column + 1) * graph.len() / columns).max(first + 1);
        let mark = |(id, _): &&(NodeId, f64)| game.tree()[*id].mark.is_some_and(MoveMark::is_bad);
        let Some(&(node, prospects)) = graph.get(span.clone()).and_then(|run| run.iter().find(mark).or(run.last()))
        else {
            break;
        };
        let is_here = span.contains(&here);
        let ahead = if prospects >= 0.5 { Side::First } else { Side::Second };
        let ink = match game.kind().colour(ahead) {
            _ if is_here => Style::new().fg(look.theme.accent),
            Colour::Black => look.theme.quiet(),
            Colour::Red | Colour::White => look.side_text(game.kind(), ahead),
        };
        bar(canvas, x, area.y + 2, ((prospects - 0.5) * 32.0).round() as i32, ink);
        let sign = names::mark(game.tree()[node].mark)
            .get(..1)
            .filter(|_| game.tree()[node].mark.is_some_and(MoveMark::is_bad));
        match sign {
            _ if column > 0 && (column - 1) * graph.len() / columns == first => x,
            _ if is_here => canvas.text(x, area.y + 4, "▲", ink),
            Some(sign) => canvas.text(x, area.y + 4, sign, look.theme.alarm()),
            None => x,
        };
        targets.push((Rect { x, width: 1, ..area }, Target::Move(node)));
    }
    targets
}

/// A bar of so many eighths of a row, up or down from the top edge of the row `middle`.
fn bar(canvas: &mut Canvas, x: u16, middle: u16, eighths: i32, ink: Style) {
    for row in 0..2 {
        let filled = (eighths.abs() - 8 * i32::from(row)).clamp(i32::from(row == 0), 8) as usize;
        let (y, blocks) = match eighths >= 0 {
            true => (middle - 1 - row, [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"]),
            false => (middle + row, [" ", "▔", "▔", "▀", "▀", "▀", "█", "█", "█"]),
        };
        canvas.text(x, y, blocks[filled], ink);
    }
}

/// Shown while the review runs; closing it stops the review.
struct Progress;

impl Screen for Progress {
    fn layer(&self) -> Layer {
        Layer::Popup
    }

    fn draw(&mut self, canvas: &mut Canvas, session: &Session) {
        let Some(table) = session.table() else { return };
        let (done, all) = (table.counsel.progress, table.game.tree().main_line().count());
        let inside = canvas.popup(canvas.beside_board(38, 4), say::REVIEW.get());
        let (theme, filled) = (&canvas.look.theme, usize::from(inside.width) * done.min(all) / all);
        canvas.text(inside.x, inside.y, say::REVIEWING.with(&[&done, &all]), Style::new());
        let x = canvas.text(inside.x, inside.y + 1, "█".repeat(filled), Style::new().fg(theme.accent));
        canvas.text(x, inside.y + 1, "─".repeat(usize::from(inside.width) - filled), theme.quiet());
    }

    fn keys(&self, session: &Session) -> Vec<KeyHint> {
        vec![session.preferences.keymap.hint_as(Action::Back, keys::CANCEL)]
    }

    fn handle(&mut self, input: &Input, session: &mut Session) -> Option<Flow> {
        if input.action() == Some(Action::Back) {
            session.coach.cancel();
            session.table_mut()?.game.stop_looking();
        }
        None
    }

    fn is_spent(&self, session: &Session) -> bool {
        !session.coach.is_at(Task::Review)
    }
}
