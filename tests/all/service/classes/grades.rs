//! Marks, regrades, downloads and erasure, on both databases.

use super::*;
use crate::cluster::servers::Postgres;
use crate::support::run;

const WORKSHEET: &str = "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Submitted,Graded,Feedback comments
Participant 7,Ana Silva,ana@x.org,Submitted for grading,,10.00,Yes,-,-,
";

fn mend_and_regrade(site: &Site, flags: &[&str]) {
    site.0.write("course/sum/tests.yaml", SUM_TESTS.replace("140003", "140004"));
    let server = site.serve(flags);
    let tess = server.member("a", "tess", "instructor");
    tess.send("POST /v1/classes/a/roster", json!("Login,Name,Email\nana,Ana Silva,ana@x.org\nbo,<b>Bo,\ncy,Cy,"))
        .json(200);
    let (ana, bo) = (tess.link_of("a", "ana"), tess.link_of("a", "bo"));
    tess.assign(json!({"due_at": hours(-1), "late_percent_per_day": 10}));
    let files = json!([{"name": "main.py", "content": "import part"}, {"name": "part.py", "content": RIGHT}]);
    ana.send("POST /v1/submissions?wait=true", json!({"problem": "sum", "language": "python", "files": files}))
        .json(200);
    for source in ["print(", WRONG, WRONG] {
        bo.grade("sum", source);
    }
    bo.put("/v1/learners/bo/drafts/sum/python", json!({"source": "a draft"}));
    let outsider = server.member("b", "di", "learner").grade("sum", RIGHT)["id"].take();
    tess.put(&format!("{WEEK}/extensions/bo"), json!({"due_at": hours(1), "reason": "ill"}));
    tess.put(
        &format!("{WEEK}/marks/ana/sum"),
        json!({"adjust": -5, "comment": "Name it: \"x\"\n\u{0}", "reason": "style"}),
    );
    tess.put(&format!("{WEEK}/marks/cy/sum"), json!({"score": 12.5}));
    tess.send(&format!("PUT {WEEK}/marks/cy/sum"), json!({"score": 101})).error(422, "bad_request");
    assert_eq!(tess.scores(), json!([31, 40, 12.5]));
    assert_eq!(tess.get(&format!("{WEEK}/grades")).json(200)["grades"][1]["is_stuck"], true);
    let shared = tess.get(&format!("{WEEK}/mistakes/sum")).json(200);
    assert_eq!(shared["tests"], json!([{"title": "secret / 1", "visible": false, "failed": 2}]));

    let preview = || tess.send("POST /v1/classes/a/regrades?wait=true", json!({"problem": "sum"})).json(200);
    let apply = |it: &Value| {
        tess.send(&format!("POST /v1/classes/a/regrades/{}/apply?reason=typo", it["id"].as_str().unwrap()), Value::Null)
    };
    let stale = preview();
    site.0.write("course/sum/tests.yaml", SUM_TESTS);
    apply(&stale).error(409, "stale_preview");
    let fresh = preview();
    let [change] = &fresh["changes"].as_array().unwrap()[..] else { panic!("{fresh}") };
    assert_eq!((&change["new_score"], &change["why"]), (&json!(85.0), &json!("attempt 1 now passes secret / 1")));
    assert_eq!(tess.scores(), json!([31, 40, 12.5]));
    apply(&fresh).json(200);
    apply(&fresh).error(409, "stale_preview");
    assert_eq!(tess.scores(), json!([85, 40, 12.5]));
    assert_eq!(server.get(&format!("/v1/submissions/{}", outsider.as_str().unwrap())).json(200)["result"]["score"], 40);
    let history = tess.get(&format!("{WEEK}/history?learner=ana")).json(200)["changes"].take();
    let facts = |at: usize| ["by", "reason", "old_score", "new_score"].map(|field| history[at][field].clone());
    assert_eq!(json!([facts(0), facts(1)]), json!([["tess", "typo", 31.0, 85.0], ["tess", "style", 36.0, 31.0]]));

    check_downloads(site, &tess);
    site.0.write("course/sum/tests.yaml", SUM_TESTS.replace("140003", "0"));
    server.send("POST /v1/regrades?wait=true", json!({"problem": "sum"})).json(200);
    assert!(tess.get(&format!("{WEEK}/history?learner=ana")).text.contains("from 100 to 40"));

    assert_eq!(server.send("DELETE /v1/learners/bo", Value::Null).status, 204);
    assert_eq!(tess.scores(), json!([31, 12.5]));
    server.member("a", "bo", "learner");
    assert_eq!(
        tess.get(&format!("{WEEK}/grades")).json(200)["learners"][1],
        json!({"learner": "bo", "name": null, "extension": null})
    );
    assert_eq!(tess.get(&format!("{WEEK}/history?learner=bo")).json(200)["changes"], json!([]));
    assert_eq!(tess.link_of("a", "bo").get("/v1/learners/bo/drafts/sum").json(200)["drafts"], json!([]));
}

