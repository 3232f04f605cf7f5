//! The main thread, which owns all state and sleeps on one channel.

use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use anyhow::Result;
use crossterm::event::{Event, KeyCode, KeyModifiers};

use crate::play::{ExternalEngine, UnsavedGames};

use super::app::{App, Start};
use super::config::Preferences;
use super::terminal::{Terminal, Wake};

/// Runs until the players quit. Returns any games that could not be saved.
pub fn run(mut preferences: Preferences, start: Start, engine: Option<ExternalEngine>) -> Result<Option<UnsavedGames>> {
    let (waker, wakes) = mpsc::channel();
    let mut terminal = Terminal::open(&preferences.settings, &waker)?;
    preferences.adapt_to(terminal.capabilities());
    let mut app = App::new(preferences, start, engine, waker, Instant::now());
    let ended = run_until_quit(&mut app, &mut terminal, &wakes);
    let unsaved = app.finish(Instant::now());
    // Writing fails when the terminal is gone, which is an ordinary way to end.
    if terminal.is_alive() { ended.map(|()| unsaved) } else { Ok(None) }
}

fn run_until_quit(app: &mut App, terminal: &mut Terminal, wakes: &Receiver<Wake>) -> Result<()> {
    let mut needs_frame = true;
    while !app.has_quit() {
        if needs_frame {
            send_frame(app, terminal)?;
        }
        let first = match app.until_next_change() {
            Some(timeout) => wakes.recv_timeout(timeout).ok(),
            None => Some(wakes.recv()?),
        };
        needs_frame = first.is_none();
        needs_frame |= app.advance_to(Instant::now());
        // Everything that has queued up is handled before one frame is drawn.
        for wake in first.into_iter().chain(wakes.try_iter()) {
            needs_frame |= handle(app, terminal, wake)?;
            if app.has_quit() {
                break;
            }
        }
    }
    Ok(())
}

fn send_frame(app: &mut App, terminal: &mut Terminal) -> Result<()> {
    // Asked each time, as a window that changes while the program starts or is suspended sends no event.
    app.resize(terminal.size()?);
    terminal.capture_mouse(app.context().preferences.settings.mouse)?;
    let requests = app.take_terminal_requests();
    if requests.bell {
        terminal.ring_bell()?;
    }
    if let Some(text) = requests.clipboard {
        terminal.copy_to_clipboard(text)?;
    }
    Ok(terminal.draw(|buffer| app.draw(buffer))?)
}

/// Returns whether the screen must be drawn again.
fn handle(app: &mut App, terminal: &mut Terminal, wake: Wake) -> Result<bool> {
    match wake {
        Wake::End => app.quit(),
        #[cfg(unix)]
        Wake::Suspend => {
            app.pause_clocks();
            terminal.suspend()?;
        }
        Wake::BackgroundResult => app.collect_answers(),
        Wake::Input(Event::Resize(..)) => app.resize(terminal.size()?),
        Wake::Input(Event::Key(key)) if key.modifiers == KeyModifiers::CONTROL && key.is_press() => match key.code {
            KeyCode::Char('c') => app.quit(),
            #[cfg(unix)]
            KeyCode::Char('z') => return handle(app, terminal, Wake::Suspend),
            KeyCode::Char('l') => terminal.repaint()?,
            _ => return Ok(app.handle(Event::Key(key))),
        },
        Wake::Input(event) => return Ok(app.handle(event)),
    }
    Ok(true)
}
