//! The settings file in use: the settings, the keys, and the look that follows from them.

use std::path::Path;

use toml_edit::Value;

use crate::base::Language;
use crate::store::toml_file::{self, Entries, Fault, Rejection, TomlEntries};
use crate::store::{Paths, Settings};
use crate::text::{self, settings as say, system};

use super::keymap::Keymap;
use super::look::{Abilities, Look};
use super::theme::{Depth, Theme};

pub struct Preferences {
    pub settings: Settings,
    pub keymap: Keymap,
    pub look: Look,
    pub paths: Paths,
    abilities: Abilities,
    /// While the file has any, it is not written.
    faults: Vec<Fault>,
    theme_complaint: Option<String>,
}

impl TomlEntries for Preferences {
    fn set(&mut self, key: &str, value: &Value) -> Result<(), Rejection> {
        if key.starts_with("keys.") { self.keymap.set(key, value) } else { self.settings.set(key, value) }
    }
}

impl Preferences {
    /// Reads the file. The look has no colour until [`Preferences::fit`].
    pub fn load(paths: &Paths) -> Preferences {
        let (settings, abilities) = (Settings::default(), Abilities { depth: Depth::None, wide_symbols: false });
        let mut loaded = Preferences {
            look: Look::new(&settings, abilities, Theme::default()),
            settings,
            keymap: Keymap::default(),
            paths: paths.clone(),
            abilities,
            faults: Vec::new(),
            theme_complaint: None,
        };
        loaded.faults = toml_file::load(&paths.settings(), &mut loaded);
        loaded
    }

    /// Works out the look for a terminal.
    pub fn fit(&mut self, abilities: Abilities) {
        let (name, folder) = (&self.settings.theme, self.paths.themes());
        let (theme, faults) = Theme::load(name, &folder, abilities.depth);
        self.theme_complaint = match self.theme_names().contains(name) {
            true => complaint(&folder.join(format!("{name}.toml")), &faults),
            false => Some(say::NO_THEME.with(&[&text::excerpt(name), &text::list(self.theme_names())])),
        };
        (self.abilities, self.look) = (abilities, Look::new(&self.settings, abilities, theme));
    }

    pub fn theme_names(&self) -> Vec<String> {
        Theme::names(&self.paths.themes())
    }

    /// What is wrong with the settings or the theme.
    pub fn complaint(&self) -> Option<String> {
        complaint(&self.paths.settings(), &self.faults).or_else(|| self.theme_complaint.clone())
    }

    /// Makes a change at once, and keeps it in the file if that can be done. The error says why not.
    pub fn change(&mut self, change: impl FnOnce(&mut Settings, &mut Keymap)) -> Result<(), String> {
        let (before, language) = (self.entries(), self.settings.language);
        change(&mut self.settings, &mut self.keymap);
        if self.settings.language != language {
            text::set_language(self.settings.language.unwrap_or_else(Language::of_locale));
        }
        self.fit(self.abilities);
        // The file may have been mended, or broken, since it was read.
        self.faults = Preferences::load(&self.paths).faults;
        let saved = match complaint(&self.paths.settings(), &self.faults) {
            Some(fault) => Err(fault),
            None => {
                toml_file::save_changes(&self.paths.settings(), &before, &self.entries()).map_err(|it| system::io(&it))
            }
        };
        saved.map_err(|why| say::NOT_KEPT.with(&[&why]))?;
        self.theme_complaint.clone().map_or(Ok(()), Err)
    }

    fn entries(&self) -> Entries {
        self.settings.entries().into_iter().chain(self.keymap.entries()).collect()
    }
}

fn complaint(path: &Path, faults: &[Fault]) -> Option<String> {
    Some(say::fault(&path.file_name()?.to_string_lossy(), faults.first()?))
}
