//! The menu: the list, a preview of the highlighted game, and its options.

mod preview;
mod rows;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::base::Named;
use crate::rules::Kind;
use crate::text::{keys, library, menu as say, names};
use crate::ui::board::View;
use crate::ui::canvas::Canvas;
use crate::ui::keymap::Action;
use crate::ui::list::List;
use crate::ui::screen::{Flow, Input, KeyHint, Screen};
use crate::ui::session::Session;
use crate::ui::{app, options};

use super::Browser;
use super::lessons::Lessons;
use super::settings::SettingsScreen;
pub use preview::{draw as draw_preview, facts};

const LIST_WIDTH: u16 = 16;
const OPTIONS_WIDTH: u16 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Continue,
    Game(Kind),
    Library,
    Settings,
    HowToPlay,
    Quit,
}

#[derive(Default)]
pub struct Menu {
    /// `None` until the player moves it: then the first entry is highlighted.
    chosen: Option<Entry>,
    /// The highlighted option, while the options have the focus.
    option: Option<usize>,
    options: List,
    drawn: Vec<(Rect, Entry)>,
    /// The game that the preview showed last, which the lessons begin with.
    last_game: Kind,
}

fn entries(session: &Session) -> Vec<Entry> {
    let games = Kind::ALL.iter().map(|&kind| Entry::Game(kind));
    let first = session.game_to_continue().map(|_| Entry::Continue);
    first.into_iter().chain(games).chain([Entry::Library, Entry::Settings, Entry::HowToPlay, Entry::Quit]).collect()
}

impl Menu {
    fn current(&self, session: &Session) -> Entry {
        let entries = entries(session);
        self.chosen.filter(|chosen| entries.contains(chosen)).unwrap_or(entries[0])
    }

    fn rows(&self, session: &Session) -> Vec<options::Row> {
        if let Entry::Game(kind) = self.current(session) { rows::of(kind, session) } else { Vec::new() }
    }

    fn highlight(&mut self, entry: Entry) {
        (self.chosen, self.option) = (Some(entry), None);
        if let Entry::Game(kind) = entry {
            self.last_game = kind;
        }
    }

    fn open(&mut self, entry: Entry, session: &mut Session) -> Flow {
        let option = self.option;
        self.highlight(entry);
        let flow = match entry {
            Entry::Continue => session.resume(),
            Entry::Game(kind) => session.play(kind),
            Entry::Library => Flow::open(Browser::of_library(session)),
            Entry::Settings => Flow::open(SettingsScreen::default()),
            Entry::HowToPlay => Flow::open(Lessons::new(self.last_game)),
            Entry::Quit => app::quit(session),
        };
        // Options that give no game stay in hand, to be mended.
        self.option = option.filter(|_| matches!(flow, Flow::Stay));
        flow
    }

    fn draw_list(&mut self, canvas: &mut Canvas, session: &Session) {
        let (area, theme) = (canvas.area, &canvas.look.theme);
        let (entries, current) = (entries(session), self.current(session));
        let spacing = 1 + u16::from(usize::from(area.height) >= 2 * entries.len());
        let skipped = entries
            .iter()
            .position(|&it| it == current)
            .unwrap_or(0)
            .saturating_sub(usize::from(area.height.max(1)) - 1);
        let top = area.y + area.height.saturating_sub(entries.len() as u16 * spacing - 1) / 2;
        self.drawn.clear();
        for (y, &entry) in (top..area.bottom()).step_by(spacing.into()).zip(&entries[skipped..]) {
            let row = Rect { y, height: 1, ..area };
            let style = match entry == current {
                true if self.option.is_none() => theme.highlight(),
                true => theme.heading(),
                false => Style::new(),
            };
            canvas.fill(row, style);
            let label = match entry {
                Entry::Continue => say::CONTINUE,
                Entry::Game(kind) => names::game(kind),
                Entry::Library => library::LIBRARY,
                Entry::Settings => say::SETTINGS,
                Entry::HowToPlay => say::HOW_TO_PLAY,
                Entry::Quit => say::QUIT,
            };
            if let Entry::Game(kind) = entry {
                let number = (kind as usize + 1).to_string();
                canvas.text(row.x + 1, y, number, if entry == current { style } else { theme.quiet() });
            }
            canvas.text(row.x + 3, y, label.get(), style);
            self.drawn.push((row, entry));
        }
    }

    /// The heading beside the preview, and under it the options or the facts of the game to continue.
    fn draw_side(&mut self, canvas: &mut Canvas, session: &Session) {
        let (area, look) = (canvas.area, canvas.look);
        let (kind, facts) = match (self.current(session), session.game_to_continue()) {
            (Entry::Game(kind), _) => (kind, Vec::new()),
            (Entry::Continue, Some(game)) => (game.kind(), preview::facts(game)),
            _ => return self.options = List::default(),
        };
        let rows = self.rows(session);
        let has_heading = usize::from(area.height) >= rows.len() + 2;
        let mut y = area.y + area.height.saturating_sub(12) / 2;
        if has_heading {
            let x = canvas.text(area.x + 1, y, names::game(kind).get(), look.theme.heading());
            if look.hanzi {
                canvas.text(x + 1, y, names::game_abroad(kind).get(), look.theme.quiet());
            }
            y += 2;
        }
        let below = Rect { y, height: area.bottom().saturating_sub(y), ..area };
        options::draw(&mut canvas.part(below), &rows, &mut self.options, self.option.is_some());
        canvas.part(Rect { x: area.x + 1, ..below }).paragraph(y, &facts.join("\n"), Style::new());
    }

