//! Switching the terminal's modes on and off.

use std::io::{self, stdout};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

static IS_ENTERED: AtomicBool = AtomicBool::new(false);

pub fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_ENTERED.store(true, Ordering::SeqCst);
    execute!(stdout(), EnterAlternateScreen, cursor::Hide)?;
    // Windows' old console has no bracketed paste.
    let _ = execute!(stdout(), EnableBracketedPaste);
    Ok(())
}

/// Undoes everything, once. It may be called from a panic, and on a terminal that is gone.
pub fn leave() {
    if IS_ENTERED.swap(false, Ordering::SeqCst) {
        let _ = capture_mouse(false);
        let _ = execute!(stdout(), DisableBracketedPaste);
        let _ = execute!(stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

pub fn capture_mouse(on: bool) -> io::Result<()> {
    match on {
        // Buttons and drags only: crossterm's own command would wake the program at every movement.
        true if cfg!(unix) => execute!(stdout(), crossterm::style::Print("\x1b[?1000h\x1b[?1002h\x1b[?1006h")),
        true => execute!(stdout(), crossterm::event::EnableMouseCapture),
        false => execute!(stdout(), DisableMouseCapture),
    }
}

/// Windows tells where the cursor is at once, through its console API.
#[cfg(not(unix))]
pub fn symbols_are_wide() -> io::Result<bool> {
    execute!(stdout(), cursor::MoveTo(0, 0), crossterm::style::Print('─'))?;
    let (column, _) = cursor::position()?;
    execute!(stdout(), terminal::Clear(terminal::ClearType::All))?;
    Ok(column == 2)
}
