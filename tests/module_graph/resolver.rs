//! Follows a path, through any imports, to the module that defines what it names.

use std::collections::BTreeSet;

use super::source::{CRATE_ROOT, Module, ModuleId};

#[derive(Clone, Copy)]
pub enum Target {
    Module(ModuleId),
    ItemIn(ModuleId),
    /// In another crate, or local to a function.
    Outside,
}

pub struct Resolver<'a> {
    modules: &'a [Module],
    /// The imports being followed, by module and index. `use name;` and globs can lead back to themselves.
    open_imports: Vec<(ModuleId, usize)>,
    /// The modules whose imports were followed.
    pub passed_through: BTreeSet<ModuleId>,
}

impl<'a> Resolver<'a> {
    pub fn new(modules: &'a [Module]) -> Resolver<'a> {
        Resolver { modules, open_imports: Vec::new(), passed_through: BTreeSet::new() }
    }

    /// There can be several targets, as a module and a function may share a name.
    pub fn resolve(&mut self, from: ModuleId, path: &[String]) -> Vec<Target> {
        let Some((first, rest)) = path.split_first() else { return Vec::new() };
        let mut targets = self.look_up(from, first);
        if targets.is_empty() {
            return vec![Target::Outside];
        }
        for name in rest {
            // What follows a type is a variant or a method, which counts as the type.
            let Some(module) = first_module(&targets) else { break };
            targets = self.look_up(module, name);
            if targets.is_empty() {
                // The crate compiles, so a macro has defined the name.
                targets.push(Target::ItemIn(module));
            }
        }
        targets
    }

    fn look_up(&mut self, id: ModuleId, name: &str) -> Vec<Target> {
        let module = &self.modules[id];
        match name {
            "crate" => return vec![Target::Module(CRATE_ROOT)],
            "self" => return vec![Target::Module(id)],
            "super" => return Vec::from_iter(module.parent.map(Target::Module)),
            _ => {}
        }
        let mut targets = Vec::new();
        if let Some(&child) = module.children.get(name) {
            targets.push(Target::Module(child));
        }
        if module.defined_names.contains(name) {
            targets.push(Target::ItemIn(id));
        }
        targets.extend(self.look_up_in_imports(id, name, false));
        if targets.is_empty() {
            targets = self.look_up_in_imports(id, name, true);
        }
        if targets.is_empty() && module.macro_words.contains(name) {
            targets.push(Target::ItemIn(id));
        }
        targets
    }

    /// Searches either the globs or the imports by name, which outrank them.
    fn look_up_in_imports(&mut self, id: ModuleId, name: &str, in_globs: bool) -> Vec<Target> {
        let wanted = if in_globs { None } else { Some(name) };
        let mut targets = Vec::new();
        for (index, import) in self.modules[id].imports.iter().enumerate() {
            if import.name.as_deref() != wanted || self.open_imports.contains(&(id, index)) {
                continue;
            }
            self.open_imports.push((id, index));
            let imported = self.resolve(id, &import.path);
            if !in_globs {
                targets.extend(imported);
            } else if let Some(module) = first_module(&imported) {
                targets.extend(self.look_up(module, name));
            }
            self.open_imports.pop();
        }
        if !targets.is_empty() {
            self.passed_through.insert(id);
        }
        targets
    }
}

fn first_module(targets: &[Target]) -> Option<ModuleId> {
    targets.iter().find_map(|target| match target {
        Target::Module(id) => Some(*id),
        Target::ItemIn(_) | Target::Outside => None,
    })
}
