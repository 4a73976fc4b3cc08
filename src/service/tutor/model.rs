//! A client of the streaming chat completions API.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use reqwest::{Client, Response, Url};
use serde_json::{Value, json};
use tokio::time::timeout;

use super::reasoning::{Filter, Piece};
use crate::http_client;

/// For the first words, and between any two pieces. It is under a proxy's usual minute.
const IDLE_SECONDS: u32 = 45;
/// A whole reply may take this many times as long.
const IDLE_TIMEOUTS_PER_REPLY: u32 = 4;
/// Reasoning counts against it, often by over a thousand.
const MAX_TOKENS: u32 = 4000;
const MAX_EVENT_BYTES: usize = 1 << 20;
/// In the stream each token has an envelope.
const MAX_BYTES_PER_TOKEN: usize = 1 << 10;
const MAX_ERROR_BYTES: usize = 16 << 10;
const MAX_LOGGED_CHARS: usize = 600;
/// OpenAI's and Azure's reasoning models refuse the first, and some other servers know only that.
const LIMIT_FIELDS: [&str; 2] = ["max_tokens", "max_completion_tokens"];

#[derive(Clone)]
pub struct Model(Arc<Settings>);

struct Settings {
    client: Client,
    url: Url,
    name: String,
    key: Option<String>,
    is_azure: bool,
    max_tokens: u32,
    reasoning_effort: Option<String>,
    idle_timeout: Duration,
    /// Which of `LIMIT_FIELDS` the server last took.
    takes_newer_field: AtomicBool,
    /// Whether it has sent reasoning with no opening tag.
    omits_opening_tag: AtomicBool,
}

