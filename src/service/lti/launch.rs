//! Turns a checked launch into a class, a member and an assignment, and opens the page.

use std::time::Duration;

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Redirect, Response};
use reqwest::Url;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::id_token::IdToken;
use super::login::Login;
use super::pages::{PageResult, malformed};
use super::platform::Platform;
use super::{Fields, deep_linking, digest, roster};
use crate::regrade::stored_class::max_score;
use crate::service::App;
use crate::service::access::keys::Claims;
use crate::service::classes::assignment::{Assignment, Terms};
use crate::service::classes::history::{Changes, describe_edit};
use crate::service::classes::member::{Class, Role};
use crate::service::course::catalog::Snapshot;
use crate::service::http::error::ApiResult;
use crate::service::store::ResourceLink;

const SESSION: Duration = Duration::from_secs(12 * 60 * 60);
/// An instructor waits this long for her roster. The rest arrives while she looks at the page.
const ROSTER_WAIT: Duration = Duration::from_secs(2);

/// What a link opens. The store keeps it as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    Problem(String),
    Lesson(String),
}

impl Target {
    pub fn new(kind: &str, id: &str) -> Option<Self> {
        let id = Some(id.trim().to_owned()).filter(|id| !id.is_empty())?;
        match kind {
            "problem" => Some(Self::Problem(id)),
            "lesson" => Some(Self::Lesson(id)),
            _ => None,
        }
    }

    /// From the custom parameters, or else from the query of the link's address.
    fn of(token: &IdToken) -> Option<Self> {
        let custom =
            ["problem", "lesson"].into_iter().find_map(|kind| Self::new(kind, token.claim("custom")[kind].as_str()?));
        let address = || Url::parse(token.claim("target_link_uri").as_str()?).ok();
        custom.or_else(|| address()?.query_pairs().find_map(|(kind, id)| Self::new(&kind, &id)))
    }

    pub fn pair(&self) -> (&'static str, &str) {
        match self {
            Self::Problem(id) => ("problem", id),
            Self::Lesson(id) => ("lesson", id),
        }
    }

    /// Of a new assignment for it, and what its problems are worth.
    pub fn terms(&self, course: &Snapshot) -> ApiResult<(Terms, f64)> {
        let (title, problems) = match self {
            Self::Problem(id) => (&course.require(id)?.problem.title, vec![id.clone()]),
            Self::Lesson(id) => course.lesson(id).map(|lesson| (&lesson.title, lesson.problems.clone()))?,
        };
        let points = problems.iter().filter_map(|id| course.problem(id)).map(|entry| max_score(&entry.problem)).sum();
        let title = title.get("en").and_then(|title| roster::plain_name(title));
        Ok((Terms::new(title.unwrap_or_else(|| self.pair().1.to_owned()), problems), points))
    }
}

pub async fn launch(State(app): State<App>, headers: HeaderMap, fields: Fields) -> PageResult<Response> {
    if let Some(error) = fields.get("error") {
        return Err(malformed(format!(
            "the platform said: {error} {}",
            fields.get("error_description").unwrap_or_default()
        )));
    }
    let (login, mut platform) = Login::resume(&app, fields.require("state")?, &headers).await?;
    let token = IdToken::verify(&app, &platform, &login, fields.require("id_token")?).await?;
    if platform.registration.deployment_ids.is_empty() {
        platform.registration.deployment_ids.push(token.deployment().to_owned());
        platform = platform.save(&app.store).await?;
    }
    let response = match token.claim("message_type").as_str() {
        Some("LtiResourceLinkRequest") => Redirect::to(&open(&app, platform, &token).await?).into_response(),
        Some("LtiDeepLinkingRequest") => deep_linking::offer(&app, &platform, &token)?,
        _ => return Err(malformed("its `message_type` is neither a resource link's nor deep linking's")),
    };
    Ok(([(header::SET_COOKIE, login.cookie(Duration::ZERO))], response).into_response())
}

fn title_of(claim: &Value) -> Option<String> {
    ["title", "label"].into_iter().find_map(|field| roster::plain_name(claim[field].as_str()?))
}

