//! Writing a file so that it is never seen half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Writes to a temporary file beside `path`, syncs it and renames it. Missing folders are made.
pub fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    // Renaming over a link would cut it, and people link their settings.
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Opened as an ordinary file, so that it gets ordinary permissions.
    let mut draft = tempfile::Builder::new().prefix(".draft").make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(content)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    // The rename outlasts a power cut only once the folder is synced, which not every system allows.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The sorted names, without the extension, of a folder's files that have it.
pub fn names_in(folder: &Path, extension: &str) -> Vec<String> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let matching = paths.filter(|path| path.extension().is_some_and(|found| found == extension));
    let mut names: Vec<String> = matching.filter_map(|path| Some(path.file_stem()?.to_str()?.into())).collect();
    names.sort();
    names
}
