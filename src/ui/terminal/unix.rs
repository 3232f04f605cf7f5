//! Signals, hang-ups and the width probe.

use std::io::{self, Write, stdin, stdout};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::wake::Wake;

/// Long enough for a distant host, and short enough to pass unnoticed on a terminal that never answers.
const PROBE_TIMEOUT: Duration = Duration::from_millis(300);

/// Sends signals to the main loop, and the loss of the terminal too, as that may come with no SIGHUP.
pub fn watch(wakes: &Sender<Wake>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP])?;
    let for_signals = wakes.clone();
    let for_hang_up = wakes.clone();
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let _ = for_signals.send(if signal == SIGTSTP { Wake::Suspend } else { Wake::End });
        }
    })?;
    thread::Builder::new().spawn(move || {
        let input = stdin();
        let mut watched = [PollFd::new(&input, PollFlags::empty())];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = for_hang_up.send(Wake::End);
        }
    })?;
    Ok(())
}

pub fn stop() -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(SIGTSTP)
}

/// Prints one box-drawing character and asks where the cursor went. Keys typed meanwhile are sent on.
pub fn symbols_are_wide(wakes: &Sender<Wake>) -> io::Result<bool> {
    let mut out = stdout().lock();
    out.write_all("\x1b[H─\x1b[6n\x1b[H\x1b[2J".as_bytes())?;
    out.flush()?;
    let input = stdin();
    let deadline = Instant::now() + PROBE_TIMEOUT;
    let mut sequence = Vec::new();
    while let Ok(wait) = Timespec::try_from(deadline.saturating_duration_since(Instant::now())) {
        // One byte at a time, so that nothing after the answer is taken from the input thread.
        let mut byte = [0];
        let is_ready = poll(&mut [PollFd::new(&input, PollFlags::IN)], Some(&wait)) == Ok(1);
        if !is_ready || rustix::io::read(&input, &mut byte) != Ok(1) {
            break;
        }
        let wake = match (byte[0], &sequence[..]) {
            (b'R', [0x1b, b'[', ..]) => return Ok(sequence.ends_with(b";3")),
            (0x1b, _) | (b'[' | b';' | b'0'..=b'9', [_, ..]) => {
                sequence.push(byte[0]);
                continue;
            }
            (0x03, _) => Some(Wake::End),
            (b'\r' | b'\n', []) => Some(Wake::Input(Event::Key(KeyCode::Enter.into()))),
            (typed @ b' '..=b'~', []) => Some(Wake::Input(Event::Key(KeyCode::Char(typed.into()).into()))),
            _ => None,
        };
        sequence.clear();
        if let Some(wake) = wake {
            let _ = wakes.send(wake);
        }
    }
    Ok(false)
}
