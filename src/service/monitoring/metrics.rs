//! Counts and timings for Prometheus.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use crate::service::App;
use crate::service::jobs::queue::Priority;
use crate::service::monitoring::disk;

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const BUCKET_SECONDS: [f64; 11] = [0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 15.0, 60.0, 300.0];

/// Labels come from a fixed set, never from a request.
#[derive(Default)]
pub struct Metrics {
    pub requests: Family<[(&'static str, String); 3], Counter>,
    pub results: Family<[(&'static str, &'static str); 2], Counter>,
    pub webhooks: Family<[(&'static str, &'static str); 1], Counter>,
    pub scores: Family<[(&'static str, &'static str); 1], Counter>,
    pub job_failures: Counter,
    pub job_preemptions: Counter,
    pub job_seconds: Seconds,
    pub verdict_seconds: Seconds,
}

pub struct Seconds(pub Histogram);

impl Default for Seconds {
    fn default() -> Self {
        Self(Histogram::new(BUCKET_SECONDS))
    }
}

pub fn text(app: &App) -> Result<String, std::fmt::Error> {
    let (metrics, mut registry) = (&app.metrics, Registry::with_prefix("grader"));
    let waiting = Family::<_, Gauge>::default();
    for priority in Priority::ALL {
        waiting.get_or_create(&[("priority", priority.name())]).set(app.dispatcher.queue().waiting(priority) as i64);
    }
    registry.register("jobs_waiting", "Jobs in the queue", waiting);
    let running = app.dispatcher.queue().running();
    for (name, help, value) in [
        ("jobs_running", "Jobs on a worker", running),
        ("worker_slots", "Jobs that can run at once; 0 in a cluster", app.workers.slots()),
        ("broken_edits", "Problems whose latest edit is not served", app.catalog.current().broken.len()),
        ("disk_full", "Whether work is refused for lack of disk", disk::is_full(&app.settings.data).into()),
    ] {
        registry.register(name, help, ConstGauge::new(value as i64));
    }
    registry.register("requests", "HTTP requests", metrics.requests.clone());
    registry.register("results", "Results stored", metrics.results.clone());
    registry.register("webhooks", "Tries to deliver a webhook", metrics.webhooks.clone());
    registry.register("lti_scores", "Tries to send a grade to a platform", metrics.scores.clone());
    registry.register("job_failures", "Tries of a job that failed", metrics.job_failures.clone());
    registry.register("job_preemptions", "Slow jobs that gave up their worker", metrics.job_preemptions.clone());
    registry.register("job_seconds", "Time on a worker", metrics.job_seconds.0.clone());
    registry.register("verdict_seconds", "Time from submission to verdict", metrics.verdict_seconds.0.clone());
    let mut text = String::new();
    // Queries written for the first release select buckets as `le="1"`, which the library spells `1.0`.
    prometheus_client::encoding::text::encode(&mut text, &registry).map(|()| text.replace(".0\"}", "\"}"))
}
