//! A platform's people as members of a class, from a launch or from its Names and Roles service.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};
use reqwest::header::{ACCEPT, HeaderMap, LINK};
use serde_json::Value;

use super::platform::Platform;
use super::{digest, services};
use crate::service::App;
use crate::service::classes::member::{Class, MAX_NAME, Member, Role};

const MAX_PAGES: usize = 1000;
const MAX_MEMBERS: usize = 50_000;
/// With the platform's name, a longer one would not fit in a learner's id.
const MAX_SUBJECT: usize = 150;
const VOCABULARY: &str = "http://purl.imsglobal.org/vocab/lis/v2/";

/// As a title or a name may be. None where nothing is left.
pub fn plain_name(text: &str) -> Option<String> {
    let name = text.chars().map(|it| if it.is_control() { ' ' } else { it }).take(MAX_NAME).collect::<String>();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

/// Only roles in the course count: its students may teach another. Open edX calls a student who moderates a forum
/// both a learner and a teaching assistant.
pub fn role_of(roles: &Value) -> Role {
    let roles = roles.as_array().into_iter().flatten().filter_map(Value::as_str);
    let roles = Vec::from_iter(
        roles.map(|role| role.strip_prefix(VOCABULARY).unwrap_or(role).trim_start_matches("membership#")),
    );
    let has = |wanted: &[&str]| roles.iter().any(|role| wanted.contains(role));
    let helps = has(&[
        "membership/Instructor#TeachingAssistant",
        "institution/person#Administrator",
        "system/person#Administrator",
    ]);
    let teaches = has(&["Instructor", "Administrator", "ContentDeveloper"]) || helps && !has(&["Learner"]);
    if teaches { Role::Instructor } else { Role::Learner }
}

pub fn member(platform: &Platform, subject: &str, person: &Value, roles: &Value) -> Member {
    // No name has a colon, so two platforms share no id.
    let is_plain = subject.len() <= MAX_SUBJECT && !subject.starts_with(':');
    let own = if is_plain { subject.to_owned() } else { format!(":{}", digest(&[subject])) };
    let text = |field: &str| plain_name(person[field].as_str()?);
    let in_parts = || plain_name(&["given_name", "family_name"].map(|field| text(field).unwrap_or_default()).join(" "));
    let logins = ["email", "lis_person_sourcedid"].into_iter().filter_map(text).collect();
    Member { logins, ..Member::new(format!("{}:{own}", platform.name), text("name").or_else(in_parts), role_of(roles)) }
}

/// A platform may tell less at one time than at another.
pub fn merged(new: Member, old: Option<&Member>) -> Member {
    let Some(old) = old else { return new };
    let logins =
        if new.logins.iter().all(|login| old.logins.contains(login)) { old.logins.clone() } else { new.logins };
    Member { name: new.name.or(old.name.clone()), role: new.role, logins, ..old.clone() }
}

/// Adds the course's people, and takes out those who have left. Their work stays.
pub async fn fetch(app: App, platform: Platform, class: Class, url: String) {
    if let Err(error) = update(&app, &platform, &class, url).await {
        tracing::warn!(platform = platform.name, class = class.id, "the roster was not fetched: {error:#}");
    }
}

async fn update(app: &App, platform: &Platform, class: &Class, url: String) -> Result<()> {
    // Read first, so that nobody who launches meanwhile is taken out.
    let old: HashMap<_, _> =
        app.store.members(&class.id).await?.into_iter().map(|it| (it.learner.clone(), it)).collect();
    let (mut next, mut active, mut gone, mut pages) = (Some(url), Vec::new(), Vec::new(), 0);
    while let Some(url) = next {
        pages += 1;
        ensure!(
            pages <= MAX_PAGES && active.len() + gone.len() <= MAX_MEMBERS,
            "it has over {MAX_PAGES} pages or {MAX_MEMBERS} people"
        );
        let request = app
            .client()?
            .get(platform.own_url(&url)?)
            .header(ACCEPT, "application/vnd.ims.lti-nrps.v2.membershipcontainer+json");
        let response = services::call(app, platform, services::ROSTER_SCOPE, request).await?;
        next = next_page(response.headers());
        for person in services::json(response).await?["members"].as_array().context("it has no `members`")? {
            let subject = person["user_id"].as_str().filter(|id| !id.is_empty() && !id.contains(char::is_control));
            let subject = subject.context("a member has no `user_id`")?;
            let member = member(platform, subject, person, &person["roles"]);
            if person["status"].as_str().is_none_or(|status| status == "Active") {
                let known = old.get(&member.learner);
                active.push((merged(member, known), subject.to_owned()));
            } else {
                gone.push(member.learner);
            }
        }
    }
    // An administrator may teach a course that does not list her.
    let learners =
        old.values().filter(|it| it.role == Role::Learner && it.learner.starts_with(&format!("{}:", platform.name)));
    gone.extend(learners.filter(|_| !active.is_empty()).map(|it| it.learner.clone()));
    let listed: HashSet<_> = active.iter().map(|(member, _)| &member.learner).collect();
    gone.retain(|learner| !listed.contains(learner));
    Ok(app.store.save_lti_class(platform, class, &active, &gone).await?)
}

fn next_page(headers: &HeaderMap) -> Option<String> {
    let links =
        headers.get_all(LINK).into_iter().filter_map(|value| value.to_str().ok()).flat_map(|value| value.split('<'));
    let mut links = links.filter_map(|link| link.split_once('>'));
    links
        .find(|(_, rest)| rest.split([';', ',']).any(|it| it.trim().replace('"', "") == "rel=next"))
        .map(|(url, _)| url.to_owned())
}
