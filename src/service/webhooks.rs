//! Results sent to the site, signed as in the Standard Webhooks specification.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use reqwest::{Method, header};
use ring::hmac;
use serde_json::json;

use crate::service::access::keys;
use crate::service::api::submissions::Submission;
use crate::service::moment::Moment;
use crate::service::outbox::{Delivery, TIMEOUT};
use crate::service::store::{Kind, Stored};
use crate::service::{App, callback, judge0, random_bytes};

const SECRET_VARIABLE: &str = "GRADER_WEBHOOK_SECRET";
const SECRET_FILE: &str = "webhook-secret";
const SECRET_PREFIX: &str = "whsec_";
/// After each failed try: about a day in all.
const PAUSE_SECONDS: [u64; 10] = [1, 2, 5, 30, 120, 600, 1800, 7200, 21_600, 54_000];
pub const MAX_TRIES: usize = PAUSE_SECONDS.len() + 1;

pub struct Webhooks {
    /// A signature is sent for each, so that a secret can be replaced.
    secrets: Vec<hmac::Key>,
}

impl Webhooks {
    pub fn open(data: &Path) -> Result<Self> {
        let make = || format!("{SECRET_PREFIX}{}", BASE64.encode(random_bytes::<32>()));
        let given = std::env::var(SECRET_VARIABLE).ok().filter(|text| !text.is_empty());
        let text = given.map_or_else(|| keys::read_or_make(&data.join(SECRET_FILE), make), Ok)?;
        let secret = |text: &String| {
            let bytes = BASE64.decode(text.trim_start_matches(SECRET_PREFIX)).ok()?;
            Some(hmac::Key::new(hmac::HMAC_SHA256, &bytes))
        };
        let secrets: Option<Vec<_>> = keys::split(&text).iter().map(secret).collect();
        let secrets = secrets.filter(|secrets| !secrets.is_empty());
        let secrets =
            secrets.with_context(|| format!("the webhook secret must be `{SECRET_PREFIX}` and then base64"))?;
        Ok(Self { secrets })
    }

    fn signatures(&self, id: &str, timestamp: i64, body: &str) -> String {
        let signed = format!("{id}.{timestamp}.{body}");
        let sign = |secret| format!("v1,{}", BASE64.encode(hmac::sign(secret, signed.as_bytes())));
        self.secrets.iter().map(sign).collect::<Vec<_>>().join(" ")
    }
}

/// The result of one submission.
pub struct Webhook {
    id: String,
    earlier_tries: i64,
}

impl Delivery for Webhook {
    async fn due(app: &App, limit: usize) -> sqlx::Result<Vec<Self>> {
        if app.settings.callback_hosts.is_empty() {
            return Ok(Vec::new());
        }
        Ok(app
            .store
            .due_deliveries(limit)
            .await?
            .into_iter()
            .map(|(id, earlier_tries)| Self { id, earlier_tries })
            .collect())
    }

    async fn claim(&mut self, app: &App, until: Moment) -> sqlx::Result<bool> {
        app.store.claim_delivery(&self.id, self.earlier_tries, until).await
    }

    async fn deliver(self, app: &App) {
        deliver(app, &self.id, self.earlier_tries as usize).await;
    }
}

async fn deliver(app: &App, id: &str, earlier_tries: usize) {
    let sent = send(app, id).await;
    if let Err(error) = &sent {
        tracing::warn!(id, tries = earlier_tries + 1, "a webhook was not delivered: {error:#}");
    }
    let (outcome, written) = match (sent, PAUSE_SECONDS.get(earlier_tries)) {
        (Ok(()), _) => ("delivered", app.store.end_delivery(id).await),
        (Err(_), None) => ("abandoned", app.store.end_delivery(id).await),
        (Err(_), Some(&pause)) => {
            ("failed", app.store.reschedule_delivery(id, Moment::now().after(Duration::from_secs(pause))).await)
        }
    };
    if let Err(error) = written {
        tracing::warn!(id, %error, "cannot record a webhook's delivery, so it will be sent again");
    }
    app.metrics.webhooks.get_or_create(&[("outcome", outcome)]).inc();
}

async fn send(app: &App, id: &str) -> Result<()> {
    let Some(stored) = app.store.submission(id).await? else { return Ok(()) };
    // The list may have changed since the submission was taken.
    let url = callback::permitted(
        &app.settings.callback_hosts,
        stored.summary.entry.callback_url.as_deref().unwrap_or_default(),
    );
    let url = url.map_err(|why| anyhow::anyhow!("its URL {why}"))?;
    let (method, body) = message(stored);
    let timestamp = Moment::now().seconds();
    let request = app.client()?.request(method, url).timeout(TIMEOUT).header(header::CONTENT_TYPE, "application/json");
    let request = request.header("webhook-id", id).header("webhook-timestamp", timestamp);
    let request = request.header("webhook-signature", app.webhooks.signatures(id, timestamp, &body));
    // A URL may hold a secret of the site's, so it stays out of the log.
    let status = request.body(body).send().await.map_err(reqwest::Error::without_url)?.status();
    ensure!(status.is_success(), "the answer was {status}");
    Ok(())
}

fn message(stored: Stored) -> (Method, String) {
    if stored.summary.entry.kind == Kind::Judge0 {
        return (Method::PUT, judge0::callback_body(&stored).to_string());
    }
    let timestamp = stored.summary.mark.as_ref().map(|mark| mark.graded_at);
    (
        Method::POST,
        json!({"type": "submission.graded", "timestamp": timestamp, "data": Submission::from(stored)}).to_string(),
    )
}
