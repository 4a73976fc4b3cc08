//! Requests to the service, and its errors in the learner's words.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use reqwest::{Client, RequestBuilder, StatusCode, Url};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::runtime::Runtime;

use super::login::Login;
use crate::cli::Context;
use crate::cli::usage_error::UsageError;
use crate::grade::Fault;
use crate::locale::Locale;
use crate::message::Message;

const TIMEOUT: Duration = Duration::from_secs(30);
/// The service answers a waiting request after two minutes.
const WAIT_TIMEOUT: Duration = Duration::from_secs(150);
/// Before each further try of a request that did not get through.
const PAUSE_MS: [u64; 3] = [200, 1000, 2000];

pub struct Site {
    pub(super) login: Login,
    locale: Locale,
    client: Client,
    runtime: Runtime,
}

impl Site {
    pub(super) fn new(context: &Context, login: Login) -> Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        Ok(Self { login, locale: context.locale, client: crate::http_client::new()?, runtime })
    }

    /// The one that the learner is signed in to, unless they name a course or a problem on this machine.
    pub fn for_course(context: &Context, problem: Option<&str>) -> Result<Option<Self>> {
        let is_path = problem.is_some_and(|name| {
            name.contains(['/', '\\']) || name.starts_with('.') || Path::new(name).join("problem.yaml").exists()
        });
        if context.problems.is_some() || is_path {
            return Ok(None);
        }
        Login::load()?.map(|login| Self::new(context, login)).transpose()
    }

    pub(super) fn require(context: &Context) -> Result<Self> {
        let signed_out =
            || UsageError::new(Message::new("site-not-signed-in")).try_command("grader login URL --token TOKEN");
        Self::new(context, Login::load()?.ok_or_else(signed_out)?)
    }

    pub(super) fn get<T: DeserializeOwned>(&self, path: &[&str]) -> Result<T> {
        self.send(self.client.get(self.url(path)?).timeout(TIMEOUT))
    }

    pub(super) fn wait_for<T: DeserializeOwned>(&self, path: &[&str]) -> Result<T> {
        let mut url = self.url(path)?;
        url.query_pairs_mut().append_pair("wait", "true");
        self.send(self.client.get(url).timeout(WAIT_TIMEOUT))
    }

    /// `key` makes it count once, however often it is tried.
    pub(super) fn post<T: DeserializeOwned>(&self, path: &[&str], body: &Value, key: &str) -> Result<T> {
        self.send(self.client.post(self.url(path)?).timeout(TIMEOUT).header("idempotency-key", key).json(body))
    }

    fn url(&self, path: &[&str]) -> Result<Url> {
        let mut url = Url::parse(&self.login.url)?;
        url.path_segments_mut()
            .map_err(|()| UsageError::new(Message::new("site-bad-address")))?
            .pop_if_empty()
            .push("v1")
            .extend(path);
        url.query_pairs_mut().append_pair("locale", self.locale.code());
        Ok(url)
    }

    fn send<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T> {
        let refused = |why: &str| {
            UsageError::new(Message::new("site-bad-token").with("why", why))
                .try_command("grader login URL --token TOKEN")
        };
        let (request, mut pauses) = (request.bearer_auth(&self.login.token), PAUSE_MS.into_iter());
        let (status, bytes) = loop {
            let request = request.try_clone().ok_or_else(|| refused("it is no token"))?;
            let answered = self.runtime.block_on(async {
                let response = request.send().await?;
                reqwest::Result::Ok((response.status(), response.bytes().await?))
            });
            let may_pass =
                answered.as_ref().map_or_else(|error| !error.is_timeout(), |(status, _)| status.is_server_error());
            match (answered, pauses.next().filter(|_| may_pass)) {
                (_, Some(pause)) => std::thread::sleep(Duration::from_millis(pause)),
                (Ok(answer), None) => break answer,
                (Err(error), None) => {
                    return Err(self.unreachable(&anyhow::Error::from(error).root_cause().to_string()));
                }
            }
        };
        let body: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        let not_ours =
            || UsageError::new(Message::new("site-not-a-grader").with("url", &self.login.url).with("status", status));
        match body["detail"].as_str() {
            _ if status.is_success() => {
                serde_json::from_value(body.clone()).ok().filter(|_| body.is_object()).ok_or_else(|| not_ours().into())
            }
            detail if status.is_server_error() => Err(self.unreachable(detail.unwrap_or(status.as_str()))),
            Some(detail) if status == StatusCode::UNAUTHORIZED => Err(refused(detail).into()),
            Some(detail) => Err(UsageError::new(Message::verbatim(detail)).into()),
            None => Err(not_ours().into()),
        }
    }

    fn unreachable(&self, why: &str) -> anyhow::Error {
        Fault(self.locale.translate(&Message::new("site-unreachable").with("url", &self.login.url).with("why", why)))
            .into()
    }
}
