//! Several functions, functions that print, raise or change an argument, and classes.

mod classes;
mod keys;
mod several;

use serde_json::Value;

use crate::languages::{Language, text};
use crate::support::repo;

fn source(name: &str, language: Language) -> String {
    std::fs::read_to_string(repo(&format!("tests/data/calls/{name}.{}", language.extension))).unwrap()
}

fn verdicts(result: &Value) -> Vec<&str> {
    assert_eq!(result["compile"]["ok"], true, "{result}");
    result["tests"].as_array().unwrap().iter().map(|test| text(&test["verdict"])).collect()
}
