//! Where qipan keeps its files.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

#[derive(Clone, Debug)]
pub struct Paths {
    config: PathBuf,
    data: PathBuf,
}

impl Paths {
    /// The XDG folders, or the system's own on Windows. Without a home, `.qipan` in the current folder.
    pub fn of_user() -> Paths {
        match etcetera::choose_base_strategy() {
            Ok(base) => Paths { config: base.config_dir().join("qipan"), data: base.data_dir().join("qipan") },
            Err(_) => Paths::under(Path::new(".qipan")),
        }
    }

    pub fn under(folder: &Path) -> Paths {
        Paths { config: folder.join("config"), data: folder.join("data") }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("config.toml")
    }

    pub fn themes(&self) -> PathBuf {
        self.config.join("themes")
    }

    pub fn data(&self) -> &Path {
        &self.data
    }

    pub fn choices(&self) -> PathBuf {
        self.data.join("menu.toml")
    }
}
