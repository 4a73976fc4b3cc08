//! One grading and its explanation, on a blocking task that sends news as it goes.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::task::JoinHandle;

use super::meter::Phase;
use crate::explain::{Explanation, explain};
use crate::grade::{Event, Grading, Judge, Options, Refusal, Submission, Verdict};
use crate::sandbox::{Stop, StopWhen};

/// How long a stopped round may take to clean up.
const STOP_PATIENCE: Duration = Duration::from_secs(1);

pub enum News {
    Phase(Phase),
    /// Nothing follows a refusal.
    Graded(Result<Box<Grading>, Refusal>),
    /// The last news. It is empty where none was wanted.
    Explained(Box<Explanation>),
}

pub struct Round {
    news: UnboundedReceiver<News>,
    task: JoinHandle<()>,
    stop: Stop,
}

impl Round {
    pub fn start(judge: &Judge, submission: Submission, all: bool, wants_explanation: bool) -> Self {
        let (sender, news) = unbounded_channel();
        let stop = Stop::default();
        let judge = judge.until(&stop);
        let task = tokio::task::spawn_blocking(move || {
            // An abandoned round has no listener.
            let send = |news| drop(sender.send(news));
            let (done, total) = (AtomicUsize::new(0), AtomicUsize::new(0));
            let events = |event: Event| {
                let done = match event {
                    Event::Compiling => return send(News::Phase(Phase::Compiling)),
                    Event::Testing { total: count } => {
                        total.store(count, Ordering::Relaxed);
                        0
                    }
                    Event::Tested { .. } => done.fetch_add(1, Ordering::Relaxed) + 1,
                };
                send(News::Phase(Phase::Testing { done, total: total.load(Ordering::Relaxed) }));
            };
            let options = Options { all, events: Some(&events), ..Options::default() };
            let grading = match judge.grade(&submission, options) {
                Ok(grading) => grading,
                Err(refusal) => return send(News::Graded(Err(refusal))),
            };
            send(News::Graded(Ok(Box::new(grading.clone()))));
            let mut explanation = Explanation::default();
            if wants_explanation && grading.verdict != Verdict::Accepted && !judge.stop().is_requested() {
                send(News::Phase(Phase::Explaining));
                explanation = explain(&judge, &submission, &grading, None);
            }
            send(News::Explained(Box::new(explanation)));
        });
        Self { news, task, stop }
    }

    pub async fn news(&mut self) -> News {
        match self.news.recv().await {
            Some(news) => news,
            // The task has panicked, and has said where.
            None => std::panic::resume_unwind(Box::new(())),
        }
    }

    pub async fn abandon(round: Option<Self>) {
        if let Some(round) = round {
            round.stop.request(StopWhen::Now);
            let _ = tokio::time::timeout(STOP_PATIENCE, round.task).await;
        }
    }
}