    fn click(&mut self, at: Position, session: &mut Session) -> Option<Flow> {
        let &(_, entry) = self.drawn.iter().find(|(row, _)| row.contains(at))?;
        // The first click on a game shows its options, and the second plays it.
        if matches!(entry, Entry::Game(_)) && entry != self.current(session) {
            self.highlight(entry);
            return Some(Flow::Stay);
        }
        Some(self.open(entry, session))
    }
}

impl Screen for Menu {
    fn title(&self, session: &Session) -> String {
        if session.preferences.look.hanzi { format!("{}  {}", say::NAME, say::TAGLINE) } else { say::TAGLINE.into() }
    }

    fn draw(&mut self, canvas: &mut Canvas, session: &Session) {
        let body = canvas.area;
        let spare = body.width.saturating_sub(LIST_WIDTH + OPTIONS_WIDTH);
        let preview_width = if spare >= 24 { spare.min(68) } else { 0 };
        let gap = ((spare - preview_width) / 4).min(3);
        let x = body.x + (spare - preview_width - 2 * gap) / 2;
        let list = Rect { x, width: LIST_WIDTH, ..body };
        let middle = Rect { x: list.right() + gap, width: preview_width, ..body };
        let side = Rect { x: middle.right() + gap, width: OPTIONS_WIDTH, ..body };
        self.draw_list(&mut canvas.part(list), session);
        let view = match (self.current(session), session.game_to_continue()) {
            (Entry::Continue, Some(game)) => View::of(game.position()),
            (Entry::Game(kind), _) => preview::view(kind, session),
            _ => preview::view(self.last_game, session),
        };
        preview::draw(&mut canvas.part(middle), &view);
        self.draw_side(&mut canvas.part(side), session);
    }

    fn status(&self, session: &Session) -> String {
        match (self.current(session), self.option.and_then(|index| self.rows(session).into_iter().nth(index))) {
            (_, Some(row)) => row.note,
            (Entry::Continue, _) => session.game_to_continue().map(preview::facts).unwrap_or_default().join(" · "),
            (Entry::Game(kind), _) => match session.table_of(kind).filter(|_| session.would_return_to(kind)) {
                Some(table) if table.game.has_moves() => {
                    say::IN_PROGRESS.with(&[&table.game.move_number(table.game.live().node)])
                }
                _ => say::about(kind).into(),
            },
            (Entry::Library, _) => library::LIBRARY_NOTE.into(),
            (Entry::Settings, _) => say::SETTINGS_NOTE.into(),
            (Entry::HowToPlay, _) => say::HOW_TO_PLAY_NOTE.into(),
            (Entry::Quit, _) => say::QUIT_NOTE.into(),
        }
    }

    fn keys(&self, session: &Session) -> Vec<KeyHint> {
        let keymap = &session.preferences.keymap;
        let mut hints = vec![keymap.list_hint()];
        match (self.current(session), self.option.and_then(|index| self.rows(session).into_iter().nth(index))) {
            (_, Some(row)) => {
                let steps = row.step.is_some();
                hints.extend(steps.then(|| keymap.hint_for(&[Action::Left, Action::Right], keys::CHANGE)));
                hints.push(keymap.hint_as(Action::Select, if steps { keys::PLAY } else { keys::OPEN }));
                hints.extend((steps && row.open.is_some()).then(|| keymap.hint(Action::Type)));
                hints.push(keymap.hint(Action::Back));
            }
            (Entry::Game(_), _) => {
                hints.extend([keymap.hint_as(Action::Select, keys::PLAY), keymap.hint_as(Action::Right, keys::OPTIONS)])
            }
            (Entry::Continue, _) => hints.push(keymap.hint_as(Action::Select, keys::RESUME)),
            _ => hints.push(keymap.hint(Action::Select)),
        }
        hints.extend([keymap.hint(Action::Help), keymap.hint(Action::Quit)]);
        hints
    }

    fn reveal(&mut self, session: &mut Session) {
        session.find_unfinished();
    }

    fn handle(&mut self, input: &Input, session: &mut Session) -> Option<Flow> {
        let (current, rows) = (self.current(session), self.rows(session));
        if (self.option.is_some() || matches!(input, Input::Click(_)))
            && let Some(flow) = options::handle(input, &rows, &mut self.options, session)
        {
            self.chosen = Some(current);
            self.option = Some(self.options.index);
            return Some(flow);
        }
        match (input, input.action()) {
            (Input::Click(at), _) => return self.click(*at, session),
            (_, Some(Action::Select)) => return Some(self.open(current, session)),
            (_, Some(Action::Help)) => return Some(Flow::open(Lessons::new(self.last_game))),
            (_, Some(Action::Back | Action::Left)) => self.option = None,
            (_, Some(Action::Right)) if self.option.is_none() && !rows.is_empty() => {
                (self.chosen, self.option, self.options.index) = (Some(current), Some(0), 0);
            }
            _ if input.number().is_some() => {
                return Some(self.open(Entry::Game(*Kind::ALL.get(input.number()?)?), session));
            }
            _ => {
                let entries = entries(session);
                let mut list = List::starting_at(entries.iter().position(|&entry| entry == current)?);
                list.scroll(input.scroll()?, entries.len());
                self.highlight(entries[list.index]);
            }
        }
        Some(Flow::Stay)
    }
}