impl Model {
    pub fn new(base: &str, setting: impl Fn(&'static str) -> Option<String>) -> Result<Self> {
        let (url, is_azure) = endpoint(base)?;
        let number = |name, default| match setting(name) {
            Some(text) => {
                text.parse().map(NonZeroU32::get).map_err(|_| anyhow!("{name} must be a whole number above 0"))
            }
            None => Ok(default),
        };
        Ok(Self(Arc::new(Settings {
            client: http_client::new()?,
            name: setting("GRADER_TUTOR_MODEL")
                .context("GRADER_TUTOR_URL needs GRADER_TUTOR_MODEL, the model's name")?,
            key: setting("GRADER_TUTOR_KEY"),
            max_tokens: number("GRADER_TUTOR_MAX_TOKENS", MAX_TOKENS)?,
            reasoning_effort: setting("GRADER_TUTOR_REASONING_EFFORT"),
            idle_timeout: Duration::from_secs(number("GRADER_TUTOR_TIMEOUT", IDLE_SECONDS)?.into()),
            takes_newer_field: (is_azure || url.host_str() == Some("api.openai.com")).into(),
            omits_opening_tag: false.into(),
            is_azure,
            url,
        })))
    }

    pub async fn ask(&self, messages: Vec<Value>) -> Result<Reply> {
        let first = self.0.takes_newer_field.load(Relaxed);
        let mut newer = first;
        loop {
            let field = LIMIT_FIELDS[usize::from(newer)];
            let response = self.send(&messages, field).await?;
            let status = response.status();
            if status.is_success() {
                self.0.takes_newer_field.store(newer, Relaxed);
                let filter = Filter::new(self.0.omits_opening_tag.load(Relaxed));
                return Ok(Reply { model: self.clone(), response, chunks: Chunks { filter, ..Chunks::default() } });
            }
            let body = self.error_body(response).await;
            // No address tells which field a model behind a gateway takes, but its refusal does.
            let refuses_field = matches!(status.as_u16(), 400 | 422) && body.contains(field);
            if !refuses_field || newer != first {
                return Err(self.redact(anyhow!("it answered {status}: {body}")));
            }
            newer = !newer;
        }
    }

    async fn send(&self, messages: &[Value], limit_field: &str) -> Result<Response> {
        let Settings { client, url, name, key, max_tokens, idle_timeout, .. } = &*self.0;
        let mut body = json!({ "model": name, "messages": messages, "stream": true, limit_field: max_tokens });
        if let Some(effort) = &self.0.reasoning_effort {
            body["reasoning_effort"] = effort.as_str().into();
        }
        let mut request = client.post(url.clone()).timeout(*idle_timeout * IDLE_TIMEOUTS_PER_REPLY).json(&body);
        if let Some(key) = key {
            request = request.bearer_auth(key);
            if self.0.is_azure {
                request = request.header("api-key", key);
            }
        }
        self.wait(request.send()).await
    }

    async fn wait<T>(&self, step: impl Future<Output = reqwest::Result<T>>) -> Result<T> {
        let limit = self.0.idle_timeout;
        let silent = |_| anyhow!("it was silent for {} s; GRADER_TUTOR_TIMEOUT allows more", limit.as_secs());
        // The address may hold a secret, and errors are logged.
        Ok(timeout(limit, step).await.map_err(silent)?.map_err(reqwest::Error::without_url)?)
    }

    async fn error_body(&self, mut response: Response) -> String {
        let mut body = Vec::new();
        while body.len() < MAX_ERROR_BYTES
            && let Ok(Some(bytes)) = self.wait(response.chunk()).await
        {
            body.extend_from_slice(&bytes);
        }
        String::from_utf8_lossy(&body).into_owned()
    }

    /// One short line for the log. A server may quote the key, or a secret in the address.
    fn redact(&self, error: anyhow::Error) -> anyhow::Error {
        let Settings { url, key, .. } = &*self.0;
        let in_query = url.query_pairs().filter(|(name, _)| name != "api-version").map(|(_, value)| value.into_owned());
        let secrets = key.clone().into_iter().chain(url.password().map(str::to_owned)).chain(in_query);
        let secrets = secrets.filter(|secret| !secret.is_empty());
        let text = secrets.fold(format!("{error:#}"), |text, secret| text.replace(&secret, "[redacted]"));
        let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
        anyhow!(line.chars().take(MAX_LOGGED_CHARS).collect::<String>())
    }
}

/// The address of chat completions, and whether it is Azure's.
fn endpoint(base: &str) -> Result<(Url, bool)> {
    let url = Url::parse(base).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let mut url = url.context("GRADER_TUTOR_URL must be an address such as http://127.0.0.1:8081/v1")?;
    let prefix = url.path().trim_end_matches('/').trim_end_matches("/chat/completions").to_owned();
    let is_azure_host = url.host_str().is_some_and(|host| host.contains(".azure.") || host.ends_with(".azure-api.net"));
    let is_azure = is_azure_host
        || prefix.contains("/openai/deployments/")
        || prefix.ends_with("/openai/v1")
        || url.query_pairs().any(|(name, _)| name == "api-version");
    // Azure's portal shows a resource's address with no path.
    let prefix = if is_azure_host && prefix.is_empty() { "/openai/v1" } else { &prefix };
    url.set_path(&format!("{prefix}/chat/completions"));
    Ok((url, is_azure))
}

pub struct Reply {
    model: Model,
    response: Response,
    chunks: Chunks,
}

impl Reply {
    /// The next piece, or None after the last.
    pub async fn next(&mut self) -> Result<Option<Piece>> {
        let next = self.read().await;
        if self.chunks.filter.was_unopened && !self.model.0.omits_opening_tag.swap(true, Relaxed) {
            tracing::warn!("the tutor's model reasons with no opening tag; turn on its server's reasoning parser");
        }
        next.map_err(|error| self.model.redact(error))
    }

    async fn read(&mut self) -> Result<Option<Piece>> {
        let max_tokens = self.model.0.max_tokens;
        loop {
            if let Some(piece) = self.chunks.take()? {
                return Ok(Some(piece));
            }
            match self.chunks.finish_reason.as_deref() {
                Some(_) if self.chunks.filter.has_text => return Ok(None),
                Some("length") => bail!(
                    "its reply was empty: it used all {max_tokens} tokens to reason (finish_reason: length); \
                    raise GRADER_TUTOR_MAX_TOKENS"
                ),
                Some(reason) => bail!("its reply was empty (finish_reason: {reason})"),
                None => {}
            }
            let Some(bytes) = self.model.wait(self.response.chunk()).await? else {
                ensure!(self.chunks.has_events, "its reply was no event stream: {}", self.chunks.other_text());
                bail!("its reply broke off");
            };
            self.chunks.push(&bytes, MAX_EVENT_BYTES + MAX_BYTES_PER_TOKEN * max_tokens as usize)?;
        }
    }
}

/// Reads server-sent events from bytes that may be split anywhere, even inside a character.
#[derive(Default)]
struct Chunks {
    unread: Vec<u8>,
    received: usize,
    has_events: bool,
    /// What came before any event. Some servers send an error so.
    preamble: Vec<u8>,
    filter: Filter,
    finish_reason: Option<String>,
}

impl Chunks {
    fn push(&mut self, bytes: &[u8], max_bytes: usize) -> Result<()> {
        self.received += bytes.len();
        ensure!(self.received <= max_bytes && self.unread.len() <= MAX_EVENT_BYTES, "its reply was too long");
        self.unread.extend_from_slice(bytes);
        Ok(())
    }

