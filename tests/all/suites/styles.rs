//! The ways in which instructors write suites: fixtures, tables, modules, subtests and several files.

use serde_json::json;

use super::*;
use crate::support::have;

const TIN: &str = "def twice(n):\n    return 2 * n\n";

#[test]
fn pytest_takes_fixtures_and_tables_and_a_hidden_tables_values_stay_out_of_its_names() {
    if !have_file("target/test-tools/bin/pytest") {
        return;
    }
    let suite = "import pytest, subprocess, sys\nfrom tin import twice
@pytest.mark.parametrize('n, wanted', [(1, 2), (4321, 8642)])
def test_table(n, wanted): assert twice(n) == wanted
class TestMore:
    def test_fixture(self, three, capsys, tmp_path):
        print(twice(three))
        assert capsys.readouterr().out == '6\\n'
    def test_raises(self):
        with pytest.raises(TypeError): twice(None)
def test_as_a_program(): subprocess.run([sys.executable, 'tin.py'], check=True)
@pytest.mark.skip
def test_left_out(): assert False
";
    let work = Work::of_suite("tin.py", TIN, &[("tests/test_tin.py", suite)]);
    work.add(&[("p/tests/conftest.py", "import pytest\n@pytest.fixture\ndef three(): return 3\n")]);
    let wrong = "def twice(n):\n    return 2 * (n or 0) % 100\n";
    let common =
        ["TestMore › test_fixture=accepted", "TestMore › test_raises=wrong_answer", "test_as_a_program=accepted"];
    let result = work.grade("mine.py", wrong);
    assert_rows(&result, &[&common[..], &["test_table[1-2]=accepted", "test_table[4321-8642]=wrong_answer"]].concat());
    assert_eq!([&row(&result, "8642]")["expected"], &row(&result, "8642]")["output"]], ["8642", "42"]);
    work.add(&[("p/tests.yaml", "groups: [{name: hidden, scoring: each, suite: tests}]")]);
    assert_rows(
        &work.grade("mine.py", wrong),
        &[&common[..], &["test_table[1]=accepted", "test_table[2]=wrong_answer"]].concat(),
    );
    let unloadable = work.grade("mine.py", "import nothing_here\n");
    assert_has(&work.says(1, "check ./p mine.py --reveal"), &["mine.py\", line 1", "No module named 'nothing_here'"]);
    assert_eq!((&unloadable["verdict"], rows(&unloadable).len()), (&json!("runtime_error"), 5));
}

#[test]
fn a_class_whose_set_up_fails_or_hangs_leaves_the_others_their_points() {
    let suite = "import unittest, tin
class Early(unittest.TestCase):
    @classmethod
    def setUpClass(cls): tin.twice(0)
    def test_a(self): pass
    def test_b(self): pass
class Late(unittest.TestCase):
    def test_c(self):
        for n in range(1, 4):
            with self.subTest(n=n): self.assertEqual(tin.twice(n), 2 * n)
";
    let work = Work::of_suite("tin.py", TIN, &[("test_tin.py", suite)]);
    work.add(&[("p/problem.yaml", &(work.read("p/problem.yaml") + "limits: {time: 300ms}"))]);
    for (body, verdict) in [("2 * n * n // n", "runtime_error"), ("2 * n or any(iter(int, 1))", "time_limit")] {
        let result = work.grade("tin.py", &TIN.replace("2 * n", body));
        assert_rows(
            &result,
            &[&format!("Early › test_a={verdict}"), &format!("Early › test_b={verdict}"), "Late › test_c=accepted"],
        );
    }
    assert_has(
        row(&work.grade("tin.py", &TIN.replace("2 * n", "n * n")), "test_c")["message"].as_str().unwrap(),
        &["(n=1)", "1 != 2"],
    );
    let reads = work.grade("tin.py", &format!("print('Number?')\ninput()\n{TIN}"));
    assert_eq!(
        (&reads["tests"][0]["printed"], &reads["hints"][0]["id"]),
        (&json!("Number?\n"), &json!("read-past-input")),
        "{reads:#}"
    );
}

