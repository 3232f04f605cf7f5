//! A list of games beside a preview: the library, or a file that holds many.

mod shelf;

use std::cell::Cell;
use std::rc::Rc;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::base::Named;
use crate::record;
use crate::rules::Kind;
use crate::rules::xiangqi::Notation;
use crate::store;
use crate::text::{keys, library as say, names, printable, system};
use crate::ui::canvas::{Canvas, fit};
use crate::ui::dialogs::{Prompt, Question};
use crate::ui::files;
use crate::ui::keymap::Action;
use crate::ui::list::List;
use crate::ui::options::cycle;
use crate::ui::screen::{Flow, Input, KeyHint, Screen};
use crate::ui::session::Session;

use super::menu::draw_preview;
use shelf::{Card, Shelf, Source};

const LIST_WIDTH: std::ops::RangeInclusive<u16> = 40..=60;

/// What a dialog leaves for the list to do when it comes back into view.
enum Errand {
    Filter(String),
    /// The library may have changed.
    Reread,
}

pub struct Browser {
    shelf: Shelf,
    kind: Option<Kind>,
    filter: String,
    /// The games on the shelf that pass both.
    shown: Vec<usize>,
    list: List,
    errand: Rc<Cell<Option<Errand>>>,
}

fn tabs() -> Vec<Option<Kind>> {
    [None].into_iter().chain(Kind::ALL.iter().copied().map(Some)).collect()
}

impl Browser {
    pub fn of_library(session: &Session) -> Browser {
        session.keeper.flush();
        Browser::of(Source::Library(session.keeper.library.list_games()))
    }

    pub fn of_file(name: &str, bytes: Vec<u8>, count: usize) -> Browser {
        Browser::of(Source::File { name: printable(name), bytes, count })
    }

    fn of(source: Source) -> Browser {
        let shelf = Shelf::new(source);
        let shown = (0..shelf.len()).collect();
        Browser { shelf, kind: None, filter: String::new(), shown, list: List::default(), errand: Rc::default() }
    }

    fn is_library(&self) -> bool {
        matches!(self.shelf.source, Source::Library(_))
    }

    fn current(&self) -> Option<usize> {
        self.shown.get(self.list.index).copied()
    }

    fn card(&self) -> Option<&Card> {
        self.shelf.card(self.current()?)
    }

    fn refilter(&mut self, session: &Session) {
        self.shown = self.shelf.find(self.kind, &self.filter, &session.keeper);
        self.list.index = 0;
    }

    fn open(&self, to_resume: bool, session: &mut Session) -> Option<Flow> {
        let index = self.current()?;
        let opened = match &self.shelf.source {
            Source::Library(listings) => {
                let listing = listings.get(index)?;
                match listing.game {
                    None => session.open_stored(&listing.name, to_resume),
                    Some(game) => {
                        let name = format!("{} #{}", listing.name, game + 1);
                        session.keeper.read_listed(listing).and_then(|entry| files::open_entry(&name, entry, session))
                    }
                }
            }
            Source::File { name, .. } => {
                let entry = self.shelf.entries(index, &session.keeper).next()?;
                entry.and_then(|entry| files::open_entry(&format!("{name} #{}", index + 1), entry, session))
            }
        };
        self.errand.set(Some(Errand::Reread));
        Some(session.or_warn(opened))
    }

    fn export(&self, session: &mut Session) -> Option<Flow> {
        let index = self.current()?;
        if let Some(listing) = self.shelf.listing(index).filter(|listing| listing.game.is_none()) {
            let bytes = store::read_record_file(&session.keeper.library.path(&listing.name));
            return Some(
                session.or_warn(bytes.map(|it| files::export(&listing.name, it)).map_err(|it| system::io(&it))),
            );
        }
        let game = self.shelf.entries(index, &session.keeper).next()?.ok()?.game?;
        let name = format!("{}-{}.{}", game.kind().name(), index + 1, record::extension(game.kind()));
        Some(files::export(&name, record::write(&game, Notation::Chinese).into()))
    }

    fn delete(&self, session: &Session) -> Option<Flow> {
        let (listing, errand) = (self.shelf.listing(self.current()?)?.clone(), self.errand.clone());
        let (day, time) = listing.when();
        let question = match session.keeper.library.count_games(&listing.name) {
            1 => say::ASK_DELETE.with(&[&format!("{day} {time} {}", self.card()?.players)]),
            count => say::ASK_DELETE_ALL.with(&[&count, &printable(&listing.name)]),
        };
        Some(Question::ask(question, move |session| {
            session.delete_stored(&listing.name);
            errand.set(Some(Errand::Reread));
            Flow::Stay
        }))
    }

    fn draw_heading(&self, canvas: &mut Canvas) {
        let (theme, Rect { mut x, y, .. }) = (&canvas.look.theme, canvas.area);
        for tab in tabs().into_iter().filter(|_| self.is_library()) {
            let style = if tab == self.kind { theme.heading().underlined() } else { theme.quiet() };
            x = canvas.text(x + 1, y, tab.map_or(say::ALL, names::game).get(), style) + 1;
        }
        canvas.rule(y + 1);
        if !self.filter.is_empty() {
            canvas.text(canvas.area.x + 1, y + 1, format!(" / {} ", self.filter), theme.heading());
        }
    }

