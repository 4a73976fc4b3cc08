//! Pictures and files beside a statement or a lesson: which are served, reported and exported.

use super::*;
use crate::support::run;

/// Each with why `verify` refuses it.
const PRIVATE: [(&str, &str); 15] = [
    ("tests.yaml", "settings, tests or answers"),
    ("./PROBLEM.yaml", "settings, tests or answers"),
    ("data/one.txt", "tests.yaml uses it"),
    ("data/given.txt", "tests.yaml uses it"),
    ("behind.txt", "tests.yaml uses it"),
    ("data/unused.ans", "a test's data"),
    ("right.py", "problem.yaml uses it"),
    ("helper.py", "holds a solution"),
    ("copy.txt", "holds a solution"),
    ("solutions/accepted/a.py", "among the solutions"),
    ("link.png", "symbolic link"),
    ("linked/one.txt", "symbolic link"),
    ("../double/right.py", "outside this folder"),
    (".hidden", "there is no file"),
    ("huge.zip", "larger than 16 MiB"),
];

fn illustrated() -> Site {
    let site = Site::new();
    let write = |name: &str, text: &str| site.0.write(&format!("course/sum/{name}"), text);
    write("problem.yaml", "title: Sum\nreference: right.py\nfiles: [prices.csv]\n");
    write(
        "tests.yaml",
        "groups: [{name: img, visible: true, tests: [{input_file: data/one.txt}, {input_file: data/two.txt, files: {input: {file: data/given.txt}}}]}]",
    );
    write("right.py", "import helper\n");
    write("helper.py", RIGHT);
    write("copy.txt", RIGHT);
    write("solutions/accepted/a.py", &format!("{RIGHT} # too"));
    for name in ["data/one.txt", "behind.txt", "data/unused.ans", ".hidden", "unlinked.png", "noted.png", "prices.csv"]
    {
        write(name, "1 2\n");
    }
    // The name is as macOS stores it, and the link as a keyboard types it.
    write("img/gro\u{308}ßer 100%.png", "picture");
    write("data/given.txt", "given");
    write("page.html", "<script></script>");
    write("hint.svg", "<svg/>");
    File::create(site.path("course/sum/huge.zip")).unwrap().set_len((16 << 20) + 1).unwrap();
    for (target, link) in [("unlinked.png", "link.png"), ("data", "linked"), ("../behind.txt", "data/two.txt")] {
        std::os::unix::fs::symlink(target, site.path("course/sum").join(link)).unwrap();
    }
    write("statement.md", &PRIVATE.map(|(path, _)| format!("[a]({path})\n")).concat());
    let german = "![a](img/Größer%20100%25.png) [b](page.html#top) [c](prices.csv)\n\n<!-- ![](noted.png) -->\n`![](unlinked.png)`";
    write("statement.de.md", german);
    write("hints.md", "# One\n![a][b]\n\n# Two\n![gone](gone.png) ![a](my picture.png)\n\n[b]: hint.svg\n");
    site.0.write("course/lessons/paid/lesson.md", "![a](a.png)\n\n![b](b.png) [answers](lesson.yaml)");
    site.0.write("course/lessons/paid/a.png", "lesson's picture");
    site
}

fn links(page: &Value) -> Vec<&str> {
    page["attachments"].as_array().unwrap().iter().map(|file| file["link"].as_str().unwrap()).collect()
}

fn address(page: &Value, index: usize) -> String {
    format!("/{}", page["attachments"][index]["url"].as_str().unwrap())
}

#[test]
fn only_what_a_text_links_to_is_served_and_never_a_test_or_a_solution() {
    let site = illustrated();
    let server = site.serve(&[]);
    let (ana, nobody) = (server.with_token(json!({"learner": "ana", "lessons": ["free"]})), server.with_key(""));
    let page = ana.get("/v1/problems/sum").json(200);
    assert_eq!(links(&page), ["img/Größer 100%.png", "page.html", "prices.csv", "hint.svg"]);
    let picture = nobody.get(&address(&page, 0));
    assert_eq!((picture.text.as_str(), picture.headers["content-type"].to_str().unwrap()), ("picture", "image/png"));
    let html = nobody.get(&address(&page, 1)).headers;
    assert!(html["content-disposition"].to_str().unwrap().starts_with("attachment"));
    assert_eq!(html["content-type"], "application/octet-stream");
    for path in PRIVATE.map(|(path, _)| path).into_iter().chain(["unlinked.png", "noted.png", "statement.md", "img"]) {
        server.get(&format!("/v1/problems/sum/files/{}", path.replace('/', "%2F"))).error(404, "not_found");
    }

    // A locked lesson can be read.
    let lesson = ana.get("/v1/lessons/paid").json(200);
    assert_eq!((links(&lesson), nobody.get(&address(&lesson, 0)).text.as_str()), (vec!["a.png"], "lesson's picture"));
    site.0.write("course/lessons/paid/a.png", "redrawn");
    eventually("the new picture was served", || nobody.get(&address(&lesson, 0)).text == "redrawn");
}

