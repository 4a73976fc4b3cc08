//! Go.

use std::path::Path;

use super::{Allowance, Facts, Plan, Recipe, Request, Toolchain};

pub struct Go;

impl Recipe for Go {
    fn facts(&self) -> &'static Facts {
        &Facts {
            id: "go",
            name: "Go",
            extensions: &["go"],
            commands: &["go"],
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
