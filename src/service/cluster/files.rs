//! The object store: problems' bundles, and messages too large for NATS. Each is named by its content.

use std::time::Duration;

use anyhow::Result;
use async_nats::jetstream::object_store::InfoErrorKind;
use tokio::io::AsyncReadExt;

use super::layout::Layout;

/// Starts a message that only names an object. No JSON does.
const REFERENCE: &[u8] = b"@";
const ROOM_FOR_HEADERS: usize = 1 << 10;
/// The client waits for ever for a chunk that has expired or was lost.
const CHUNK_TIMEOUT: Duration = Duration::from_secs(10);

impl Layout {
    pub async fn has(&self, name: &str) -> Result<bool> {
        match self.files.info(name).await {
            Ok(info) => Ok(!info.deleted),
            Err(error) if error.kind() == InfoErrorKind::NotFound => Ok(false),
            Err(error) => Err(error.into()),
        }
    }

    pub async fn put(&self, name: &str, mut content: &[u8]) -> Result<()> {
        self.files.put(name, &mut content).await?;
        Ok(())
    }

    /// None where it is gone. One that cannot be read whole is deleted, so that its sender stores it again.
    pub async fn get(&self, name: &str) -> Result<Option<Vec<u8>>> {
        if !self.has(name).await? {
            return Ok(None);
        }
        let (mut object, mut content) = (self.files.get(name).await?, Vec::new());
        loop {
            content.reserve(1 << 17);
            match tokio::time::timeout(CHUNK_TIMEOUT, object.read_buf(&mut content)).await {
                Ok(Ok(0)) => return Ok(Some(content)),
                Ok(Ok(_)) => {}
                Ok(Err(_)) | Err(_) => return Ok(self.files.delete(name).await.map(|()| None)?),
            }
        }
    }

    /// The message that stands for `json`.
    pub async fn wrap(&self, json: &[u8]) -> Result<Vec<u8>> {
        if json.len() + ROOM_FOR_HEADERS <= self.client.max_payload() {
            return Ok(json.to_vec());
        }
        let name = format!("message-{}", blake3::hash(json));
        if !self.has(&name).await? {
            self.put(&name, json).await?;
        }
        Ok([REFERENCE, name.as_bytes()].concat())
    }

    pub async fn unwrap(&self, message: &[u8]) -> Result<Option<Vec<u8>>> {
        match message.strip_prefix(REFERENCE) {
            Some(name) => self.get(&String::from_utf8_lossy(name)).await,
            None => Ok(Some(message.to_vec())),
        }
    }
}
