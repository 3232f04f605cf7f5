//! The full-screen program. One thread owns the state, and sleeps on one channel.

mod app;
mod board;
mod canvas;
mod chrome;
mod coach;
mod coaching;
mod dialogs;
mod files;
mod keeping;
mod keymap;
mod list;
mod look;
mod options;
mod preferences;
mod screen;
mod screens;
mod session;
mod stage;
mod table;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use anyhow::Result;
use crossterm::event::{Event, KeyCode, KeyModifiers};

use crate::game::Game;
use crate::record::Entry;
use crate::rules::Kind;

use app::App;
pub use preferences::Preferences;
use session::Session;
use terminal::Terminal;

/// What wakes the main thread.
pub enum Wake {
    Input(Event),
    /// Another thread has something to show.
    News,
    /// A signal to end, or a terminal that is gone.
    End,
    #[cfg(unix)]
    Suspend,
}

type Waker = Sender<Wake>;

/// What the program opens with.
pub enum Start {
    Menu,
    Game(Box<Game>),
    /// A record, and the name of its file.
    Record(String, Box<Entry>),
    /// The name and content of a file, and the number of games in it.
    Games(String, Vec<u8>, usize),
}

/// Runs until the players quit, with an external engine for one game if given.
/// Returns any games that could not be saved, and why.
pub fn run(
    preferences: Preferences,
    start: Start,
    engine: Option<(Kind, PathBuf)>,
) -> Result<Option<(Vec<Game>, String)>> {
    let (waker, wakes) = mpsc::channel();
    let (mut terminal, abilities) = Terminal::open(&preferences.settings, &waker)?;
    let mut session = Session::new(preferences, abilities, waker, Instant::now());
    session.engines.given = engine;
    let mut app = App::new(session, start);
    let ended = serve(&mut app, &mut terminal, &wakes);
    let unsaved = app.finish(Instant::now());
    // Writing fails when the terminal is gone, which is an ordinary way to end.
    if terminal.is_alive() { ended.map(|()| unsaved) } else { Ok(None) }
}

fn serve(app: &mut App, terminal: &mut Terminal, wakes: &Receiver<Wake>) -> Result<()> {
    let mut is_stale = true;
    while !app.is_done {
        if is_stale {
            terminal.draw(app)?;
        }
        let first = match app.patience() {
            Some(patience) => wakes.recv_timeout(patience).ok(),
            None => Some(wakes.recv()?),
        };
        is_stale = first.is_none();
        app.advance(Instant::now());
        // Everything that has queued up is handled before one frame is drawn.
        for wake in first.into_iter().chain(wakes.try_iter()) {
            is_stale |= react(app, terminal, wake)?;
            if app.is_done {
                break;
            }
        }
    }
    Ok(())
}

/// Returns whether the screen must be drawn again.
fn react(app: &mut App, terminal: &mut Terminal, wake: Wake) -> Result<bool> {
    match wake {
        Wake::End => app.is_done = true,
        #[cfg(unix)]
        Wake::Suspend => {
            app.pause();
            terminal.suspend()?;
        }
        Wake::News => app.hear_news(),
        Wake::Input(Event::Resize(..)) => {}
        Wake::Input(Event::Key(key)) if key.modifiers == KeyModifiers::CONTROL && key.is_press() => match key.code {
            KeyCode::Char('c') => app.is_done = true,
            #[cfg(unix)]
            KeyCode::Char('z') => return react(app, terminal, Wake::Suspend),
            KeyCode::Char('l') => terminal.repaint()?,
            _ => return Ok(app.handle(Event::Key(key))),
        },
        Wake::Input(event) => return Ok(app.handle(event)),
    }
    Ok(true)
}
