//! `grader worker`: grades the jobs of a cluster's queue.

use anyhow::Result;

use super::serve::{Slots, require_sandbox, start_logging};
use super::{Context, Status};
use crate::service::cluster::{Address, Worker};

#[derive(Debug, clap::Args)]
#[command(mut_arg("queue", |queue| queue.required(true)))]
pub struct Args {
    #[command(flatten)]
    slots: Slots,
    #[command(flatten)]
    queue: Address,
}

pub fn run(context: &Context, args: Args) -> Result<Status> {
    anyhow::ensure!(args.slots.count() > 0, "a worker with --workers 0 would grade nothing");
    require_sandbox(context)?;
    start_logging();
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let worked = runtime.block_on(Worker::run_until_signalled(&args.queue, context.engine(), args.slots.count()));
    // A job that is cut short goes to another worker.
    runtime.shutdown_timeout(std::time::Duration::from_secs(1));
    worked.map(|()| Status::Done)
}
