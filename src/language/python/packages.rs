//! Packages from the environment of the `python3` on the PATH, which may be a virtual one.

use super::SPEC;
use crate::language::{MissingPackage, Packages, Toolchain, host};

/// Holds a link to each of them, and follows the standard library on `sys.path`.
pub const FOLDER: &str = "_grader_packages";

pub fn find(_toolchain: &Toolchain, names: &[String]) -> Result<Packages, MissingPackage> {
    let arguments = ["-B", "-Xutf8", "-c", include_str!("packages.py")].into_iter();
    let arguments = Vec::from_iter(arguments.chain(names.iter().map(String::as_str)));
    let ask = |command: &&str| host::ask(&host::find(&[command]).ok()?, &arguments).ok();
    let answer = host::first_line(&SPEC.commands.iter().find_map(ask).unwrap_or_default());
    serde_json::from_str(&answer).map_err(|_| {
        let answer: serde_json::Value = serde_json::from_str(&answer).unwrap_or_default();
        let name = answer["missing"].as_str().map_or_else(|| names.join(" "), str::to_owned);
        let python = answer["python"].as_str().unwrap_or(SPEC.commands[0]);
        MissingPackage { install: format!("{} -m pip install {name}", shell_words::quote(python)), name }
    })
}
