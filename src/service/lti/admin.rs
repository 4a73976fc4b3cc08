//! What an operator does about platforms, through the API or `grader admin`.

use std::path::Path;

use anyhow::{Result, anyhow};

pub use super::keys::add as add_key;
use super::platform::Platform;
pub use super::platform::Registration;
pub use super::registration::{LIFETIME as INVITATION_LIFETIME, invite};
use crate::service::access::links::open_data;

/// The invitation's address, relative to the service's root.
pub async fn new_invitation(data: &Path, database: Option<&str>, name: &str, origins: &[String]) -> Result<String> {
    let (store, keys) = open_data(data, database).await?;
    store.close().await;
    invite(&keys, name, origins).map_err(|error| anyhow!(error.detail))
}

pub async fn save_platform(
    data: &Path,
    database: Option<&str>,
    name: String,
    registration: Registration,
) -> Result<()> {
    let (store, _) = open_data(data, database).await?;
    let saved = Platform { name, registration }.save(&store).await;
    store.close().await;
    saved.map(drop).map_err(|error| anyhow!(error.detail))
}

/// Gives its id.
pub async fn new_key(data: &Path, database: Option<&str>) -> Result<String> {
    let (store, _) = open_data(data, database).await?;
    let id = add_key(&store).await;
    store.close().await;
    id
}
