//! Signals, hang-ups and running the probe.

use std::io::{self, Write, stdin, stdout};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::probe::{IMAGE_QUESTIONS, Probe, WIDTH_QUESTION};
use super::wake::Wake;

/// Short enough to pass unnoticed on a terminal that never answers.
const PROBE_TIMEOUT: Duration = Duration::from_millis(300);
/// For a terminal that is sure to answer, but may be far away, or still be opening its window.
const LONG_PROBE_TIMEOUT: Duration = Duration::from_secs(3);
/// Each is set by ssh, or by a terminal that shows images.
const SURE_TO_ANSWER: [&str; 7] = [
    "SSH_TTY",
    "KITTY_WINDOW_ID",
    "WEZTERM_PANE",
    "GHOSTTY_RESOURCES_DIR",
    "KONSOLE_VERSION",
    "ITERM_SESSION_ID",
    "XTERM_VERSION",
];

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

/// Asks the terminal its questions, and waits briefly for the replies.
pub fn probe(asks_about_images: bool) -> io::Result<Probe> {
    let image_questions = if asks_about_images { IMAGE_QUESTIONS } else { "" };
    let mut out = stdout().lock();
    write!(out, "{image_questions}{WIDTH_QUESTION}")?;
    out.flush()?;
    let start = Instant::now();
    let is_sure_to_answer = SURE_TO_ANSWER.iter().any(|name| std::env::var_os(name).is_some());
    let timeout = if asks_about_images && is_sure_to_answer { LONG_PROBE_TIMEOUT } else { PROBE_TIMEOUT };
    let mut probe = Probe::default();
    while !probe.is_complete() {
        // The rest of a reply that was cut off here would be read as keys.
        let timeout = if probe.is_inside_reply() { timeout + PROBE_TIMEOUT } else { timeout };
        let Some(byte) = read_byte(timeout.saturating_sub(start.elapsed())) else { break };
        probe.read(byte);
    }
    Ok(probe)
}

/// One byte at a time, so that nothing after the last reply is taken from the input thread.
fn read_byte(timeout: Duration) -> Option<u8> {
    let input = stdin();
    let timeout = Timespec::try_from(timeout).ok()?;
    let is_ready = poll(&mut [PollFd::new(&input, PollFlags::IN)], Some(&timeout)) == Ok(1);
    let mut byte = [0];
    (is_ready && rustix::io::read(&input, &mut byte) == Ok(1)).then_some(byte[0])
}