    fn draw_rows(&mut self, canvas: &mut Canvas, session: &Session) {
        let (area, theme) = (canvas.area, &canvas.look.theme);
        if self.shown.is_empty() {
            let words = if self.shelf.len() == 0 { say::EMPTY } else { say::NO_MATCH };
            canvas.part(Rect { x: area.x + 1, ..area }).paragraph(area.y + 1, words.get(), theme.quiet());
        }
        for (place, row) in self.list.rows(area, self.shown.len()) {
            let index = self.shown[place];
            self.shelf.load(index, &session.keeper);
            let Some(card) = self.shelf.card(index) else { continue };
            let usual = if card.is_faulty { theme.alarm() } else { Style::new() };
            let [quiet, style] = if place == self.list.index { [theme.highlight(); 2] } else { [theme.quiet(), usual] };
            canvas.fill(row, style);
            let x = canvas.text(row.x + 1, row.y, self.shelf.label(index), quiet) + 2;
            let right = row.right().saturating_sub(1);
            canvas.text(x, row.y, fit(&card.players, right.saturating_sub(x + 4)), style);
            canvas.text_to(right, row.y, card.result, style);
        }
    }
}

impl Screen for Browser {
    fn title(&self, _: &Session) -> String {
        let name = if let Source::File { name, .. } = &self.shelf.source { name } else { say::LIBRARY.get() };
        match self.shown.len() {
            0 => name.into(),
            count => format!("{name} · {}", say::COUNT.with(&[&(self.list.index + 1), &count])),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, session: &Session) {
        let body = canvas.area;
        let has_preview = body.width >= LIST_WIDTH.start() + 30;
        let width =
            if has_preview { (body.width * 2 / 5).clamp(*LIST_WIDTH.start(), *LIST_WIDTH.end()) } else { body.width };
        let list = Rect { width, ..body };
        self.draw_heading(&mut canvas.part(list));
        self.draw_rows(&mut canvas.part(Rect { y: list.y + 2, ..list }), session);
        if let Some(view) = self.card().and_then(|card| card.view.as_ref()) {
            draw_preview(&mut canvas.part(Rect { x: list.right(), ..body }), view);
        }
    }

    fn status(&self, _: &Session) -> String {
        let time = self.current().and_then(|index| self.shelf.listing(index)).map(|listing| listing.when().1);
        time.into_iter().chain(self.card().map(|card| card.facts.clone())).collect::<Vec<_>>().join(" · ")
    }

    fn keys(&self, session: &Session) -> Vec<KeyHint> {
        let (keymap, mut hints) = (&session.preferences.keymap, Vec::new());
        match self.card() {
            Some(card) if card.is_under_way && self.is_library() => {
                hints
                    .extend([keymap.hint_as(Action::Select, keys::RESUME), keymap.hint_as(Action::Redo, keys::REPLAY)]);
            }
            Some(card) if card.kind.is_some() => hints.push(keymap.hint_as(Action::Select, keys::REPLAY)),
            _ => {}
        }
        hints.extend((self.shelf.len() > 0).then(|| keymap.hint(Action::Filter)));
        hints.extend(self.card().map(|_| keymap.hint(Action::Export)));
        if self.is_library() {
            hints.extend(self.card().map(|_| keymap.hint_as(Action::Remove, keys::DELETE)));
            hints.push(keymap.hint_for(&[Action::Left, Action::Right], keys::OTHER_GAME));
            hints.push(keymap.hint(Action::Open));
        }
        hints.push(keymap.hint(Action::Back));
        hints
    }

    fn handle(&mut self, input: &Input, session: &mut Session) -> Option<Flow> {
        match (input, input.action()) {
            (Input::Click(at), _) if self.list.entry_at(*at)? == self.list.index => return self.open(true, session),
            (Input::Click(at), _) => self.list.index = self.list.entry_at(*at)?,
            (_, Some(Action::Select)) => return self.open(true, session),
            (_, Some(Action::Redo)) => return self.open(false, session),
            (_, Some(Action::Export)) => return self.export(session),
            (_, Some(Action::Remove)) => return self.delete(session),
            (_, Some(Action::Open)) => {
                self.errand.set(Some(Errand::Reread));
                return Some(files::open_typed("", session));
            }
            (_, Some(Action::Filter)) => {
                let errand = self.errand.clone();
                return Some(Prompt::ask(say::ASK_FILTER, &self.filter, move |text, _| {
                    errand.set(Some(Errand::Filter(text.into())));
                    Flow::Stay
                }));
            }
            (_, Some(Action::Back)) if !self.filter.is_empty() => {
                self.filter.clear();
                self.refilter(session);
            }
            (_, Some(way @ (Action::Left | Action::Right))) if self.is_library() => {
                self.kind = cycle(&tabs(), &self.kind, way.direction()?.0.into());
                self.refilter(session);
            }
            _ => self.list.scroll(input.scroll()?, self.shown.len()),
        }
        Some(Flow::Stay)
    }

    fn reveal(&mut self, session: &mut Session) {
        match self.errand.take() {
            Some(Errand::Filter(filter)) => {
                self.filter = filter;
                self.refilter(session);
            }
            Some(Errand::Reread) if self.is_library() => {
                let place = self.list.index;
                self.shelf = Browser::of_library(session).shelf;
                self.refilter(session);
                self.list.index = place;
            }
            _ => {}
        }
    }
}
