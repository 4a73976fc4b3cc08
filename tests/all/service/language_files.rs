//! Languages that are files, through the API.

use serde_json::json;

use super::Site;
use crate::support::have;

#[test]
fn the_service_grades_bundled_and_operators_languages_and_outlives_a_removed_file() {
    if !have("awk") || !have("bash") {
        return;
    }
    let site = Site::new();
    site.0.write("languages/awk.yaml", "name: AWK\nextensions: [awk]\nrun: [awk, -f, \"{main}\"]");
    let server = site.serve(&["--languages", site.path("languages").to_str().unwrap()]);
    let addresses = [("awk", "{ print $1 + $2 }"), ("bash", "read a b; echo $((a + b))")].map(|(language, source)| {
        let address = server.submit(json!({"problem": "sum", "language": language, "source": source}));
        assert_eq!(server.finished(&address)["result"]["verdict"], "accepted");
        address
    });
    drop(server);
    let stored = site.serve(&[]).finished(&addresses[0]);
    assert_eq!([&stored["language"], &stored["result"]["verdict"]], ["awk", "accepted"]);
}
