//! TOML files of plain values. A bad value costs only itself, and its line is named.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::{collections::BTreeMap, fs};

use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use crate::base::Named;
use crate::engine::Threads;
use crate::game::TimeControl;

use super::write_atomically;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Unreadable(ErrorKind),
    Syntax { line: usize },
    UnknownKey { line: usize, key: String },
    BadValue { line: usize, key: String, expected: Expected },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    OneOf(Vec<&'static str>),
    Number,
    Text,
    Colour,
    Key,
    NamedValues,
    Threads,
}

/// Why an entry was not taken.
pub enum Rejection {
    UnknownKey,
    BadValue(Expected),
}

/// A value that is kept in a file. The key of an entry in a section is `section.key`.
pub trait TomlEntries {
    fn set(&mut self, key: &str, value: &Value) -> Result<(), Rejection>;
}

/// The value of one entry.
pub trait TomlValue: Sized {
    fn read(value: &Value) -> Result<Self, Expected>;
    fn write(&self) -> Value;
}

/// Reads a file into `target`. A missing file is no fault.
pub fn load(path: &Path, target: &mut impl TomlEntries) -> Vec<Fault> {
    match read_or_empty(path) {
        Ok(text) => parse(&text, target),
        Err(error) => vec![Fault::Unreadable(error.kind())],
    }
}

pub fn parse(text: &str, target: &mut impl TomlEntries) -> Vec<Fault> {
    let line_of = |span: Option<std::ops::Range<usize>>| {
        1 + text.bytes().take(span.map_or(0, |span| span.start)).filter(|&byte| byte == b'\n').count()
    };
    let document = match Document::parse(text) {
        Ok(document) => document,
        Err(error) => return vec![Fault::Syntax { line: line_of(error.span()) }],
    };
    let mut faults = Vec::new();
    let mut sections: Vec<(String, &dyn TableLike)> = vec![(String::new(), document.as_table())];
    while let Some((prefix, section)) = sections.pop() {
        for (name, item) in section.iter() {
            let key = format!("{prefix}{name}");
            let line = line_of(section.key(name).and_then(|key| key.span()));
            if let Some(inner) = item.as_table_like() {
                sections.push((key + ".", inner));
                continue;
            }
            match item.as_value().ok_or(Rejection::UnknownKey).and_then(|value| target.set(&key, value)) {
                Ok(()) => {}
                Err(Rejection::UnknownKey) => faults.push(Fault::UnknownKey { line, key }),
                Err(Rejection::BadValue(expected)) => faults.push(Fault::BadValue { line, key, expected }),
            }
        }
    }
    faults
}

/// Writes the entries that differ between `before` and `after`, and keeps the rest of the file and its comments.
pub fn save_changes(path: &Path, before: &Entries, after: &Entries) -> io::Result<()> {
    let mut document: DocumentMut = read_or_empty(path)?.parse().map_err(|_| ErrorKind::InvalidData)?;
    for (key, value) in after {
        if before.get(key).is_some_and(|old| old.to_string() == value.to_string()) {
            continue;
        }
        let (section, name) = match key.split_once('.') {
            Some((section, name)) => (document.entry(section).or_insert(toml_edit::table()), name),
            None => (document.as_item_mut(), key.as_str()),
        };
        let slot = section.as_table_like_mut().ok_or(ErrorKind::InvalidData)?.entry(name).or_insert(Item::None);
        let mut value = value.clone();
        if let Some(old) = slot.as_value() {
            *value.decor_mut() = old.decor().clone();
        }
        *slot = Item::Value(value);
    }
    write_atomically(path, document.to_string().as_bytes())
}

pub type Entries = BTreeMap<String, Value>;

fn read_or_empty(path: &Path) -> io::Result<String> {
    match fs::read_to_string(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(String::new()),
        read => read,
    }
}

/// Declares a struct that implements [`TomlEntries`], with one [`TomlValue`] and its default for each key.
macro_rules! stored {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$doc:meta])* $field:ident: $type:ty = $default:expr,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name {
            $($(#[$doc])* pub $field: $type,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl $crate::store::toml_file::TomlEntries for $name {
            fn set(&mut self, key: &str, value: &toml_edit::Value) -> Result<(), $crate::store::toml_file::Rejection> {
                use $crate::store::toml_file::{TomlValue, Rejection};
                match key {
                    $(stringify!($field) => self.$field = TomlValue::read(value).map_err(Rejection::BadValue)?,)*
                    _ => return Err(Rejection::UnknownKey),
                }
                Ok(())
            }
        }

        impl $name {
            pub fn entries(&self) -> $crate::store::toml_file::Entries {
                use $crate::store::toml_file::TomlValue;
                [$((stringify!($field).to_owned(), self.$field.write()),)*].into()
            }
        }
    };
}
pub(super) use stored;

