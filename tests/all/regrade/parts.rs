//! Programs of several files.

use super::*;

const MAIN: &str = "from helper import twice\nprint(twice(int(input())))\n";
const HELPER: &str = "def twice(n): return 2 * n\n";
/// Scores 20.
const POOR_HELPER: &str = "def twice(n): return 2\n";

#[test]
fn the_file_that_uses_the_others_is_the_program() {
    if !["gcc", "javac", "go", "node"].into_iter().all(have) {
        return;
    }
    let c = "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\", twice(n)); }";
    let c_helper = "int twice(int n) { return 2 * n; }";
    let java = "public class Main { public static void main(String[] args) {
        System.out.println(Calc.twice(new java.util.Scanner(System.in).nextInt())); } }";
    let class = Class::of(&[
        ("c/main.c", &format!("#include \"calc.h\"\n{c}")),
        ("c/calc.h", "int twice(int n);"),
        ("c/calc.c", c_helper),
        ("declared/main.c", &format!("int twice(int);\n{c}")),
        ("declared/calc.c", c_helper),
        ("go/main.go", "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(twice(n)) }"),
        ("go/calc.go", "package main\nfunc twice(n int) int { return 2 * n }"),
        ("java/Main.java", java),
        ("java/Calc.java", "class Calc { static int twice(int n) { return 2 * n; } }"),
        ("java/Unused.java", "class Unused { not Java }"),
        ("js/main.js", "console.log(require('./calc')(+require('fs').readFileSync(0, 'utf8')))"),
        ("js/calc.js", "module.exports = n => 2 * n"),
        ("python/main.py", MAIN),
        ("python/helper.py", HELPER),
    ]);
    class.regrade(&["--no-explain"]);
    assert_eq!(class.scores(), "c:100 declared:100 go:100 java:100 js:100 python:100");
}

#[test]
fn a_program_that_cannot_be_put_together_here_is_not_failed() {
    let class = Class::of(&[
        ("ana/double.py", MAIN),
        ("ana/lib/helper.py", HELPER),
        ("bo/main.py", &MAIN.replace("helper", "solution")),
        ("bo/solution.py", HELPER),
        ("cy/main.c", "int twice(int);\nint main(void) { return twice(0); }"),
        ("cy/a.c", "int twice(int n) { return 2 * n; }"),
        ("cy/b.c", "int twice(int n) { return 2; }"),
    ]);
    let warnings = class.warnings(&[]);
    assert_eq!(class.scores(), "ana:needs_review bo:100 cy:needs_review");
    for why in ["lib/helper.py, outside its folder", "any of a.c, b.c"] {
        assert!(warnings.contains(why), "{warnings}");
    }
}

#[test]
fn the_newest_copy_of_each_file_is_used_under_its_own_name() {
    let class = Class::of(&[
        ("ana_1_10_double-1.py", MAIN),
        ("ana_1_11_helper-1.py", HELPER),
        ("bo_2_20_double.py", MAIN),
        ("bo_2_21_helper.py", POOR_HELPER),
        ("bo_2_22_helper-1.py", HELPER),
        ("cy_3_30_main-1.py", RIGHT),
        ("cy_3_31_other.py", CONSTANT),
        ("di_4_40_double.py", MAIN),
        ("di_4_41_helper.py", POOR_HELPER),
        ("di_LATE_4_42_helper-1.py", HELPER),
        ("ed_5_50_part-1.py", RIGHT),
        ("ed_5_51_part-2.py", CONSTANT),
        ("fay_6_60_main.py", MAIN),
        ("fay_6_61_helper.py", HELPER),
        ("fay_6_62_helper-1.py", POOR_HELPER),
        ("fay_6_63_main-1.py", MAIN),
    ]);
    let expected = "ana (1):100 bo (2):100 cy (3):100 di (4):10 ed (5):needs_review fay (6):20";
    let policy = "late_penalty: 90%\nfiles: {double: main.py}";
    class.regrade(&class.policy(policy));
    assert_eq!(class.scores(), expected);
    class.regrade(&class.policy(&format!("{policy}\nattempt: best")));
    assert_eq!(class.scores(), expected.replace("(6):20", "(6):100").replace("(4):10", "(4):20"));
}
