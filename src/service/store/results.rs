//! The JSON in a row of `results`: how it is written, and how it is read for one audience.
//!
//! Format 1 is a document that was translated and had its hidden data withheld before it was stored. It is read as it
//! is. Format 2 is a `Record`, which needs neither its problem nor its language to be read. It names its
//! messages by id, so an id that a release has stored must stay under `locales/`.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sqlx::Row;
use sqlx::any::AnyRow;

use super::{Result, from_json, to_json};
use crate::report::{Audience, ExplanationView, Record, Untranslated};
use crate::service::jobs::job::Body;

const FORMAT: u32 = 2;

/// The columns `body`, or for an explanation `explanation`, and `grading`.
pub(super) fn columns(body: &Body) -> (String, Option<String>) {
    match body {
        Body::Grading(record) => (to_json(&Value::Null), Some(to_json(&json!({"format": FORMAT, "content": record})))),
        Body::Explanation(found) => (to_json(&json!({"format": FORMAT, "content": found})), None),
        Body::Json(json) => (to_json(json), None),
    }
}

/// None where the row has no result yet.
pub(super) fn read(row: &AnyRow, audience: Audience) -> Result<Option<Value>> {
    match column(row, "grading")? {
        Some(stored) => Ok(Some(json!(content::<Record>(stored)?.shown(audience)))),
        None => column(row, "body"),
    }
}

/// Either format of explanation may follow either format of result, since a server may be upgraded between the two.
pub(super) fn read_explained(row: &AnyRow, audience: Audience) -> Result<Option<Value>> {
    let explanation = match column(row, "explanation")? {
        Some(stored) if stored.get("format").is_some() => {
            json!(content::<ExplanationView<Untranslated>>(stored)?.shown(audience))
        }
        format_1 => format_1.unwrap_or_default(),
    };
    let mut result = read(row, audience)?;
    if let (Some(Value::Object(result)), Value::Object(explanation)) = (&mut result, explanation) {
        result.extend(explanation);
    }
    Ok(result)
}

fn column(row: &AnyRow, name: &str) -> Result<Option<Value>> {
    row.try_get::<Option<String>, _>(name)?.as_deref().map(from_json).transpose()
}

fn content<T: DeserializeOwned>(mut stored: Value) -> Result<T> {
    if stored["format"] != FORMAT {
        return Err(sqlx::Error::Decode("a result was written by a newer grader; update this one".into()));
    }
    serde_json::from_value(stored["content"].take()).map_err(|error| sqlx::Error::Decode(error.into()))
}
