//! Tokens that no longer work, though they have not expired.

use sqlx::{query, query_scalar};

use super::{Result, Statement, Store};
use crate::service::access::keys::Claims;
use crate::service::moment::Moment;

impl Store {
    /// Whether the token was voided, alone or with all of its learner's.
    pub(in crate::service) async fn is_void(&self, token: &Claims) -> Result<bool> {
        let select = query_scalar::<_, i64>(
            "SELECT revoked_at FROM revocations WHERE learner_hash = $1 AND revoked_at >= $2
            UNION ALL SELECT expires_at FROM voided_tokens WHERE hash = $3",
        );
        let select = select.bind(hash(&token.learner)).bind(token.issued().0).bind(&token.hash);
        Ok(!select.fetch_all(&self.reader).await?.is_empty())
    }

    pub(in crate::service) async fn void(&self, token: &Claims) -> Result<bool> {
        self.use_once(&token.hash, token.expires()).await
    }

    /// For a nonce or an invitation. False where it has been used.
    pub(in crate::service) async fn use_once(&self, id: &str, expires_at: Moment) -> Result<bool> {
        let insert = query("INSERT INTO voided_tokens (hash, expires_at) VALUES ($1, $2) ON CONFLICT DO NOTHING");
        self.write(insert.bind(id).bind(expires_at.0)).await
    }

    pub(in crate::service) async fn was_used(&self, id: &str) -> Result<bool> {
        Ok(query("SELECT hash FROM voided_tokens WHERE hash = $1")
            .bind(id)
            .fetch_optional(&self.reader)
            .await?
            .is_some())
    }

    /// Voids every token made so far for the learner.
    pub(in crate::service) async fn revoke(&self, learner: &str) -> Result<bool> {
        self.write(revocation(learner)).await
    }

    pub(in crate::service) async fn delete_expired_tokens(&self) -> Result<bool> {
        self.write(query("DELETE FROM voided_tokens WHERE expires_at < $1").bind(Moment::now().0)).await
    }
}

pub(super) fn revocation(learner: &str) -> Statement {
    let upsert = query(
        "INSERT INTO revocations (learner_hash, revoked_at) VALUES ($1, $2)
        ON CONFLICT (learner_hash) DO UPDATE SET revoked_at = $2",
    );
    upsert.bind(hash(learner)).bind(Moment::now().0)
}

fn hash(learner: &str) -> String {
    blake3::hash(learner.as_bytes()).to_string()
}
