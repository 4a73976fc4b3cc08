//! A registered platform, and the addresses that count as its own.

use anyhow::{Result, ensure};
use reqwest::Url;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::http_client::is_protected;
use crate::service::http::error::{ApiError, ApiResult};
use crate::service::store::Store;

const MAX_NAME: usize = 40;
const MAX_TEXT: usize = 2000;
const MAX_LISTED: usize = 200;

/// The store keeps it as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Registration {
    pub issuer: String,
    pub client_id: String,
    pub deployment_ids: Vec<String>,
    pub auth_url: String,
    pub token_url: String,
    pub jwks_url: String,
    /// Its sites besides those of the addresses above. They may frame the page, and be called for grades and rosters.
    #[serde(default)]
    pub origins: Vec<String>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Platform {
    /// It starts the ids of the platform's learners and classes.
    pub name: String,
    #[serde(flatten)]
    pub registration: Registration,
}

/// Such as `https://example.org`.
pub fn origin_of(address: &str) -> Option<String> {
    let url = Url::parse(address).ok().filter(|url| ["http", "https"].contains(&url.scheme()))?;
    // It goes into a content security policy.
    Some(url.origin().ascii_serialization()).filter(|origin| !origin.contains(['*', ';', ',', '\'']))
}

pub fn check_name(name: &str) -> ApiResult<()> {
    let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
    if !is_plain || !(1..=MAX_NAME).contains(&name.len()) {
        return Err(ApiError::bad_request(format!(
            "a platform's name must be 1 to {MAX_NAME} letters, digits, `-`, `_` or `.`"
        )));
    }
    Ok(())
}

pub fn checked_origins(given: &[String]) -> ApiResult<Vec<String>> {
    let origins: Option<Vec<_>> = given.iter().map(|it| origin_of(it).filter(|_| it.len() <= MAX_TEXT)).collect();
    let rule = || {
        ApiError::bad_request(format!("`origins` must be at most {MAX_LISTED} addresses, such as https://example.org"))
    };
    origins.filter(|origins| origins.len() <= MAX_LISTED).ok_or_else(rule)
}

impl Platform {
    pub fn origins(&self) -> Vec<String> {
        let Registration { issuer, auth_url, token_url, jwks_url, origins, .. } = &self.registration;
        let all = [issuer, auth_url, token_url, jwks_url].into_iter().chain(origins).filter_map(|it| origin_of(it));
        std::collections::BTreeSet::from_iter(all).into_iter().collect()
    }

    /// An address that a launch named, if the service may call it.
    pub fn own_url(&self, address: &str) -> Result<Url> {
        let origin = origin_of(address).unwrap_or_default();
        ensure!(
            self.origins().contains(&origin),
            "{origin} is not among the `origins` of the platform `{}`",
            self.name
        );
        let url = Url::parse(address)?;
        ensure!(is_protected(&url), "{origin} does not use https");
        Ok(url)
    }

    /// As it is stored, if it makes sense.
    pub fn checked(mut self) -> ApiResult<Self> {
        check_name(&self.name)?;
        let Registration { issuer, client_id, deployment_ids, auth_url, token_url, jwks_url, origins } =
            &mut self.registration;
        let ids = deployment_ids.iter().map(|id| ("deployment_ids", id));
        let urls = [("auth_url", &*auth_url), ("token_url", token_url), ("jwks_url", jwks_url)];
        for (field, text) in [("issuer", &*issuer), ("client_id", client_id)].into_iter().chain(ids).chain(urls) {
            if !(1..=MAX_TEXT).contains(&text.len())
                || text.contains(char::is_control)
                || deployment_ids.len() > MAX_LISTED
            {
                let rule =
                    format!("`{field}` must be 1 to {MAX_TEXT} characters, and there may be {MAX_LISTED} deployments");
                return Err(ApiError::bad_request(rule));
            }
        }
        if let Some((field, _)) = urls
            .iter()
            .find(|(_, url)| origin_of(url).is_none() || !Url::parse(url).is_ok_and(|url| is_protected(&url)))
        {
            return Err(ApiError::bad_request(format!("`{field}` must be an https address, or http on this machine")));
        }
        *origins = checked_origins(origins)?;
        Ok(self)
    }

    /// A name keeps its issuer once it has learners, or another platform's people would take their places.
    pub async fn check_against(&self, store: &Store) -> ApiResult<()> {
        let (name, Registration { issuer, client_id, .. }) = (&self.name, &self.registration);
        let is_same = |other: &Self| other.registration.issuer == *issuer && other.registration.client_id == *client_id;
        if let Some(other) = store.platforms().await?.iter().find(|other| other.name != *name && is_same(other)) {
            return Err(ApiError::bad_request(format!("the platform `{}` has this issuer and client id", other.name)));
        }
        if store.has_other_issuer(name, issuer).await? {
            return Err(ApiError::bad_request(format!(
                "`{name}` has learners from another issuer; choose another name"
            )));
        }
        Ok(())
    }

    pub async fn save(self, store: &Store) -> ApiResult<Self> {
        let platform = self.checked()?;
        platform.check_against(store).await?;
        store.save_platform(&platform).await?;
        Ok(platform)
    }
}
