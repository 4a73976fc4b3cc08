//! `grader schema`: prints a JSON Schema for editors.

use anyhow::Result;

use super::{Context, Status};
use crate::problem::spec::SchemaName;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Which YAML file it describes
    file: SchemaName,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    context.print(&args.file.schema())?;
    Ok(Status::Done)
}
