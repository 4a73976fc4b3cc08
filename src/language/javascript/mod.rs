//! JavaScript.

use std::path::Path;

use super::{Allowance, Facts, Plan, Recipe, Request, Toolchain};

pub struct Javascript;

impl Recipe for Javascript {
    fn facts(&self) -> &'static Facts {
        &Facts {
            id: "javascript",
            name: "JavaScript",
            extensions: &["js"],
            commands: &["node"],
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
