//! A Jupyter notebook as a submission.

use serde_json::json;

use super::*;

/// A cell of text, and then these cells of code.
fn notebook(cells: &[&str]) -> String {
    let code = cells
        .iter()
        .map(|cell| json!({"cell_type": "code", "source": Vec::from_iter(cell.split_inclusive('\n')), "outputs": []}));
    let cells =
        Vec::from_iter([json!({"cell_type": "markdown", "source": "# import nothing"})].into_iter().chain(code));
    json!({"nbformat": 4, "metadata": {"kernelspec": {"language": "python"}}, "cells": cells}).to_string()
}

const SET_UP: &str = "%matplotlib inline\n!pip install numpy\nif True:\n    %pwd\nrest = (7\n  % 2)";

#[test]
fn a_notebook_is_graded_as_its_code_cells_and_a_message_names_the_cell() {
    let work = Work::new(&[("p/problem.yaml", "title: Twice"), ("p/tests.yaml", "tests: [{input: 2, output: 4}]")]);
    let grade =
        |last: &str| work.grade("work.ipynb", &notebook(&[SET_UP, "%%bash\nls", "%%time\nn = int(input())", last]));
    assert_eq!(grade("display(2 * n * rest)")["verdict"], "accepted");
    let crashed = grade("m = 1\nprint([][n])");
    assert_has(crashed["tests"][0]["stderr"].as_str().unwrap(), &["\"work.ipynb\", cell 5, line 2"]);
    assert_has(crashed["hints"][0]["text"].as_str().unwrap(), &["2 (work.ipynb, cell 5)"]);
    assert_has(grade("\n\nprint(n")["compile"]["message"].as_str().unwrap(), &["\"work.ipynb\", cell 5, line 3"]);

    work.add(&[("cut.ipynb", &notebook(&[SET_UP])[..50]), ("r.ipynb", &notebook(&["x <- 1"]).replace("python", "R"))]);
    assert_has(
        &work.says(2, "check ./p cut.ipynb"),
        &["cut.ipynb cannot be read as a Python notebook", "line 1 column"],
    );
    assert_has(&work.says(2, "check ./p r.ipynb"), &["its language is R"]);
}

#[test]
fn a_notebook_takes_the_place_of_a_suites_module_in_check_and_regrade() {
    let work = Work::new(&[]);
    work.says(0, "new p --kind unit");
    let right = notebook(&[SET_UP, "def left(a, b):\n    return max(a - b, 0)"]);
    let with_picture = right.replace("\"outputs\":[]", &format!("\"outputs\":[\"{}\"]", "A".repeat(3 << 20)));
    let crashing = notebook(&[SET_UP, "def left(a, b):\n    return a // 0"]);
    assert_eq!(work.grade("homework.ipynb", &right)["verdict"], "accepted");
    work.add(&[
        ("class/ana/tin.ipynb", &with_picture),
        ("class/ana/notes.py", "x = 1"),
        ("class/ben/lab.ipynb", &crashing),
    ]);
    work.says(0, "regrade ./p class --out out");
    assert_has(&work.read("out/grades.csv"), &["ana,p,accepted", "ben,p,runtime_error"]);
    assert_has(&work.read("out/feedback/ben.txt"), &["\"lab.ipynb\", cell 3, line 2"]);
}
