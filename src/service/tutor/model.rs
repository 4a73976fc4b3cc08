//! A client of the streaming chat completions API.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use reqwest::{Client, Response, Url};
use serde_json::{Value, json};
use tokio::time::timeout;

use crate::service::http_client;

/// For the first words, and between any two pieces. It is under a proxy's usual minute.
const IDLE_TIMEOUT: Duration = Duration::from_secs(45);
const MAX_ANSWER: Duration = Duration::from_secs(180);
const MAX_TOKENS: u32 = 600;
/// Of the stream, where each token has an envelope.
const MAX_BYTES: usize = 1 << 20;

pub struct Model {
    client: Client,
    url: Url,
    name: String,
    key: Option<String>,
}

impl Model {
    pub fn new(base: &str, name: String, key: Option<String>) -> Result<Self> {
        let url = Url::parse(base).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let mut url = url.context("GRADER_TUTOR_URL must be an address such as http://127.0.0.1:8081/v1")?;
        let prefix = url.path().trim_end_matches('/').trim_end_matches("/chat/completions").to_owned();
        url.set_path(&format!("{prefix}/chat/completions"));
        Ok(Self { client: http_client()?, url, name, key })
    }

    pub async fn ask(&self, messages: Vec<Value>) -> Result<Reply> {
        // OpenAI's newer models refuse `max_tokens`, and some other servers know only that.
        let limit = if self.url.host_str() == Some("api.openai.com") { "max_completion_tokens" } else { "max_tokens" };
        let body = json!({ "model": self.name, "messages": messages, "stream": true, limit: MAX_TOKENS });
        let mut request = self.client.post(self.url.clone()).timeout(MAX_ANSWER).json(&body);
        if let Some(key) = &self.key {
            request = request.bearer_auth(key);
        }
        // The address may hold a secret, and errors are logged.
        let response = timeout(IDLE_TIMEOUT, request.send()).await?.map_err(reqwest::Error::without_url)?;
        ensure!(response.status().is_success(), "it answered {}", response.status());
        Ok(Reply { response, chunks: Chunks::default() })
    }
}

pub struct Reply {
    response: Response,
    chunks: Chunks,
}

impl Reply {
    /// The next piece of text, or None after the last.
    pub async fn next(&mut self) -> Result<Option<String>> {
        loop {
            if let Some(text) = self.chunks.take_text()? {
                return Ok(Some(text));
            }
            if self.chunks.is_finished {
                ensure!(self.chunks.has_text, "its reply was empty");
                return Ok(None);
            }
            let bytes = timeout(IDLE_TIMEOUT, self.response.chunk()).await?.map_err(reqwest::Error::without_url)?;
            self.chunks.push(&bytes.context("its reply broke off")?)?;
        }
    }
}

/// Reads server-sent events from bytes that may be split anywhere, even inside a character.
#[derive(Default)]
struct Chunks {
    unread: Vec<u8>,
    received: usize,
    has_text: bool,
    is_finished: bool,
}

impl Chunks {
    fn push(&mut self, bytes: &[u8]) -> Result<()> {
        self.received += bytes.len();
        ensure!(self.received <= MAX_BYTES, "its reply was too long");
        self.unread.extend_from_slice(bytes);
        Ok(())
    }

    fn take_text(&mut self) -> Result<Option<String>> {
        while let Some(end) = memchr::memchr(b'\n', &self.unread).filter(|_| !self.is_finished) {
            let line: Vec<u8> = self.unread.drain(..=end).collect();
            let data = line.strip_prefix(b"data:").unwrap_or_default().trim_ascii();
            self.is_finished = data == b"[DONE]";
            if data.is_empty() || self.is_finished {
                continue;
            }
            let chunk: Value = serde_json::from_slice(data).context("its reply was not JSON")?;
            ensure!(chunk["error"].is_null(), "it reported an error during its reply");
            let choice = &chunk["choices"][0];
            self.is_finished = choice["finish_reason"].as_str().is_some_and(|reason| !reason.is_empty());
            if let Some(text) = choice["delta"]["content"].as_str().filter(|text| !text.is_empty()) {
                self.has_text = true;
                return Ok(Some(text.to_owned()));
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(stream: &str, piece_size: usize) -> Result<(String, bool)> {
        let (mut chunks, mut text) = (Chunks::default(), String::new());
        for piece in stream.as_bytes().chunks(piece_size) {
            chunks.push(piece)?;
            while let Some(more) = chunks.take_text()? {
                text += &more;
            }
        }
        Ok((text, chunks.is_finished))
    }

    #[test]
    fn a_reply_reads_the_same_wherever_it_is_split() {
        let stream = concat!(
            ": waiting\r\n\r\ndata: {\"choices\":[]}\r\n\r\n",
            "data: {\"choices\":[{\"delta\":{\"role\":\"assistant\",\"content\":null}}]}\n\n",
            "data:{\"choices\":[{\"delta\":{\"content\":\"جرّب \"},\"finish_reason\":null}]}\n\n",
            "data: {\"choices\":[{\"delta\":{\"content\":\"xor\"}}]}\n\ndata: [DONE]\n\n",
        );
        for size in 1..=stream.len() {
            assert_eq!(read(stream, size).unwrap(), ("جرّب xor".to_owned(), true));
        }
    }

    #[test]
    fn an_error_or_a_flood_is_no_reply() {
        assert!(read("data: {\"error\":{\"message\":\"overloaded\"}}\n\n", 9).is_err());
        assert!(read(&"x".repeat(MAX_BYTES + 1), 1 << 16).is_err());
    }
}
