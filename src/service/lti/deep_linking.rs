//! An instructor picks exercises or lessons for her course.

use std::time::Duration;

use axum::extract::State;
use axum::response::Response;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::id_token::IdToken;
use super::launch::Target;
use super::pages::{PageResult, malformed, page, refused};
use super::platform::{Platform, origin_of};
use super::{Fields, SPEC, keys, roster};
use crate::report::points;
use crate::service::classes::member::Role;
use crate::service::course::catalog::Snapshot;
use crate::service::http::error::ApiError;
use crate::service::{App, new_id};

const PURPOSE: &str = "lti-pick";
const LIFETIME: Duration = Duration::from_secs(60 * 60);
const MAX_CHOICES: usize = 200;
const FRAME_HEIGHT: u32 = 800;

/// What the platform asked for. It comes back with the form, signed.
#[derive(Serialize, Deserialize)]
struct Request {
    platform: String,
    deployment: String,
    return_url: String,
    data: Value,
    takes_several: bool,
    takes_grades: bool,
}

fn embedders(app: &App, platform: &Platform) -> Vec<String> {
    [platform.origins(), app.settings.origins.clone()].concat()
}

pub fn offer(app: &App, platform: &Platform, token: &IdToken) -> PageResult<Response> {
    if roster::role_of(token.claim("roles")) != Role::Instructor {
        return Err(ApiError::forbidden("only an instructor can add exercises").into());
    }
    let settings = token.service_claim("lti-dl", "deep_linking_settings");
    let return_url = settings["deep_link_return_url"].as_str().filter(|url| origin_of(url).is_some());
    // Some platforms write these as texts.
    let is = |name: &str, value: bool| {
        settings[name].as_bool().or_else(|| settings[name].as_str()?.parse().ok()) == Some(value)
    };
    let request = Request {
        platform: platform.name.clone(),
        deployment: token.deployment().to_owned(),
        return_url: return_url.ok_or_else(|| malformed("it has no `deep_link_return_url`"))?.to_owned(),
        data: settings["data"].clone(),
        takes_several: is("accept_multiple", true),
        takes_grades: !is("accept_lineitem", false),
    };
    let fields = json!({
        "title": "Add to your course",
        "text": "Each exercise or lesson gets a column in your gradebook. Open it afterwards to set its deadline.",
        "input": if request.takes_several { "checkbox" } else { "radio" },
        "groups": groups(&app.catalog.current()),
        "request": app.keys.seal(PURPOSE, &request, LIFETIME),
    });
    Ok(page(&fields, Some(&embedders(app, platform))))
}

/// Each lesson with its exercises, and then those of no lesson.
fn groups(course: &Snapshot) -> Vec<Value> {
    let choice = |target: Target| {
        let ((terms, worth), (kind, id)) = (target.terms(course).ok()?, target.pair());
        let title = if kind == "lesson" { format!("The whole lesson: {}", terms.title) } else { terms.title };
        Some(json!({"value": format!("{kind}:{id}"), "title": title, "note": format!("{} points", points(worth))}))
    };
    let mut groups = Vec::from_iter(course.lessons.iter().map(|lesson| {
        let targets = lesson.problems.iter().cloned().map(Target::Problem).chain([Target::Lesson(lesson.id.clone())]);
        json!({"title": lesson.title.get("en"), "choices": Vec::from_iter(targets.filter_map(choice))})
    }));
    let others = course
        .problems()
        .into_iter()
        .map(|entry| &entry.version.id)
        .filter(|id| course.lessons_of(id).next().is_none());
    let others = Vec::from_iter(others.cloned().map(Target::Problem).filter_map(choice));
    groups.extend((!others.is_empty()).then(|| json!({"title": "Exercises", "choices": others})));
    groups
}

pub async fn pick(State(app): State<App>, fields: Fields) -> PageResult<Response> {
    let request: Request =
        app.keys.unseal(PURPOSE, fields.require("request")?).ok_or_else(|| refused("the form has expired"))?;
    let platform =
        app.store.platform(&request.platform).await?.ok_or_else(|| refused("its platform is no longer registered"))?;
    let (course, mut items) = (app.catalog.current(), Vec::new());
    for choice in fields.all("choice").take(if request.takes_several { MAX_CHOICES } else { 1 }) {
        let target = choice.split_once(':').and_then(|(kind, id)| Target::new(kind, id));
        let target = target.ok_or_else(|| malformed("a choice is neither a problem nor a lesson"))?;
        let ((terms, worth), (kind, id)) = (target.terms(&course)?, target.pair());
        let mut item = json!({
            "type": "ltiResourceLink", "title": terms.title, "url": format!("{}lti/launch", app.root),
            "custom": {kind: id}, "iframe": {"height": FRAME_HEIGHT},
        });
        if request.takes_grades && worth > 0.0 {
            item["lineItem"] = json!({"scoreMaximum": worth, "label": terms.title, "resourceId": choice});
        }
        items.push(item);
    }
    let mut claims = json!({
        "aud": platform.registration.issuer,
        "nonce": new_id(),
        format!("{SPEC}/lti/claim/message_type"): "LtiDeepLinkingResponse",
        format!("{SPEC}/lti/claim/version"): "1.3.0",
        format!("{SPEC}/lti/claim/deployment_id"): request.deployment,
        format!("{SPEC}/lti-dl/claim/content_items"): items,
    });
    if !request.data.is_null() {
        claims[format!("{SPEC}/lti-dl/claim/data")] = request.data;
    }
    let jwt = keys::sign(&app, &platform, claims).await?;
    let fields = json!({"title": "Back to your course", "text": "", "jwt": jwt, "return_url": request.return_url});
    Ok(page(&fields, Some(&embedders(&app, &platform))))
}