/// Gives the address that signs them in.
async fn open(app: &App, platform: Platform, token: &IdToken) -> PageResult<String> {
    let (link, context) = (token.claim("resource_link"), token.claim("context"));
    let link_id = link["id"].as_str().ok_or_else(|| malformed("its `resource_link` has no id"))?;
    // A link outside any course is a class of its own.
    let place = context["id"].as_str().map_or(["link", link_id], |id| ["context", id]);
    let id = format!("{}-{}", platform.name, digest(&[token.deployment(), place[0], place[1]]));
    let class = Class { title: title_of(context).unwrap_or_else(|| platform.name.clone()), id };
    let member = roster::member(&platform, token.subject(), token.person(), token.claim("roles"));
    let old = app.store.member(&class.id, &member.learner).await?;
    let member = roster::merged(member, old.as_ref());
    app.store.save_lti_class(&platform, &class, &[(member.clone(), token.subject().to_owned())], &[]).await?;

    let (target, assignment) = (Target::of(token), format!("lti-{}", digest(&[link_id])));
    let is_assigned = match &target {
        Some(target) => assign(app, &class, &assignment, target, token).await?,
        None => false,
    };
    let mut query = Vec::new();
    if member.role == Role::Instructor {
        query.extend([("class", &*class.id)].into_iter().chain(is_assigned.then_some(("assignment", &*assignment))));
        if let Some(url) = token.service_claim("lti-nrps", "namesroleservice")["context_memberships_url"].as_str() {
            let fetching = tokio::spawn(roster::fetch(app.clone(), platform, class.clone(), url.to_owned()));
            let _ = tokio::time::timeout(ROSTER_WAIT, fetching).await;
        }
    } else {
        app.store.queue_scores(&class.id, &assignment, &member.learner).await?;
        query.extend(target.as_ref().map(Target::pair));
        let locale = token.claim("launch_presentation")["locale"].as_str().or(token.person()["locale"].as_str());
        query.extend(locale.and_then(crate::locale::Locale::from_tag).map(|locale| ("locale", locale.code())));
    }
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish();
    let page = if member.role == Role::Instructor { "teach" } else { "" };
    let session = app.keys.mint(Claims::of(&member.learner).limited_to(None, Some(class.id.clone())), SESSION);
    Ok(format!("{}{page}?{query}#token={session}", app.root))
}

/// Makes the link's assignment, or gives it the problems of a new target. Its other terms are the instructor's.
/// False for a lesson with no exercise.
async fn assign(app: &App, class: &Class, id: &str, target: &Target, token: &IdToken) -> ApiResult<bool> {
    let (old_link, old) = (app.store.resource_link(&class.id, id).await?, app.store.assignment(&class.id, id).await?);
    if old.is_none() || old_link.as_ref().is_none_or(|link| link.target != *target) {
        let (terms, _) = target.terms(&app.catalog.current())?;
        if terms.problems.is_empty() {
            return Ok(false);
        }
        let title = title_of(token.claim("resource_link")).unwrap_or(terms.title.clone());
        let mut changes = Changes::new(&class.id, None, Some("The course's link was changed".to_owned()))?;
        let new = match &old {
            Some(old) => {
                Assignment { terms: Terms { title, problems: terms.problems, ..old.terms.clone() }, ..old.clone() }
            }
            None => Assignment::new(&class.id, id, Terms { title, ..terms }),
        };
        old.and_then(|old| describe_edit(&old.terms, &new.terms))
            .into_iter()
            .for_each(|what| changes.add(id, None, what));
        app.store.save_assignment(&new, &changes).await?;
    }
    let named = token.service_claim("lti-ags", "endpoint")["lineitem"].as_str().map(str::to_owned);
    let link = ResourceLink {
        target: target.clone(),
        line_item: named.or(old_link.as_ref().and_then(|it| it.line_item.clone())),
    };
    if old_link.as_ref() != Some(&link) {
        app.store.save_resource_link(&class.id, id, &link).await?;
    }
    Ok(true)
}
