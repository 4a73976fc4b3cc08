//! `grader new`: starts a problem.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::builder::PossibleValuesParser;

use super::{Context, Status};
use crate::author;
use crate::report::escape;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The new folder, whose name is the problem's id. With --problems it is made there
    id: PathBuf,
    /// The sort of exercise. `dialogue`, `driver`, `files` and `modules` are programs of the kind `stdio`
    #[arg(long, default_value = "stdio", value_parser = PossibleValuesParser::new(author::new::templates()))]
    kind: String,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    // With the leading `./`, no command can take the folder for a bundled problem of the same name.
    let folder = context.problems.as_deref().unwrap_or(Path::new(".")).join(&args.id);
    author::require_empty(&folder)?;
    author::write_files(&folder, &author::new::files(&args.kind))?;
    let shown = escape(&folder.to_string_lossy()).to_string();
    context.print(&format!("Made {shown}, a small problem to turn into yours.\nNext: edit its files, and prove them with `grader verify`.\n"))?;
    Ok(Status::Done)
}
