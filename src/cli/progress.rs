//! Buffered standard output, with a progress bar on standard error that never mixes with it.

use std::io::{self, IsTerminal, Write, stderr, stdout};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Also the time before the bar first appears, so that short runs show none.
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);
const BUFFER_BYTES: usize = 64 << 10;
const BAR_STEPS: u64 = 1000;

pub struct OutputWithProgress {
    buffer: Vec<u8>,
    wants_bar: bool,
    /// `Some` while it is on the screen.
    bar: Option<ProgressBar>,
    last_drawn: Instant,
}

impl OutputWithProgress {
    pub fn new() -> OutputWithProgress {
        OutputWithProgress {
            buffer: Vec::new(),
            wants_bar: stderr().is_terminal(),
            bar: None,
            last_drawn: Instant::now(),
        }
    }

    pub fn print(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.buffer, "{line}")?;
        if self.buffer.len() >= BUFFER_BYTES {
            self.flush()?;
        }
        Ok(())
    }

    /// Shows the part of the work that is done, from 0 to 1.
    pub fn show_progress(&mut self, done: f64) -> io::Result<()> {
        if self.wants_bar && self.last_drawn.elapsed() >= REDRAW_INTERVAL {
            self.flush()?;
            self.bar.get_or_insert_with(new_bar).set_position((done * BAR_STEPS as f64) as u64);
            self.last_drawn = Instant::now();
        }
        Ok(())
    }

    /// Removes the bar and prints what is buffered, so that a message can follow on standard error.
    pub fn clear_bar_and_flush(&mut self) -> io::Result<()> {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
        self.flush()
    }

    fn flush(&mut self) -> io::Result<()> {
        let bytes = std::mem::take(&mut self.buffer);
        match &self.bar {
            Some(bar) => bar.suspend(|| stdout().write_all(&bytes)),
            None => stdout().write_all(&bytes),
        }
    }
}

fn new_bar() -> ProgressBar {
    let style =
        ProgressStyle::with_template("[{bar:30}] {percent:>3}%").unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(BAR_STEPS).with_style(style.progress_chars("#-"))
}
