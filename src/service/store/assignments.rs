//! Assignments, and the extensions, marks and attempts that their grades come from.

use std::collections::HashMap;

use sqlx::any::AnyRow;
use sqlx::{Row, query, query_as};

use super::{Mark, Result, Statement, Store, from_json, grade_changes, to_json};
use crate::service::classes::assignment::{Assignment, Extension};
use crate::service::classes::grades::{ClassAttempt, StoredMark};
use crate::service::classes::history::Changes;
use crate::service::moment::Moment;

/// A query for what `assignment` reads.
macro_rules! assignments {
    ($rest:literal) => {
        query(concat!(
            "SELECT a.*, (
                SELECT MAX(COALESCE(e.closes_at, e.due_at)) FROM extensions e
                JOIN members x ON x.class = e.class AND x.learner = e.learner
                WHERE e.class = a.class AND e.assignment = a.id
            ) AS extended_until FROM assignments a ",
            $rest
        ))
    };
}

macro_rules! attempts {
    ($condition:literal) => {
        query(concat!(
            "SELECT s.id, s.learner, s.created_at, s.admissions, r.verdict, r.score, r.max_score,
                r.version AS judged_by, r.created_at AS graded_at
            FROM submissions s LEFT JOIN results r ON r.submission = s.id AND r.edition = s.edition
            WHERE s.class <> '' AND s.class = $1 AND s.problem = $2 ",
            $condition,
            " ORDER BY s.learner, s.created_at"
        ))
    };
}

fn assignment(row: &AnyRow) -> Result<Assignment> {
    Ok(Assignment {
        class: row.try_get("class")?,
        id: row.try_get("id")?,
        created_at: Moment(row.try_get("created_at")?),
        terms: from_json(&row.try_get::<String, _>("terms")?)?,
        extended_until: row.try_get::<Option<i64>, _>("extended_until")?.map(Moment),
    })
}

/// With the assignment's class and id as its first two values.
fn keyed(sql: &'static str, assignment: &Assignment) -> Statement {
    query(sql).bind(&assignment.class).bind(&assignment.id)
}

impl Store {
    pub(in crate::service) async fn assignment(&self, class: &str, id: &str) -> Result<Option<Assignment>> {
        let select = assignments!("WHERE a.class = $1 AND a.id = $2").bind(class).bind(id);
        select.fetch_optional(&self.reader).await?.as_ref().map(assignment).transpose()
    }

    /// Oldest first.
    pub(in crate::service) async fn assignments(&self, class: &str) -> Result<Vec<Assignment>> {
        let select = assignments!("WHERE a.class = $1 ORDER BY a.created_at").bind(class);
        select.fetch_all(&self.reader).await?.iter().map(assignment).collect()
    }

    /// Those of every class in which they are a learner.
    pub(in crate::service) async fn assignments_of(&self, learner: &str) -> Result<Vec<Assignment>> {
        let select = assignments!("JOIN members m ON m.class = a.class WHERE m.learner = $1 AND m.role = 'learner'");
        select.bind(learner).fetch_all(&self.reader).await?.iter().map(assignment).collect()
    }

    pub(in crate::service) async fn save_assignment(&self, assignment: &Assignment, changes: &Changes) -> Result<()> {
        let upsert = keyed(
            "INSERT INTO assignments (class, id, created_at, terms) VALUES ($1, $2, $3, $4)
            ON CONFLICT (class, id) DO UPDATE SET terms = $4",
            assignment,
        );
        self.change_grades(upsert.bind(assignment.created_at.0).bind(to_json(&assignment.terms)), changes).await
    }

    /// Its marks and extensions stay, and are there again if an assignment gets its id.
    pub(in crate::service) async fn remove_assignment(&self, assignment: &Assignment, changes: &Changes) -> Result<()> {
        self.change_grades(keyed("DELETE FROM assignments WHERE class = $1 AND id = $2", assignment), changes).await
    }

