//! A class, and the people in it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::service::http::error::{ApiError, ApiResult};
use crate::service::random_bytes;

pub const MAX_NAME: usize = 200;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Class {
    pub id: String,
    pub title: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Learner,
    Instructor,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Member {
    pub learner: String,
    #[schema(required)]
    pub name: Option<String>,
    pub role: Role,
    /// Logins, student numbers and addresses, by which a gradebook's rows are matched.
    pub logins: Vec<String>,
    /// A sign-in link works while it holds this.
    #[serde(skip)]
    pub link: String,
    /// How many of their submissions have counted against a limit.
    #[serde(skip)]
    pub submitted: i64,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Learner => "learner",
            Self::Instructor => "instructor",
        }
    }
}

impl Member {
    pub fn new(learner: String, name: Option<String>, role: Role) -> Self {
        Self { learner, name, role, logins: Vec::new(), link: short_id(), submitted: 0 }
    }

    /// Unique in the class.
    pub fn label(&self) -> String {
        let name = self.name.as_ref().filter(|name| **name != self.learner);
        name.map_or_else(|| self.learner.clone(), |name| format!("{name} ({})", self.learner))
    }
}

/// Random.
pub fn short_id() -> String {
    BASE64.encode(random_bytes::<9>())
}

/// For a title, a name or an id.
pub fn check_name(field: &str, text: &str) -> ApiResult<()> {
    if text.trim().is_empty() || text.chars().count() > MAX_NAME || text.contains(char::is_control) {
        let rule = format!("`{field}` must be 1 to {MAX_NAME} characters, with no control character");
        return Err(ApiError::bad_request(rule));
    }
    Ok(())
}