#[test]
fn junit_takes_packages_nested_classes_and_tables() {
    if !have("javac") || !have_file("/usr/share/java/junit-jupiter-api.jar") {
        return;
    }
    let tin = "package shop;\npublic class Tin { static int twice(int n) { return 2 * n; } }\n";
    let suite = "package shop;
import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.*;
import org.junit.jupiter.params.provider.*;
class TinTest {
    @ParameterizedTest @ValueSource(ints = {2, 3, 4})
    void table(int n) { assertEquals(2 * n, Tin.twice(n)); }
    @Nested class Small {
        @Test @DisplayName(\"zero stays\") void zero() { assertEquals(0, Tin.twice(0)); }
        @Test @Disabled void later() { fail(); }
    }
}";
    let work = Work::of_suite("Tin.java", tin, &[("src/test/TinTest.java", suite)]);
    let result = work.grade("Tin.java", &tin.replace("return", "if (n == 3) System.exit(0); return"));
    assert_rows(
        &result,
        &[
            "table › [1] 2=accepted",
            "table › [2] 3=runtime_error",
            "table › [3] 4=accepted",
            "Small › zero stays=accepted",
        ],
    );
}

#[test]
fn javascript_suites_may_be_modules_with_hooks_and_subtests() {
    if !have("node") || !have_file("target/test-node/node_modules/jest") {
        return;
    }
    let tin = "export const twice = (n) => 2 * n;\n";
    let node = "import { describe, it, test, beforeEach } from 'node:test';
import assert from 'node:assert/strict';
import { twice } from '../tin.js';
describe('small', () => {
  let one;
  beforeEach(() => { one = 1; });
  it('one', () => assert.equal(twice(one), 2));
  it('later', (t, done) => setTimeout(() => done(twice(2) === 4 ? undefined : new Error('no')), 1));
  it.skip('left out', () => assert.fail());
});
test('inner', async (t) => { await t.test('three', () => assert.equal(twice(3), 6)); });";
    let jest = "import { twice } from '../tin';
describe('small', () => {
  let one;
  beforeEach(() => { one = 1; });
  it('one', () => expect(twice(one)).toBe(2));
  it('later', async () => { expect(await Promise.resolve(twice(2))).toEqual(4); });
  it.skip('left out', () => expect(1).toBe(2));
});
test.each([3])('inner', (n) => expect(twice(n)).toBe(6));";
    for suite in [node, jest] {
        let work = Work::of_suite("tin.js", tin, &[("test/tin.test.js", suite)]);
        let result = work.grade("tin.js", &tin.replace("2 * n", "n * n"));
        assert_rows(&result, &["small › one=wrong_answer", "small › later=accepted", "inner=wrong_answer"]);
        assert_eq!([&row(&result, "inner")["expected"], &row(&result, "inner")["output"]], ["6", "9"]);
        let unloadable = work.grade("tin.js", "throw new Error('at the top');\nexport const twice = 1;");
        assert_has(row(&unloadable, "inner")["stderr"].as_str().unwrap(), &["at the top", "tin.js:1"]);
    }
}

#[test]
fn go_takes_an_outside_package_examples_and_test_main() {
    if !have("go") {
        return;
    }
    let tin = "package tin\n\nfunc Twice(n int) int { return 2 * n }\n";
    let suite = "package tin_test
import (\"fmt\"; \"os\"; \"testing\"; \"example.com/course/tin\")
var two int
func TestMain(m *testing.M) { two = 2; os.Exit(m.Run()) }
func TestTwo(t *testing.T) { if tin.Twice(two) != 4 { t.Fatal(\"two\") } }
func TestTable(t *testing.T) {
    t.Run(\"three\", func(t *testing.T) { t.Parallel(); if tin.Twice(3) != 6 { t.Error(\"not six\") } })
}
func ExampleTwice() {
    fmt.Println(tin.Twice(4))
    // Output: 8
}
";
    let work = Work::of_suite(
        "tin.go",
        tin,
        &[("tin_test.go", suite), ("slow_test.go", "//go:build slow\n\npackage tin\nnot Go")],
    );
    let result = work.grade("tin.go", &tin.replace("2 * n", "n * n"));
    assert_rows(&result, &["TestTwo=accepted", "TestTable=wrong_answer", "ExampleTwice=wrong_answer"]);
    assert_has(row(&result, "TestTable")["message"].as_str().unwrap(), &["TestTable/three", "not six"]);
}

#[test]
fn rust_tests_may_stand_inside_the_learners_crate_or_declare_it() {
    if !have("rustc") {
        return;
    }
    let tin = "pub fn twice(n: u8) -> u8 { 2 * n }\n#[test]\nfn my_own() {}\n";
    let tests =
        "#[test]\nfn two() { assert_eq!(4, twice(2)); }\n#[test]\n#[should_panic]\nfn large() { twice(200); }\n";
    for suite in [
        format!("use super::*;\n{tests}"),
        format!("#[cfg(test)]\nmod tests {{\nuse super::*;\n{tests}}}"),
        format!("mod tin;\nuse tin::*;\n{tests}"),
    ] {
        let work = Work::of_suite("tin.rs", tin, &[("suites/checks.rs", &suite)]);
        assert_rows(
            &work.grade("tin.rs", &tin.replace("2 * n", "n.wrapping_mul(2)")),
            &["two=accepted", "large=wrong_answer"],
        );
    }
}
