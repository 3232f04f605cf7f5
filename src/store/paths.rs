//! Where qipan keeps its files.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

#[derive(Clone, Debug)]
pub struct Paths {
    config: PathBuf,
    data: PathBuf,
    /// Where relative paths begin.
    current: PathBuf,
}

impl Paths {
    /// The XDG folders, or the system's own on Windows. Without a home, `.qipan` in the current folder.
    pub fn of_user() -> Paths {
        let current = PathBuf::from(".");
        match etcetera::choose_base_strategy() {
            Ok(base) => Paths { config: base.config_dir().join("qipan"), data: base.data_dir().join("qipan"), current },
            Err(_) => Paths { current, ..Paths::under(Path::new(".qipan")) },
        }
    }

    pub fn under(folder: &Path) -> Paths {
        Paths { config: folder.join("config"), data: folder.join("data"), current: folder.into() }
    }

    /// The file or folder that someone typed. Nothing at all is the current folder.
    pub fn typed(&self, text: &str) -> PathBuf {
        self.current.join(super::typed_path(text))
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
