//! A class's members, its roster, and their sign-in links.

use axum::extract::{Request, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{ClassPath, LearnerPath, TAG};
use crate::service::App;
use crate::service::access::auth::check_learner_id;
use crate::service::access::instructor::Instructor;
use crate::service::access::links;
use crate::service::classes::member::{Member, Role, check_name, short_id};
use crate::service::classes::roster;
use crate::service::http::error::{ApiError, ApiResult, Json, Path, Query, file_body};

#[derive(Serialize, ToSchema)]
pub struct MemberList {
    members: Vec<Member>,
}

/// A class's members
#[utoipa::path(get, path = "/v1/classes/{class}/members", tag = TAG, params(ClassPath),
    responses((status = 200, description = "In the order of their ids", body = MemberList)))]
pub async fn list_members(State(app): State<App>, Instructor { class, .. }: Instructor) -> ApiResult<Json<MemberList>> {
    Ok(Json(MemberList { members: app.store.members(&class.id).await? }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MemberRequest {
    /// Without it, a member keeps the name that they have.
    name: Option<String>,
    role: Role,
}

/// Add a member, or change one
#[utoipa::path(put, path = "/v1/classes/{class}/members/{learner}", tag = TAG, params(ClassPath, LearnerPath),
    request_body = MemberRequest, responses((status = 200, description = "The member", body = Member)))]
pub async fn save_member(
    State(app): State<App>,
    Instructor { class, caller }: Instructor,
    Path(LearnerPath { learner }): Path<LearnerPath>,
    Json(MemberRequest { name, role }): Json<MemberRequest>,
) -> ApiResult<Json<Member>> {
    check_learner_id(&learner)?;
    name.as_deref().map(|name| check_name("name", name)).transpose()?;
    if role != Role::Instructor && caller.learner() == Some(&learner) {
        return Err(own_place());
    }
    let member = match app.store.member(&class.id, &learner).await? {
        Some(old) => Member { name: name.or(old.name), role, ..old },
        None => Member::new(learner, name, role),
    };
    app.store.save_members(&class.id, std::slice::from_ref(&member)).await?;
    Ok(Json(member))
}

/// It could leave the class with no instructor.
fn own_place() -> ApiError {
    ApiError::bad_request("you cannot take yourself out of your class; another of its instructors can")
}

fn no_such_member() -> ApiError {
    ApiError::not_found("the class has no such member")
}

/// Take a member out of a class, keeping their work
#[utoipa::path(delete, path = "/v1/classes/{class}/members/{learner}", tag = TAG, params(ClassPath, LearnerPath),
    responses((status = 204, description = "Their tokens for the class no longer work")))]
pub async fn remove_member(
    State(app): State<App>,
    Instructor { class, caller }: Instructor,
    Path(LearnerPath { learner }): Path<LearnerPath>,
) -> ApiResult<StatusCode> {
    if caller.learner() == Some(&learner) {
        return Err(own_place());
    }
    app.store.remove_member(&class.id, &learner).await?.then_some(StatusCode::NO_CONTENT).ok_or_else(no_such_member)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RosterQuery {
    /// Say who would be added, and add nobody.
    #[serde(default)]
    preview: bool,
}

#[derive(Serialize, ToSchema)]
pub struct RosterOutcome {
    /// Everyone whom it names.
    members: Vec<Member>,
    /// How many of them are new to the class.
    added: usize,
    /// A sentence on each line that was left out.
    notes: Vec<String>,
}

/// Add learners from a CSV file, or from lines of names and addresses
#[utoipa::path(post, path = "/v1/classes/{class}/roster", tag = TAG, params(ClassPath, RosterQuery),
    request_body(content = String, content_type = "text/csv"),
    responses((status = 200, description = "Nobody is removed", body = RosterOutcome)))]
pub async fn add_roster(
    State(app): State<App>,
    Instructor { class, .. }: Instructor,
    Query(RosterQuery { preview }): Query<RosterQuery>,
    request: Request,
) -> ApiResult<Json<RosterOutcome>> {
    let (file, existing) = (file_body(request).await?, app.store.members(&class.id).await?);
    let reading = tokio::task::spawn_blocking(move || {
        let roster::Roster { members, notes } = roster::read(&file, &existing).map_err(ApiError::bad_request)?;
        let is_new = |new: &&Member| existing.binary_search_by(|old| old.learner.cmp(&new.learner)).is_err();
        ApiResult::Ok(RosterOutcome { added: members.iter().filter(is_new).count(), members, notes })
    });
    let outcome = reading.await??;
    if !preview {
        app.store.save_members(&class.id, &outcome.members).await?;
    }
    Ok(Json(outcome))
}

#[derive(Serialize, ToSchema)]
pub struct SignInLink {
    learner: String,
    /// Relative to the service's root, unless it has a `--public-url`.
    url: String,
}

#[derive(Serialize, ToSchema)]
pub struct LinkList {
    links: Vec<SignInLink>,
}

fn link(app: &App, class: &str, member: Member) -> SignInLink {
    let url = app.settings.public_url.clone().unwrap_or_default() + &links::of_member(&app.keys, class, &member);
    SignInLink { learner: member.learner, url }
}

/// A sign-in link for each member
#[utoipa::path(get, path = "/v1/classes/{class}/links", tag = TAG, params(ClassPath),
    responses((status = 200, description = "Earlier ones keep working", body = LinkList)))]
pub async fn list_links(State(app): State<App>, instructor: Instructor) -> ApiResult<Json<LinkList>> {
    // Another member's link would show an assistant the exam that she sits elsewhere.
    if !instructor.caller.restrictions(&app).await?.is_empty() {
        return Err(ApiError::forbidden("links are withheld while you have an exam or an unopened assignment"));
    }
    let class = &instructor.class.id;
    Ok(Json(LinkList { links: app.store.members(class).await?.into_iter().map(|it| link(&app, class, it)).collect() }))
}

/// Replace a member's sign-in link
#[utoipa::path(post, path = "/v1/classes/{class}/links/{learner}", tag = TAG, params(ClassPath, LearnerPath),
    responses((status = 204, description = "Their earlier links no longer work, and the list has a new one")))]
pub async fn replace_link(
    State(app): State<App>,
    Instructor { class, .. }: Instructor,
    Path(LearnerPath { learner }): Path<LearnerPath>,
) -> ApiResult<StatusCode> {
    app.store
        .save_link(&class.id, &learner, &short_id())
        .await?
        .then_some(StatusCode::NO_CONTENT)
        .ok_or_else(no_such_member)
}
