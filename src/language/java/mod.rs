//! Java.

pub(super) mod outline;

use std::path::Path;

use super::{Allowance, Facts, Plan, Recipe, Request, Toolchain};

pub struct Java;

impl Recipe for Java {
    fn facts(&self) -> &'static Facts {
        &Facts {
            id: "java",
            name: "Java",
            extensions: &["java"],
            commands: &["javac"],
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
