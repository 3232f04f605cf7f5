//! One copy of the program at a time may write a library game.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// A lock that the system releases when the process ends, however it ends.
#[derive(Debug)]
pub struct Claim {
    path: PathBuf,
    _lock: File,
}

impl Claim {
    /// `None` when someone else holds it. The lock is a file of its own, as each save replaces the game's file.
    pub fn take(folder: &Path, name: &str) -> io::Result<Option<Claim>> {
        fs::create_dir_all(folder)?;
        let path = folder.join(format!("{name}.lock"));
        loop {
            let lock = File::options().create(true).append(true).open(&path)?;
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => return Ok(None),
                // The last holder removed this file just after it was opened.
                Ok(()) if is_unlinked(&lock) => {}
                // Some network disks have no locks, and saving matters more.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Some(Claim { path, _lock: lock })),
            }
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // Elsewhere a removed lock cannot be told from a live one, so it stays.
        if cfg!(unix) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

#[cfg(unix)]
fn is_unlinked(file: &File) -> bool {
    use std::os::unix::fs::MetadataExt;
    file.metadata().is_ok_and(|metadata| metadata.nlink() == 0)
}

#[cfg(not(unix))]
fn is_unlinked(_: &File) -> bool {
    false
}
