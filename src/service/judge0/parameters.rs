//! A request's parameters as Rails reads them: JSON, a form or a multipart form, and over these the query.

use axum::extract::{FromRequest, Multipart, Request};
use axum::http::header::CONTENT_TYPE;
use serde_json::{Map, Value, json};

use crate::service::http::error::{self, ApiError, ApiResult};

pub async fn read(request: Request) -> ApiResult<Value> {
    let query = request.uri().query().unwrap_or_default().to_owned();
    let kind = request
        .headers()
        .get(CONTENT_TYPE)
        .and_then(|kind| kind.to_str().ok())
        .unwrap_or_default()
        .to_ascii_lowercase();
    let (mut all, headers) = (Map::new(), request.headers().clone());
    let body = error::body(request).await?;
    if kind.starts_with("multipart/form-data") {
        let mut whole = Request::new(body.into());
        *whole.headers_mut() = headers;
        let mut parts = Multipart::from_request(whole, &()).await.map_err(ApiError::malformed)?;
        while let Some(part) = parts.next_field().await.map_err(ApiError::malformed)? {
            let name = part.name().unwrap_or_default().to_owned();
            add(&mut all, &name, &part.text().await.map_err(ApiError::malformed)?);
        }
    } else {
        // curl calls JSON a form unless it is told otherwise.
        match serde_json::from_slice(&body) {
            Ok(parameters) => all = parameters,
            Err(_) if kind.contains("form-urlencoded") || body.is_empty() => add_form(&mut all, &body),
            Err(error) => return Err(ApiError::malformed(format!("the body is not a JSON object: {error}"))),
        }
    }
    add_form(&mut all, query.as_bytes());
    Ok(all.into())
}

fn add_form(all: &mut Map<String, Value>, form: &[u8]) {
    form_urlencoded::parse(form).for_each(|(name, value)| add(all, &name, &value));
}

/// In `submissions[][stdin]`, a field that the last submission has starts the next. An index may stand in the `[]`.
fn add(all: &mut Map<String, Value>, name: &str, value: &str) {
    let in_batch = name.strip_prefix("submissions[").and_then(|rest| rest.strip_suffix(']')?.split_once("]["));
    let Some((index, field)) = in_batch else {
        all.insert(name.to_owned(), value.into());
        return;
    };
    let Some(batch) = all.entry("submissions").or_insert(json!([])).as_array_mut() else { return };
    let is_next = index
        .parse()
        .map_or_else(|_| batch.last().is_some_and(|last| last.get(field).is_some()), |at: usize| at >= batch.len());
    if is_next || batch.is_empty() {
        batch.push(json!({}));
    }
    batch.last_mut().and_then(Value::as_object_mut).map(|last| last.insert(field.to_owned(), value.into()));
}