#[test]
fn a_pictures_address_opens_nothing_else_and_ends_with_its_token() {
    let site = illustrated();
    let server = site.serve(&[]);
    let (ana, nobody) = (server.learner("ana"), server.with_key(""));
    let address = address(&ana.get("/v1/lessons/paid").json(200), 0);
    let (bare, access) = address.split_once("?access=").unwrap();
    assert_eq!([&ana, &nobody].map(|client| client.get(bare).status), [200, 401]);
    assert_eq!(server.with_key(access).get("/v1/me").status, 401);
    assert_eq!(nobody.get(&address).status, 200);
    assert_eq!(ana.send("DELETE /v1/me/token", Value::Null).status, 204);
    assert_eq!(nobody.get(&address).status, 401);
}

#[test]
fn verify_names_each_refused_link_and_export_carries_the_others() {
    let site = illustrated();
    let verified = run(grader().arg("verify").arg(site.path("course")).arg("--json"));
    let report = verified.json();
    let faults = report["problems"][1]["faults"].as_array().unwrap();
    assert_eq!((verified.status, faults.len()), (1, PRIVATE.len() + 1), "{faults:#?}");
    for ((fault, (_, why)), line) in faults.iter().map(|it| it.as_str().unwrap()).zip(PRIVATE).zip(1..) {
        assert!(fault.contains(why) && fault.contains(&format!("sum/statement.md:{line}")), "{fault}");
    }
    let missing = faults[PRIVATE.len()].as_str().unwrap();
    assert!(missing.contains("no file `gone.png`") && missing.contains("hints.md:5"), "{missing}");
    assert!(report["problems"][1]["warnings"].to_string().contains("(<my picture.png>)"));
    assert!(report["lessons"][1]["faults"][0].as_str().unwrap().contains("paid/lesson.md:3"));

    let mut export = grader();
    export.arg("export").arg("--learner").arg(site.path("copy")).arg("--problems").arg(site.path("course"));
    assert_eq!(run(&mut export).status, 0);
    for name in ["sum/img/gro\u{308}ßer 100%.png", "sum/hint.svg", "sum/prices.csv", "lessons/paid/a.png"] {
        assert_eq!(fs::read(site.path("copy").join(name)).unwrap(), fs::read(site.path("course").join(name)).unwrap());
    }
    for name in ["right.py", "helper.py", "copy.txt", "solutions", "link.png", "behind.txt", "unlinked.png"] {
        assert!(!site.path("copy/sum").join(name).exists(), "{name}");
    }
}

#[test]
fn a_kattis_package_shows_its_pictures_formulas_tables_and_attachments() {
    let site = Site::new();
    let latex = r"\problemname{Map} For \$5, $ n $ and \[ a_1 \]
        \includegraphics[width=2cm]{map} \illustration{0.3}{../data/secret/1.in}{A caption}
        \begin{tabular}{|l|r|} \hline A & B \\ \hline $x$ & 1 \& 2 \\ \hline \end{tabular}";
    for (name, text) in [
        ("problem.yaml", "name: Map\n"),
        ("problem_statement/problem.en.tex", latex),
        ("problem_statement/map.png", "picture"),
        ("attachments/sample.in", "1\n"),
        ("data/secret/1.in", "1\n"),
        ("data/secret/1.ans", "1\n"),
        (".timelimit", "1"),
    ] {
        site.0.write(&format!("course/map/{name}"), text);
    }
    let server = site.serve(&[]);
    let page = server.get("/v1/problems/map").json(200);
    let statement = page["statement"].as_str().unwrap();
    for part in [r"For \$5, $n$ and $$a_1$$", "![](<map.png>)", "A caption", "| --- | --- |\n| $x$ | 1 & 2 |"] {
        assert!(statement.contains(part), "{statement}");
    }
    assert_eq!(links(&page), ["map.png", "../attachments/sample.in"]);
    assert_eq!(server.get(&address(&page, 0)).text, "picture");
}