fn check_downloads(site: &Site, tess: &Client) {
    let sources = site.0.write("sources.zip", tess.get(&format!("{WEEK}/sources.zip")).bytes);
    zip::ZipArchive::new(File::open(&sources).unwrap()).unwrap().extract(site.path("sources")).unwrap();
    let mut regrade = grader();
    regrade
        .args(["regrade", "--no-explain"])
        .args([site.path("course/sum"), sources])
        .arg("--out")
        .arg(site.path("out"));
    let ran = run(regrade.arg("--policy").arg(site.path("sources/policy.yaml")));
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
    let grades =
        |text: &str| Vec::from_iter(text.lines().skip(1).map(|line| line.rsplit_once(',').unwrap().0.to_owned()));
    let expected = ["ana,sum,accepted,85,100", "bo,sum,wrong_answer,40,100", "cy,sum,no_submission,12.5,100"];
    assert_eq!(grades(&fs::read_to_string(site.path("out/grades.csv")).unwrap()), expected);
    assert_eq!(grades(&tess.get(&format!("{WEEK}/grades.csv")).text), expected);

    let filled = tess.send(&format!("POST {WEEK}/gradebook"), json!(WORKSHEET)).json(200);
    assert!(filled["csv"].as_str().unwrap().contains(",8.50,10.00,"), "{filled}");
    let [report, own, revealed] =
        ["report.html", "reports/bo", "reports/bo?reveal=true"].map(|it| tess.get(&format!("{WEEK}/{it}")).text);
    assert!(report.contains("Ana Silva") && report.contains("70001") && !report.contains("<b>Bo"));
    assert!(
        own.contains("Reason: ill") && !own.contains("Ana") && !own.contains("70001") && revealed.contains("70001")
    );
}

#[test]
fn an_adjustment_stays_on_top_of_a_regrade_and_regrade_gives_the_same_grades() {
    mend_and_regrade(&Site::new(), &[]);
}

#[test]
fn the_same_holds_on_postgresql() {
    let Some(postgres) = Postgres::start() else { return };
    mend_and_regrade(&Site::new(), &["--database", &postgres.url()]);
}

#[test]
fn marks_keep_their_share_when_a_problems_points_change() {
    let site = Site::new();
    let server = site.serve(&[]);
    let [_, bo] = ["ana", "bo"].map(|id| server.member("a", id, "learner"));
    server.assign(json!({}));
    bo.grade("sum", RIGHT);
    server.put(&format!("{WEEK}/marks/ana/sum"), json!({"score": 70}));
    server.put(&format!("{WEEK}/marks/bo/sum"), json!({"adjust": -10}));
    drop(server);
    site.0.write(
        "course/sum/tests.yaml",
        SUM_TESTS.replace("points: 40", "points: 4").replace("points: 60", "points: 6"),
    );
    assert_eq!(site.serve(&[]).scores(), json!([7, 9]));
}

#[test]
fn a_canvas_column_of_another_title_is_filled_with_a_warning() {
    let site = Site::new();
    let server = site.serve(&[]);
    server.member("a", "ana", "learner");
    server.assign(json!({}));
    server.put(&format!("{WEEK}/marks/ana/sum"), json!({"score": 70}));
    let warnings = ["Week (13)", "Essay (13)"].map(|column| {
        let export = format!("Student,ID,SIS Login ID,Section,{column}\nPoints Possible,,,,10\nAna,1,ana,A,9\n");
        server.send(&format!("POST {WEEK}/gradebook"), json!(export)).json(200)["warnings"].take()
    });
    assert_eq!(warnings, [json!([]), json!(["No column is titled `Week`, so the grades are in `Essay (13)`"])]);
}
