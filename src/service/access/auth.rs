//! Who is calling, and what they may reach.

use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{StatusCode, header};

use crate::service::App;
use crate::service::access::keys::Claims;
use crate::service::classes::member::{Member, Role};
use crate::service::classes::restrictions::Restrictions;
use crate::service::course::catalog::Snapshot;
use crate::service::http::connections::OpenRequest;
use crate::service::http::error::{ApiError, ApiResult, MAX_BODY};
use crate::service::moment::Moment;
use crate::service::store::within_class;

const MAX_LEARNER_ID: usize = 200;
/// How often an open request checks its token again. Another node may have voided it, so the store is asked.
const RECHECK_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub enum Caller {
    Site,
    /// Anyone with a token, an instructor too.
    Learner(Box<Claims>),
}

impl Caller {
    pub fn claims(&self) -> Option<&Claims> {
        match self {
            Self::Site => None,
            Self::Learner(claims) => Some(claims),
        }
    }

    /// None for the site.
    pub fn learner(&self) -> Option<&str> {
        self.claims().map(|claims| claims.learner.as_str())
    }

    /// The only one that the token reaches.
    pub fn class(&self) -> Option<&str> {
        self.claims()?.class.as_deref()
    }

    /// The site counts as teaching every class.
    pub async fn teaches(&self, app: &App, class: &str) -> ApiResult<bool> {
        let Some(claims) = self.claims() else { return Ok(true) };
        let role = match claims.is_account {
            true => app.store.member(class, &claims.learner).await?.map(|member| member.role),
            false => claims.member.as_ref().filter(|_| self.class() == Some(class)).map(|member| member.role),
        };
        Ok(role == Some(Role::Instructor))
    }

    pub async fn restrictions(&self, app: &App) -> ApiResult<Restrictions> {
        // Another instructor could otherwise lock her out by putting her id on a roster.
        let Some(claims) = self.claims().filter(|claims| !claims.is_account) else {
            return Ok(Restrictions::default());
        };
        Ok(Restrictions::new(&app.store.assignments_of(&claims.learner).await?, Moment::now()))
    }

    /// What the store knows the learner's drafts and answers by, if the caller may reach them.
    pub fn owner(&self, learner: &str) -> ApiResult<String> {
        self.may_act_for(learner)?;
        let linked = self.claims().filter(|claims| claims.link.is_some()).and(self.class());
        Ok(linked.map_or_else(|| learner.to_owned(), |class| within_class(learner, class)))
    }

    /// With None, whether they may work on problems that belong to no lesson.
    pub fn opens_lesson(&self, lesson: Option<&str>) -> bool {
        let open = self.claims().and_then(|claims| claims.lessons.as_ref());
        open.is_none_or(|open| open.iter().any(|id| Some(id.as_str()) == lesson))
    }

    pub fn opens_problem(&self, course: &Snapshot, problem: &str) -> bool {
        self.opens_lesson(None) || course.lessons_of(problem).any(|lesson| self.opens_lesson(Some(&lesson.id)))
    }

    /// Whether what could give away hidden tests or the reference's answers is withheld from them.
    pub fn is_in_exam(&self, course: &Snapshot, problem: &str) -> bool {
        // A problem that has left the course may have been an exam.
        self.learner().is_some() && course.problem(problem).is_none_or(|entry| !entry.problem.explain)
    }

    pub fn may_open(&self, course: &Snapshot, problem: &str) -> ApiResult<()> {
        if self.opens_problem(course, problem) { Ok(()) } else { Err(locked(problem)) }
    }

    pub fn may_act_for(&self, learner: &str) -> ApiResult<()> {
        check_learner_id(learner)?;
        match self.learner() {
            Some(own) if own != learner => Err(ApiError::forbidden("this token is another learner's")),
            _ => Ok(()),
        }
    }

    /// The learner whom a request is about: the one that it names, or else the token's.
    pub fn acting_for(&self, named: Option<String>) -> ApiResult<Option<String>> {
        named.as_deref().map(|learner| self.may_act_for(learner)).transpose()?;
        Ok(named.or_else(|| self.learner().map(str::to_owned)))
    }

    /// Fails where the token has expired or was voided since the request began.
    pub async fn recheck(&self, app: &App) -> ApiResult<()> {
        let Self::Learner(claims) = self else { return Ok(()) };
        check_expiry(claims)?;
        check_not_void(app, claims).await.map(drop)
    }

    /// Ends once the token no longer works.
    pub async fn signed_out(&self, app: &App) -> ApiError {
        loop {
            tokio::time::sleep(RECHECK_INTERVAL).await;
            match self.recheck(app).await {
                Err(error) if error.status == StatusCode::UNAUTHORIZED => return error,
                _ => {}
            }
        }
    }

