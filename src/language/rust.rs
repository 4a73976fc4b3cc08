//! Rust.

use std::path::Path;

use super::{Allowance, Facts, Plan, Recipe, Request, Toolchain};

pub struct Rust;

impl Recipe for Rust {
    fn facts(&self) -> &'static Facts {
        &Facts {
            id: "rust",
            name: "Rust",
            extensions: &["rs"],
            commands: &["rustc"],
            install: "",
            hello: "",
            allowance: Allowance::NONE,
        }
    }

    fn detect(&self) -> Result<Toolchain, String> {
        Err("its recipe is not written yet".into())
    }

    fn plan(&self, _: &Toolchain, _: &Request, _: Option<&Path>) -> Result<Plan, String> {
        todo!()
    }
}
