//! The stack of screens: events go to the top one, and all that show are drawn.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthChar;

use crate::game::Game;
use crate::text::{library, menu, play};

use super::canvas::Canvas;
use super::chrome::{self, Chrome};
use super::dialogs::Question;
use super::keymap::{self, Action};
use super::screen::{Flow, Input, Layer, Screen};
use super::screens::{Browser, Menu, Play, play_fits};
use super::session::Session;
use super::{Start, files};

pub struct App {
    pub session: Session,
    /// The menu is always at the bottom.
    screens: Vec<Box<dyn Screen>>,
    /// Where the key bar's entries were drawn.
    buttons: Vec<(Rect, KeyCode)>,
    pub is_done: bool,
}

impl App {
    pub fn new(mut session: Session, start: Start) -> App {
        let flow = match start {
            Start::Menu => {
                session.find_unfinished();
                Ok(Flow::Stay)
            }
            Start::Game(game) => Ok(session.sit_down(*game)),
            Start::Record(name, entry) => files::open_entry(&name, *entry, &mut session),
            Start::Games(name, bytes, count) => Ok(Flow::open(Browser::of_file(&name, bytes, count))),
        };
        let flow = session.or_warn(flow);
        let mut app = App { session, screens: vec![Box::new(Menu::default())], buttons: Vec::new(), is_done: false };
        app.follow(flow);
        app
    }

    /// Stops the clocks and waits for the disk. Returns any games that could not be saved, and why.
    pub fn finish(&mut self, now: Instant) -> Option<(Vec<Game>, String)> {
        self.session.now = now;
        self.session.settle(false);
        self.session.remember_choices();
        Some(self.session.keeper.flush()).zip(self.session.keeper.trouble())
    }

    pub fn resize(&mut self, window: Rect) {
        self.session.body = Chrome::of(window).body;
        self.settle();
    }

    /// Brings the games up to `now`: a flag may fall.
    pub fn advance(&mut self, now: Instant) {
        self.session.now = now;
        if self.session.table_mut().is_some_and(|table| table.check_flag(now)) {
            // A question or a typed move is about a game that is no longer there.
            self.follow(Flow::Board);
            (self.session.notice, self.session.bell_is_due) = (None, true);
        }
    }

    pub fn hear_news(&mut self) {
        self.session.hear_coach();
        self.screens.retain(|screen| !screen.is_spent(&self.session));
        self.settle();
    }

    /// Stops the clocks until the players start them again.
    #[cfg(unix)]
    pub fn pause(&mut self) {
        if let Some(table) = self.session.table_mut() {
            table.paused |= table.game.clock_is_running();
        }
        self.settle();
    }

    /// Returns whether the event was one that can change the screen.
    pub fn handle(&mut self, event: Event) -> bool {
        let Some(input) = self.input(event) else { return false };
        let Some(screen) = self.screens.last_mut() else { return false };
        self.session.notice = None;
        let flow = screen.handle(&input, &mut self.session).unwrap_or_else(|| self.fallback(&input));
        self.follow(flow);
        true
    }

    fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Stay => {}
            Flow::Open(screen) => self.screens.push(screen),
            Flow::Close(next) => {
                self.screens.truncate(self.screens.len().max(2) - 1);
                if let (Flow::Stay, Some(screen)) = (&*next, self.screens.last_mut()) {
                    screen.reveal(&mut self.session);
                }
                return self.follow(*next);
            }
            Flow::Board => {
                self.screens.truncate(1);
                self.screens.push(Box::new(Play::default()));
            }
            Flow::Replay => {
                self.screens.retain(|screen| screen.layer() != Layer::Board);
                self.screens.push(Box::new(Play::default()));
            }
            Flow::Quit => self.is_done = true,
        }
        self.settle();
    }

    /// How long until a running clock shows something new.
    pub fn patience(&self) -> Option<Duration> {
        self.session.table()?.until_clock_changes(self.session.now)
    }

    /// Returns where the terminal's cursor belongs.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let (session, chrome) = (&self.session, Chrome::of(buffer.area));
        let mut canvas = Canvas::new(buffer, &session.preferences.look);
        let base = self.screens.iter().rposition(|screen| matches!(screen.layer(), Layer::Page | Layer::Board))?;
        for screen in &mut self.screens[base..] {
            let area = if screen.layer() == Layer::Line { chrome.status } else { chrome.body };
            screen.draw(&mut canvas.part(area), session);
        }
        chrome::title(&mut canvas.part(chrome.title), session, &self.screens[base].title(session));
        let top = self.screens.last()?;
        self.buttons = chrome::key_bar(&mut canvas.part(chrome.keys), top.keys(session));
        if top.layer() != Layer::Line {
            chrome::status(&mut canvas.part(chrome.status.union(chrome.keys)), session, &top.status(session));
        }
        top.caret()
    }

    fn input(&self, event: Event) -> Option<Input> {
        let key = |typed: KeyEvent| {
            let is_plain = !typed.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
            let folded = if is_plain { keymap::fold(typed.code) } else { KeyCode::Null };
            let action = self.session.preferences.keymap.action(folded);
            let is_typing = self.screens.last().is_some_and(|screen| screen.caret().is_some());
            let may_repeat = is_typing || action.is_some_and(|action| action.direction().is_some());
            let counts = typed.kind == KeyEventKind::Press || (typed.kind == KeyEventKind::Repeat && may_repeat);
            counts.then_some(Input::Key { action, folded, typed })
        };
        match event {
            Event::Key(typed) => key(typed),
            Event::Paste(text) => Some(Input::Paste(text.replace("\r\n", "\n").replace('\r', "\n"))),
            Event::Mouse(mouse) => match (mouse.kind, Position::new(mouse.column, mouse.row)) {
                (MouseEventKind::Down(MouseButton::Left), at) => {
                    let button = self.buttons.iter().find(|(area, _)| area.contains(at));
                    button.map_or(Some(Input::Click(at)), |&(_, code)| key(code.into()))
                }
                (MouseEventKind::ScrollUp, _) => Some(Input::Wheel(-1)),
                (MouseEventKind::ScrollDown, _) => Some(Input::Wheel(1)),
                _ => None,
            },
            _ => None,
        }
    }

    /// What an input means on every screen that has no use of its own for it.
    fn fallback(&mut self, input: &Input) -> Flow {
        if let Input::Paste(text) = input {
            return files::open_pasted(text, &mut self.session);
        }
        match input.action() {
            Some(Action::Back) => Flow::close(),
            Some(Action::Quit) => quit(&self.session),
            _ => {
                if input.char().is_some_and(|c| c.is_alphabetic() && c.width() == Some(2)) {
                    self.session.warn(play::INPUT_METHOD);
                }
                Flow::Stay
            }
        }
    }

    fn settle(&mut self) {
        let shown = self.screens.iter().map(|screen| screen.layer()).rfind(|&layer| layer != Layer::Line);
        self.session.settle(shown == Some(Layer::Board) && play_fits(&self.session));
    }
}

/// Quits, after a question if a game is under way or not on disk.
pub fn quit(session: &Session) -> Flow {
    session.keeper.flush();
    match (session.keeper.trouble(), session.games_under_way().next()) {
        (Some(why), _) => Question::ask(library::QUIT_UNSAVED.with(&[&why]), |_| Flow::Quit),
        (None, Some(_)) => Question::ask(menu::QUIT_UNFINISHED, |_| Flow::Quit),
        (None, None) => Flow::Quit,
    }
}
