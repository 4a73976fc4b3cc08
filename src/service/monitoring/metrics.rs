//! Counts and timings in Prometheus's text format.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use crate::service::jobs::queue::Priority;
use crate::service::monitoring::disk;
use crate::service::{App, lock};

const BUCKET_SECONDS: [f64; 11] = [0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 15.0, 60.0, 300.0];

#[derive(Default)]
pub struct Metrics {
    /// By name, then by labels.
    counters: Mutex<BTreeMap<&'static str, BTreeMap<String, u64>>>,
    job: Mutex<Histogram>,
    verdict: Mutex<Histogram>,
}

#[derive(Default)]
struct Histogram {
    within: [u64; BUCKET_SECONDS.len()],
    count: u64,
    sum: f64,
}

impl Metrics {
    /// Labels come from a fixed set, never from a request.
    pub fn count(&self, name: &'static str, labels: String) {
        *lock(&self.counters).entry(name).or_default().entry(labels).or_default() += 1;
    }

    pub fn job_took(&self, time: Duration) {
        lock(&self.job).add(time);
    }

    pub fn verdict_took(&self, time: Duration) {
        lock(&self.verdict).add(time);
    }
}

impl Histogram {
    fn add(&mut self, time: Duration) {
        let seconds = time.as_secs_f64();
        for (count, bound) in self.within.iter_mut().zip(BUCKET_SECONDS) {
            *count += u64::from(seconds <= bound);
        }
        self.count += 1;
        self.sum += seconds;
    }

    fn text(&self, name: &str) -> String {
        let Self { within, count, sum } = self;
        let buckets = BUCKET_SECONDS
            .iter()
            .zip(within)
            .map(|(bound, count)| format!("{name}_bucket{{le=\"{bound}\"}} {count}\n"));
        let buckets: String = buckets.collect();
        format!(
            "# TYPE {name} histogram\n{buckets}{name}_bucket{{le=\"+Inf\"}} {count}\n{name}_sum {sum}\n{name}_count {count}\n"
        )
    }
}

pub fn text(app: &App) -> String {
    let (waiting, running) = {
        let queue = app.dispatcher.queue();
        (
            Priority::ALL.map(|priority| (format!("priority=\"{}\"", priority.name()), queue.waiting(priority) as u64)),
            queue.running(),
        )
    };
    let mut text = family("grader_jobs_waiting", "gauge", &BTreeMap::from(waiting));
    for (name, value) in [
        ("grader_jobs_running", running),
        ("grader_worker_slots", app.workers.slots()),
        ("grader_broken_edits", app.catalog.current().broken.len()),
        ("grader_disk_full", usize::from(disk::is_full(&app.settings.data))),
    ] {
        text += &family(name, "gauge", &BTreeMap::from([(String::new(), value as u64)]));
    }
    text.extend(lock(&app.metrics.counters).iter().map(|(name, series)| family(name, "counter", series)));
    text + &lock(&app.metrics.job).text("grader_job_seconds")
        + &lock(&app.metrics.verdict).text("grader_verdict_seconds")
}

fn family(name: &str, kind: &str, series: &BTreeMap<String, u64>) -> String {
    let lines = series.iter().map(|(labels, value)| match labels.as_str() {
        "" => format!("{name} {value}\n"),
        _ => format!("{name}{{{labels}}} {value}\n"),
    });
    format!("# TYPE {name} {kind}\n{}", lines.collect::<String>())
}