    /// By learner: one learner's, or everyone's.
    pub(in crate::service) async fn extensions(
        &self,
        assignment: &Assignment,
        learner: Option<&str>,
    ) -> Result<HashMap<String, Extension>> {
        let select = query_as(
            "SELECT learner, due_at, closes_at FROM extensions
            WHERE class = $1 AND assignment = $2 AND ($3 = '' OR learner = $3)",
        );
        let select = select.bind(&assignment.class).bind(&assignment.id).bind(learner.unwrap_or_default());
        let extension = |(learner, due_at, closes_at): (String, i64, Option<i64>)| {
            (learner, Extension { due_at: Moment(due_at), closes_at: closes_at.map(Moment) })
        };
        Ok(select.fetch_all(&self.reader).await?.into_iter().map(extension).collect())
    }

    /// None removes it.
    pub(in crate::service) async fn save_extension(
        &self,
        assignment: &Assignment,
        learner: &str,
        extension: Option<Extension>,
        changes: &Changes,
    ) -> Result<()> {
        let statement = match extension {
            None => keyed("DELETE FROM extensions WHERE class = $1 AND assignment = $2 AND learner = $3", assignment)
                .bind(learner),
            Some(Extension { due_at, closes_at }) => keyed(
                "INSERT INTO extensions (class, assignment, learner, due_at, closes_at) VALUES ($1, $2, $3, $4, $5)
                ON CONFLICT (class, assignment, learner) DO UPDATE SET due_at = $4, closes_at = $5",
                assignment,
            )
            .bind(learner)
            .bind(due_at.0)
            .bind(closes_at.map(|at| at.0)),
        };
        self.change_grades(statement, changes).await
    }

    /// By learner and problem: one learner's, or everyone's.
    pub(in crate::service) async fn marks(
        &self,
        assignment: &Assignment,
        learner: Option<&str>,
    ) -> Result<HashMap<(String, String), StoredMark>> {
        let select = query_as(
            "SELECT learner, problem, mark FROM marks WHERE class = $1 AND assignment = $2 AND ($3 = '' OR learner = $3)",
        );
        let select = select.bind(&assignment.class).bind(&assignment.id).bind(learner.unwrap_or_default());
        let mark = |(learner, problem, mark): (String, String, String)| Ok(((learner, problem), from_json(&mark)?));
        select.fetch_all(&self.reader).await?.into_iter().map(mark).collect()
    }

    /// `marks` are by learner.
    pub(in crate::service) async fn save_marks(
        &self,
        assignment: &Assignment,
        problem: &str,
        marks: &[(String, StoredMark)],
        changes: &Changes,
    ) -> Result<()> {
        let upsert = |(learner, mark): &(String, StoredMark)| {
            let upsert = keyed(
                "INSERT INTO marks (class, assignment, learner, problem, mark) VALUES ($1, $2, $3, $4, $5)
                ON CONFLICT (class, assignment, learner, problem) DO UPDATE SET mark = $5",
                assignment,
            );
            upsert.bind(learner).bind(problem).bind(to_json(mark))
        };
        self.commit(0, marks.iter().map(upsert).chain(grade_changes::record(changes)).collect()).await.map(drop)
    }

    /// By learner, each one's oldest first: one learner's, or everyone's.
    pub(in crate::service) async fn class_attempts(
        &self,
        class: &str,
        problem: &str,
        learner: Option<&str>,
    ) -> Result<HashMap<String, Vec<ClassAttempt>>> {
        let select = match learner {
            Some(learner) => attempts!("AND s.learner = $3").bind(class).bind(problem).bind(learner),
            None => attempts!("").bind(class).bind(problem),
        };
        let mut attempts: HashMap<String, Vec<_>> = HashMap::new();
        for row in select.fetch_all(&self.reader).await? {
            attempts.entry(row.try_get("learner")?).or_default().push(ClassAttempt {
                id: row.try_get("id")?,
                created_at: Moment(row.try_get("created_at")?),
                admissions: from_json(&row.try_get::<String, _>("admissions")?)?,
                mark: Mark::read(&row)?,
            });
        }
        Ok(attempts)
    }

    async fn change_grades(&self, statement: Statement, changes: &Changes) -> Result<()> {
        self.commit(0, [statement].into_iter().chain(grade_changes::record(changes)).collect()).await.map(drop)
    }
}
