//! Reads the modules of a crate: what each defines, imports and names. Test code is left out.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

/// The text of each file, by its path below `src`, with `/` between folders.
pub type Sources = BTreeMap<String, String>;

/// The segments of a path such as `crate::rules::Move`.
pub type ItemPath = Vec<String>;

/// An index into the list that [`read_modules`] returns.
pub type ModuleId = usize;
pub const CRATE_ROOT: ModuleId = 0;

#[derive(Default)]
pub struct Module {
    pub file: String,
    pub parent: Option<ModuleId>,
    pub children: BTreeMap<String, ModuleId>,
    pub defined_names: BTreeSet<String>,
    /// The words given to macros that stand in place of an item. Some are names that the macro defines.
    pub macro_words: BTreeSet<String>,
    pub imports: Vec<Import>,
    /// The paths outside `use` items.
    pub inline_paths: Vec<ItemPath>,
}

pub struct Import {
    pub path: ItemPath,
    /// `None` for `path::*`.
    pub name: Option<String>,
    pub is_public: bool,
}

/// The modules that `main.rs` declares, directly or not.
pub fn read_modules(sources: &Sources) -> Result<Vec<Module>> {
    let mut modules = Vec::new();
    add_module(&mut modules, sources, "main.rs", "", &parse(sources, "main.rs")?)?;
    Ok(modules)
}

fn parse(sources: &Sources, file: &str) -> Result<Vec<Item>> {
    let text = sources.get(file).with_context(|| format!("{file} is missing"))?;
    Ok(syn::parse_file(text).with_context(|| format!("{file} does not parse"))?.items)
}

/// `folder` is where the files of the module's children are.
fn add_module(
    modules: &mut Vec<Module>,
    sources: &Sources,
    file: &str,
    folder: &str,
    items: &[Item],
) -> Result<ModuleId> {
    let id = modules.len();
    modules.push(Module { file: file.into(), ..Module::default() });
    for item in items {
        if is_test_code(attributes(item)) {
            continue;
        }
        let Item::Mod(declaration) = item else {
            add_item(&mut modules[id], item);
            continue;
        };
        let name = declaration.ident.to_string();
        let child_folder = format!("{folder}{name}/");
        let child = if let Some((_, items)) = &declaration.content {
            add_module(modules, sources, file, &child_folder, items)?
        } else {
            let mut child_file = format!("{folder}{name}.rs");
            if !sources.contains_key(&child_file) {
                child_file = format!("{child_folder}mod.rs");
            }
            add_module(modules, sources, &child_file, &child_folder, &parse(sources, &child_file)?)?
        };
        modules[child].parent = Some(id);
        modules[id].children.insert(name, child);
    }
    Ok(id)
}

fn add_item(module: &mut Module, item: &Item) {
    if let Some(name) = defined_name(item) {
        module.defined_names.insert(name.to_string());
    } else if let Item::Macro(invocation) = item {
        for token in invocation.mac.tokens.clone() {
            if let TokenTree::Ident(word) = token {
                module.macro_words.insert(word.to_string());
            }
        }
    }
    PathCollector { module, variables: BTreeSet::new() }.visit_item(item);
}

fn defined_name(item: &Item) -> Option<&syn::Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}

fn attributes(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Macro(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}

/// Whether there is a `#[cfg(test)]` or a `#[cfg(all(test, ...))]`.
fn is_test_code(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let Ok(list) = attribute.meta.require_list() else { return false };
        let condition = list.tokens.to_string().replace(' ', "");
        list.path.is_ident("cfg") && (condition == "test" || condition.starts_with("all(test,"))
    })
}

struct PathCollector<'a> {
    module: &'a mut Module,
    /// Those bound so far in the current function. They hide imported functions of the same name.
    variables: BTreeSet<String>,
}

impl PathCollector<'_> {
    fn add_path(&mut self, path: ItemPath) {
        let is_variable = matches!(&path[..], [name] if self.variables.contains(name));
        if !path.is_empty() && !is_variable {
            self.module.inline_paths.push(path);
        }
    }

    fn add_imports(&mut self, tree: &UseTree, mut path: ItemPath, is_public: bool) {
        let name = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_imports(&step.tree, path, is_public);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_imports(tree, path.clone(), is_public);
                }
                return;
            }
            UseTree::Name(leaf) if leaf.ident == "self" => path.last().cloned(),
            UseTree::Name(leaf) => {
                path.push(leaf.ident.to_string());
                Some(leaf.ident.to_string())
            }
            UseTree::Rename(leaf) => {
                path.push(leaf.ident.to_string());
                Some(leaf.rename.to_string())
            }
            UseTree::Glob(_) => None,
        };
        self.module.imports.push(Import { path, name, is_public });
    }

    /// Finds the paths in code that is not parsed. `prefix` is what stood before the braces of `a::{b, c}`.
    fn add_paths_in_tokens(&mut self, tokens: TokenStream, prefix: &[String]) {
        let mut path = ItemPath::new();
        // The punctuation since the last word or bracket.
        let mut signs = String::new();
        for token in tokens {
            if let TokenTree::Punct(sign) = &token {
                signs.push(sign.as_char());
                continue;
            }
            let continues_path = signs == "::";
            if !continues_path {
                self.add_path(std::mem::take(&mut path));
            }
            let is_member = signs.ends_with('.') && !signs.ends_with("..");
            match token {
                TokenTree::Ident(word) if continues_path => path.push(word.to_string()),
                TokenTree::Ident(word) if !is_member => path = [prefix, &[word.to_string()]].concat(),
                TokenTree::Group(group) if continues_path && group.delimiter() == Delimiter::Brace => {
                    self.add_paths_in_tokens(group.stream(), &std::mem::take(&mut path));
                }
                TokenTree::Group(group) => self.add_paths_in_tokens(group.stream(), &[]),
                _ => {}
            }
            signs.clear();
        }
        self.add_path(path);
    }
}

impl Visit<'_> for PathCollector<'_> {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_public = !matches!(item.vis, Visibility::Inherited);
        self.add_imports(&item.tree, ItemPath::new(), is_public);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        if !is_test_code(&function.attrs) {
            visit::visit_impl_item_fn(self, function);
            self.variables.clear();
        }
    }

    /// The path in `pub(super)` names no item.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        let name = pattern.ident.to_string();
        let is_constant = name.starts_with(char::is_uppercase);
        if is_constant {
            self.add_path(vec![name]);
        } else {
            self.variables.insert(name);
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_path(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// The arguments of macros and of attributes.
    fn visit_token_stream(&mut self, tokens: &TokenStream) {
        self.add_paths_in_tokens(tokens.clone(), &[]);
    }
}
