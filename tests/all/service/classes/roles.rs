//! Every route, as each role.

use std::collections::BTreeSet;

use super::*;

/// For the site, this class's instructor, another class's, this learner, another learner of the class, and nobody.
/// `+` is let in; `-` gets 403, `?` 404 and `!` 401.
const ANYONE: &str = "++++++";
const SIGNED_IN: &str = "+++++!";
const SITE: &str = "+----!";
const SITE_KEY_HEADER: &str = "+!!!!!";
const JOBE_KEY: &str = "+-----";
const INSTRUCTOR: &str = "++---!";
const LEARNER: &str = "+--+-!";
const SUBMISSION: &str = "++?+?!";

/// What removes or voids something comes last.
fn table() -> Vec<(&'static str, Value, &'static str)> {
    let (none, code) = (Value::Null, json!({"source": RIGHT}));
    let run = with(python("sum", RIGHT), "input", "1 2");
    let mut rows = vec![
        ("GET /healthz", none.clone(), ANYONE),
        ("GET /metrics", none.clone(), SITE),
        ("POST /v1/tokens", json!({"learner": "ana", "class": "a"}), SITE),
        ("POST /v1/submissions", with(with(python("sum", RIGHT), "learner", "ana"), "class", "a"), LEARNER),
        ("POST /v1/runs", run.clone(), SIGNED_IN),
        ("POST /v1/traces", run, SIGNED_IN),
        ("POST /v1/tutor", json!({"problem": "sum", "question": "?"}), "?????!"),
        ("GET /v1/submissions?learner=ana", none.clone(), LEARNER),
        ("GET /v1/submissions/{id}", none.clone(), SUBMISSION),
        ("GET /v1/submissions/{id}?reveal=true", none.clone(), INSTRUCTOR),
        ("GET /v1/submissions/{id}/events", none.clone(), SUBMISSION),
        ("GET /v1/learners/{learner}/progress", none.clone(), LEARNER),
        ("GET /v1/learners/{learner}/drafts/{problem}", none.clone(), LEARNER),
        ("PUT /v1/learners/{learner}/drafts/{problem}/{language}", code.clone(), LEARNER),
        ("POST /v1/learners/{learner}/drafts/{problem}/{language}/history", code, LEARNER),
        ("GET /v1/learners/{learner}/drafts/{problem}/{language}/history", none.clone(), LEARNER),
        ("PUT /v1/learners/{learner}/quick-checks/{lesson}/{index}", json!({"choice": 0}), LEARNER),
        ("GET /v1/regrades/{id}", none.clone(), SITE),
        ("POST /v1/regrades", json!({"problem": "double"}), SITE),
        ("GET /v1/grades.csv", none.clone(), SITE),
        ("PUT /v1/lti/platforms/{name}", json!({}), SITE),
        ("GET /v1/lti/platforms", none.clone(), SITE),
        ("DELETE /v1/lti/platforms/{name}", none.clone(), "?----!"),
        ("POST /v1/lti/invitations", json!({"name": "lms"}), SITE),
        ("POST /v1/lti/keys", none.clone(), SITE),
        ("GET /jobe/index.php/restapi/languages", none.clone(), JOBE_KEY),
        ("POST /jobe/index.php/restapi/runs", none.clone(), JOBE_KEY),
        ("PUT /jobe/index.php/restapi/files/{id}", json!({"file_contents": ""}), JOBE_KEY),
        ("HEAD /jobe/index.php/restapi/files/{id}", none.clone(), JOBE_KEY),
        ("POST /v1/classes", json!({"title": "New"}), SITE),
        ("PUT /v1/classes/{class}", json!({"title": "A"}), SITE),
    ];
    let signed_in = [
        "GET /v1/me",
        "GET /v1/me/assignments",
        "GET /v1/classes",
        "GET /v1/lessons",
        "GET /v1/lessons/{id}",
        "GET /v1/lessons/{id}/files/{path}",
        "GET /v1/problems",
        "GET /v1/problems/{id}",
        "GET /v1/problems/{id}/files/{path}",
        "GET /v1/tutor",
    ];
    rows.extend(signed_in.map(|route| (route, none.clone(), SIGNED_IN)));
    let protocols = [
        "POST /submissions",
        "GET /submissions",
        "POST /submissions/batch",
        "GET /submissions/batch",
        "GET /languages",
        "GET /languages/all",
        "GET /languages/{id}",
        "GET /statuses",
        "GET /config_info",
        "GET /about",
        "GET /version",
        "GET /workers",
        "POST /authenticate",
        "POST /authorize",
    ];
    rows.extend(protocols.map(|route| (route, none.clone(), SITE_KEY_HEADER)));
    rows.extend(
        ["GET /submissions/{token}", "DELETE /submissions/{token}"].map(|route| (route, none.clone(), "?!!!!!")),
    );
    let reading = [
        "GET /v1/classes/{class}",
        "GET /v1/classes/{class}/members",
        "GET /v1/classes/{class}/links",
        "POST /v1/classes/{class}/links/{learner}",
        "GET /v1/classes/{class}/regrades/{id}",
        "POST /v1/classes/{class}/regrades/{id}/apply",
        "GET /v1/classes/{class}/assignments/{id}/grades",
        "GET /v1/classes/{class}/assignments/{id}/grades.csv",
        "GET /v1/classes/{class}/assignments/{id}/history",
        "GET /v1/classes/{class}/assignments/{id}/deliveries",
        "POST /v1/classes/{class}/assignments/{id}/deliveries",
        "GET /v1/classes/{class}/assignments/{id}/attempts/{learner}/{problem}",
        "GET /v1/classes/{class}/assignments/{id}/mistakes/{problem}",
        "GET /v1/classes/{class}/assignments/{id}/report.html",
        "GET /v1/classes/{class}/assignments/{id}/reports/{learner}",
        "GET /v1/classes/{class}/assignments/{id}/sources.zip",
        "POST /v1/classes/{class}/assignments/{id}/gradebook",
        "DELETE /v1/classes/{class}/assignments/{id}/extensions/{learner}",
    ];
    rows.extend(reading.map(|route| (route, none.clone(), INSTRUCTOR)));
    let writing = [
        ("PUT /v1/classes/{class}/members/{learner}", json!({"role": "learner"})),
        ("POST /v1/classes/{class}/assignments/{id}/audits/{problem}", json!({})),
        ("GET /v1/classes/{class}/assignments/{id}/audits/{problem}", none.clone()),
        ("POST /v1/classes/{class}/roster", json!("cy@x.org")),
        ("POST /v1/classes/{class}/regrades", json!({"problem": "double"})),
        ("PUT /v1/classes/{class}/assignments/{id}", json!({"title": "Week", "problems": ["sum"]})),
        ("PUT /v1/classes/{class}/assignments/{id}/extensions/{learner}", json!({"due_at": hours(1)})),
        ("PUT /v1/classes/{class}/assignments/{id}/marks/{learner}/{problem}", json!({"adjust": 1})),
        (
            "POST /v1/classes/{class}/assignments/{id}/comments/{problem}",
            json!({"learners": ["ana"], "comment": "Yes"}),
        ),
    ];
    rows.extend(writing.map(|(route, body)| (route, body, INSTRUCTOR)));
    // The instructor goes before the site, which then finds nothing.
    let removing = [
        ("DELETE /v1/classes/{class}/assignments/{id}", "?+---!"),
        ("DELETE /v1/classes/{class}/members/{learner}", "?+---!"),
        ("DELETE /v1/learners/{learner}/tokens", "+--!-!"),
        ("DELETE /v1/learners/{learner}", "+--!-!"),
        ("DELETE /v1/me/token", "-++!+!"),
    ];
    rows.extend(removing.map(|(route, expected)| (route, none.clone(), expected)));
    rows
}

