//! Calls to a platform, and the access tokens that they need.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use reqwest::header::CONTENT_TYPE;
use reqwest::{RequestBuilder, Response, StatusCode};
use serde_json::{Value, json};
use tokio::sync::OwnedMutexGuard;

use super::platform::Platform;
use super::{SPEC, keys};
use crate::sandbox::ByteSize;
use crate::service::{App, lock, new_id, outbox};

const MAX_ANSWER: ByteSize = ByteSize::mib(16);
const QUOTED_CHARACTERS: usize = 200;
pub const SCORE_SCOPE: &str = "lti-ags/scope/score";
pub const ROSTER_SCOPE: &str = "lti-nrps/scope/contextmembership.readonly";

/// Whoever holds an entry fills it, and the others wait for that.
pub struct Cache<T>(Mutex<HashMap<String, Arc<tokio::sync::Mutex<Option<T>>>>>);

/// Each with when to replace it.
pub type AccessTokens = Cache<(String, Instant)>;

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Cache<T> {
    pub async fn entry(&self, key: &str) -> OwnedMutexGuard<Option<T>> {
        let entry = lock(&self.0).entry(key.to_owned()).or_default().clone();
        entry.lock_owned().await
    }
}

/// Fails unless the answer is a success.
pub async fn send(request: RequestBuilder) -> Result<Response> {
    succeeded(answer(request).await?).await
}

async fn answer(request: RequestBuilder) -> Result<Response> {
    request
        .timeout(outbox::TIMEOUT)
        .send()
        .await
        .map_err(reqwest::Error::without_url)
        .context("the platform cannot be reached")
}

async fn succeeded(mut response: Response) -> Result<Response> {
    let status = response.status();
    if status.is_success() {
        return Ok(response);
    }
    let start = response.chunk().await.ok().flatten().unwrap_or_default();
    let said: String =
        String::from_utf8_lossy(&start).chars().filter(|it| !it.is_control()).take(QUOTED_CHARACTERS).collect();
    bail!("the platform answered {status}{}{said}", if said.is_empty() { "" } else { ": " })
}

pub async fn json(mut response: Response) -> Result<Value> {
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(reqwest::Error::without_url)? {
        bytes.extend_from_slice(&chunk);
        ensure!(bytes.len() as u64 <= MAX_ANSWER.0, "the platform's answer is larger than {MAX_ANSWER}");
    }
    serde_json::from_slice(&bytes).context("the platform's answer is not JSON")
}

/// As `send`, with an access token for the scope.
pub async fn call(app: &App, platform: &Platform, scope: &str, request: RequestBuilder) -> Result<Response> {
    let registration = &platform.registration;
    let key = json!([registration.token_url, registration.client_id, scope]).to_string();
    let mut cached = app.lti.access_tokens.entry(&key).await;
    let token = match cached.clone().filter(|(_, until)| Instant::now() < *until) {
        Some((token, _)) => token,
        None => cached.insert(access_token(app, platform, scope).await.context("no access token was given")?).0.clone(),
    };
    drop(cached);
    let response = answer(request.bearer_auth(&token)).await?;
    if [StatusCode::UNAUTHORIZED, StatusCode::FORBIDDEN].contains(&response.status()) {
        app.lti.access_tokens.entry(&key).await.take_if(|(cached, _)| *cached == token);
    }
    succeeded(response).await
}

async fn access_token(app: &App, platform: &Platform, scope: &str) -> Result<(String, Instant)> {
    let registration = &platform.registration;
    let claims = json!({"sub": registration.client_id, "aud": registration.token_url, "jti": new_id()});
    let assertion = keys::sign(app, platform, claims).await?;
    let form = form_urlencoded::Serializer::new(String::new())
        .append_pair("grant_type", "client_credentials")
        .append_pair("client_assertion_type", "urn:ietf:params:oauth:client-assertion-type:jwt-bearer")
        .append_pair("client_assertion", &assertion)
        .append_pair("scope", &format!("{SPEC}/{scope}"))
        .finish();
    let request = app.client()?.post(&registration.token_url).header(CONTENT_TYPE, "application/x-www-form-urlencoded");
    let given = json(send(request.body(form)).await?).await?;
    let lifetime = Duration::from_secs(given["expires_in"].as_u64().unwrap_or(3600).min(86_400));
    let token = given["access_token"].as_str().context("the answer has no `access_token`")?;
    Ok((token.to_owned(), Instant::now() + lifetime / 2))
}
