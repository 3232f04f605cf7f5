//! A list of games beside a preview: the library, or a file that holds many.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;

use crate::base::Named;
use crate::play::{Collection, GameList, GameSummary, ListedGame, OpenAs};
use crate::record;
use crate::rules::Kind;
use crate::rules::xiangqi::Notation;
use crate::text::{keys, library, names, printable};
use crate::ui::board::draw_preview;
use crate::ui::config::Action;
use crate::ui::shell::options::cycle;
use crate::ui::shell::{Confirm, Context, Effect, Input, KeyHint, Prompt, Screen, default_effect, save_as};
use crate::ui::widgets::{Canvas, ClickTarget, ListPosition, truncate};

const NARROWEST_LIST: u16 = 40;
const WIDEST_LIST: u16 = 60;
const NARROWEST_PREVIEW: u16 = 30;

struct Areas {
    heading: Rect,
    rows: Rect,
    preview: Rect,
}

impl Areas {
    fn of(area: Rect) -> Areas {
        let has_preview = area.width >= NARROWEST_LIST + NARROWEST_PREVIEW;
        let list_width = if has_preview {
            (area.width.saturating_mul(2) / 5).clamp(NARROWEST_LIST, WIDEST_LIST)
        } else {
            area.width
        };
        let [list, preview] = Layout::horizontal([Constraint::Length(list_width), Constraint::Fill(1)]).areas(area);
        let [heading, rows] = Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(list);
        Areas { heading, rows, preview }
    }
}

pub struct LibraryScreen {
    games: GameList,
    /// `None` shows every kind.
    kind: Option<Kind>,
    filter: String,
    position: ListPosition,
    /// Something was opened or deleted from here, so the library must be listed again.
    may_have_changed: bool,
}

fn tabs() -> Vec<Option<Kind>> {
    let mut tabs = vec![None];
    tabs.extend(Kind::ALL.iter().copied().map(Some));
    tabs
}

impl LibraryScreen {
    pub fn of_library(context: &Context) -> LibraryScreen {
        let saved = context.games.saved();
        saved.flush();
        LibraryScreen::of(GameList::of_library(saved.library()))
    }

    pub fn of_collection(collection: Collection) -> LibraryScreen {
        LibraryScreen::of(GameList::of_collection(collection))
    }

    fn of(games: GameList) -> LibraryScreen {
        LibraryScreen {
            games,
            kind: None,
            filter: String::new(),
            position: ListPosition::default(),
            may_have_changed: false,
        }
    }

    fn highlighted(&self) -> Option<ListedGame> {
        self.games.rows().get(self.position.index).copied()
    }

    fn highlighted_summary(&self) -> Option<&GameSummary> {
        self.games.summary(self.highlighted()?)
    }

    /// Whether the highlighted game can be played on. One of a collection can only be replayed.
    fn can_resume(&self) -> bool {
        let has_own_file = self.highlighted().is_some_and(|game| self.games.own_library_file(game).is_some());
        has_own_file && self.highlighted_summary().is_some_and(|summary| summary.is_under_way)
    }

    fn set_filter(&mut self, kind: Option<Kind>, filter: String) -> Effect {
        self.games.filter(kind, &filter);
        self.kind = kind;
        self.filter = filter;
        self.position.index = 0;
        Effect::Nothing
    }

    fn step_tab(&mut self, by: isize) -> Effect {
        self.set_filter(cycle(&tabs(), &self.kind, by), self.filter.clone())
    }

    fn open(&mut self, open_as: OpenAs) -> Effect {
        let Some(game) = self.highlighted() else { return Effect::Nothing };
        self.may_have_changed = true;
        if let Some(file) = self.games.own_library_file(game) {
            return Effect::OpenSaved { file_name: file.name.clone(), open_as };
        }
        match self.games.read_record(game) {
            Ok(record) => Effect::OpenRecord(Box::new(record)),
            Err(why) => Effect::Warn(why),
        }
    }

