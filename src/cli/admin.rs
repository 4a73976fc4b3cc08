//! `grader admin`: an operator's jobs on a service's data, safe while it runs.

use std::path::PathBuf;

use anyhow::Result;

use super::serve::Data;
use super::{Context, Status};
use crate::service::keys;
use crate::service::store::Store;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    job: Job,
    #[command(flatten)]
    data: Data,
}

#[derive(Debug, clap::Subcommand)]
enum Job {
    /// Make a new site key and print it; the old ones keep working
    NewKey,
    /// Void every site key but the newest, and the tokens that they signed
    RetireKeys,
    /// Copy the SQLite database to a new file
    Backup { file: PathBuf },
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let data = args.data.folder();
    let said = match args.job {
        Job::NewKey => keys::add_key(&data)?,
        Job::RetireKeys => format!("Keys retired: {}", keys::retire_keys(&data)?),
        Job::Backup { file } => {
            tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build()?
                .block_on(Store::back_up(&data, &file))?;
            format!("Wrote {}", file.display())
        }
    };
    context.print(&format!("{said}\n"))?;
    Ok(Status::Done)
}
