//! No modules import each other in a loop, imports point down the layers in `docs/architecture.md`, and the lower
//! layers keep clear of the outside world.

mod module_graph;

use std::fs;
use std::path::Path;

use anyhow::Result;

use module_graph::{Graph, Sources};

/// Highest first. Modules on one level do not know each other.
type Order = &'static [&'static [&'static str]];

const LAYERS: Order = &[
    &["main"],
    &["cli"],
    &["ui"],
    &["picture"],
    &["play"],
    &["annotate"],
    &["text"],
    &["store"],
    &["record"],
    &["engine", "game"],
    &["rules"],
    &["base"],
];

const UI_LAYERS: Order = &[
    &["mod"],
    &["event_loop"],
    &["app"],
    &["screens"],
    &["shell"],
    &["board"],
    &["widgets"],
    &["config"],
    &["terminal"],
];

/// Whether a layer must not mention a path, or anything inside it.
fn is_forbidden(layer: &str, path: &str) -> bool {
    let mentions = |words: &[&str]| words.iter().any(|word| format!("::{path}::").contains(&format!("::{word}::")));
    let outside_world = ["std::fs", "std::env", "Instant::now", "SystemTime", "jiff", "println", "eprintln"];
    (mentions(&["ratatui", "crossterm", "clap"]) && !["cli", "ui"].contains(&layer))
        || (mentions(&["anyhow"]) && ["record", "engine", "game", "rules", "base"].contains(&layer))
        || (mentions(&outside_world) && ["record", "game", "rules"].contains(&layer))
}

/// The file or folder directly inside `folder` that holds a file, without `.rs`.
fn part_of<'a>(folder: &str, file: &'a str) -> Option<&'a str> {
    file.strip_prefix(folder)?.split(['/', '.']).next()
}

fn layer_of(file: &str) -> &str {
    part_of("", file).unwrap_or(file)
}

fn screen_of(file: &str) -> Option<&str> {
    part_of("ui/screens/", file).filter(|&name| name != "mod")
}

fn level(order: Order, part: &str) -> Option<usize> {
    order.iter().position(|level| level.contains(&part))
}

/// What is wrong with a file of `folder` that uses the `others`.
fn order_faults<'a>(folder: &str, order: Order, file: &str, others: impl Iterator<Item = &'a String>) -> Vec<String> {
    let Some(part) = part_of(folder, file) else { return Vec::new() };
    if level(order, part).is_none() {
        return vec![format!("{file} has no place among the layers")];
    }
    let mut faults = Vec::new();
    for other in others {
        if let Some(other_part) = part_of(folder, other)
            && other_part != part
            && level(order, other_part) <= level(order, part)
        {
            faults.push(format!("{file} uses {other}, which is not below it"));
        }
    }
    faults
}

/// The files on the first line, and then how each uses the others.
fn describe_loop(graph: &Graph, files: &[&str]) -> String {
    let mut description = format!("loop: {}", files.join(", "));
    for &file in files {
        for (other, path) in &graph[file].dependencies {
            if files.contains(&other.as_str()) {
                description += &format!("\n    {file} uses {path} from {other}");
            }
        }
    }
    description
}

fn faults(sources: &Sources) -> Result<Vec<String>> {
    let graph = module_graph::build(sources)?;
    let mut faults = Vec::new();
    for (name, file) in &graph {
        faults.extend(order_faults("", LAYERS, name, file.reached_files.iter()));
        for path in &file.paths {
            if is_forbidden(layer_of(name), path) {
                faults.push(format!("{name} mentions {path}"));
            }
        }
        faults.extend(order_faults("ui/", UI_LAYERS, name, file.dependencies.keys()));
        for other in file.dependencies.keys() {
            if screen_of(name).is_some() && screen_of(other).is_some() && screen_of(name) != screen_of(other) {
                faults.push(format!("{name} uses {other}, which is another screen"));
            }
        }
    }
    for files in module_graph::loops(&graph) {
        faults.push(describe_loop(&graph, &files));
    }
    Ok(faults)
}

fn read_sources(folder: &Path, prefix: &str, sources: &mut Sources) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            read_sources(&entry.path(), &format!("{name}/"), sources)?;
        } else if name.ends_with(".rs") {
            sources.insert(name, fs::read_to_string(entry.path())?);
        }
    }
    Ok(())
}