    fn take(&mut self) -> Result<Option<Piece>> {
        while let Some(end) = memchr::memchr(b'\n', &self.unread).filter(|_| self.finish_reason.is_none()) {
            let line: Vec<u8> = self.unread.drain(..=end).collect();
            match line.strip_prefix(b"data:").map(<[u8]>::trim_ascii) {
                None if !self.has_events => self.preamble.extend(line),
                None | Some(b"") => {}
                Some(b"[DONE]") => self.finish_reason = Some("none".to_owned()),
                Some(data) => self.read_event(data)?,
            }
        }
        Ok(self.filter.take(false).or_else(|| match self.finish_reason.as_deref()? {
            // What the token limit cut off before any closing tag is still reasoning.
            "length" if self.filter.is_undecided() => None,
            _ => self.filter.take(true),
        }))
    }

    /// Only `content` is read, so `reasoning_content` and `reasoning` are never shown.
    fn read_event(&mut self, data: &[u8]) -> Result<()> {
        self.has_events = true;
        let chunk: Value = serde_json::from_slice(data).context("its reply was not JSON")?;
        ensure!(chunk["error"].is_null(), "it reported an error during its reply: {}", chunk["error"]);
        let choice = &chunk["choices"][0];
        self.finish_reason = choice["finish_reason"].as_str().filter(|reason| !reason.is_empty()).map(str::to_owned);
        let content = &choice["delta"]["content"];
        // Mistral's reasoning models send a list of typed parts.
        let parts = content.as_array().into_iter().flatten().filter(|part| part["type"] == "text");
        for text in parts.map(|part| &part["text"]).chain([content]).filter_map(Value::as_str) {
            self.filter.push(text);
        }
        Ok(())
    }

    fn other_text(&self) -> String {
        String::from_utf8_lossy(&[&self.preamble[..], &self.unread].concat()).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(stream: &str, piece_size: usize) -> Result<(String, bool)> {
        let (mut chunks, mut text) = (Chunks::default(), String::new());
        for piece in stream.as_bytes().chunks(piece_size) {
            chunks.push(piece, MAX_EVENT_BYTES)?;
            while let Some(Piece::Text(more)) = chunks.take()? {
                text += &more;
            }
        }
        Ok((text, chunks.finish_reason.is_some()))
    }

    #[test]
    fn a_reply_reads_the_same_wherever_it_is_split() {
        let stream = concat!(
            ": waiting\r\n\r\ndata: {\"choices\":[]}\r\n\r\n",
            "data: {\"choices\":[{\"delta\":{\"role\":\"assistant\",\"content\":null,\"reasoning\":\"hm\"}}]}\n\n",
            "data: {\"choices\":[{\"delta\":{\"content\":[{\"type\":\"thinking\",\"text\":\"hm\"}]}}]}\n\n",
            "data:{\"choices\":[{\"delta\":{\"content\":\"جرّب \"},\"finish_reason\":null}]}\n\n",
            "data: {\"choices\":[{\"delta\":{\"content\":[{\"type\":\"text\",\"text\":\"xor\"}]}}]}\n\ndata: [DONE]\n\n",
        );
        for size in 1..=stream.len() {
            assert_eq!(read(stream, size).unwrap(), ("جرّب xor".to_owned(), true));
        }
    }

    #[test]
    fn an_error_or_a_flood_is_no_reply() {
        assert!(read("data: {\"error\":{\"message\":\"overloaded\"}}\n\n", 9).is_err());
        assert!(read(&"x".repeat(MAX_EVENT_BYTES + 1), 1 << 16).is_err());
    }

    #[test]
    fn each_form_of_an_azure_address_leads_to_chat_completions() {
        let (host, deployment) = ("https://school.openai.azure.com", "/openai/deployments/o4");
        for (given, wanted) in [
            ("/".to_owned(), "/openai/v1/chat/completions".to_owned()),
            ("/openai/v1/".to_owned(), "/openai/v1/chat/completions".to_owned()),
            (format!("{deployment}?api-version=1"), format!("{deployment}/chat/completions?api-version=1")),
            (
                format!("{deployment}/chat/completions?api-version=1"),
                format!("{deployment}/chat/completions?api-version=1"),
            ),
        ] {
            let (url, is_azure) = endpoint(&format!("{host}{given}")).unwrap();
            assert_eq!((url.as_str(), is_azure), (&*format!("{host}{wanted}"), true));
        }
    }
}
