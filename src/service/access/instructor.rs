//! Admits the site's key, or an instructor of the class that the route's `{class}` names.

use std::collections::HashMap;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::auth::Caller;
use crate::service::App;
use crate::service::classes::assignment::Assignment;
use crate::service::classes::history::Changes;
use crate::service::classes::member::Class;
use crate::service::http::error::{ApiError, ApiResult, Path};

pub struct Instructor {
    pub caller: Caller,
    pub class: Class,
}

/// The same, with the assignment that `{id}` names.
pub struct OfAssignment(pub Instructor, pub Assignment);

impl Instructor {
    pub fn changes(&self, reason: Option<String>) -> ApiResult<Changes> {
        Changes::new(&self.class.id, self.caller.learner(), reason)
    }

    /// An assistant who sits an exam in another class must not read that problem's results here.
    pub async fn may_review(&self, app: &App, problems: &[String]) -> ApiResult<()> {
        let restrictions = self.caller.restrictions(app).await?;
        problems.iter().try_for_each(|problem| restrictions.allow_help(problem))
    }
}

async fn parameter(parts: &mut Parts, app: &App, name: &str) -> ApiResult<String> {
    Ok(Path::<HashMap<String, String>>::from_request_parts(parts, app).await?.0.remove(name).unwrap_or_default())
}

impl FromRequestParts<App> for Instructor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let (caller, id) = (Caller::from_request_parts(parts, app).await?, parameter(parts, app, "class").await?);
        if !caller.teaches(app, &id).await? {
            return Err(ApiError::forbidden(
                "this needs the site's key, or the token of one of this class's instructors",
            ));
        }
        let class = app.store.class(&id).await?.ok_or_else(|| ApiError::not_found("there is no such class"))?;
        Ok(Self { caller, class })
    }
}

impl FromRequestParts<App> for OfAssignment {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let instructor = Instructor::from_request_parts(parts, app).await?;
        let assignment = app.store.assignment(&instructor.class.id, &parameter(parts, app, "id").await?).await?;
        let assignment = assignment.ok_or_else(|| ApiError::not_found("the class has no such assignment"))?;
        instructor.may_review(app, &assignment.terms.problems).await?;
        Ok(Self(instructor, assignment))
    }
}
