//! Drafts, and the history of the texts that they replaced.

use serde::Serialize;
use sqlx::{query, query_as};
use utoipa::ToSchema;

use super::{Result, Statement, Store, from_json, to_json};
use crate::service::code::Code;
use crate::service::moment::Moment;

/// An edit that removes this much, or half of the code, makes the text before it a major version.
const MAJOR_BYTES: usize = 30;
/// For each draft. They are counted apart, so that ordinary typing cannot push out a major version.
const MAX_MAJOR_VERSIONS: i64 = 100;
const MAX_MINOR_VERSIONS: i64 = 20;
/// For each learner.
const MAX_HISTORY_BYTES: i64 = 16 << 20;

#[derive(Clone, Copy)]
pub struct DraftKey<'a> {
    pub learner: &'a str,
    pub problem: &'a str,
    pub language: &'a str,
}

#[derive(Serialize, ToSchema)]
pub struct Draft {
    pub language: String,
    #[serde(flatten)]
    pub code: Code,
    pub edited_at: Moment,
    /// 1 for the first save, and one more for each that follows.
    pub revision: i64,
}

/// A text that a draft once held, or that lost against it.
#[derive(Serialize, ToSchema)]
pub struct DraftVersion {
    #[serde(flatten)]
    code: Code,
    replaced_at: Moment,
}

type DraftRow = (String, String, String, i64, i64);

fn draft((language, source, files, edited_at, revision): DraftRow) -> Result<Draft> {
    let code = Code { source: from_json(&source)?, files: from_json(&files)? };
    Ok(Draft { language, code, edited_at: Moment(edited_at), revision })
}

impl DraftKey<'_> {
    /// With the key as its first three values.
    fn query(self, sql: &'static str) -> Statement {
        query(sql).bind(self.learner).bind(self.problem).bind(self.language)
    }
}

impl Store {
    /// Newest first.
    pub(in crate::service) async fn drafts(&self, learner: &str, problem: &str) -> Result<Vec<Draft>> {
        let select = query_as(
            "SELECT language, source, files, edited_at, revision FROM drafts
            WHERE learner = $1 AND problem = $2 ORDER BY edited_at DESC",
        );
        select.bind(learner).bind(problem).fetch_all(&self.reader).await?.into_iter().map(draft).collect()
    }

    pub(in crate::service) async fn draft(&self, key: DraftKey<'_>) -> Result<Option<Draft>> {
        let select = query_as(
            "SELECT language, source, files, edited_at, revision FROM drafts
            WHERE learner = $1 AND problem = $2 AND language = $3",
        );
        let select = select.bind(key.learner).bind(key.problem).bind(key.language);
        select.fetch_optional(&self.reader).await?.map(draft).transpose()
    }

    /// Puts `new` in the place of `old`, and `old` into the history. False where `old` is no longer what is stored.
    pub(in crate::service) async fn replace_draft(
        &self,
        key: DraftKey<'_>,
        old: Option<&Draft>,
        new: &Draft,
    ) -> Result<bool> {
        let upsert = key.query(
            "INSERT INTO drafts (learner, problem, language, edited_at, source, files, revision)
            VALUES ($1, $2, $3, $4, $5, $6, $7)
            ON CONFLICT (learner, problem, language) DO UPDATE SET edited_at = $4, source = $5, files = $6, revision = $7
            WHERE drafts.revision + 1 = $7",
        );
        let upsert = upsert.bind(new.edited_at.0).bind(to_json(&new.code.source)).bind(to_json(&new.code.files));
        let mut statements = vec![upsert.bind(new.revision)];
        if let Some(Draft { code, .. }) = old {
            let (removed, size) = (removed_bytes(code, &new.code), code.texts().map(str::len).sum());
            if removed > 0 {
                statements.extend(add_version(key, code, removed >= MAJOR_BYTES || 2 * removed >= size));
            }
        }
        self.commit(1, statements).await
    }

    pub(in crate::service) async fn add_draft_version(&self, key: DraftKey<'_>, code: &Code) -> Result<()> {
        self.commit(0, add_version(key, code, true).into()).await.map(drop)
    }

    /// Newest first.
    pub(in crate::service) async fn draft_history(&self, key: DraftKey<'_>) -> Result<Vec<DraftVersion>> {
        let select = query_as(
            "SELECT code, replaced_at FROM draft_history
            WHERE learner = $1 AND problem = $2 AND language = $3 ORDER BY replaced_at DESC",
        );
        let select = select.bind(key.learner).bind(key.problem).bind(key.language);
        let version = |(code, at): (String, i64)| Ok(DraftVersion { code: from_json(&code)?, replaced_at: Moment(at) });
        select.fetch_all(&self.reader).await?.into_iter().map(version).collect()
    }
}

/// Also drops the oldest versions that are over a limit.
fn add_version(key: DraftKey, code: &Code, is_major: bool) -> [Statement; 3] {
    let (code, major) = (to_json(code), i64::from(is_major));
    let insert = key.query(
        "INSERT INTO draft_history (learner, problem, language, hash, major, replaced_at, bytes, code)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (learner, problem, language, hash)
        DO UPDATE SET replaced_at = $6, major = draft_history.major | $5",
    );
    let insert = insert.bind(blake3::hash(code.as_bytes()).to_string()).bind(major).bind(Moment::now().0);
    let by_count = key.query(
        "DELETE FROM draft_history WHERE learner = $1 AND problem = $2 AND language = $3 AND major = $4
        AND replaced_at <= (
            SELECT replaced_at FROM draft_history WHERE learner = $1 AND problem = $2 AND language = $3 AND major = $4
            ORDER BY replaced_at DESC LIMIT 1 OFFSET $5
        )",
    );
    let by_size = query(
        "DELETE FROM draft_history WHERE learner = $1 AND (problem, language, hash) IN (
            SELECT problem, language, hash FROM (
                SELECT problem, language, hash, SUM(bytes) OVER (ORDER BY major DESC, replaced_at DESC) AS total
                FROM draft_history WHERE learner = $1
            ) AS totals WHERE total > $2
        )",
    );
    [
        insert.bind(code.len() as i64).bind(code),
        by_count.bind(major).bind(if is_major { MAX_MAJOR_VERSIONS } else { MAX_MINOR_VERSIONS }),
        by_size.bind(key.learner).bind(MAX_HISTORY_BYTES),
    ]
}

/// How much of `old` is missing from `new`, at most. It is 0 after text was only inserted, or a file renamed.
fn removed_bytes(old: &Code, new: &Code) -> usize {
    let removed = |old: &[u8], new: &[u8]| {
        let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(a, b)| a == b).count();
        old.len() - start - end
    };
    old.texts().filter_map(|old| new.texts().map(|new| removed(old.as_bytes(), new.as_bytes())).min()).sum()
}
