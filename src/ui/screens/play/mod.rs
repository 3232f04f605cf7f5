//! The board screen.

mod annotations;
mod commands;
mod input;
mod moves;
mod panel;
mod review;
mod status;

use ratatui::layout::Rect;

use crate::game::NodeId;
use crate::rules::{Move, Seat};
use crate::text::{coach, keys, names, play as say};
use crate::ui::board::{self, Geometry};
use crate::ui::canvas::Canvas;
use crate::ui::coach::Task;
use crate::ui::keymap::Action;
use crate::ui::screen::{Flow, Input, KeyHint, Layer, Screen};
use crate::ui::session::Session;
use crate::ui::stage::{self, Stage};

pub use input::respond;

/// Something in the panel that can be clicked.
#[derive(Clone, Copy, Debug)]
enum Target {
    Move(NodeId),
    Answer(usize),
}

#[derive(Default)]
pub struct Play {
    geometry: Option<Geometry>,
    targets: Vec<(Rect, Target)>,
    has_panel: bool,
}

/// Whether the window has room for the active game's board.
pub fn play_fits(session: &Session) -> bool {
    let fits = |game: &crate::game::Game| {
        Stage::of(&board::View::of_setup(game.setup()), &session.preferences.look, session.body).is_ok()
    };
    session.table().is_some_and(|table| fits(&table.game))
}

impl Screen for Play {
    fn layer(&self) -> Layer {
        Layer::Board
    }

    fn title(&self, session: &Session) -> String {
        let Some(table) = session.table() else { return String::new() };
        if !self.has_panel {
            return panel::in_one_line(table, session.now);
        }
        let game = &table.game;
        let mut parts = vec![match session.preferences.look.hanzi {
            true => format!("{} {}", names::game(game.kind()), names::game_abroad(game.kind())),
            false => names::game(game.kind()).into(),
        }];
        if table.is_replay {
            let facts = ["Title", "Event", "Date"].into_iter().filter_map(|tag| game.tag(tag));
            parts.extend(table.custody.source.iter().map(String::as_str).chain(facts).map(String::from));
            return parts.join(" · ");
        }
        parts.extend(names::setup(game.setup()));
        if game.series.game > 1 || game.outcome().is_some() {
            parts.push(say::GAME_NUMBER.with(&[&game.series.game]));
            parts.push(Seat::BOTH.map(|seat| names::points(game.score()[game.series.first_seat(seat)])).join("–"));
        }
        parts.join(" · ")
    }

    fn draw(&mut self, canvas: &mut Canvas, session: &Session) {
        *self = Play::default();
        let Some(table) = session.table() else { return };
        let view = table.view(&session.preferences.settings);
        let stage = match Stage::of(&view, canvas.look, canvas.area) {
            Ok(stage) => stage,
            Err(needed) => return stage::too_small(canvas, needed),
        };
        board::draw(canvas, &view, &stage.geometry);
        (self.geometry, self.has_panel) = (Some(stage.geometry), stage.panel.is_some());
        if let Some(area) = stage.panel {
            self.targets = panel::draw(&mut canvas.part(area), table, session);
        }
    }

    fn status(&self, session: &Session) -> String {
        if session.coach.is_at(Task::Hint) {
            return coach::SEARCHING.into();
        }
        session.table().map(|table| status::line(table, &session.preferences)).unwrap_or_default()
    }

    fn keys(&self, session: &Session) -> Vec<KeyHint> {
        let (Some(table), keymap) = (session.table(), &session.preferences.keymap) else { return Vec::new() };
        let (game, mut hints) = (&table.game, Vec::new());
        let steps = keymap.hint_for(&[Action::Earlier, Action::Later], keys::LOOK);
        if !table.counsel.graph.is_empty() {
            hints.push(keymap.hint_for(&[Action::EarlierMistake, Action::LaterMistake], keys::MISTAKES));
        }
        if game.is_looking() || table.is_browsing() {
            hints.push(steps);
            let has_variations =
                annotations::fork(game).or(game.variation_start()).or_else(|| annotations::next_fork(game)).is_some();
            hints.extend(has_variations.then(|| keymap.hint(Action::Variations)));
            hints.push(keymap.hint(Action::Comment));
            hints.extend(table.takes_points().then(|| keymap.hint_as(Action::Select, keys::TRY)));
        } else if game.outcome().is_some() {
            hints.extend([keymap.hint_as(Action::New, keys::REMATCH), steps]);
        } else if table.takes_points() {
            let label = match table.intended() {
                Some(Move::Place(_) | Move::Pick(_)) => keys::PLACE,
                None if table.duty().is_some() => keys::MARK,
                _ => keys::SELECT,
            };
            hints.extend([keymap.cursor_hint(), keymap.hint_as(Action::Select, label)]);
            hints.extend(table.position().after(Move::Pass).is_ok().then(|| keymap.hint(Action::Pass)));
        } else if table.computer_to_act().is_none() {
            hints.extend([keymap.list_hint(), keymap.hint(Action::Select)]);
        }
        if game.time_controls().is_some() && game.is_under_way() && !table.is_replay {
            hints.push(keymap.hint_as(Action::Pause, if table.paused { keys::RESUME } else { keys::PAUSE }));
        }
        if !game.is_looking() && !table.is_browsing() {
            hints.extend(game.can_undo().then(|| keymap.hint(Action::Undo)));
            hints.extend(game.can_redo().then(|| keymap.hint(Action::Redo)));
        }
        hints.extend(table.takes_points().then(|| keymap.hint(Action::Hint)));
        let back = match (table.selected, &table.offers) {
            (Some(_), _) => keys::PUT_DOWN,
            (_, Some(_)) => keys::CANCEL,
            _ if table.is_replay => keys::BACK,
            _ if game.is_looking() => keys::PRESENT,
            _ => keys::MENU,
        };
        hints.extend([Action::GameMenu, Action::Type, Action::Help].map(|action| keymap.hint(action)));
        hints.push(keymap.hint_as(Action::Back, back));
        hints
    }

    fn handle(&mut self, input: &Input, session: &mut Session) -> Option<Flow> {
        input::handle(self, input, session)
    }
}
