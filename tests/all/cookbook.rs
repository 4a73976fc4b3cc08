//! The examples of `docs/authoring.md`. A block after a line such as `` `ID/tests.yaml`: `` is that file.

use serde_json::json;

use crate::support::{Scratch, grader, repo, run};

#[test]
fn every_example_of_the_cookbook_is_a_verified_problem() {
    let scratch = Scratch::new();
    let guide = std::fs::read_to_string(repo("docs/authoring.md")).unwrap().replace("\r\n", "\n");
    let mut ids = std::collections::BTreeSet::new();
    for pair in guide.split("```").collect::<Vec<_>>().chunks_exact(2) {
        if let Some((_, name)) = pair[0].strip_suffix("`:\n\n").and_then(|before| before.rsplit_once('`')) {
            scratch.write(name, pair[1].split_once('\n').unwrap().1);
            ids.insert(name.split_once('/').expect("a file's name starts with its problem's id").0);
        }
    }
    assert!(ids.contains("two-parts"), "{ids:?}");
    for id in ids {
        let folder = scratch.path().join(id);
        if !folder.join("statement.md").exists() {
            scratch.write(&format!("{id}/statement.md"), "The cookbook leaves it out.\n");
        }
        let ran = run(grader().arg("verify").arg(folder).arg("--json"));
        let problem = &ran.json()["problems"][0];
        assert_eq!((ran.status, &problem["warnings"]), (0, &json!([])), "{id}: {problem}");
        assert!(!problem["solutions"].as_array().unwrap().is_empty(), "{id} has no file under solutions/");
    }
}
