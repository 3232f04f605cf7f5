//! The keys of the board, and the rules of one game.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use crate::rules::Setup;
use crate::rules::gomoku::Opening;
use crate::text::{Phrase, capitalised, keys, menu, names};
use crate::ui::config::{Action, Preferences};
use crate::ui::shell::{Context, Effect, Input, KeyHint, Page, Screen, default_effect};
use crate::ui::widgets::{Canvas, wrap};

/// Keys that share a line. A group with no words of its own uses its actions' labels.
const KEY_GROUPS: &[(&[Action], Option<Phrase>)] = &[
    (&[Action::Up, Action::Left, Action::Down, Action::Right], Some(keys::CURSOR_HELP)),
    (&[Action::Select], Some(keys::SELECT_HELP)),
    (&[Action::Back], Some(keys::BACK_HELP)),
    (&[Action::Undo, Action::Redo], None),
    (&[Action::Earlier, Action::Later], None),
    (&[Action::JumpBack, Action::JumpOn], None),
    (&[Action::First, Action::Last], None),
    (&[Action::Variations, Action::Comment], None),
    (&[Action::EarlierMistake, Action::LaterMistake], None),
    (&[Action::Hint], None),
    (&[Action::Pass], None),
    (&[Action::Flip], None),
    (&[Action::Numbers], None),
    (&[Action::Pause], Some(keys::PAUSE_HELP)),
    (&[Action::New], Some(keys::NEW_HELP)),
    (&[Action::GameMenu], Some(keys::GAME_MENU_HELP)),
    (&[Action::Type], Some(keys::TYPE_HELP)),
    (&[Action::Quit], None),
];
const KEYS_WIDTH: u16 = 42;
const KEY_NAMES_WIDTH: u16 = 10;
const NARROWEST_RULES: u16 = 30;
const WIDEST_RULES: u16 = 50;
const HEIGHT: u16 = 21;

/// A piece of text, and its place on the page before scrolling.
struct PlacedText {
    column: u16,
    row: usize,
    text: String,
    style: Style,
}

pub struct HelpScreen {
    setup: Setup,
    rows_scrolled: usize,
}

impl HelpScreen {
    pub fn new(setup: Setup) -> HelpScreen {
        HelpScreen { setup, rows_scrolled: 0 }
    }

    /// The rules stand beside the keys, or under them in a narrow window.
    fn content(&self, width: u16, preferences: &Preferences) -> Vec<PlacedText> {
        let heading_style = preferences.appearance.theme.heading();
        let mut content = vec![PlacedText { column: 0, row: 0, text: keys::HEADING.into(), style: heading_style }];
        for (row, (actions, words)) in (2..).zip(KEY_GROUPS) {
            let key_names: Vec<String> = actions.iter().map(|&action| preferences.keymap.name(action)).collect();
            let labels: Vec<&str> = actions.iter().map(|action| action.label().get()).collect();
            let meaning = words.map_or(labels.join(" / "), String::from);
            content.push(PlacedText { column: 0, row, text: key_names.join(" "), style: Style::new().bold() });
            content.push(PlacedText { column: KEY_NAMES_WIDTH, row, text: meaning, style: Style::new() });
        }
        let is_beside = width >= KEYS_WIDTH + NARROWEST_RULES;
        let column = if is_beside { KEYS_WIDTH } else { 0 };
        let top = if is_beside { 0 } else { KEY_GROUPS.len() + 3 };
        let heading = format!("{} · {}", names::game(self.setup.kind()), names::setup(&self.setup)[0]);
        content.push(PlacedText { column, row: top, text: heading, style: heading_style });
        for (row, line) in (top + 2..).zip(wrap(&rules_text(&self.setup), width - column)) {
            content.push(PlacedText { column, row, text: line.into(), style: Style::new() });
        }
        content
    }
}

fn rules_text(setup: &Setup) -> String {
    let mut paragraphs = match setup {
        Setup::Xiangqi(setup) => vec![menu::xiangqi_rules(setup.rules)],
        Setup::Gomoku(setup) if setup.opening == Opening::Free => vec![menu::gomoku_rules(setup.rules)],
        Setup::Gomoku(setup) => vec![menu::gomoku_rules(setup.rules), menu::opening(setup.opening)],
        Setup::LineGo(setup) => vec![menu::ko(setup.ko)],
    };
    paragraphs.push(menu::summary(setup.kind()));
    paragraphs.into_iter().map(Phrase::get).collect::<Vec<_>>().join("\n\n")
}

fn text_area(area: Rect) -> Rect {
    let beside = (area.width.saturating_sub(KEYS_WIDTH + WIDEST_RULES) / 2).max(1);
    area.inner(Margin::new(beside, area.height.saturating_sub(HEIGHT) / 2))
}

impl Screen for HelpScreen {
    fn title(&self, _: Rect, _: &Context) -> String {
        capitalised(keys::HELP)
    }

    fn fit(&mut self, area: Rect, context: &Context) {
        let area = text_area(area);
        let rows =
            self.content(area.width, &context.preferences).iter().map(|placed| placed.row + 1).max().unwrap_or(0);
        self.rows_scrolled = self.rows_scrolled.min(rows.saturating_sub(area.height.into()));
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let area = text_area(canvas.area);
        let canvas = &mut canvas.part(Rect { width: area.width + 1, ..area });
        let rows_in_view = self.rows_scrolled..self.rows_scrolled + usize::from(area.height);
        for placed in self.content(area.width, &context.preferences) {
            if rows_in_view.contains(&placed.row) {
                let y = area.y + (placed.row - self.rows_scrolled) as u16;
                canvas.text(area.x + placed.column, y, placed.text, placed.style);
            }
        }
    }

    fn keys(&self, context: &Context) -> Vec<KeyHint> {
        let keymap = context.keymap();
        vec![
            keymap.group_hint(&[Action::Up, Action::Down], keys::SCROLL),
            keymap.hint_as(Action::Select, menu::HOW_TO_PLAY),
            keymap.hint(Action::Back),
        ]
    }

    fn handle(&mut self, input: &Input, _: &Context) -> Effect {
        if let Some(step) = input.list_step() {
            self.rows_scrolled = self.rows_scrolled.saturating_add_signed(step);
            return Effect::Nothing;
        }
        match input.action() {
            Some(Action::Help) => Effect::Close,
            Some(Action::Select) => Effect::Close.then(Effect::OpenPage(Page::Lessons(self.setup.kind()))),
            _ => default_effect(input),
        }
    }
}
