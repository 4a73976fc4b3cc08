//! The first step of a launch, and the `state` that ties the second to it.

use std::time::Duration;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use reqwest::Url;
use serde::{Deserialize, Serialize};

use super::Fields;
use super::pages::{PageResult, malformed, refused};
use super::platform::Platform;
use crate::service::{App, new_id};

const PURPOSE: &str = "lti-state";
pub const LIFETIME: Duration = Duration::from_secs(600);

/// It is signed and not stored, so that a stranger's requests write nothing.
#[derive(Serialize, Deserialize)]
pub struct Login {
    platform: String,
    pub nonce: String,
}

pub async fn login(State(app): State<App>, fields: Fields) -> PageResult<Response> {
    let (issuer, hint, client_id) = (fields.require("iss")?, fields.require("login_hint")?, fields.get("client_id"));
    let mut platforms = app.store.platforms().await?;
    platforms
        .retain(|it| it.registration.issuer == issuer && client_id.is_none_or(|id| id == it.registration.client_id));
    if let Some(id) = fields.get("lti_deployment_id").filter(|_| platforms.len() > 1) {
        platforms.retain(|it| it.registration.deployment_ids.iter().any(|own| own == id));
    }
    let [Platform { name, registration }] = &platforms[..] else {
        let client_id = client_id.unwrap_or("(none given)");
        return Err(malformed(format!(
            "no one platform is registered with the issuer {issuer} and the client id {client_id}"
        )));
    };
    let login = Login { platform: name.clone(), nonce: new_id() };
    let mut url = Url::parse(&registration.auth_url).map_err(malformed)?;
    url.query_pairs_mut()
        .extend_pairs([
            ("scope", "openid"),
            ("response_type", "id_token"),
            ("response_mode", "form_post"),
            ("prompt", "none"),
        ])
        .extend_pairs([("client_id", &*registration.client_id), ("login_hint", hint), ("nonce", &login.nonce)])
        .extend_pairs(fields.get("lti_message_hint").map(|hint| ("lti_message_hint", hint)))
        .append_pair("redirect_uri", &format!("{}lti/launch", app.root))
        .append_pair("state", &app.keys.seal(PURPOSE, &login, LIFETIME));
    Ok((StatusCode::FOUND, [(header::LOCATION, url.to_string()), (header::SET_COOKIE, login.cookie(LIFETIME))])
        .into_response())
}

impl Login {
    /// The login that a launch's `state` stands for, and its platform.
    pub async fn resume(app: &App, state: &str, headers: &HeaderMap) -> PageResult<(Self, Platform)> {
        let login: Self =
            app.keys.unseal(PURPOSE, state).ok_or_else(|| refused("its `state` is not ours, or has expired"))?;
        let platform = app
            .store
            .platform(&login.platform)
            .await?
            .ok_or_else(|| refused("its platform is no longer registered"))?;
        if !login.is_from_its_own_browser(app, &platform, headers) {
            return Err(refused("its `state` was given to another browser"));
        }
        Ok((login, platform))
    }

    /// Otherwise any site could sign a visitor in as somebody else. A frame may have no cookie, but there only the
    /// platform can show the page.
    fn is_from_its_own_browser(&self, app: &App, platform: &Platform, headers: &HeaderMap) -> bool {
        let texts = |name| headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
        let sites = [platform.origins(), app.settings.origins.clone()].concat();
        texts("cookie").any(|cookies| cookies.split(';').any(|it| it.trim() == self.cookie_pair()))
            || texts("sec-fetch-dest").any(|place| place == "iframe")
            // A browser always names one here.
            || texts("origin").all(|origin| sites.iter().any(|site| site == origin))
    }

    fn cookie_pair(&self) -> String {
        format!("lti-{}=1", self.nonce)
    }

    pub fn cookie(&self, lifetime: Duration) -> String {
        format!("{}; Max-Age={}; Secure; HttpOnly; SameSite=None; Partitioned", self.cookie_pair(), lifetime.as_secs())
    }
}
