//! The keys, and the rules of the game in hand.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use crate::rules::Setup;
use crate::rules::gomoku::Opening;
use crate::text::{Phrase, keys, menu, names};
use crate::ui::canvas::{Canvas, wrap};
use crate::ui::keymap::Action::{self, *};
use crate::ui::screen::{Flow, Input, KeyHint, Screen};
use crate::ui::session::Session;

use super::lessons::Lessons;

/// The keys of the board, in groups that share a line. A group with no words of its own uses its commands' labels.
const GROUPS: &[(&[Action], Option<Phrase>)] = &[
    (&[Up, Left, Down, Right], Some(keys::CURSOR_HELP)),
    (&[Select], Some(keys::SELECT_HELP)),
    (&[Back], Some(keys::BACK_HELP)),
    (&[Undo, Redo], None),
    (&[Earlier, Later], None),
    (&[JumpBack, JumpOn], None),
    (&[First, Last], None),
    (&[Variations, Comment], None),
    (&[EarlierMistake, LaterMistake], None),
    (&[Hint], None),
    (&[Pass], None),
    (&[Flip], None),
    (&[Pause], Some(keys::PAUSE_HELP)),
    (&[New], Some(keys::NEW_HELP)),
    (&[GameMenu], Some(keys::GAME_MENU_HELP)),
    (&[Type], Some(keys::TYPE_HELP)),
    (&[Quit], None),
];
const KEYS_WIDTH: u16 = 42;
const RULES_WIDTH: u16 = 50;

#[derive(Default)]
pub struct Help {
    scrolled: usize,
}

fn rules(setup: &Setup) -> String {
    let particular = match setup {
        Setup::Xiangqi(setup) => vec![menu::xiangqi_rules(setup.rules)],
        Setup::Gomoku(setup) if setup.opening == Opening::Free => vec![menu::gomoku_rules(setup.rules)],
        Setup::Gomoku(setup) => vec![menu::gomoku_rules(setup.rules), menu::opening(setup.opening)],
        Setup::LineGo(setup) => vec![menu::ko(setup.ko)],
    };
    particular.into_iter().chain([menu::summary(setup.kind())]).map(Phrase::get).collect::<Vec<_>>().join("\n\n")
}

impl Screen for Help {
    fn title(&self, _: &Session) -> String {
        crate::text::capitalised(keys::HELP)
    }

    fn draw(&mut self, canvas: &mut Canvas, session: &Session) {
        let (Some(table), keymap) = (session.table(), &session.preferences.keymap) else { return };
        let (theme, body) = (&canvas.look.theme, canvas.area);
        let margin = Margin::new(
            (body.width.saturating_sub(KEYS_WIDTH + RULES_WIDTH) / 2).max(1),
            body.height.saturating_sub(21) / 2,
        );
        let area = body.inner(margin);
        // Each piece of text, with its column and its row before scrolling.
        let mut pieces = vec![(0, 0, keys::HEADING.to_string(), theme.heading())];
        for (row, (actions, words)) in (2..).zip(GROUPS) {
            let labels = || actions.iter().map(|action| action.command().label.get()).collect::<Vec<_>>().join(" / ");
            let names: Vec<String> = actions.iter().map(|&action| keymap.name(action)).collect();
            pieces.push((0, row, names.join(" "), Style::new().bold()));
            pieces.push((10, row, words.map_or_else(labels, String::from), Style::new()));
        }
        let is_beside = area.width >= KEYS_WIDTH + 30;
        let (column, top) = if is_beside { (KEYS_WIDTH, 0) } else { (0, GROUPS.len() + 3) };
        let setup = table.game.setup();
        pieces.push((
            column,
            top,
            format!("{} · {}", names::game(setup.kind()), names::setup(setup)[0]),
            theme.heading(),
        ));
        let rules = rules(setup);
        let lines = (top + 2..).zip(wrap(&rules, area.width - column));
        pieces.extend(lines.map(|(row, line)| (column, row, line.into(), Style::new())));

        let rows = pieces.iter().map(|piece| piece.1 + 1).max().unwrap_or(0);
        self.scrolled = self.scrolled.min(rows.saturating_sub(area.height.into()));
        let canvas = &mut canvas.part(Rect { width: area.width + 1, ..area });
        for (column, row, text, style) in pieces {
            if let Some(row) = row.checked_sub(self.scrolled).and_then(|row| u16::try_from(row).ok()) {
                canvas.text(area.x + column, area.y.saturating_add(row), text, style);
            }
        }
    }

    fn keys(&self, session: &Session) -> Vec<KeyHint> {
        let keymap = &session.preferences.keymap;
        vec![keymap.hint_for(&[Up, Down], keys::SCROLL), keymap.hint_as(Select, menu::HOW_TO_PLAY), keymap.hint(Back)]
    }

    fn handle(&mut self, input: &Input, session: &mut Session) -> Option<Flow> {
        match input.action() {
            Some(Action::Help) => return Some(Flow::close()),
            Some(Select) => return Some(Flow::open(Lessons::new(session.table()?.game.kind())).after_closing()),
            _ => self.scrolled = self.scrolled.saturating_add_signed(input.scroll()?),
        }
        Some(Flow::Stay)
    }
}