    /// A game with a file of its own is exported byte for byte.
    fn export(&self) -> Result<Effect, String> {
        let Some(listed) = self.highlighted() else { return Ok(Effect::Nothing) };
        let game = self.games.read_record(listed).map(|record| record.game);
        if let Some(file) = self.games.own_library_file(listed) {
            let record = self.games.read_file(listed)?;
            return Ok(save_as::ask_for_path(&file.name, save_as::Content { record, game, is_flipped: false }));
        }
        let game = game?;
        let name = format!("{}-{}.{}", game.kind().name(), self.games.number(listed), record::extension(game.kind()));
        let record = record::write(&game, Notation::Chinese).into();
        Ok(save_as::ask_for_path(&name, save_as::Content { record, game: Ok(game), is_flipped: false }))
    }

    fn ask_to_delete(&mut self) -> Effect {
        let Some(game) = self.highlighted() else { return Effect::Nothing };
        let Some(file) = self.games.library_file(game) else { return Effect::Nothing };
        let Some(summary) = self.games.summary(game) else { return Effect::Nothing };
        let count = self.games.games_in_same_file(game);
        let question = if count == 1 {
            library::ASK_DELETE.with(&[&format!("{} {} {}", file.day(), file.time_of_day(), summary.heading)])
        } else {
            library::ASK_DELETE_ALL.with(&[&count, &printable(&file.name)])
        };
        self.may_have_changed = true;
        Confirm::open(question, Effect::DeleteSaved { file_name: file.name.clone(), games: count })
    }

    fn draw_heading(&self, canvas: &mut Canvas) {
        let theme = canvas.theme();
        let area = canvas.area;
        if self.games.is_library() {
            let mut x = area.x;
            for tab in tabs() {
                let style = if tab == self.kind { theme.heading().underlined() } else { theme.quiet() };
                x = canvas.text(x + 1, area.y, tab.map_or(library::ALL, names::game).get(), style) + 1;
            }
        }
        canvas.horizontal_line(area.y + 1);
        if !self.filter.is_empty() {
            canvas.text(area.x + 1, area.y + 1, format!(" / {} ", self.filter), theme.heading());
        }
    }

    fn draw_rows(&self, canvas: &mut Canvas) {
        let theme = canvas.theme();
        let area = canvas.area;
        if self.games.rows().is_empty() {
            let words = if self.games.has_games() { library::NO_MATCH } else { library::EMPTY };
            canvas.part(Rect { x: area.x + 1, ..area }).paragraph(area.y + 1, words.get(), theme.quiet());
        }
        for (index, row) in self.position.rows(area, self.games.rows().len()) {
            let game = self.games.rows()[index];
            let Some(summary) = self.games.summary(game) else { continue };
            let mut style = if summary.is_faulty { theme.alarm() } else { Style::new() };
            let mut label_style = theme.quiet();
            if index == self.position.index {
                style = theme.highlight();
                label_style = style;
            }
            canvas.fill(row, style);
            canvas.clickable(row, ClickTarget::Entry(index));
            let x = canvas.text(row.x + 1, row.y, self.games.label(game), label_style) + 2;
            let right = row.right().saturating_sub(1);
            canvas.text(x, row.y, truncate(&summary.heading, right.saturating_sub(x + 4)), style);
            canvas.text_ending_at(right, row.y, summary.result, style);
        }
    }
}

impl Screen for LibraryScreen {
    fn title(&self, _: Rect, _: &Context) -> String {
        match self.games.rows().len() {
            0 => self.games.name(),
            count => format!("{} · {}", self.games.name(), library::COUNT.with(&[&(self.position.index + 1), &count])),
        }
    }

