//! Classes and their members.

use sqlx::any::AnyRow;
use sqlx::{Row, query, query_as};

use super::{Result, Statement, Store, from_json, from_name, to_json};
use crate::service::classes::member::{Class, Member, Role};
use crate::service::moment::Moment;

fn member(row: &AnyRow) -> Result<Member> {
    Ok(Member {
        learner: row.try_get("learner")?,
        name: row.try_get("name")?,
        role: from_name(row.try_get("role")?)?,
        logins: from_json(&row.try_get::<String, _>("logins")?)?,
        link: row.try_get("link")?,
        submitted: row.try_get("submitted")?,
    })
}

/// A member who is there already keeps their link.
pub(super) fn save_member(class: &str, member: &Member) -> Statement {
    let upsert = query(
        "INSERT INTO members (class, learner, role, name, logins, link) VALUES ($1, $2, $3, $4, $5, $6)
        ON CONFLICT (class, learner) DO UPDATE SET role = $3, name = $4, logins = $5",
    );
    let upsert = upsert.bind(class).bind(&member.learner).bind(member.role.name()).bind(member.name.clone());
    upsert.bind(to_json(&member.logins)).bind(&member.link)
}

pub(super) fn save_class(class: &Class) -> Statement {
    let upsert = query(
        "INSERT INTO classes (id, title, created_at) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET title = $2",
    );
    upsert.bind(&class.id).bind(&class.title).bind(Moment::now().0)
}

pub(super) fn remove_member(class: &str, learner: &str) -> Statement {
    query("DELETE FROM members WHERE class = $1 AND learner = $2").bind(class).bind(learner)
}

impl Store {
    pub(in crate::service) async fn save_class(&self, class: &Class, members: &[Member]) -> Result<()> {
        let mut statements = vec![save_class(class)];
        statements.extend(members.iter().map(|member| save_member(&class.id, member)));
        self.commit(0, statements).await.map(drop)
    }

    pub(in crate::service) async fn class(&self, id: &str) -> Result<Option<Class>> {
        let found =
            query_as("SELECT id, title FROM classes WHERE id = $1").bind(id).fetch_optional(&self.reader).await?;
        Ok(found.map(|(id, title)| Class { id, title }))
    }

    /// Those that one person teaches, or else all. Newest first.
    pub(in crate::service) async fn classes(&self, instructor: Option<&str>) -> Result<Vec<Class>> {
        let select = match instructor {
            None => query_as("SELECT id, title FROM classes ORDER BY created_at DESC"),
            Some(instructor) => query_as(
                "SELECT c.id, c.title FROM members m JOIN classes c ON c.id = m.class
                WHERE m.learner = $1 AND m.role = $2 ORDER BY c.created_at DESC",
            )
            .bind(instructor)
            .bind(Role::Instructor.name()),
        };
        Ok(select.fetch_all(&self.reader).await?.into_iter().map(|(id, title)| Class { id, title }).collect())
    }

    pub(in crate::service) async fn member(&self, class: &str, learner: &str) -> Result<Option<Member>> {
        let select = query("SELECT * FROM members WHERE class = $1 AND learner = $2").bind(class).bind(learner);
        select.fetch_optional(&self.reader).await?.as_ref().map(member).transpose()
    }

    /// In the order of their ids.
    pub(in crate::service) async fn members(&self, class: &str) -> Result<Vec<Member>> {
        let rows = query("SELECT * FROM members WHERE class = $1").bind(class).fetch_all(&self.reader).await?;
        let mut members = rows.iter().map(member).collect::<Result<Vec<_>>>()?;
        // Not in SQL, where the order would depend on the database.
        members.sort_by(|one, other| one.learner.cmp(&other.learner));
        Ok(members)
    }

    pub(in crate::service) async fn save_members(&self, class: &str, members: &[Member]) -> Result<()> {
        self.commit(0, members.iter().map(|member| save_member(class, member)).collect()).await.map(drop)
    }

    /// Their work, marks and extensions stay, and are there again if they are added again.
    pub(in crate::service) async fn remove_member(&self, class: &str, learner: &str) -> Result<bool> {
        self.write(remove_member(class, learner)).await
    }

    pub(in crate::service) async fn save_link(&self, class: &str, learner: &str, link: &str) -> Result<bool> {
        let update = query("UPDATE members SET link = $3 WHERE class = $1 AND learner = $2");
        self.write(update.bind(class).bind(learner).bind(link)).await
    }
}
