//! Checks a launch's `id_token` as the security framework requires, against the keys that its platform publishes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, Validation};
use serde_json::Value;

use super::SPEC;
use super::login::{self, Login};
use super::pages::{PageResult, refused};
use super::platform::Platform;
use super::services::{self, Cache};
use crate::service::App;
use crate::service::http::error::ApiError;
use crate::service::moment::Moment;

/// A key that its platform has withdrawn works for this long.
const KEYS_MAX_AGE: Duration = Duration::from_secs(60);
/// So that bad launches cannot flood the platform.
const FETCH_INTERVAL: Duration = Duration::from_secs(1);
/// For clocks that differ.
const LEEWAY_SECONDS: u64 = 30;

/// By its address, each set with when it was asked for, or why it could not be had.
pub type KeySets = Cache<(Instant, Arc<Result<Value>>)>;

/// The claims of a launch that has passed every check.
pub struct IdToken(Value);

impl IdToken {
    pub async fn verify(app: &App, platform: &Platform, login: &Login, token: &str) -> PageResult<Self> {
        let (began, Platform { registration, .. }) = (Instant::now(), platform);
        let header = jsonwebtoken::decode_header(token).ok().filter(|header| header.alg == Algorithm::RS256);
        let header = header.ok_or_else(|| refused("its `id_token` does not use the algorithm RS256"))?;
        let mut rules = Validation::new(Algorithm::RS256);
        rules.set_required_spec_claims(&["exp", "iss", "aud", "sub"]);
        rules.set_issuer(&[&registration.issuer]);
        rules.set_audience(&[&registration.client_id]);
        (rules.leeway, rules.validate_nbf) = (LEEWAY_SECONDS, true);
        let decode = |set: &Result<Value>| {
            let named = set.as_ref().ok()?["keys"]
                .as_array()?
                .iter()
                .filter(|key| header.kid.as_ref().is_none_or(|id| key["kid"] == **id));
            let keys = named.filter_map(|key| {
                DecodingKey::from_rsa_components(
                    key["n"].as_str()?.trim_end_matches('='),
                    key["e"].as_str()?.trim_end_matches('='),
                )
                .ok()
            });
            let mut tries = keys.map(|key| jsonwebtoken::decode::<Value>(token, &key, &rules));
            tries.find(|tried| !tried.as_ref().is_err_and(|error| *error.kind() == ErrorKind::InvalidSignature))
        };
        let mut set = key_set(app, platform, |asked| asked.elapsed() < KEYS_MAX_AGE).await;
        if decode(&set).is_none() {
            // The platform may have a new key.
            set = key_set(app, platform, |asked| asked >= began).await;
        }
        if let Err(error) = &*set {
            return Err(ApiError::unavailable(format!("the platform's keys cannot be fetched: {error:#}")).into());
        }
        let decoded = decode(&set).ok_or_else(|| refused("its signature is by none of the platform's keys"))?;
        let claims = decoded.map_err(|error| {
            refused(match error.kind() {
                ErrorKind::ExpiredSignature => "its `id_token` has expired".to_owned(),
                ErrorKind::InvalidIssuer => "its issuer is not the platform's".to_owned(),
                ErrorKind::InvalidAudience => "its audience is not our client id".to_owned(),
                _ => format!("its `id_token` is not valid: {error}"),
            })
        })?;
        let token = Self(claims.claims);
        token.check(platform, login).map_err(refused)?;
        if !app.store.use_once(&login.nonce, Moment::now().after(login::LIFETIME)).await? {
            return Err(refused("its nonce has been used before"));
        }
        Ok(token)
    }

    fn check(&self, Platform { registration, .. }: &Platform, login: &Login) -> Result<(), String> {
        let (claims, deployment) = (&self.0, self.deployment());
        let has_others = claims["aud"].as_array().is_some_and(|all| all.iter().any(|it| *it != registration.client_id));
        let latest = (Moment::now().seconds() + LEEWAY_SECONDS as i64) as f64;
        // A platform that named no deployment when it registered gets the first that it uses.
        let is_deployed =
            registration.deployment_ids.is_empty() || registration.deployment_ids.iter().any(|id| id == deployment);
        if claims["azp"] != registration.client_id && (has_others || !claims["azp"].is_null()) {
            Err("its audience's `azp` is not our client id".to_owned())
        } else if !claims["iat"].as_f64().is_some_and(|issued| issued <= latest) {
            Err("its `iat` is missing or in the future; check both machines' clocks".to_owned())
        } else if claims["nonce"] != login.nonce {
            Err("its nonce is not the one that we sent".to_owned())
        } else if deployment.is_empty() || !is_deployed {
            Err(format!("the deployment `{deployment}` is not among the platform's `deployment_ids`"))
        } else if self.claim("version") != "1.3.0" {
            Err("its version is not 1.3.0".to_owned())
        } else if self.subject().is_empty() || self.subject().contains(char::is_control) {
            Err("its `sub` names nobody".to_owned())
        } else {
            Ok(())
        }
    }

    /// One of the core specification's. Null where it is missing.
    pub fn claim(&self, name: &str) -> &Value {
        self.service_claim("lti", name)
    }

    pub fn service_claim(&self, service: &str, name: &str) -> &Value {
        &self.0[format!("{SPEC}/{service}/claim/{name}")]
    }

    pub fn subject(&self) -> &str {
        self.0["sub"].as_str().unwrap_or_default()
    }

    pub fn deployment(&self) -> &str {
        self.claim("deployment_id").as_str().unwrap_or_default()
    }

    /// It has the fields of a roster's member.
    pub fn person(&self) -> &Value {
        &self.0
    }
}

async fn key_set(app: &App, platform: &Platform, is_fresh: impl Fn(Instant) -> bool) -> Arc<Result<Value>> {
    let url = &platform.registration.jwks_url;
    let mut cached = app.lti.key_sets.entry(url).await;
    match &*cached {
        Some((asked, set)) if is_fresh(*asked) => return set.clone(),
        Some((asked, _)) => tokio::time::sleep(FETCH_INTERVAL.saturating_sub(asked.elapsed())).await,
        None => {}
    }
    let asked = Instant::now();
    let fetched = async { services::json(services::send(app.client()?.get(url)).await?).await };
    cached.insert((asked, Arc::new(fetched.await.context("from its `jwks_url`")))).1.clone()
}
