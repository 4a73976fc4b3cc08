//! `grader schema`: prints a JSON Schema of an author's file, or of a result.

use anyhow::Result;

use super::{Context, Status};
use crate::problem::spec::SchemaName;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The YAML file that it describes, or the result of `check --json`
    file: Described,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Described {
    Problem,
    Tests,
    Lesson,
    Result,
    /// The service's routes, as `/openapi.json` gives them
    #[cfg(feature = "service")]
    Openapi,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    context.print(&match args.file {
        Described::Problem => SchemaName::Problem.schema(),
        Described::Tests => SchemaName::Tests.schema(),
        Described::Lesson => SchemaName::Lesson.schema(),
        Described::Result => crate::report::result_schema(),
        #[cfg(feature = "service")]
        Described::Openapi => format!("{:#}\n", crate::service::openapi()),
    })?;
    Ok(Status::Done)
}
