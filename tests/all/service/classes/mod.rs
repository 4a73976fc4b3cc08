//! Classes, through the API.

mod deadlines;
mod exams;
mod grades;
mod roles;

use jiff::{SignedDuration, Timestamp};

use super::*;

const WEEK: &str = "/v1/classes/a/assignments/week";

/// So many hours from now.
fn hours(count: i64) -> String {
    (Timestamp::now() + SignedDuration::from_hours(count)).to_string()
}

impl Client {
    #[track_caller]
    fn put(&self, path: &str, body: Value) -> Value {
        self.send(&format!("PUT {path}"), body).json(200)
    }

    /// Adds them to a class, which is made if need be.
    pub(super) fn member(&self, class: &str, id: &str, role: &str) -> Self {
        self.put(&format!("/v1/classes/{class}"), json!({"title": class.to_uppercase()}));
        self.put(&format!("/v1/classes/{class}/members/{id}"), json!({"role": role}));
        self.with_token(json!({"learner": id, "class": class}))
    }

    /// Sets class `a`'s assignment `week`, which has `sum` unless `terms` says otherwise.
    #[track_caller]
    fn assign(&self, mut terms: Value) {
        terms.as_object_mut().unwrap().entry("problems").or_insert(json!(["sum"]));
        self.put(WEEK, with(terms, "title", "Week"));
    }

    /// Of `week`, by learner and problem.
    fn scores(&self) -> Value {
        self.get(&format!("{WEEK}/grades")).json(200)["grades"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["score"].clone())
            .collect()
    }

    fn own_assignment(&self) -> Value {
        self.get("/v1/me/assignments").json(200)["assignments"][0].take()
    }

    fn link_of(&self, class: &str, learner: &str) -> Self {
        let links = self.get(&format!("/v1/classes/{class}/links")).json(200);
        let link = links["links"].as_array().unwrap().iter().find(|link| link["learner"] == learner).unwrap();
        self.with_key(link["url"].as_str().unwrap().split_once("#token=").unwrap().1)
    }
}

#[test]
fn a_link_opens_one_class_until_it_is_replaced_and_nothing_stored_elsewhere() {
    let site = Site::new();
    let server = site.serve(&[]);
    let elsewhere = server.member("b", "ana@x.org", "learner");
    let earlier = format!("/v1/submissions/{}", elsewhere.grade("sum", RIGHT)["id"].as_str().unwrap());
    elsewhere.put("/v1/learners/ana@x.org/drafts/sum/python", json!({"source": "hers"}));

    let mut command = grader();
    command
        .args(["admin", "instructor-link", "tess", "--public-url", "https://x.org/grader", "--data"])
        .arg(site.path("data"));
    let printed = crate::support::run(command.env_remove("GRADER_API_KEY")).stdout;
    let tess = server.with_key(printed.trim().strip_prefix("https://x.org/grader/teach#token=").unwrap());
    let class = tess.send("POST /v1/classes", json!({"title": "Mine"})).json(200)["id"].as_str().unwrap().to_owned();
    let roster = |query| tess.send(&format!("POST /v1/classes/{class}/roster{query}"), json!("Ana Silva <ana@x.org>"));
    assert_eq!(["?preview=true", "", ""].map(|query| roster(query).json(200)["added"].take()), [1, 1, 0]);
    assert_eq!(tess.get("/v1/classes").json(200), json!({"classes": [{"id": class, "title": "Mine"}]}));

    let ana = tess.link_of(&class, "ana@x.org");
    assert_eq!(ana.get("/v1/me").json(200)["name"], "Ana Silva");
    ana.get(&earlier).error(404, "not_found");
    assert_eq!(ana.get("/v1/submissions").json(200)["submissions"], json!([]));
    assert_eq!(ana.get("/v1/learners/ana@x.org/progress").json(200)["problems"], json!([]));
    assert_eq!(ana.get("/v1/learners/ana@x.org/drafts/sum").json(200)["drafts"], json!([]));
    ana.put("/v1/learners/ana@x.org/drafts/sum/python", json!({"source": "in this class"}));

    assert_eq!(tess.send(&format!("POST /v1/classes/{class}/links/ana@x.org"), Value::Null).status, 204);
    assert!(ana.get("/v1/me").error(401, "unauthorized").contains("replaced"));
    let drafts = tess.link_of(&class, "ana@x.org").get("/v1/learners/ana@x.org/drafts/sum").json(200);
    assert_eq!(drafts["drafts"][0]["source"], "in this class");
}
