//! `grader admin`: an operator's jobs on a service's data. All but `migrate` are safe while it runs.

use std::path::PathBuf;

use anyhow::Result;

use super::serve::{Data, parse_public_url};
use super::{Context, Status};
use crate::service::access::{keys, links};
use crate::service::platforms;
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
    /// Print a sign-in link with which an instructor makes and runs her classes
    InstructorLink {
        /// Her id, such as her address. The first start's link is for `instructor`
        name: String,
        /// Void her earlier links and tokens
        #[arg(long)]
        replace: bool,
        #[command(flatten)]
        service: Service,
    },
    /// Print the address with which Moodle, Canvas or another LTI platform registers itself
    LtiInvitation {
        /// What the platform will be called here, such as `moodle`
        name: String,
        /// A further site of the platform's, such as your school's own address on Canvas
        #[arg(long = "origin", value_name = "URL")]
        origins: Vec<String>,
        #[command(flatten)]
        service: Service,
    },
    /// Register an LTI platform by hand, or change its registration
    LtiPlatform {
        name: String,
        #[arg(long)]
        issuer: String,
        #[arg(long)]
        client_id: String,
        #[arg(long = "deployment-id", value_name = "ID", required = true)]
        deployment_ids: Vec<String>,
        #[arg(long, value_name = "URL")]
        auth_url: String,
        #[arg(long, value_name = "URL")]
        token_url: String,
        #[arg(long, value_name = "URL")]
        jwks_url: String,
        /// A further site of the platform's
        #[arg(long = "origin", value_name = "URL")]
        origins: Vec<String>,
        #[command(flatten)]
        service: Service,
    },
    /// Sign for LTI platforms with a new key; the one before it stays published
    LtiNewKey {
        #[command(flatten)]
        service: Service,
    },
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

#[derive(Debug, clap::Args)]
struct Service {
    /// As for `serve`
    #[arg(long, value_name = "URL", env = "GRADER_PUBLIC_URL", value_parser = parse_public_url, default_value = "http://127.0.0.1:8080")]
    public_url: String,
    /// As for `serve`
    #[arg(long, value_name = "URL", env = "GRADER_DATABASE", hide_env_values = true)]
    database: Option<String>,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    let data = args.data.folder();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let said = match args.job {
        AdminCommand::InstructorLink { name, replace, service: Service { public_url, database } } => {
            public_url + &runtime.block_on(links::new_account(&data, database.as_deref(), &name, replace))?
        }
        AdminCommand::LtiInvitation { name, origins, service: Service { public_url, database } } => {
            public_url + &runtime.block_on(platforms::new_invitation(&data, database.as_deref(), &name, &origins))?
        }
        AdminCommand::LtiPlatform {
            name,
            issuer,
            client_id,
            deployment_ids,
            auth_url,
            token_url,
            jwks_url,
            origins,
            service,
        } => {
            let registration =
                platforms::Registration { issuer, client_id, deployment_ids, auth_url, token_url, jwks_url, origins };
            runtime.block_on(platforms::save_platform(&data, service.database.as_deref(), name, registration))?;
            let root = service.public_url;
            format!(
                "Registered. The platform needs these:\n  login   {root}lti/login\n  launch  {root}lti/launch\n  keys    {root}lti/jwks"
            )
        }
        AdminCommand::LtiNewKey { service } => {
            format!("New key: {}", runtime.block_on(platforms::new_key(&data, service.database.as_deref()))?)
        }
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
