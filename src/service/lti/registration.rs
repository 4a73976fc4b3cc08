//! Dynamic registration: a platform's administrator pastes an invitation's address, and both sides learn the rest.

use std::time::Duration;

use axum::extract::State;
use axum::response::Response;
use reqwest::Url;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::pages::{PageResult, malformed, message, page, refused};
use super::platform::{self, Platform, Registration, origin_of};
use super::{Fields, SPEC, services};
use crate::http_client::is_protected;
use crate::service::access::keys::Keys;
use crate::service::http::error::{ApiError, ApiResult};
use crate::service::moment::Moment;
use crate::service::{App, new_id};

const PURPOSE: &str = "lti-invitation";
pub const LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);

#[derive(Serialize, Deserialize)]
struct Invitation {
    id: String,
    name: String,
    origins: Vec<String>,
}

/// Its address, relative to the service's root.
pub fn invite(keys: &Keys, name: &str, origins: &[String]) -> ApiResult<String> {
    platform::check_name(name)?;
    let invitation = Invitation { id: new_id(), name: name.to_owned(), origins: platform::checked_origins(origins)? };
    Ok(format!("lti/register?invitation={}", keys.seal(PURPOSE, &invitation, LIFETIME)))
}

pub async fn register(State(app): State<App>, fields: Fields) -> PageResult<Response> {
    let invitation = fields.get("invitation").and_then(|text| app.keys.unseal(PURPOSE, text));
    let Invitation { id, name, mut origins } = invitation
        .ok_or_else(|| refused("it needs an invitation of the last seven days, from `grader admin lti-invitation`"))?;
    let used = || refused("this invitation has been used");
    if app.store.was_used(&id).await? {
        return Err(used());
    }
    let Some(address) = fields.get("openid_configuration") else {
        return Ok(message(
            "An invitation to the grader",
            "Paste this address where your platform asks for a tool's registration URL.",
        ));
    };
    let url = Url::parse(address)
        .ok()
        .filter(is_protected)
        .ok_or_else(|| malformed("`openid_configuration` is no https address"))?;
    let ask = async |request: reqwest::RequestBuilder| {
        let request =
            fields.get("registration_token").into_iter().fold(request, |request, token| request.bearer_auth(token));
        let answer =
            async { services::json(services::send(request.header("accept", "application/json")).await?).await };
        answer
            .await
            .map_err(|error| ApiError::new(axum::http::StatusCode::BAD_GATEWAY, "unavailable", format!("{error:#}")))
    };
    let described = ask(app.client()?.get(url)).await?;
    let text = |field: &str| described[field].as_str().unwrap_or_default().to_owned();
    // Otherwise one platform could pass itself off as another.
    if origin_of(address)
        .is_none_or(|origin| Some(&origin) != origin_of(&text("issuer")).as_ref() && !origins.contains(&origin))
    {
        return Err(refused(
            "`openid_configuration` is neither on its issuer's site nor among the invitation's origins",
        ));
    }
    origins.extend(origin_of(address).filter(|origin| !origins.contains(origin)));
    let registration = Registration {
        issuer: text("issuer"),
        client_id: id.clone(),
        deployment_ids: Vec::new(),
        auth_url: text("authorization_endpoint"),
        token_url: text("token_endpoint"),
        jwks_url: text("jwks_uri"),
        origins,
    };
    let mut platform = Platform { name, registration }.checked()?;
    platform.check_against(&app.store).await?;
    if app.store.platform(&platform.name).await?.is_some() {
        return Err(malformed(format!("a platform called `{}` is registered already", platform.name)));
    }
    let endpoint = platform.own_url(&text("registration_endpoint")).map_err(malformed)?;
    let answer = ask(app.client()?.post(endpoint).json(&description(&app.root))).await?;
    if !app.store.use_once(&id, Moment::now().after(LIFETIME)).await? {
        return Err(used());
    }
    let deployment =
        answer[format!("{SPEC}/lti-tool-configuration")].get("deployment_id").or(answer.get("deployment_id"));
    platform.registration.deployment_ids.extend(deployment.and_then(Value::as_str).map(str::to_owned));
    platform.registration.client_id = answer["client_id"].as_str().unwrap_or_default().to_owned();
    let platform = platform.save(&app.store).await?;
    tracing::info!(name = platform.name, issuer = platform.registration.issuer, "a platform has registered");
    let text = "Now activate the tool in your platform, if it asks for that.";
    Ok(page(&json!({"title": "The grader is registered", "text": text, "is_registered": true}), None))
}

fn description(root: &str) -> Value {
    let launch = format!("{root}lti/launch");
    let placements =
        ["assignment_selection", "link_selection"].map(|name| format!("https://canvas.instructure.com/lti/{name}"));
    json!({
        "application_type": "web",
        "client_name": "Grader",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "initiate_login_uri": format!("{root}lti/login"),
        "redirect_uris": [launch],
        "jwks_uri": format!("{root}lti/jwks"),
        "token_endpoint_auth_method": "private_key_jwt",
        "scope": format!("{SPEC}/{} {SPEC}/{}", services::SCORE_SCOPE, services::ROSTER_SCOPE),
        format!("{SPEC}/lti-tool-configuration"): {
            "domain": root.split('/').nth(2),
            "target_link_uri": launch,
            "description": "Programming exercises that are graded at once",
            "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
            "messages": [{"type": "LtiDeepLinkingRequest", "target_link_uri": launch, "label": "Grader", "placements": placements}],
            "https://canvas.instructure.com/lti/privacy_level": "public",
        },
    })
}
