//! The table of modules in `docs/architecture.md` matches the source.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

use crate::support::repo;

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|it| it == "rs").then(|| path.to_owned())),
    }
}

#[test]
fn every_module_has_a_row_and_imports_only_from_rows_below_it() {
    let page = fs::read_to_string(repo("docs/architecture.md")).unwrap();
    let table = page.lines().skip_while(|line| !line.starts_with("| module")).take_while(|line| line.starts_with('|'));
    let rows: BTreeMap<&str, usize> = table
        .enumerate()
        .flat_map(|(row, line)| line.split('|').nth(1).unwrap().split('`').skip(1).step_by(2).map(move |it| (it, row)))
        .map(|(name, row)| (name.trim_end_matches('/'), row))
        .collect();
    let import = Regex::new(r"\bcrate::(\w+|\{[^;]*\})").unwrap();
    for (module, row) in &rows {
        let places = [format!("src/{module}"), format!("src/{module}.rs"), module.to_string()];
        let files = sources(&places.map(|it| repo(&it)).into_iter().find(|it| it.exists()).expect(module));
        for file in files.iter().filter(|file| !file.ends_with("tests.rs")) {
            let source = fs::read_to_string(file).unwrap();
            for found in import.captures_iter(source.split("#[cfg(test)]\nmod tests {").next().unwrap()) {
                for name in found[1].split(['{', '}', ',', ' ', '\n']).filter_map(|it| it.split("::").next()) {
                    let is_allowed = name == *module || rows.get(name).is_none_or(|other| other > row);
                    assert!(is_allowed, "{} imports {name}", file.display());
                }
            }
        }
    }
    for line in fs::read_to_string(repo("src/main.rs")).unwrap().lines() {
        if let Some(module) = line.strip_prefix("mod ").and_then(|it| it.strip_suffix(';')) {
            assert!(rows.contains_key(module), "{module} has no row");
        }
    }
}