#[test]
fn imports_point_down_and_form_no_loop() -> Result<()> {
    let mut sources = Sources::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources)?;
    let faults = faults(&sources)?;
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    Ok(())
}

/// The checks themselves, on small made-up crates.
#[cfg(test)]
mod examples {
    use super::{Sources, faults};

    const NO_FAULTS: [&str; 0] = [];

    /// The first line of each fault. The `mod` items that declare the files are added here.
    fn faults_in(files: &[(&str, &str)]) -> Vec<String> {
        let mut sources = Sources::new();
        for (file, code) in files {
            sources.entry(file.to_string()).or_default().push_str(code);
            let mut parent = "main.rs".to_owned();
            let mut folder = String::new();
            for name in file.trim_end_matches(".rs").trim_end_matches("/mod").split('/') {
                let declaration = format!("\nmod {name};\n");
                let parent_code = sources.entry(parent).or_default();
                if !parent_code.contains(&declaration) {
                    parent_code.push_str(&declaration);
                }
                folder += &format!("{name}/");
                parent = format!("{folder}mod.rs");
            }
        }
        let faults = faults(&sources).unwrap();
        faults.iter().map(|fault| fault.lines().next().unwrap().to_owned()).collect()
    }

    /// `game/a.rs` uses `game/b.rs`, and `code` is added to `game/b.rs`.
    fn faults_with_b(code: &str) -> Vec<String> {
        faults_in(&[
            ("game/mod.rs", "pub use a::{A, make, A as Renamed}; pub use self::c::*;"),
            ("game/a.rs", "use super::b::B; pub struct A; pub fn make() {} named! { pub enum Made {} }"),
            ("game/b.rs", &format!("pub struct B; {code}")),
            ("game/c.rs", "pub use super::a::Made;"),
        ])
    }

    #[test]
    fn a_loop_is_seen_however_the_path_is_written() {
        for code in [
            "use crate::game::a::A;",
            "use super::{a::{A as Other}};",
            "use super::a::*;",
            "use super::A;",
            "use super::Renamed;",
            "use super::Made;",
            "use super::*; fn f(_: A) {}",
            "use super::a::{self as other}; fn f() { other::make() }",
            "use crate::game; fn f(_: Vec<game::A>) {}",
            "pub use super::A; fn f() { A::new(); }",
            "pub use super::A; fn f() { match g() { A => {} } }",
            "fn f() { use super::a::make; }",
            "fn f() { self::super::a::make() }",
            "fn f() { assert!(g(1, [crate::game::A::new()])); }",
            "macro_rules! m { () => { use $crate::game::{b, a::A}; } }",
            "#[arg(help = super::a::make())] struct Args;",
            "mod inner { use super::super::A; }",
            "#[cfg(not(test))] use super::A;",
            "#[cfg(feature = \"lab\")] use super::A;",
        ] {
            assert_eq!(faults_with_b(code), ["loop: game/a.rs, game/b.rs"], "{code}");
        }
    }

    #[test]
    fn what_uses_nothing_makes_no_loop() {
        for code in [
            "",
            "pub use super::A;",
            "pub use super::make; fn f(make: u8) { g(make); assert!(make > 0); }",
            "pub use super::make; fn f() { assert!(g().make()); }",
            "/// See [`super::A`].\nconst TEXT: &str = \"super::A\";",
            "#[cfg(test)] use super::A;",
            "#[cfg(all(test, unix))] mod tests { use crate::game::A; }",
            "#[cfg(test)] mod tests;",
            "impl B { #[cfg(test)] fn f(_: super::A) {} }",
        ] {
            assert_eq!(faults_with_b(code), NO_FAULTS, "{code}");
        }
    }

    #[test]
    fn a_long_loop_names_its_files_and_no_others() {
        let files = [
            ("text/a.rs", "use super::b::B;"),
            ("text/b.rs", "use super::c::C;"),
            ("text/c.rs", "use super::{a::A, d::D};"),
            ("text/d.rs", ""),
            ("text/e.rs", "use super::a::A;"),
        ];
        assert_eq!(faults_in(&files), ["loop: text/a.rs, text/b.rs, text/c.rs"]);
    }

