//! Imports point down the list in `docs/architecture.md`, and the lower layers keep clear of the outside world.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

/// Highest first. Modules on one level do not know each other.
const LEVELS: [&[&str]; 9] =
    [&["cli"], &["ui"], &["annotate"], &["text"], &["store"], &["record"], &["engine", "game"], &["rules"], &["base"]];

/// What a module must not mention.
const FORBIDDEN: [(&[&str], &[&str]); 3] = [
    (&["annotate", "text", "store", "record", "engine", "game", "rules"], &["ratatui", "crossterm", "clap"]),
    (&["record", "engine", "game", "rules"], &["anyhow"]),
    (&["record", "game", "rules"], &["std::fs", "std::env", "Instant::now", "SystemTime", "jiff", "println!"]),
];

fn level(module: &str) -> Option<usize> {
    LEVELS.iter().position(|level| level.contains(&module))
}

/// The top-level modules that code names through `crate::`, alone or in braces.
fn imports(code: &str) -> Vec<&str> {
    let mut found = Vec::new();
    for rest in code.split("crate::").skip(1) {
        let paths = if rest.starts_with('{') {
            rest.split(';').next().unwrap_or(rest)
        } else {
            rest.split([',', '{']).next().unwrap_or(rest)
        };
        let heads = paths.split([',', '{']).filter_map(|path| path.trim().split(|c: char| !c.is_alphanumeric()).next());
        found.extend(heads.filter(|head| level(head).is_some()));
    }
    found
}

fn violations(module: &str, code: &str) -> Vec<String> {
    let upward = imports(code).into_iter().filter(|&other| other != module && level(other) <= level(module));
    let forbidden = FORBIDDEN.iter().filter(|(modules, _)| modules.contains(&module)).flat_map(|(_, words)| *words);
    upward.chain(forbidden.copied().filter(|word| code.contains(word))).map(String::from).collect()
}

fn rust_files(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(Vec::from_iter(path.extension().is_some_and(|it| it == "rs").then(|| path.into())));
    }
    Ok(fs::read_dir(path)?.map(|entry| rust_files(&entry?.path())).collect::<Result<Vec<_>>>()?.concat())
}

#[test]
fn imports_point_down() -> Result<()> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for file in rust_files(&source)? {
        let name = file.strip_prefix(&source)?.to_string_lossy().into_owned();
        let module = name.split(['/', '\\', '.']).next().unwrap_or_default();
        if module != "main" && !name.contains("tests") {
            assert!(level(module).is_some(), "{module} has no place among the layers");
            let code = fs::read_to_string(&file)?;
            let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
            found.extend(violations(module, code).into_iter().map(|word| format!("{name} uses {word}")));
        }
    }
    assert_eq!(found, [""; 0]);
    Ok(())
}

#[test]
fn a_wrong_import_would_be_seen() {
    assert_eq!(
        violations("game", "use crate::{rules::Move, store};\nlet a = crate::engine::advise(ui, text);"),
        ["store", "engine"]
    );
    assert_eq!(violations("rules", "use std::fs; use ratatui::Frame;"), ["ratatui", "std::fs"]);
}