    fn fit(&mut self, area: Rect, _: &Context) {
        let height = Areas::of(area).rows.height;
        self.position.fit(height, self.games.rows().len());
        // A whole height of rows, as loading a file of several games adds some.
        let first = self.position.visible(height, self.games.rows().len()).start;
        self.games.load(first..first + usize::from(height).max(1));
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let areas = Areas::of(canvas.area);
        self.draw_heading(&mut canvas.part(areas.heading));
        self.draw_rows(&mut canvas.part(areas.rows));
        if let Some(scene) = self.highlighted_summary().and_then(|summary| summary.scene.as_ref()) {
            draw_preview(&mut canvas.part(areas.preview), scene);
        }
    }

    fn status(&self, _: &Context) -> String {
        let mut parts = Vec::new();
        if let Some(file) = self.highlighted().and_then(|game| self.games.library_file(game)) {
            parts.push(file.time_of_day());
        }
        if let Some(summary) = self.highlighted_summary() {
            parts.push(summary.details.clone());
        }
        parts.join(" · ")
    }

    fn keys(&self, context: &Context) -> Vec<KeyHint> {
        let keymap = context.keymap();
        let summary = self.highlighted_summary();
        let mut hints = Vec::new();
        if self.can_resume() {
            hints.push(keymap.hint_as(Action::Select, keys::RESUME));
            hints.push(keymap.hint_as(Action::Redo, keys::REPLAY));
        } else if summary.is_some_and(|summary| summary.kind.is_some()) {
            hints.push(keymap.hint_as(Action::Select, keys::REPLAY));
        }
        if self.games.has_games() {
            hints.push(keymap.hint(Action::Filter));
        }
        if summary.is_some() {
            hints.push(keymap.hint(Action::Export));
        }
        if self.games.is_library() {
            if summary.is_some() {
                hints.push(keymap.hint_as(Action::Remove, keys::DELETE));
            }
            hints.push(keymap.group_hint(&[Action::Left, Action::Right], keys::OTHER_GAME));
            hints.push(keymap.hint(Action::Open));
        }
        hints.push(keymap.hint(Action::Back));
        hints
    }

    fn handle(&mut self, input: &Input, context: &Context) -> Effect {
        if let Input::Reply(filter) = input {
            return self.set_filter(self.kind, filter.clone());
        }
        if let Some(index) = input.clicked_entry() {
            // The first click on a game shows it, and the second opens it.
            let was_highlighted = self.position.index == index;
            self.position.index = index;
            return if was_highlighted { self.open(OpenAs::Live) } else { Effect::Nothing };
        }
        if let Some(step) = input.list_step() {
            self.position.step(step, self.games.rows().len());
            return Effect::Nothing;
        }
        match input.action() {
            Some(Action::Select) => self.open(OpenAs::Live),
            Some(Action::Redo) => self.open(OpenAs::Replay),
            Some(Action::Export) => self.export().unwrap_or_else(Effect::Warn),
            Some(Action::Remove) => self.ask_to_delete(),
            Some(Action::Open) => {
                self.may_have_changed = true;
                Effect::OpenPath(context.preferences.paths.typed(""))
            }
            Some(Action::Filter) => {
                Prompt::open(library::ASK_FILTER, &self.filter, |text, _| Effect::Reply(text.into()))
            }
            Some(Action::Back) if !self.filter.is_empty() => self.set_filter(self.kind, String::new()),
            Some(Action::Left) if self.games.is_library() => self.step_tab(-1),
            Some(Action::Right) if self.games.is_library() => self.step_tab(1),
            _ => {
                // A pasted record that is changed becomes a library game.
                self.may_have_changed |= matches!(input, Input::Paste(_));
                default_effect(input)
            }
        }
    }

    fn reveal(&mut self, context: &Context) -> Effect {
        if std::mem::take(&mut self.may_have_changed) && self.games.is_library() {
            context.games.saved().flush();
            self.games.list_library_again();
            self.games.filter(self.kind, &self.filter);
        }
        Effect::Nothing
    }
}
