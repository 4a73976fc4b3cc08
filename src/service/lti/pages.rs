//! The small pages that a browser sees between a platform and the grader's own pages.

use axum::http::StatusCode;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use minijinja::value::Serde;
use minijinja::{Environment, context};
use serde_json::{Value, json};

use crate::service::classes::member::short_id;
use crate::service::http::error::ApiError;

pub type PageResult<T> = Result<T, Failure>;

/// An error as a page, since a person reads it.
pub struct Failure(ApiError);

impl<E: Into<ApiError>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

pub fn malformed(why: impl ToString) -> Failure {
    Failure(ApiError::malformed(why))
}

pub fn refused(why: impl ToString) -> Failure {
    Failure(ApiError::new(StatusCode::UNAUTHORIZED, "unauthorized", why))
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        tracing::warn!(why = self.0.detail, "an LTI request was refused");
        let help = "Open it again from your course. If that does not help, show this to whoever runs the grader.";
        let fields = json!({"title": "This could not be opened", "text": help, "why": self.0.detail.replace('`', "")});
        (self.0.status, page(&fields, None)).into_response()
    }
}

pub fn message(title: &str, text: &str) -> Response {
    page(&json!({"title": title, "text": text}), None)
}

/// `embedders` are the only sites that may frame it. A page on which nothing can be done needs none.
pub fn page(fields: &Value, embedders: Option<&[String]>) -> Response {
    let (nonce, template) = (short_id(), include_str!("page.html"));
    let Ok(html) =
        Environment::new().render_named_str("page.html", template, context! { page => Serde(fields), nonce => &nonce })
    else {
        return ApiError::internal().into_response();
    };
    let framing =
        embedders.map(|origins| format!("; frame-ancestors 'self' {}", origins.join(" "))).unwrap_or_default();
    let policy =
        format!("default-src 'none'; base-uri 'none'; style-src 'nonce-{nonce}'; script-src 'nonce-{nonce}'{framing}");
    ([(CONTENT_TYPE, "text/html; charset=utf-8"), (CONTENT_SECURITY_POLICY, &policy)], html).into_response()
}