    /// Waits for something slow, and gives it only if the token still works.
    pub async fn while_signed_in<T>(&self, app: &App, slow: impl Future<Output = ApiResult<T>>) -> ApiResult<T> {
        tokio::select! {
            outcome = slow => self.recheck(app).await.and(outcome),
            error = self.signed_out(app) => Err(error),
        }
    }
}

fn check_expiry(claims: &Claims) -> ApiResult<()> {
    if claims.expires() <= Moment::now() { Err(ApiError::unauthorized("the token has expired")) } else { Ok(()) }
}

/// Gives the member, for a class's token.
async fn check_not_void(app: &App, claims: &Claims) -> ApiResult<Option<Member>> {
    if app.store.is_void(claims).await? {
        return Err(ApiError::unauthorized("the token was revoked"));
    }
    let Some(class) = &claims.class else { return Ok(None) };
    match app.store.member(class, &claims.learner).await? {
        None => Err(ApiError::unauthorized("the token's learner has left its class")),
        Some(member) if claims.link.as_ref().is_some_and(|link| *link != member.link) => {
            Err(ApiError::unauthorized("this sign-in link was replaced"))
        }
        member => Ok(member),
    }
}

pub fn locked(id: &str) -> ApiError {
    ApiError::new(StatusCode::FORBIDDEN, "locked", format!("this token does not open `{id}`"))
}

pub fn check_learner_id(id: &str) -> ApiResult<()> {
    // No URL can hold the last two as a part of its path.
    if id.chars().count() > MAX_LEARNER_ID || id.contains(char::is_control) || ["", ".", ".."].contains(&id) {
        let rule = format!("`learner` must be 1 to {MAX_LEARNER_ID} characters, with no control character");
        return Err(ApiError::bad_request(rule));
    }
    Ok(())
}

pub fn bearer(parts: &Parts) -> Option<&str> {
    let (scheme, credential) = parts.headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(credential.trim())
}

/// Exempts the request's connection from the idle timeout.
pub fn mark_authenticated(parts: &Parts) {
    parts.extensions.get().map(OpenRequest::mark_authenticated);
}

/// In whole MiB. A body of unknown length counts as the largest.
fn body_mib(parts: &Parts) -> usize {
    let stated = parts.headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    let bytes = if parts.headers.contains_key(header::TRANSFER_ENCODING) { u64::MAX } else { stated.unwrap_or(0) };
    (bytes.min(MAX_BODY.0) >> 20) as usize
}

impl FromRequestParts<App> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let offered =
            bearer(parts).ok_or_else(|| ApiError::unauthorized("send a key or a token as `Authorization: Bearer`"))?;
        if app.keys.is_site_key(offered) {
            mark_authenticated(parts);
            return Ok(Self::Site);
        }
        let claims = app.keys.verify(offered).ok_or_else(|| ApiError::unauthorized("the key or token is not valid"))?;
        Self::admit(claims, parts, app).await
    }
}

impl Caller {
    async fn admit(mut claims: Claims, parts: &Parts, app: &App) -> ApiResult<Self> {
        check_expiry(&claims)?;
        // Before the database is asked, since all learners share its connections.
        let (learner, quotas) = (Some(claims.learner.as_str()), &app.quotas);
        let permits = (quotas.requests.acquire(learner, 1)?, quotas.upload_mib.acquire(learner, body_mib(parts))?);
        claims.member = check_not_void(app, &claims).await?;
        app.request_rate.admit(&claims.learner)?;
        if let Some(request) = parts.extensions.get::<OpenRequest>() {
            request.mark_authenticated();
            request.hold(permits);
        }
        Ok(Self::Learner(Box::new(claims)))
    }
}

/// Admits a `Caller`, or an address whose `access` was made from a token that still holds.
pub struct FileReader(pub Caller);

impl FromRequestParts<App> for FileReader {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let mut query = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        let access = query.find(|(name, _)| name == "access").map(|(_, token)| token.into_owned());
        match access.and_then(|token| app.keys.verify_for_files(&token)) {
            Some(claims) => Caller::admit(claims, parts, app).await.map(Self),
            None => Caller::from_request_parts(parts, app).await.map(Self),
        }
    }
}

/// Admits only the site's key.
pub struct SiteKey;

impl FromRequestParts<App> for SiteKey {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        match Caller::from_request_parts(parts, app).await? {
            Caller::Site => Ok(Self),
            Caller::Learner(_) => Err(ApiError::forbidden("this needs the site's key")),
        }
    }
}
