//! The pictures and files that lessons and problems link to. `problem::attachments` decides which those are.

use std::fs::File;
use std::io::{self, Read};

use axum::body::Body;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::Serialize;
use tokio::task::spawn_blocking;
use utoipa::ToSchema;

use crate::problem::attachments::picture_type;
use crate::problem::shorten;
use crate::service::App;
use crate::service::access::auth::{Caller, FileReader};
use crate::service::classes::restrictions::Restrictions;
use crate::service::course::catalog::{Snapshot, StoredAttachments};
use crate::service::http::error::{ApiError, ApiResult, Path};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');
const CHUNK_BYTES: u64 = 256 << 10;
/// An SVG that is opened by itself is a document. This leaves it no script, no requests and no origin.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; sandbox";

#[derive(Serialize, ToSchema)]
pub struct Attachment {
    /// The path as a text names it, without percent escapes.
    link: String,
    /// Relative to the service's root. For a learner it needs no header, and works for as long as their token does.
    url: String,
    is_picture: bool,
}

/// `owner` is `lessons` or `problems`.
pub(super) fn list(app: &App, caller: &Caller, owner: &str, stored: Option<&StoredAttachments>) -> Vec<Attachment> {
    let Some(stored) = stored else { return Vec::new() };
    let query = match caller {
        Caller::Learner(claims) => format!("?access={}", app.keys.mint_for_files(claims)),
        Caller::Site => String::new(),
    };
    let id = escape(&stored.version.id);
    let mut listed = Vec::new();
    for file in &stored.files {
        let path = file.path.split('/').map(escape).collect::<Vec<_>>().join("/");
        listed.extend(file.links.iter().map(|link| Attachment {
            link: link.clone(),
            url: format!("v1/{owner}/{id}/files/{path}{query}"),
            is_picture: picture_type(&file.path).is_some(),
        }));
    }
    listed
}

/// Those that the restrictions allow. During an exam, what only a hint links to is withheld with the hint.
pub(super) fn of_problem(course: &Snapshot, id: &str, restrictions: &Restrictions) -> Option<StoredAttachments> {
    let (entry, mut stored) = (restrictions.require(course, id).ok()?, course.problem_attachments.get(id)?.clone());
    if restrictions.withholds(id) {
        let statements = entry.problem.statement.0.values().map(|text| percent_decode_str(text).decode_utf8_lossy());
        let statements = Vec::from_iter(statements);
        stored.files.retain(|file| file.links.iter().any(|link| statements.iter().any(|text| text.contains(link))));
    }
    Some(stored)
}

fn escape(name: &str) -> String {
    utf8_percent_encode(name, ESCAPED).to_string()
}

/// A picture or a file that a lesson links to
#[utoipa::path(get, path = "/v1/lessons/{id}/files/{*path}", tag = "Course",
    params(("id" = String, Path), ("path" = String, Path), ("access" = Option<String>, Query)),
    responses((status = 200, description = "The file", content_type = "*/*", body = String)))]
pub async fn show_lesson_file(
    State(app): State<App>,
    _: FileReader,
    Path((id, path)): Path<(String, String)>,
    headers: HeaderMap,
) -> ApiResult<Response> {
    send(&app, app.catalog.current().lesson_attachments.get(&id), &path, &headers).await
}

/// A picture or a file that a statement or a hint links to
#[utoipa::path(get, path = "/v1/problems/{id}/files/{*path}", tag = "Course",
    params(("id" = String, Path), ("path" = String, Path), ("access" = Option<String>, Query)),
    responses((status = 200, description = "The file", content_type = "*/*", body = String)))]
pub async fn show_problem_file(
    State(app): State<App>,
    FileReader(caller): FileReader,
    Path((id, path)): Path<(String, String)>,
    headers: HeaderMap,
) -> ApiResult<Response> {
    let stored = of_problem(&app.catalog.current(), &id, &caller.restrictions(&app).await?);
    send(&app, stored.as_ref(), &path, &headers).await
}

async fn send(app: &App, stored: Option<&StoredAttachments>, path: &str, asked: &HeaderMap) -> ApiResult<Response> {
    let stored = stored.filter(|stored| stored.files.iter().any(|file| file.path == path));
    let stored = stored.ok_or_else(|| ApiError::not_found(format!("there is no attachment `{}`", shorten(path))))?;
    // A browser asks each time, so that a cached file ends with the token too.
    let tag = format!("\"{}\"", stored.version.hash);
    let caching = [(header::CACHE_CONTROL, "private, no-cache"), (header::ETAG, &tag)];
    if asked.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag) {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    let real = app.problem_store.folder(&stored.version).join(path);
    let opened = spawn_blocking(move || File::open(real).and_then(|file| Ok((file.metadata()?.len(), file)))).await?;
    let (size, file) = opened.map_err(|error| {
        tracing::error!(%error, id = stored.version.id, path, "cannot read an attachment");
        ApiError::internal()
    })?;
    // Anything but a picture is a download, so that an author's HTML or JavaScript never runs as this site's.
    let (media_type, disposition) =
        picture_type(path).map_or(("application/octet-stream", "attachment"), |it| (it, "inline"));
    let name = escape(path.rsplit('/').next().unwrap_or(path));
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_LENGTH, &size.to_string()),
        (header::CONTENT_DISPOSITION, &format!("{disposition}; filename*=UTF-8''{name}")),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    let chunks = stream::try_unfold(file, async |file| spawn_blocking(move || next_chunk(file)).await?);
    Ok((caching, headers, Body::from_stream(chunks)).into_response())
}

fn next_chunk(file: File) -> io::Result<Option<(Vec<u8>, File)>> {
    let mut chunk = Vec::new();
    (&file).take(CHUNK_BYTES).read_to_end(&mut chunk)?;
    Ok((!chunk.is_empty()).then_some((chunk, file)))
}
