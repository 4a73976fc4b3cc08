//! One grading and its explanation, on a blocking task that sends updates as it goes.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::task::JoinHandle;

use super::progress_line::Phase;
use crate::explain::{Explanation, explain};
use crate::grade::{Event, Grading, Judge, Options, Refusal, Submission, Verdict};
use crate::sandbox::{Stop, StopWhen};

/// How long a stopped task may take to clean up.
const STOP_TIMEOUT: Duration = Duration::from_secs(1);

pub enum Update {
    Phase(Phase),
    /// Nothing follows a refusal.
    Graded(Result<Box<Grading>, Refusal>),
    /// The last update. It is empty where no explanation was wanted.
    Explained(Box<Explanation>),
}

pub struct GradingTask {
    updates: UnboundedReceiver<Update>,
    task: JoinHandle<()>,
    stop: Stop,
}

impl GradingTask {
    pub fn start(judge: &Judge, submission: Submission, all: bool, wants_explanation: bool) -> Self {
        let (sender, updates) = unbounded_channel();
        let stop = Stop::default();
        let judge = judge.until(&stop);
        let task = tokio::task::spawn_blocking(move || {
            // A cancelled task has no receiver.
            let send = |updates| drop(sender.send(updates));
            let (done, total) = (AtomicUsize::new(0), AtomicUsize::new(0));
            let events = |event: Event| {
                let done = match event {
                    Event::Compiling => return send(Update::Phase(Phase::Compiling)),
                    Event::Testing { total: count } => {
                        total.store(count, Ordering::Relaxed);
                        0
                    }
                    Event::Tested { .. } => done.fetch_add(1, Ordering::Relaxed) + 1,
                };
                send(Update::Phase(Phase::Testing { done, total: total.load(Ordering::Relaxed) }));
            };
            let options = Options { all, events: Some(&events), ..Options::default() };
            let grading = match judge.grade(&submission, options) {
                Ok(grading) => grading,
                Err(refusal) => return send(Update::Graded(Err(refusal))),
            };
            send(Update::Graded(Ok(Box::new(grading.clone()))));
            let mut explanation = Explanation::default();
            if wants_explanation && grading.verdict != Verdict::Accepted && !judge.stop().is_requested() {
                send(Update::Phase(Phase::Explaining));
                explanation = explain(&judge, &submission, &grading, None);
            }
            send(Update::Explained(Box::new(explanation)));
        });
        Self { updates, task, stop }
    }

    pub async fn updates(&mut self) -> Update {
        match self.updates.recv().await {
            Some(updates) => updates,
            // The task has panicked, and has said where.
            None => std::panic::resume_unwind(Box::new(())),
        }
    }

    pub async fn cancel(grading_task: Option<Self>) {
        if let Some(grading_task) = grading_task {
            grading_task.stop.request(StopWhen::Now);
            let _ = tokio::time::timeout(STOP_TIMEOUT, grading_task.task).await;
        }
    }
}
