//! A submission's progress as server-sent events.

use std::collections::HashMap;
use std::convert::Infallible;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::stream::poll_fn;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::submissions::{Status, Submission, visible};
use crate::service::App;
use crate::service::access::auth::Caller;
use crate::service::http::error::{ApiResult, Path};
use crate::service::jobs::hub::Update;
use crate::service::jobs::job::Progress;

/// Follow a submission
///
/// The events are `status`, `compiling`, `testing`, `test` for each test, `result`, and then `explanation` where the
/// result was `explaining`. The stream always starts from the beginning.
#[utoipa::path(get, path = "/v1/submissions/{id}/events", tag = "Submissions", params(("id" = String, Path)),
    responses((status = 200, description = "The events, each with JSON as its data", content_type = "text/event-stream")))]
pub async fn follow_submission(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<String>,
) -> ApiResult<impl IntoResponse> {
    let permit = app.quotas.waits.acquire(caller.learner(), 1)?;
    let Submission { problem, withheld, .. } = visible(&app, &caller, &id).await?;
    let in_exam = withheld || caller.is_in_exam(&app.catalog.current(), &problem);
    let (sender, mut events) = mpsc::channel(16);
    tokio::spawn(async move {
        let _permit = permit;
        let mut writer = EventWriter { sender: &sender, in_exam, withheld, status: None, tests: HashMap::new() };
        tokio::select! {
            _ = writer.follow(&app, &caller, &id) => {}
            _ = caller.signed_out(&app) => {}
            () = sender.closed() => {}
        }
    });
    let events = Sse::new(poll_fn(move |context| events.poll_recv(context))).keep_alive(KeepAlive::default());
    // nginx would hold the events back.
    Ok(([("x-accel-buffering", "no")], events))
}

struct EventWriter<'a> {
    sender: &'a mpsc::Sender<Result<Event, Infallible>>,
    /// Tests then come only with the result, since the time of an event would measure a hidden one.
    in_exam: bool,
    /// Not even the number of tests is sent then.
    withheld: bool,
    /// The last one sent.
    status: Option<Status>,
    /// The verdict last sent for each test.
    tests: HashMap<usize, Value>,
}

impl EventWriter<'_> {
    async fn follow(&mut self, app: &App, caller: &Caller, id: &str) -> ApiResult<()> {
        let mut listener = app.hub.listen(id);
        loop {
            let is_last_check = app.drained.is_cancelled();
            let submission = visible(app, caller, id).await?;
            caller.recheck(app).await?;
            // An exam may have opened meanwhile.
            self.in_exam |= submission.withheld;
            if self.send_stored(&submission).await || is_last_check {
                return Ok(());
            }
            while let Some(Update::Progress(updates)) = app.drained.run_until_cancelled(listener.next()).await {
                for progress in updates {
                    self.send_progress(progress).await;
                }
            }
        }
    }

    /// Returns whether the stream is complete.
    async fn send_stored(&mut self, submission: &Submission) -> bool {
        let Some(result) = &submission.result else {
            self.send_status(submission.status).await;
            return false;
        };
        if self.status != Some(Status::Done) {
            // Covers what was missed, skipped, or run ahead of a failure and then skipped.
            for (index, test) in result["tests"].as_array().map_or(&[][..], Vec::as_slice).iter().enumerate() {
                self.send_test(index, test.clone()).await;
            }
            self.status = Some(Status::Done);
            self.send("result", json!(submission)).await;
        } else if !submission.explaining {
            let fields = ["hints", "counterexample", "suspects", "timings"].into_iter();
            self.send("explanation", fields.filter_map(|name| Some((name, result.get(name)?.clone()))).collect()).await;
        }
        !submission.explaining
    }

    async fn send_progress(&mut self, progress: Progress) {
        match progress {
            _ if self.status == Some(Status::Done) => {}
            Progress::Started => self.send_status(Status::Running).await,
            Progress::Compiling => self.send("compiling", json!({})).await,
            Progress::Testing { .. } if self.withheld => {}
            Progress::Testing { total } => {
                // A job that starts again sends every test again.
                self.tests.clear();
                self.send("testing", json!({"total": total})).await;
            }
            Progress::Tested { .. } if self.in_exam => {}
            Progress::Tested { index, test } => self.send_test(index, test).await,
        }
    }

    async fn send_status(&mut self, status: Status) {
        if self.status.replace(status) != Some(status) {
            self.send("status", json!({"status": status})).await;
        }
    }

    async fn send_test(&mut self, index: usize, mut test: Value) {
        if self.tests.insert(index, test["verdict"].clone()).as_ref() != Some(&test["verdict"]) {
            test["index"] = index.into();
            self.send("test", test).await;
        }
    }

    async fn send(&self, name: &str, data: Value) {
        // The task is cancelled when the client disconnects.
        let _ = self.sender.send(Ok(Event::default().event(name).data(data.to_string()))).await;
    }
}
