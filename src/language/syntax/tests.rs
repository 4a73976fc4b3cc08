use super::*;
use crate::language::Language;

fn line_of_use(language: Language, name: &str, text: &str) -> Option<usize> {
    let Violation::Uses { entry, line, .. } = forbid::first_use(
        language,
        &[crate::source::SourceFile { name: "a".into(), text: text.into() }],
        &[name.to_owned()],
    )
    .unwrap()?
    else {
        panic!("{text} is too complex")
    };
    assert_eq!(entry, name);
    Some(line)
}

/// Programs and the name that each uses on its last line.
const USES: &[(Language, &str, &str)] = &[
    (Language::PYTHON, "sorted", "x = [2, 1]\nprint(sorted(x))"),
    (Language::PYTHON, "sorted", "f = sorted"),
    (Language::PYTHON, "sorted", "sorted = sorted"),
    (Language::PYTHON, "sorted", "print(f'{ｓｏｒｔｅｄ(x)}')"),
    (Language::PYTHON, "sorted", "def f(sorted=sorted): pass"),
    (Language::PYTHON, "sorted", "def f(sorted): return sorted\ndef g(x): return sorted(x)"),
    (Language::PYTHON, "sorted", "class A:\n  def sorted(self):\n    return sorted(self.x)"),
    (Language::PYTHON, "sum", "sum = sum([1])"),
    (Language::PYTHON, "sort", "def sort(x):\n  x.sort()"),
    (Language::PYTHON, "sort", "input().split().sort()"),
    (Language::PYTHON, "itertools", "import os, itertools as it"),
    (Language::PYTHON, "itertools", "from itertools import chain"),
    (Language::PYTHON, "itertools", "x = __import__('itertools')"),
    (Language::PYTHON, "gcd", "from math import gcd as g"),
    (Language::PYTHON, "math.gcd", "import math as m\nm.gcd(1, 2)"),
    (Language::PYTHON, "math.gcd", "import math\nm = math\nm.gcd(1, 2)"),
    (Language::PYTHON, "math.gcd", "from math import *\ngcd(1, 2)"),
    (Language::C, "qsort", "int main() {\n qsort(a, 1, 2, f); }"),
    (Language::C, "qsort", "void qsort();"),
    (Language::C, "qsort", "#define SORT(a) qsort(a, 1, 2, f)"),
    (Language::C, "stdlib.h", "#include <stdlib.h>"),
    (Language::CPP, "sort", "void sort(V &v) {\n std::sort(v.begin(), v.end()); }"),
    (Language::CPP, "std::sort", "using namespace std;\nvoid sort(V &v) {\n sort(v.begin(), v.end()); }"),
    (Language::CPP, "max", "int f(int max);\nint g() { return max(1, 2); }"),
    (Language::CPP, "std::set", "namespace s = std;\ns::set<int> seen;"),
    (Language::CPP, "sort", "int main() { list->sort(); }"),
    (Language::RUST, "sort", "fn sort(v: &mut Vec<i64>) {\n v.sort(); }"),
    (Language::RUST, "max", "fn main() { let max = 1;\n println!(\"{}\", v.iter().max()); }"),
    (Language::RUST, "std::collections::BTreeSet", "use std::{collections::{BTreeSet as S}, io};"),
    (Language::RUST, "cmp::max", "use std::cmp::*;\nfn main() { max(1, 2); }"),
    (Language::JAVA, "sort", "class A { static void sort(int[] a) {\n Arrays.sort(a); } }"),
    (Language::JAVA, "sort", "class A { static void sort(List<Long> a) {\n a.sort(null); } }"),
    (Language::JAVA, "java.util.Arrays.sort", "import java.util.*;\nclass A { Object f = Arrays::sort; }"),
    (Language::JAVA, "TreeSet", "import java.util.TreeSet;"),
    (Language::JAVASCRIPT, "sort", "function sort(a) {\n return a?.sort(); }"),
    (Language::JAVASCRIPT, "Math.max", "const { max: m } = Math;"),
    (Language::JAVASCRIPT, "max", "const a = { max: 0 };\nMath.max(1);"),
    (Language::JAVASCRIPT, "fs", "import { readSync } from 'node:fs';"),
    (Language::JAVASCRIPT, "fs.readSync", "const f = require('fs');\nf.readSync(0);"),
    (Language::GO, "sort", "package main\nimport (\n\"sort\")"),
    (Language::GO, "sort.Ints", "package main\nimport s \"sort\"\nfunc main() { s.Ints(a) }"),
    (Language::GO, "max", "package main\nfunc main() { max := max(1, 2) }"),
    (Language::PYTHON, "for", "x = 1\ny = [i for i in z]"),
    (Language::PYTHON, "lambda", "f = lambda: 1"),
    (Language::PYTHON, "True", "while True: pass"),
    (Language::PYTHON, "loops", "x = 1\nwhile x: pass"),
    (Language::PYTHON, "%", "x = '%'\nx %= 2"),
    (Language::PYTHON, "**", "def f(**k): pass\nx = 2 ** 3"),
    (Language::PYTHON, "<", "x = 1 <= 2\ny = 1 < 2"),
    (Language::C, "goto", "void f() { a:\n goto a; }"),
    (Language::C, "for", "#define REP(i) for (i = 0; i < 9; i++)"),
    (Language::C, "*", "int *p; int f() { int a = *p;\n return a * 2; }"),
    (Language::CPP, "double", "double x;"),
    (Language::CPP, "loops", "void f() { for (auto x : v) g(); }"),
    (Language::RUST, "loops", "impl A for B {}\nfn f() { loop {} }"),
    (Language::RUST, "%", "fn f() { println!(\"{}\", a % 2); }"),
    (Language::JAVA, "while", "class A { void f() { do { }\n while (x); } }"),
    (Language::JAVASCRIPT, "for", "for (const a of b) {}"),
    (Language::GO, "for", "package main\nfunc f() { for { } }"),
    (Language::GO, "++", "package main\nfunc f() { i++ }"),
    (Language::PYTHON, "recursion", "def f(n):\n  return f(n - 1)"),
    (Language::PYTHON, "recursion", "f = lambda n: f(n - 1)"),
    (Language::PYTHON, "recursion", "class A:\n  def f(self):\n    return [self.f() for _ in x]"),
    (Language::PYTHON, "recursion", "def a():\n  def go(): pass\ndef b():\n  def go(): go()"),
    (Language::C, "recursion", "int *f(int n);\nint *f(int n) {\n return f(n - 1); }"),
    (Language::C, "recursion", "int b(int); int a(int n) { return b(n); } int b(int n) { return a(n); }"),
    (Language::CPP, "recursion", "int A::f(int n) {\n return n ? this->f(n - 1) : 0; }"),
    (Language::CPP, "recursion", "int main() { function<int(int)> f = [&](int n) {\n return n ? f(n - 1) : 0; }; }"),
    (Language::RUST, "recursion", "fn f(n: i64) {\n println!(\"{:?}\", f(n - 1)); }"),
    (Language::RUST, "recursion", "impl A { fn f(&self) {\n self.f() } }"),
    (
        Language::JAVA,
        "recursion",
        "class A { int f() { return f(1); }\n int f(int n) { return n > 0 ? A.f(n - 1) : 0; } }",
    ),
    (Language::JAVASCRIPT, "recursion", "const f = (n) =>\n f(n - 1);"),
    (Language::GO, "recursion", "package main\nfunc g() { var f func()\n f = func() { f() } }"),
    (Language::GO, "recursion", "package main\nfunc (t T) f() {\n t.f() }"),
];