impl<T: Named> TomlValue for T {
    fn read(value: &Value) -> Result<T, Expected> {
        value
            .as_str()
            .and_then(T::from_name)
            .ok_or_else(|| Expected::OneOf(T::ALL.iter().map(|it| it.name()).collect()))
    }

    fn write(&self) -> Value {
        self.name().into()
    }
}

/// `auto` leaves the choice to qipan.
impl<T: Named> TomlValue for Option<T> {
    fn read(value: &Value) -> Result<Option<T>, Expected> {
        if value.as_str() == Some("auto") {
            return Ok(None);
        }
        match T::read(value) {
            Err(Expected::OneOf(names)) => Err(Expected::OneOf([vec!["auto"], names].concat())),
            read => read.map(Some),
        }
    }

    fn write(&self) -> Value {
        self.map_or("auto", T::name).into()
    }
}

impl TomlValue for Option<TimeControl> {
    fn read(value: &Value) -> Result<Self, Expected> {
        value.as_str().map(TimeControl::parse).ok_or(Expected::Text)
    }

    fn write(&self) -> Value {
        self.map_or("none".into(), |control| control.to_string().into())
    }
}

impl TomlValue for Threads {
    fn read(value: &Value) -> Result<Threads, Expected> {
        if value.as_str() == Some("auto") {
            return Ok(Threads::Auto);
        }
        match u8::read(value) {
            Ok(count @ 1..=Threads::MOST) => Ok(Threads::Count(count)),
            _ => Err(Expected::Threads),
        }
    }

    fn write(&self) -> Value {
        match self {
            Threads::Auto => "auto".into(),
            Threads::Count(count) => count.write(),
        }
    }
}

/// Written as `["Threads=2", "Hash=256"]`.
pub type NamedValues = Vec<(String, String)>;

impl TomlValue for NamedValues {
    fn read(value: &Value) -> Result<NamedValues, Expected> {
        let read_one = |item: &Value| {
            let (name, value) = item.as_str().filter(|text| !text.contains(char::is_control))?.split_once('=')?;
            Some((name.trim().into(), value.trim().into()))
        };
        value.as_array().and_then(|items| items.iter().map(read_one).collect()).ok_or(Expected::NamedValues)
    }

    fn write(&self) -> Value {
        self.iter().map(|(name, value)| format!("{name}={value}")).collect()
    }
}

macro_rules! plain_value {
    ($type:ty, $expected:expr, $read:expr, $write:expr) => {
        impl TomlValue for $type {
            fn read(value: &Value) -> Result<Self, Expected> {
                let read: fn(&Value) -> Option<Self> = $read;
                read(value).ok_or_else(|| $expected)
            }

            fn write(&self) -> Value {
                let write: fn(&Self) -> Value = $write;
                write(self)
            }
        }
    };
}
plain_value!(bool, Expected::OneOf(vec!["true", "false"]), Value::as_bool, |&on| on.into());
plain_value!(u8, Expected::Number, |value| value.as_integer()?.try_into().ok(), |&n| i64::from(n).into());
plain_value!(f64, Expected::Number, Value::as_float, |&n| n.into());
plain_value!(String, Expected::Text, |value| value.as_str().map(String::from), |text| text.into());

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Pieces, Settings};

    #[test]
    fn a_bad_value_names_its_line_and_spares_the_others() {
        let mut settings = Settings::default();
        let faults = parse("bell = 3\n\npieces = 'letters'\n[odd]\nkey = 1\n", &mut settings);
        let expected = Expected::OneOf(vec!["true", "false"]);
        let unknown = Fault::UnknownKey { line: 5, key: "odd.key".into() };
        assert_eq!(faults, [Fault::BadValue { line: 1, key: "bell".into(), expected }, unknown]);
        assert_eq!(settings, Settings { pieces: Pieces::Letters, ..Settings::default() });
        assert_eq!(parse("bell = true\ntheme = \n", &mut settings), [Fault::Syntax { line: 2 }]);
    }

    #[test]
    fn threads_are_automatic_or_a_count_that_can_be_used() {
        let read = |text: &str| Threads::read(&text.parse().unwrap());
        for threads in [Threads::Auto, Threads::Count(1), Threads::Count(Threads::MOST)] {
            assert_eq!(read(&threads.write().to_string()), Ok(threads));
        }
        for text in ["0", "-1", "65", "2.5", "'all'"] {
            assert_eq!(read(text), Err(Expected::Threads), "{text}");
        }
    }

    #[test]
    fn saving_changes_one_value_and_keeps_the_comments() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        fs::write(&path, "# mine\nbell = false # hush\n").unwrap();
        let before = Settings::default();
        let after = Settings { bell: true, ..Settings::default() };
        save_changes(&path, &before.entries(), &after.entries()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "# mine\nbell = true # hush\n");
    }
}
