//! Choosing and changing variations, and reading and writing comments.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::game::{Game, NodeId, Place};
use crate::rules::xiangqi::Notation;
use crate::text::{keys, library as say, names};
use crate::ui::canvas::{Canvas, wrap};
use crate::ui::dialogs::{Choice, Prompt, Question};
use crate::ui::keymap::Action;
use crate::ui::screen::{Flow, Input, KeyHint, Layer, Screen};
use crate::ui::session::Session;

use super::commands::on_game;

/// Stands for a line break while a comment is edited on one line.
const LINE_BREAK: &str = "↵";

/// The moves that the tree holds from a place, with their names.
pub fn continuations<'a>(
    game: &'a Game,
    place: &'a Place,
    notation: Notation,
) -> impl Iterator<Item = (NodeId, String)> {
    let named = move |id| {
        let node = &game.tree()[id];
        Some((id, names::any_move(&place.position, node.mv?, notation) + names::mark(node.mark)))
    };
    game.tree().children(place.node).filter_map(named)
}

/// The node at which the player can choose: the one on show if it forks, and else the one before it if that does.
pub fn fork(game: &Game) -> Option<NodeId> {
    game.tree().ancestors(game.viewed().node).take(2).find(|&id| game.tree().children(id).nth(1).is_some())
}

pub fn next_fork(game: &Game) -> Option<NodeId> {
    game.tree().onward(game.viewed().node).find(|&id| game.tree().children(id).nth(1).is_some())
}

/// Offers the choices here, or goes on to the next place that has any.
pub fn variations(session: &mut Session) -> Option<Flow> {
    let (game, notation) = (&session.table()?.game, session.preferences.look.notation);
    let (fork, start) = (fork(game).map(|node| game.place_of(node)), game.variation_start());
    if fork.is_none() && start.is_none() {
        let Some(next) = next_fork(game) else { return Some(session.or_warn(Err(say::NO_VARIATIONS.into()))) };
        on_game(move |game| game.look_at(next))(session);
        return variations(session);
    }
    let mut choice = Choice::new(say::VARIATIONS);
    for (index, (id, name)) in fork.iter().flat_map(|place| continuations(game, place, notation)).enumerate() {
        let name = if index == 0 { say::MAIN_LINE.with(&[&name]) } else { name };
        choice.add(name, on_game(move |game| game.look_at(id)));
    }
    if let Some(branch) = start.and_then(|start| game.tree().parent(start)) {
        choice.add(say::TO_MAIN_LINE, on_game(move |game| game.look_at(branch)));
        choice.add(say::PROMOTE, on_game(Game::promote_variation));
        choice
            .add(say::DELETE_VARIATION, |_| Question::ask(say::ASK_DELETE_VARIATION, on_game(Game::delete_variation)));
    }
    Some(Flow::open(choice))
}

pub fn viewed_comment(game: &Game) -> Option<&str> {
    game.tree()[game.viewed().node].comment.as_deref()
}

/// Shows the whole comment, or asks for one where there is none.
pub fn comment(session: &mut Session) -> Option<Flow> {
    let has_one = viewed_comment(&session.table()?.game).is_some();
    if has_one { Some(Flow::open(Reader::default())) } else { edit_comment(session) }
}

fn edit_comment(session: &Session) -> Option<Flow> {
    let old = viewed_comment(&session.table()?.game).unwrap_or_default().replace('\n', LINE_BREAK);
    Some(Prompt::ask(say::ASK_COMMENT, &old, |typed, session| {
        let text = typed.replace(LINE_BREAK, "\n");
        on_game(move |game| game.set_comment(&text))(session)
    }))
}

#[derive(Default)]
struct Reader {
    scrolled: usize,
}

impl Screen for Reader {
    fn layer(&self) -> Layer {
        Layer::Popup
    }

    fn draw(&mut self, canvas: &mut Canvas, session: &Session) {
        let body = canvas.area;
        let width = (body.width / 2 - body.width.min(2) / 2).max(38).min(body.width);
        let inside = canvas.popup(Rect { x: body.right() - width, width, ..body }, say::COMMENT.get());
        let lines =
            wrap(session.table().and_then(|table| viewed_comment(&table.game)).unwrap_or_default(), inside.width);
        self.scrolled = self.scrolled.min(lines.len().saturating_sub(inside.height.into()));
        for (y, line) in (inside.top()..inside.bottom()).zip(&lines[self.scrolled..]) {
            canvas.text(inside.x, y, line, Style::new());
        }
    }

    fn keys(&self, session: &Session) -> Vec<KeyHint> {
        let keymap = &session.preferences.keymap;
        let scroll = keymap.hint_for(&[Action::Up, Action::Down], keys::SCROLL);
        vec![scroll, keymap.hint_as(Action::Select, keys::EDIT), keymap.hint(Action::Back)]
    }

    fn handle(&mut self, input: &Input, session: &mut Session) -> Option<Flow> {
        match input.action() {
            Some(Action::Select) => return Some(edit_comment(session)?.after_closing()),
            Some(Action::Comment) => return Some(Flow::close()),
            _ => self.scrolled = self.scrolled.saturating_add_signed(input.scroll()?),
        }
        Some(Flow::Stay)
    }
}