const INNOCENT: &[(Language, &str, &str)] = &[
    (Language::PYTHON, "sorted", "# sorted(x)\nprint('sorted(x)', f'sorted {is_sorted}', sorted=1)"),
    (Language::PYTHON, "sorted", "def f(x): return sorted(x)\ndef sorted(x): return sorted(x[1:])"),
    (Language::PYTHON, "sum", "sum = 0\nfor x in y:\n  sum = sum + x\n  sum += 1\nprint(sum)"),
    (Language::PYTHON, "sum", "def f():\n  global sum\n  sum = 1\ndef g(): return sum"),
    (Language::PYTHON, "max", "def f(a, max: int, *b): return max\ng = lambda max=1: max\n[max for a, max in b]"),
    (Language::PYTHON, "max", "with f() as max: print(max)"),
    (Language::PYTHON, "max", "try: pass\nexcept E as max: print(max)"),
    (Language::PYTHON, "max", "if (max := 3): print(max)"),
    (Language::PYTHON, "sort", "class A:\n  def sort(self): self.left.sort()\nA().sort()"),
    (Language::PYTHON, "sum", "class A:\n  def f(self):\n    self.sum = 1\n    return self.sum"),
    (Language::PYTHON, "math.gcd", "from math import *\ndef gcd(a, b): return gcd(b, a)"),
    (Language::C, "qsort", "void qsort(int *a);\nint main() { /* qsort */ qsort(\"qsort\"); }\nvoid qsort(int *a) {}"),
    (Language::C, "pow", "struct s { int pow; };\nint f(struct s *a, int *pow[]) { return a->pow + **pow; }"),
    (Language::C, "abs", "#define abs(x) (x)\n#define G(a) abs(a) // abs\nint x = abs(1);"),
    (Language::CPP, "sort", "void sort(V &v, int a = 0) { sort(v); sort(v, 1); }"),
    (Language::CPP, "max", "struct A { int max; A() : max(1) {} int f(); };\nint A::f() { return max; }"),
    (Language::CPP, "count", "int main() { vector<int> count(n); count[0]++; }"),
    (Language::CPP, "max", "int main() { for (auto [a, max] : v) f(max); int b, max = 0; return max; }"),
    (Language::RUST, "max", "fn main() { let (a, mut max) = f(); println!(\"max {}\", max); }"),
    (Language::RUST, "max", "fn main() { match a { Some(max) if max > 0 => max, _ => 0 }; a.map(|max| max); }"),
    (Language::RUST, "sort", "impl A { fn sort(&self) { self.sort(); Self::sort(self) } }"),
    (Language::RUST, "sort", "mod m { pub fn sort() {} }\nuse m::sort;\nfn main() { sort(); m::sort(); }"),
    (
        Language::JAVA,
        "sort",
        "class A { static void sort(int[] a) { sort(a); A.sort(a); String s = \"Arrays.sort\"; } }",
    ),
    (Language::JAVA, "max", "class A { int f() { int max = 0; for (int a : b) max = a; return max; } }"),
    (Language::JAVASCRIPT, "sort", "const sort = (a) => sort(a); // a.sort()\nsort(`a.sort()`);"),
    (Language::JAVASCRIPT, "max", "const a = { max: 0 }; let [b, { max }] = c; print(a.max, max);"),
    (Language::GO, "max", "package main\nfunc main() { max(1) }\nfunc max(a int) int { return a }"),
    (
        Language::GO,
        "min",
        "package main\ntype T struct { min int }\nfunc f(t T) int { a, min := 1, 2; return t.min + min }",
    ),
    (Language::PYTHON, "for", "# for\nformat = 'for'\nprint(f'for {format}')"),
    (Language::C, "while", "char *s = \"while\"; /* while */ int meanwhile;"),
    (Language::RUST, "for", "impl A for B {}\nfn f(g: impl for<'a> Fn(&'a u8)) {}"),
    (Language::JAVASCRIPT, "set", "class A { set x(v) {} }"),
    (Language::CPP, "<", "#include <vector>\nvector<int> v; int x = 1 << 2;"),
    (
        Language::PYTHON,
        "recursion",
        "def total(x):\n  total = g(x) + g(x)\n  return total\ndef g(x): return x\ntotal(1)",
    ),
    (
        Language::PYTHON,
        "recursion",
        "class A:\n  def append(self, x): self.items.append(x)\n  def len(self): return len(self)",
    ),
    (Language::PYTHON, "recursion", "def sort(x): x.sort()\nrecursion = 1"),
    (Language::CPP, "recursion", "string to_string(P p) { return to_string(p.x); }"),
    (Language::CPP, "recursion", "void sort(V &v) { if (v.size()) sort(v.begin(), v.end()); }"),
    (
        Language::RUST,
        "recursion",
        "fn f(x: i64) -> i64 { x }\nfn g() { let f = |x| f(x); }\nfn max(a: i64) { cmp::max(a, 1); }",
    ),
    (
        Language::JAVA,
        "recursion",
        "class A { void p(int a) { if (a > 0) p(\"a\"); } void p(String s) { System.out.p(s); } }",
    ),
    (Language::JAVASCRIPT, "recursion", "class A { sort() { sort(); super.sort(); } }"),
    (Language::GO, "recursion", "package main\nfunc (t T) Len() int { return t.items.Len() + Len() }"),
];

