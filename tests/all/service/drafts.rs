//! Drafts' revisions, and the history that keeps what they replaced.

use super::*;

const DRAFT: &str = "/v1/learners/ana/drafts/sum/python";

fn save(client: &Client, body: Value) -> Reply {
    client.send(&format!("PUT {DRAFT}"), body)
}

fn history(client: &Client) -> Vec<String> {
    let versions = client.get(&format!("{DRAFT}/history")).json(200)["versions"].take();
    versions.as_array().unwrap().iter().map(|it| it["source"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_stale_save_is_refused_and_changes_nothing() {
    let site = Site::new();
    let server = site.serve(&["--workers", "0"]);
    let ana = server.learner("ana");
    assert_eq!(save(&ana, json!({"source": "one", "base_revision": 0})).json(200)["revision"], 1);
    // The revision decides, whatever a device's clock says.
    let behind = json!({"source": "one two", "base_revision": 1, "edited_at": "2020-01-01T00:00:00Z"});
    let stored = save(&ana, behind).json(200);
    assert_eq!((&stored["source"], &stored["revision"]), (&json!("one two"), &json!(2)));
    for base in [0, 1, 3] {
        let refused = save(&ana, json!({"source": "other", "base_revision": base}));
        assert!(refused.error(409, "stale_revision").contains("at revision 2"));
    }
    let news = |known| ana.get(&format!("/v1/learners/ana/drafts/sum?known={known}")).json(200)["drafts"].take();
    assert_eq!(["python:1,c:2", "c:1,python:2"].map(news), [json!([stored]), json!([])]);
    assert_eq!(history(&ana), [""; 0]);
}

#[test]
fn what_a_client_without_revisions_overwrites_or_loses_can_be_had_back() {
    let site = Site::new();
    let server = site.serve(&["--workers", "0"]);
    save(&server, json!({"source": "from the phone", "base_revision": 0})).json(200);
    assert_eq!(save(&server, json!({"source": "laptop"})).json(200)["revision"], 2);
    let late = save(&server, json!({"source": "on the train", "edited_at": "2020-01-01T00:00:00Z"})).json(200);
    assert_eq!(late["source"], "laptop");
    assert_eq!(history(&server), ["on the train", "from the phone"]);
}

#[test]
fn the_history_is_bounded_and_small_edits_push_out_no_replaced_draft() {
    let site = Site::new();
    let server = site.serve(&["--workers", "0"]);
    save(&server, json!({"source": "# an hour of work"})).json(200);
    for step in 10..40 {
        save(&server, json!({"source": format!("print({step})")})).json(200);
    }
    let kept = history(&server);
    assert_eq!((kept.len(), &*kept[0], &*kept[20]), (21, "print(38)", "# an hour of work"));

    let add = |source: String| server.send(&format!("POST {DRAFT}/history"), json!({"source": source})).status;
    assert!((0..=100).chain([100]).all(|step| add(step.to_string()) == 204));
    let kept = history(&server);
    assert_eq!((kept.len(), &*kept[0], &*kept[99]), (120, "100", "1"));

    // As JSON, each takes a little over 1.4 MiB.
    assert!((0..12).all(|step| add(format!("{step}{}", "\u{1}".repeat(250_000))) == 204));
    assert_eq!(history(&server).len(), 11);
}