#[test]
fn every_route_lets_in_only_its_roles() {
    let site = Site::new();
    for (text, file) in [("sum/statement.md", "sum/data.csv"), ("lessons/free/lesson.md", "lessons/free/data.csv")] {
        site.0.write(&format!("course/{text}"), "See [the data](data.csv).");
        site.0.write(&format!("course/{file}"), "1,2");
    }
    let server = site.serve(&[]);
    let described = server.get("/openapi.json").json(200);
    let routes = described["paths"].as_object().unwrap().iter().flat_map(|(path, item)| {
        item.as_object().unwrap().keys().map(move |method| format!("{} {path}", method.to_uppercase()))
    });
    let listed = table().into_iter().map(|(route, ..)| route.split('?').next().unwrap().to_owned());
    let (routes, listed) = (BTreeSet::from_iter(routes), BTreeSet::from_iter(listed));
    assert_eq!(&routes ^ &listed, BTreeSet::new(), "each route needs a row");

    let members =
        [("a", "tess", "instructor"), ("b", "uma", "instructor"), ("a", "ana", "learner"), ("a", "bo", "learner")];
    let [tess, uma, ana, bo] = members.map(|(class, id, role)| server.member(class, id, role));
    server.assign(json!({}));
    let id = |reply: Value| reply["id"].as_str().unwrap().to_owned();
    let begin = |route| id(server.send(route, json!({"problem": "sum"})).json(200));
    let values = [
        ("submissions/{id}", format!("submissions/{}", id(ana.grade("sum", RIGHT)))),
        ("{class}/regrades/{id}", format!("a/regrades/{}", begin("POST /v1/classes/a/regrades?wait=true"))),
        ("regrades/{id}", format!("regrades/{}", begin("POST /v1/regrades?wait=true"))),
    ];
    let names = [
        ("assignments/{id}", "assignments/week"),
        ("lessons/{id}", "lessons/free"),
        ("problems/{id}", "problems/sum"),
        ("languages/{id}", "languages/71"),
        ("files/{id}", "files/0123abcd"),
        ("{class}", "a"),
        ("{learner}", "ana"),
        ("{problem}", "sum"),
        ("{language}", "python"),
        ("{lesson}/{index}", "free/0"),
        ("{path}", "data.csv"),
    ];
    let roles = [&*server, &tess, &uma, &ana, &bo, &server.with_key("")];
    let mut wrong = Vec::new();
    for (route, body, expected) in table() {
        let all = values.iter().map(|(name, value)| (*name, value.as_str())).chain(names);
        let concrete = all.fold(route.to_owned(), |route, (name, value)| route.replace(name, value));
        // Those who must be refused go first.
        let signs = roles.iter().rev().map(|role| match role.send(&concrete, body.clone()).status {
            401 => '!',
            403 => '-',
            404 => '?',
            200..500 => '+',
            _ => 'E',
        });
        let found = String::from_iter(Vec::from_iter(signs).into_iter().rev());
        wrong.extend((found != expected).then(|| format!("{route}: {found}, not {expected}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
