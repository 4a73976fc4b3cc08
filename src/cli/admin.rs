//! `grader admin`: an operator's jobs on a service's data. All but `migrate` are safe while it runs.

use std::path::PathBuf;

use anyhow::Result;

use super::serve::Data;
use super::{Context, Status};
use crate::service::access::keys;
use crate::service::store::Store;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    job: AdminCommand,
    #[command(flatten)]
    data: Data,
}

#[derive(Debug, clap::Subcommand)]
enum AdminCommand {
    /// Make a new site key and print it; the old ones keep working
    NewKey,
    /// Void every site key but the newest, and the tokens that they signed
    RetireKeys,
    /// Copy the SQLite database to a new file
    Backup { file: PathBuf },
    /// Copy the SQLite database of a stopped server into an empty PostgreSQL database
    Migrate {
        #[arg(long, value_name = "URL", env = "GRADER_DATABASE", hide_env_values = true)]
        database: String,
    },
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let data = args.data.folder();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let said = match args.job {
        AdminCommand::NewKey => keys::add_key(&data)?,
        AdminCommand::RetireKeys => format!("Keys retired: {}", keys::retire_keys(&data)?),
        AdminCommand::Backup { file } => {
            runtime.block_on(Store::back_up(&data, &file))?;
            format!("Wrote {}", file.display())
        }
        AdminCommand::Migrate { database } => {
            let copied = runtime.block_on(Store::copy_to_postgres(&data, &database))?;
            copied.iter().map(|(table, rows)| format!("Copied {table}: {rows}")).collect::<Vec<_>>().join("\n")
        }
    };
    context.print(&format!("{said}\n"))?;
    Ok(Status::Done)
}
