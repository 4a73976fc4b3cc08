//! `grader serve`: the HTTP service.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::{Context, Status};
use crate::sandbox::{ByteSize, Tier};
use crate::service::cluster::{Address, WORKER_TIMEOUT};
use crate::service::{CallbackHost, Server, Settings};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The address to listen on; port 0 takes a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    listen: String,
    /// The address at which browsers and platforms reach the service, such as https://grader.example.org
    #[arg(long, value_name = "URL", env = "GRADER_PUBLIC_URL", value_parser = parse_public_url)]
    public_url: Option<String>,
    #[command(flatten)]
    data: Data,
    #[command(flatten)]
    slots: Slots,
    /// The database [default: a SQLite file in the data folder]
    #[arg(long, value_name = "URL", env = "GRADER_DATABASE", hide_env_values = true)]
    database: Option<String>,
    /// A site whose pages may call or embed the service, such as https://example.org; may be repeated
    #[arg(long = "origin", value_name = "ORIGIN", value_delimiter = ',', value_parser = parse_origin)]
    origins: Vec<String>,
    /// A host that callbacks may go to, on one port or on any; may be repeated
    #[arg(long = "callback-host", value_name = "HOST[:PORT]", value_delimiter = ',')]
    callback_hosts: Vec<CallbackHost>,
    /// Submissions and runs a minute for each learner; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 30)]
    rate_limit: u32,
    /// How many submissions may wait before more are refused
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_queue: usize,
    /// How many MiB of submissions and results each learner may store; 0 for no limit
    #[arg(long, value_name = "MIB", default_value_t = 256)]
    max_storage: u32,
    /// With --queue: how long a language may have no worker, while other workers are up, before its jobs fail
    #[arg(long, value_name = "SECONDS", default_value_t = WORKER_TIMEOUT.as_secs(), value_parser = clap::value_parser!(u64).range(3..))]
    worker_timeout: u64,
    #[command(flatten)]
    queue: Address,
}

#[derive(Debug, clap::Args)]
pub struct Slots {
    /// How many submissions are graded here at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(..=256))]
    workers: Option<u16>,
}

impl Slots {
    pub fn count(&self) -> usize {
        self.workers.map_or_else(crate::sandbox::cores, usize::from)
    }
}

#[derive(Debug, clap::Args)]
pub struct Data {
    /// The folder for the database, the keys and copies of the problems [default: service/ in GRADER_HOME]
    #[arg(long, value_name = "DIR", global = true)]
    data: Option<PathBuf>,
}

impl Data {
    pub fn folder(&self) -> PathBuf {
        self.data.clone().unwrap_or_else(|| crate::cache::home().join("service"))
    }
}

pub fn require_sandbox(context: &Context) -> Result<()> {
    let tier = context.engine().tier()?;
    ensure!(
        tier != Tier::None || context.isolation == Some(Tier::None),
        "no sandbox works here, so learners' programs could do all that you can; \
         `grader doctor` says why, and `--isolation none` runs them anyway"
    );
    context.warn_if_unconfined(tier);
    Ok(())
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    require_sandbox(context)?;
    start_logging();
    let settings = Settings {
        data: args.data.folder(),
        database: args.database,
        problems: context.problems.clone(),
        workers: args.slots.count(),
        queue: args.queue,
        public_url: args.public_url,
        origins: args.origins,
        callback_hosts: args.callback_hosts,
        rate_limit: args.rate_limit,
        max_queue: args.max_queue,
        max_storage: (args.max_storage > 0).then(|| ByteSize::mib(args.max_storage.into())),
        worker_timeout: Duration::from_secs(args.worker_timeout),
    };
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let served = runtime.block_on(async {
        let server = Server::open(settings, context.engine(), &args.listen).await?;
        context.print(&format!(
            "Listening on http://{}\nThe site's key is in {}\n",
            server.address()?,
            server.key_place()
        ))?;
        if let Some([learner, instructor]) = server.links(std::io::stdout().is_terminal())? {
            context.print(&format!(
                "To try the course as a learner, open {learner}\nTo run a class as its instructor, open {instructor}\n"
            ))?;
        }
        server.run().await
    });
    // A job that outlasted the drain is graded again at the next start.
    runtime.shutdown_timeout(Duration::from_secs(1));
    served.map(|()| Status::Done)
}

/// A line of JSON for each event, on standard error.
pub fn start_logging() {
    // A log on a full disk must not bring the server down.
    let logs = tracing_subscriber::fmt().log_internal_errors(false).json().flatten_event(true).with_target(false);
    logs.with_writer(std::io::stderr).init();
}

/// As a browser sends it.
fn parse_origin(text: &str) -> Result<String, &'static str> {
    let is_origin = |url: &reqwest::Url| ["http", "https"].contains(&url.scheme()) && url.path() == "/";
    let url = reqwest::Url::parse(text).ok().filter(|url| is_origin(url) && !text.contains(['*', ';', '\'']));
    url.map(|url| url.origin().ascii_serialization()).ok_or("expected an origin, such as https://example.org")
}

/// With a slash at its end.
pub fn parse_public_url(text: &str) -> Result<String, &'static str> {
    let is_plain = |url: &reqwest::Url| ["http", "https"].contains(&url.scheme()) && !text.contains(['?', '#', '@']);
    let url = reqwest::Url::parse(text).ok().filter(is_plain);
    url.map(|url| format!("{}/", url.as_str().trim_end_matches('/')))
        .ok_or("expected an address, such as https://example.org")
}
