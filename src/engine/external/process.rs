//! A child process that talks in lines, and never outlives its handle.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::engine::{EngineError, Limits};

/// The time that an engine has to load and introduce itself.
pub const START_TIMEOUT: Duration = Duration::from_secs(5);
/// How far past its time an engine may answer.
pub const ANSWER_TIMEOUT: Duration = Duration::from_secs(2);
/// How often a wait looks whether it has been cancelled.
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// These bound the memory that an engine's output can take.
const LONGEST_LINE: u64 = 1 << 16;
const WAITING_LINES: usize = 256;

pub struct Process {
    child: Child,
    lines: Receiver<String>,
}

impl Process {
    pub fn start(path: &Path) -> Result<Process, EngineError> {
        let cannot_start = |error: std::io::Error| EngineError::CannotStart(error.kind());
        let file = path.canonicalize().ok().filter(|file| file.is_file());
        let mut command = Command::new(file.as_deref().unwrap_or(path));
        // Engines look for their networks and settings in the current folder.
        if let Some(folder) = file.as_deref().and_then(Path::parent) {
            command.current_dir(folder);
        }
        // A group of its own lets a wrapper script's children be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().map_err(cannot_start)?;

        let output = child.stdout.take();
        let (sender, lines) = mpsc::sync_channel(WAITING_LINES);
        let process = Process { child, lines };
        let mut output = BufReader::new(output.ok_or(EngineError::Died)?);
        let read = move || {
            let mut line = Vec::new();
            while output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|count| count > 0)
                && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
            {
                line.clear();
            }
        };
        thread::Builder::new().spawn(read).map_err(cannot_start)?;
        Ok(process)
    }

    pub fn send(&mut self, lines: &str) -> Result<(), EngineError> {
        let input = self.child.stdin.as_mut().ok_or(EngineError::Died)?;
        input.write_all(format!("{lines}\n").as_bytes()).map_err(|_| EngineError::Died)
    }

    /// Drops the lines that have come and not been read.
    pub fn discard_output(&self) {
        for _ in self.lines.try_iter().take(WAITING_LINES) {}
    }

    /// Shows each line to `read` until it finds what it wants. `None` when `deadline` comes first.
    pub fn read_until<T>(
        &self,
        deadline: Instant,
        limits: &Limits,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<Option<T>, EngineError> {
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            if limits.is_cancelled() {
                return Err(EngineError::Cancelled);
            }
            match self.lines.recv_timeout(left.min(POLL_INTERVAL)) {
                Ok(line) => {
                    if let Some(found) = read(&line) {
                        return Ok(Some(found));
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(EngineError::Died),
            }
        }
        Ok(None)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
