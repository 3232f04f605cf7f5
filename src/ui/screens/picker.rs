//! Choosing a file to open.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use ratatui::layout::Margin;
use ratatui::style::Style;

use crate::store;
use crate::text::{keys, library as say, system};
use crate::ui::canvas::{Canvas, fit};
use crate::ui::dialogs::Prompt;
use crate::ui::files;
use crate::ui::keymap::Action;
use crate::ui::list::List;
use crate::ui::screen::{Flow, Input, KeyHint, Screen};
use crate::ui::session::Session;

pub struct Picker {
    folder: PathBuf,
    /// Whether each is a file, and its name. The way up comes first.
    entries: Vec<(bool, OsString)>,
    list: List,
}

impl Picker {
    pub fn at(folder: &Path) -> Result<Picker, String> {
        let read = folder.canonicalize().and_then(|folder| Ok((store::folder_entries(&folder)?, folder)));
        let (mut entries, folder) = read.map_err(|error| system::io(&error))?;
        entries.insert(0, (false, "..".into()));
        Ok(Picker { folder, list: List::starting_at(usize::from(entries.len() > 1)), entries })
    }

    fn open(&mut self, index: usize, session: &mut Session) -> Option<Flow> {
        let (is_file, name) = self.entries.get(index)?;
        let path = self.folder.join(name);
        if *is_file {
            return Some(files::open_path(&path, session));
        }
        let entered = Picker::at(&path).map(|mut next| {
            // Going up highlights the folder that was left.
            let left = next.entries.iter().position(|(_, name)| next.folder.join(name) == self.folder);
            next.list.index = left.unwrap_or(next.list.index);
            *self = next;
            Flow::Stay
        });
        Some(session.or_warn(entered))
    }
}

impl Screen for Picker {
    fn title(&self, _: &Session) -> String {
        say::OPEN_FILE.into()
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Session) {
        let (area, theme) = (canvas.area.inner(Margin::new(1, 1)), &canvas.look.theme);
        for (index, row) in self.list.rows(area, self.entries.len()) {
            let (is_file, name) = &self.entries[index];
            let usual = if *is_file { Style::new() } else { theme.heading() };
            let style = if index == self.list.index { theme.highlight() } else { usual };
            let name = format!("{}{}", name.to_string_lossy(), if *is_file { "" } else { "/" });
            canvas.fill(row, style);
            canvas.text(row.x + 1, row.y, fit(&name, row.width.saturating_sub(2)), style);
        }
    }

    fn status(&self, _: &Session) -> String {
        self.folder.display().to_string()
    }

    fn keys(&self, session: &Session) -> Vec<KeyHint> {
        let keymap = &session.preferences.keymap;
        let (open, up) = (keymap.hint_as(Action::Select, keys::OPEN), keymap.hint_as(Action::Left, keys::FOLDER_UP));
        vec![keymap.list_hint(), open, up, keymap.hint(Action::Type), keymap.hint(Action::Back)]
    }

    fn handle(&mut self, input: &Input, session: &mut Session) -> Option<Flow> {
        match (input, input.action()) {
            (Input::Click(at), _) => self.open(self.list.entry_at(*at)?, session),
            (_, Some(Action::Select | Action::Right)) => self.open(self.list.index, session),
            (_, Some(Action::Left)) => self.open(0, session),
            (_, Some(Action::Type)) => {
                let folder = self.folder.clone();
                Some(Prompt::ask(say::ASK_PATH, "", move |typed, it| {
                    files::open_path(&folder.join(store::typed_path(typed)), it)
                }))
            }
            _ => {
                self.list.scroll(input.scroll()?, self.entries.len());
                Some(Flow::Stay)
            }
        }
    }
}