#[test]
fn a_forbidden_name_is_found_however_it_is_reached() {
    let is_missed =
        |&&(language, name, text): &&(_, _, &str)| line_of_use(language, name, text) != Some(text.lines().count());
    assert_eq!(USES.iter().filter(is_missed).collect::<Vec<_>>(), Vec::<&(Language, &str, &str)>::new());
}

#[test]
fn comments_strings_and_the_learners_own_names_are_allowed() {
    let blamed: Vec<_> =
        INNOCENT.iter().filter(|(language, name, text)| line_of_use(*language, name, text).is_some()).collect();
    assert!(blamed.is_empty(), "{blamed:#?}");
}

#[test]
fn deep_nesting_neither_overflows_nor_hides_a_use() {
    let text = format!("int main() {}qsort();{}", "{".repeat(20_000), "}".repeat(20_000));
    assert_eq!(line_of_use(Language::C, "qsort", &text), Some(1));
}

#[test]
fn every_language_gets_a_comparison_an_off_by_one_and_a_dropped_branch() {
    let c_like = "for (i = 0; i < n; i++) if (i > 7) f(\"1 < 2\");";
    for (language, text) in [
        (Language::PYTHON, "for i in range(n):\n  if i > 7: f('1 < 2')".to_owned()),
        (Language::C, format!("void g() {{ {c_like} }}")),
        (Language::CPP, format!("void g() {{ {c_like} }}")),
        (Language::JAVA, format!("class A {{ void g() {{ {c_like} }} }}")),
        (Language::JAVASCRIPT, c_like.to_owned()),
        (Language::RUST, "fn g() { for i in 0..n { if i > 7 { f(\"1 < 2\") } } }".to_owned()),
        (Language::GO, "package main\nfunc g() { for i := 0; i < n; i++ { if i > 7 { f(\"1 < 2\") } } }".to_owned()),
    ] {
        let mutants: Vec<_> = mutations(language, &text).unwrap().iter().map(|each| each.apply(&text)).collect();
        let some = |pieces: &[&str]| mutants.iter().any(|mutant| pieces.iter().any(|piece| mutant.contains(piece)));
        assert!(some(&["i >= 7"]) && some(&["i > 8"]) && some(&["n - 1"]), "{mutants:#?}");
        assert!(some(&["if False:", "if (0)", "if (false)", "if false &&"]), "{mutants:#?}");
        assert!(mutants.iter().all(|mutant| mutant.contains("1 < 2") && *mutant != text), "{mutants:#?}");
    }
}
