//! LTI platforms, their courses and links, and the keys that sign for us.

use sqlx::{query, query_as};

use super::{Result, Store, classes, from_json, scores, to_json};
use crate::service::classes::member::{Class, Member};
use crate::service::lti::Target;
use crate::service::lti::platform::Platform;
use crate::service::moment::Moment;

/// A link in a platform's course, which is an assignment here.
#[derive(PartialEq)]
pub struct ResourceLink {
    pub target: Target,
    pub line_item: Option<String>,
}

impl Store {
    pub(in crate::service) async fn platforms(&self) -> Result<Vec<Platform>> {
        let rows: Vec<(String, String)> =
            query_as("SELECT name, registration FROM lti_platforms ORDER BY name").fetch_all(&self.reader).await?;
        rows.into_iter()
            .map(|(name, registration)| Ok(Platform { name, registration: from_json(&registration)? }))
            .collect()
    }

    pub(in crate::service) async fn platform(&self, name: &str) -> Result<Option<Platform>> {
        Ok(self.platforms().await?.into_iter().find(|platform| platform.name == name))
    }

    pub(in crate::service) async fn save_platform(&self, platform: &Platform) -> Result<bool> {
        let upsert = query(
            "INSERT INTO lti_platforms (name, registration) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET registration = $2",
        );
        self.write(upsert.bind(&platform.name).bind(to_json(&platform.registration))).await
    }

    pub(in crate::service) async fn remove_platform(&self, name: &str) -> Result<bool> {
        self.write(query("DELETE FROM lti_platforms WHERE name = $1").bind(name)).await
    }

    pub(in crate::service) async fn has_other_issuer(&self, name: &str, issuer: &str) -> Result<bool> {
        let select = query("SELECT class FROM lti_classes WHERE platform = $1 AND issuer <> $2 LIMIT 1");
        Ok(select.bind(name).bind(issuer).fetch_optional(&self.reader).await?.is_some())
    }

    /// Each of `members` comes with the platform's id for them.
    pub(in crate::service) async fn save_lti_class(
        &self,
        platform: &Platform,
        class: &Class,
        members: &[(Member, String)],
        gone: &[String],
    ) -> Result<()> {
        let insert =
            query("INSERT INTO lti_classes (class, platform, issuer) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        let mut statements = vec![
            classes::save_class(class),
            insert.bind(&class.id).bind(&platform.name).bind(&platform.registration.issuer),
        ];
        for (member, subject) in members {
            let insert =
                query("INSERT INTO lti_members (class, learner, subject) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
            statements.extend([
                classes::save_member(&class.id, member),
                insert.bind(&class.id).bind(&member.learner).bind(subject),
            ]);
        }
        statements.extend(gone.iter().map(|learner| classes::remove_member(&class.id, learner)));
        self.commit(0, statements).await.map(drop)
    }

    pub(in crate::service) async fn resource_link(
        &self,
        class: &str,
        assignment: &str,
    ) -> Result<Option<ResourceLink>> {
        let select = query_as("SELECT target, line_item FROM lti_links WHERE class = $1 AND assignment = $2");
        let row: Option<(String, _)> = select.bind(class).bind(assignment).fetch_optional(&self.reader).await?;
        row.map(|(target, line_item)| Ok(ResourceLink { target: from_json(&target)?, line_item })).transpose()
    }

    /// Its grades are then sent again, since its column may be a new one.
    pub(in crate::service) async fn save_resource_link(
        &self,
        class: &str,
        assignment: &str,
        link: &ResourceLink,
    ) -> Result<()> {
        let upsert = query(
            "INSERT INTO lti_links (class, assignment, target, line_item) VALUES ($1, $2, $3, $4)
            ON CONFLICT (class, assignment) DO UPDATE SET target = $3, line_item = $4",
        );
        let upsert = upsert.bind(class).bind(assignment).bind(to_json(&link.target)).bind(link.line_item.clone());
        self.commit(0, [upsert].into_iter().chain(scores::send_again(class, assignment)).collect()).await.map(drop)
    }

    /// Each as its id and its text, the newest first.
    pub(in crate::service) async fn lti_keys(&self) -> Result<Vec<(String, String)>> {
        query_as("SELECT id, private_key FROM lti_keys ORDER BY created_at DESC, id").fetch_all(&self.reader).await
    }

    /// Keeps it and the one before it.
    pub(in crate::service) async fn add_lti_key(&self, id: &str, key: &str) -> Result<()> {
        let insert = query("INSERT INTO lti_keys (id, created_at, private_key) VALUES ($1, $2, $3)");
        let retire = query(
            "DELETE FROM lti_keys WHERE id NOT IN (SELECT id FROM lti_keys ORDER BY created_at DESC, id LIMIT 2)",
        );
        self.commit(0, vec![insert.bind(id).bind(Moment::now().0).bind(key), retire]).await.map(drop)
    }
}
