//! Which files of a crate depend on which.
//!
//! A file depends on the file that defines an item which it imports or names. `mod x;` and a `pub use` alone are no
//! dependency. Types are not inferred, so a method counts as part of its type, wherever its `impl` block stands.

mod resolver;
mod source;

pub use source::Sources;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use resolver::{Resolver, Target};
use source::{Module, ModuleId};

/// By path below `src`.
pub type Graph = BTreeMap<String, File>;

#[derive(Default)]
pub struct File {
    /// The other files that define what this one uses, each with one of the paths that lead there.
    pub dependencies: BTreeMap<String, String>,
    /// The dependencies, and also the files that this one re-exports from or whose re-exports it uses.
    pub reached_files: BTreeSet<String>,
    /// Every path as it is written, those into other crates included.
    pub paths: BTreeSet<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Usage {
    Item,
    Glob,
    ReExport,
}

pub fn build(sources: &Sources) -> Result<Graph> {
    let modules = source::read_modules(sources)?;
    let mut graph = Graph::new();
    for (id, module) in modules.iter().enumerate() {
        let file = graph.entry(module.file.clone()).or_default();
        for import in &module.imports {
            let usage = if import.is_public {
                Usage::ReExport
            } else if import.name.is_none() {
                Usage::Glob
            } else {
                Usage::Item
            };
            file.add_path(&modules, id, &import.path, usage);
        }
        for path in &module.inline_paths {
            file.add_path(&modules, id, path, Usage::Item);
        }
        file.dependencies.remove(&module.file);
    }
    Ok(graph)
}

impl File {
    fn add_path(&mut self, modules: &[Module], from: ModuleId, path: &[String], usage: Usage) {
        let written = path.join("::");
        let mut resolver = Resolver::new(modules);
        for target in resolver.resolve(from, path) {
            let id = match target {
                Target::ItemIn(id) => id,
                Target::Module(id) if usage != Usage::Item => id,
                // Importing a module uses nothing yet. The paths that begin with its name do.
                Target::Module(_) | Target::Outside => continue,
            };
            self.reached_files.insert(modules[id].file.clone());
            if usage != Usage::ReExport {
                self.dependencies.entry(modules[id].file.clone()).or_insert_with(|| written.clone());
            }
        }
        for id in resolver.passed_through {
            self.reached_files.insert(modules[id].file.clone());
        }
        self.paths.insert(written);
    }
}

/// The groups of files in which each depends on all the others, directly or not.
pub fn loops(graph: &Graph) -> BTreeSet<Vec<&str>> {
    let reachable: BTreeMap<&str, BTreeSet<&str>> =
        graph.keys().map(|name| (name.as_str(), all_dependencies(graph, name))).collect();
    let mut loops = BTreeSet::new();
    for (name, dependencies) in &reachable {
        if dependencies.contains(name) {
            loops.insert(dependencies.iter().copied().filter(|other| reachable[other].contains(name)).collect());
        }
    }
    loops
}

fn all_dependencies<'a>(graph: &'a Graph, start: &'a str) -> BTreeSet<&'a str> {
    let mut found = BTreeSet::new();
    let mut unvisited = vec![start];
    while let Some(name) = unvisited.pop() {
        for dependency in graph[name].dependencies.keys() {
            if found.insert(dependency.as_str()) {
                unvisited.push(dependency);
            }
        }
    }
    found
}