    #[test]
    fn a_parent_and_its_child_may_not_use_each_other() {
        let child = ("rules/child.rs", "use super::Parent; pub fn run() {}");
        let only_exports = ("rules/mod.rs", "pub use child::run; pub struct Parent;");
        assert_eq!(faults_in(&[only_exports, child]), NO_FAULTS);
        for code in ["fn f() { child::run() }", "pub use child::run; fn f() { run() }"] {
            let parent = format!("pub struct Parent; {code}");
            assert_eq!(faults_in(&[("rules/mod.rs", &parent), child]), ["loop: rules/child.rs, rules/mod.rs"]);
        }
    }

    #[test]
    fn an_import_may_point_only_down() {
        let top = ["cli", "ui/mod", "picture", "play", "annotate", "text", "store", "record", "game", "rules", "base"];
        let ui = ["mod", "event_loop", "app", "screens", "shell", "board", "widgets", "config", "terminal"];
        for order in [top.map(String::from).to_vec(), ui.map(|name| format!("ui/{name}")).to_vec()] {
            for (high, low) in order.iter().zip(&order[1..]) {
                let import = |name: &str| format!("use crate::{}::Item;", name.replace("/mod", "").replace('/', "::"));
                let high_file = format!("{high}.rs");
                let low_file = format!("{low}.rs");
                assert_eq!(faults_in(&[(&high_file, &import(low)), (&low_file, "")]), NO_FAULTS);
                assert_eq!(
                    faults_in(&[(&high_file, ""), (&low_file, &import(high))]),
                    [format!("{low_file} uses {high_file}, which is not below it")]
                );
            }
        }
    }

    #[test]
    fn layers_on_one_level_do_not_know_each_other() {
        let faults = faults_in(&[("game.rs", "use crate::engine::Limits;"), ("engine.rs", "")]);
        assert_eq!(faults, ["game.rs uses engine.rs, which is not below it"]);
        let faults = faults_in(&[("engine.rs", "use crate::game::Game;"), ("game.rs", "")]);
        assert_eq!(faults, ["engine.rs uses game.rs, which is not below it"]);
    }

    #[test]
    fn a_re_export_does_not_hide_a_higher_layer() {
        let text = ("text.rs", "pub use crate::base::Language; pub struct Phrase;");
        for code in ["use crate::text::Language;", "pub use crate::text::Phrase;"] {
            let faults = faults_in(&[text, ("base.rs", ""), ("game.rs", code)]);
            assert_eq!(faults, ["game.rs uses text.rs, which is not below it"], "{code}");
        }
    }

    #[test]
    fn a_new_module_must_be_given_a_place() {
        assert_eq!(faults_in(&[("extra.rs", "")]), ["extra.rs has no place among the layers"]);
        assert_eq!(faults_in(&[("ui/extra.rs", "")]), ["ui/extra.rs has no place among the layers"]);
    }

    #[test]
    fn no_screen_uses_another() {
        let faults = faults_in(&[
            ("ui/screens/mod.rs", "pub use help::Help; fn open() { menu::open() }"),
            ("ui/screens/help.rs", "pub struct Help;"),
            ("ui/screens/menu/mod.rs", "use rows::Row;"),
            ("ui/screens/menu/rows.rs", "use crate::ui::screens::Help;"),
        ]);
        assert_eq!(faults, ["ui/screens/menu/rows.rs uses ui/screens/help.rs, which is another screen"]);
    }

    #[test]
    fn the_outside_world_is_kept_from_the_lower_layers() {
        for (file, code, path) in [
            ("play.rs", "use ratatui::Frame;", "ratatui::Frame"),
            ("picture.rs", "fn f() { crossterm::terminal::size(); }", "crossterm::terminal::size"),
            ("text.rs", "#[derive(clap::Args)] struct Args;", "clap::Args"),
            ("engine.rs", "use anyhow::Result;", "anyhow::Result"),
            ("rules.rs", "use std::{fmt, fs};", "std::fs"),
            ("game.rs", "fn f() { Instant::now(); }", "Instant::now"),
            ("record.rs", "fn f() { println!(); }", "println"),
        ] {
            assert_eq!(faults_in(&[(file, code)]), [format!("{file} mentions {path}")]);
            assert_eq!(faults_in(&[("cli.rs", code)]), NO_FAULTS);
        }
    }
}
