use super::*;
use crate::language::Language::{self, *};

fn line_of_use(language: Language, name: &str, text: &str) -> Option<usize> {
    let note = forbid::first_use(language, text, &[name.to_owned()]).unwrap()?;
    assert_eq!(note.arg("name"), Some(name));
    Some(note.arg("line").unwrap().parse().unwrap())
}

/// Programs and the name that each uses on its last line.
const USES: &[(Language, &str, &str)] = &[
    (Python, "sorted", "x = [2, 1]\nprint(sorted(x))"),
    (Python, "sorted", "f = sorted"),
    (Python, "sorted", "sorted = sorted"),
    (Python, "sorted", "print(f'{ｓｏｒｔｅｄ(x)}')"),
    (Python, "sorted", "def f(sorted=sorted): pass"),
    (Python, "sorted", "def f(sorted): return sorted\ndef g(x): return sorted(x)"),
    (Python, "sorted", "class A:\n  def sorted(self):\n    return sorted(self.x)"),
    (Python, "sum", "sum = sum([1])"),
    (Python, "sort", "def sort(x):\n  x.sort()"),
    (Python, "sort", "input().split().sort()"),
    (Python, "itertools", "import os, itertools as it"),
    (Python, "itertools", "from itertools import chain"),
    (Python, "itertools", "x = __import__('itertools')"),
    (Python, "gcd", "from math import gcd as g"),
    (Python, "math.gcd", "import math as m\nm.gcd(1, 2)"),
    (Python, "math.gcd", "import math\nm = math\nm.gcd(1, 2)"),
    (Python, "math.gcd", "from math import *\ngcd(1, 2)"),
    (C, "qsort", "int main() {\n qsort(a, 1, 2, f); }"),
    (C, "qsort", "void qsort();"),
    (C, "qsort", "#define SORT(a) qsort(a, 1, 2, f)"),
    (C, "stdlib.h", "#include <stdlib.h>"),
    (Cpp, "sort", "void sort(V &v) {\n std::sort(v.begin(), v.end()); }"),
    (Cpp, "std::sort", "using namespace std;\nvoid sort(V &v) {\n sort(v.begin(), v.end()); }"),
    (Cpp, "max", "int f(int max);\nint g() { return max(1, 2); }"),
    (Cpp, "std::set", "namespace s = std;\ns::set<int> seen;"),
    (Cpp, "sort", "int main() { list->sort(); }"),
    (Rust, "sort", "fn sort(v: &mut Vec<i64>) {\n v.sort(); }"),
    (Rust, "max", "fn main() { let max = 1;\n println!(\"{}\", v.iter().max()); }"),
    (Rust, "std::collections::BTreeSet", "use std::{collections::{BTreeSet as S}, io};"),
    (Rust, "cmp::max", "use std::cmp::*;\nfn main() { max(1, 2); }"),
    (Java, "sort", "class A { static void sort(int[] a) {\n Arrays.sort(a); } }"),
    (Java, "sort", "class A { static void sort(List<Long> a) {\n a.sort(null); } }"),
    (Java, "java.util.Arrays.sort", "import java.util.*;\nclass A { Object f = Arrays::sort; }"),
    (Java, "TreeSet", "import java.util.TreeSet;"),
    (Javascript, "sort", "function sort(a) {\n return a?.sort(); }"),
    (Javascript, "Math.max", "const { max: m } = Math;"),
    (Javascript, "max", "const a = { max: 0 };\nMath.max(1);"),
    (Javascript, "fs", "import { readSync } from 'node:fs';"),
    (Javascript, "fs.readSync", "const f = require('fs');\nf.readSync(0);"),
    (Go, "sort", "package main\nimport (\n\"sort\")"),
    (Go, "sort.Ints", "package main\nimport s \"sort\"\nfunc main() { s.Ints(a) }"),
    (Go, "max", "package main\nfunc main() { max := max(1, 2) }"),
    (Python, "for", "x = 1\ny = [i for i in z]"),
    (Python, "lambda", "f = lambda: 1"),
    (Python, "True", "while True: pass"),
    (Python, "loops", "x = 1\nwhile x: pass"),
    (Python, "%", "x = '%'\nx %= 2"),
    (Python, "**", "def f(**k): pass\nx = 2 ** 3"),
    (Python, "<", "x = 1 <= 2\ny = 1 < 2"),
    (C, "goto", "void f() { a:\n goto a; }"),
    (C, "for", "#define REP(i) for (i = 0; i < 9; i++)"),
    (C, "*", "int *p; int f() { int a = *p;\n return a * 2; }"),
    (Cpp, "double", "double x;"),
    (Cpp, "loops", "void f() { for (auto x : v) g(); }"),
    (Rust, "loops", "impl A for B {}\nfn f() { loop {} }"),
    (Rust, "%", "fn f() { println!(\"{}\", a % 2); }"),
    (Java, "while", "class A { void f() { do { }\n while (x); } }"),
    (Javascript, "for", "for (const a of b) {}"),
    (Go, "for", "package main\nfunc f() { for { } }"),
    (Go, "++", "package main\nfunc f() { i++ }"),
    (Python, "recursion", "def f(n):\n  return f(n - 1)"),
    (Python, "recursion", "f = lambda n: f(n - 1)"),
    (Python, "recursion", "class A:\n  def f(self):\n    return [self.f() for _ in x]"),
    (Python, "recursion", "def a():\n  def go(): pass\ndef b():\n  def go(): go()"),
    (C, "recursion", "int *f(int n);\nint *f(int n) {\n return f(n - 1); }"),
    (C, "recursion", "int b(int); int a(int n) { return b(n); } int b(int n) { return a(n); }"),
    (Cpp, "recursion", "int A::f(int n) {\n return n ? this->f(n - 1) : 0; }"),
    (Cpp, "recursion", "int main() { function<int(int)> f = [&](int n) {\n return n ? f(n - 1) : 0; }; }"),
    (Rust, "recursion", "fn f(n: i64) {\n println!(\"{:?}\", f(n - 1)); }"),
    (Rust, "recursion", "impl A { fn f(&self) {\n self.f() } }"),
    (Java, "recursion", "class A { int f() { return f(1); }\n int f(int n) { return n > 0 ? A.f(n - 1) : 0; } }"),
    (Javascript, "recursion", "const f = (n) =>\n f(n - 1);"),
    (Go, "recursion", "package main\nfunc g() { var f func()\n f = func() { f() } }"),
    (Go, "recursion", "package main\nfunc (t T) f() {\n t.f() }"),
];

const INNOCENT: &[(Language, &str, &str)] = &[
    (Python, "sorted", "# sorted(x)\nprint('sorted(x)', f'sorted {is_sorted}', sorted=1)"),
    (Python, "sorted", "def f(x): return sorted(x)\ndef sorted(x): return sorted(x[1:])"),
    (Python, "sum", "sum = 0\nfor x in y:\n  sum = sum + x\n  sum += 1\nprint(sum)"),
    (Python, "sum", "def f():\n  global sum\n  sum = 1\ndef g(): return sum"),
    (Python, "max", "def f(a, max: int, *b): return max\ng = lambda max=1: max\n[max for a, max in b]"),
    (Python, "max", "with f() as max: print(max)"),
    (Python, "max", "try: pass\nexcept E as max: print(max)"),
    (Python, "max", "if (max := 3): print(max)"),
    (Python, "sort", "class A:\n  def sort(self): self.left.sort()\nA().sort()"),
    (Python, "sum", "class A:\n  def f(self):\n    self.sum = 1\n    return self.sum"),
    (Python, "math.gcd", "from math import *\ndef gcd(a, b): return gcd(b, a)"),
    (C, "qsort", "void qsort(int *a);\nint main() { /* qsort */ qsort(\"qsort\"); }\nvoid qsort(int *a) {}"),
    (C, "pow", "struct s { int pow; };\nint f(struct s *a, int *pow[]) { return a->pow + **pow; }"),
    (C, "abs", "#define abs(x) (x)\n#define G(a) abs(a) // abs\nint x = abs(1);"),
    (Cpp, "sort", "void sort(V &v, int a = 0) { sort(v); sort(v, 1); }"),
    (Cpp, "max", "struct A { int max; A() : max(1) {} int f(); };\nint A::f() { return max; }"),
    (Cpp, "count", "int main() { vector<int> count(n); count[0]++; }"),
    (Cpp, "max", "int main() { for (auto [a, max] : v) f(max); int b, max = 0; return max; }"),
    (Rust, "max", "fn main() { let (a, mut max) = f(); println!(\"max {}\", max); }"),
    (Rust, "max", "fn main() { match a { Some(max) if max > 0 => max, _ => 0 }; a.map(|max| max); }"),
    (Rust, "sort", "impl A { fn sort(&self) { self.sort(); Self::sort(self) } }"),
    (Rust, "sort", "mod m { pub fn sort() {} }\nuse m::sort;\nfn main() { sort(); m::sort(); }"),
    (Java, "sort", "class A { static void sort(int[] a) { sort(a); A.sort(a); String s = \"Arrays.sort\"; } }"),
    (Java, "max", "class A { int f() { int max = 0; for (int a : b) max = a; return max; } }"),
    (Javascript, "sort", "const sort = (a) => sort(a); // a.sort()\nsort(`a.sort()`);"),
    (Javascript, "max", "const a = { max: 0 }; let [b, { max }] = c; print(a.max, max);"),
    (Go, "max", "package main\nfunc main() { max(1) }\nfunc max(a int) int { return a }"),
    (Go, "min", "package main\ntype T struct { min int }\nfunc f(t T) int { a, min := 1, 2; return t.min + min }"),
    (Python, "for", "# for\nformat = 'for'\nprint(f'for {format}')"),
    (C, "while", "char *s = \"while\"; /* while */ int meanwhile;"),
    (Rust, "for", "impl A for B {}\nfn f(g: impl for<'a> Fn(&'a u8)) {}"),
    (Javascript, "set", "class A { set x(v) {} }"),
    (Cpp, "<", "#include <vector>\nvector<int> v; int x = 1 << 2;"),
    (Python, "recursion", "def total(x):\n  total = g(x) + g(x)\n  return total\ndef g(x): return x\ntotal(1)"),
    (Python, "recursion", "class A:\n  def append(self, x): self.items.append(x)\n  def len(self): return len(self)"),
    (Python, "recursion", "def sort(x): x.sort()\nrecursion = 1"),
    (Cpp, "recursion", "string to_string(P p) { return to_string(p.x); }"),
    (Cpp, "recursion", "void sort(V &v) { if (v.size()) sort(v.begin(), v.end()); }"),
    (Rust, "recursion", "fn f(x: i64) -> i64 { x }\nfn g() { let f = |x| f(x); }\nfn max(a: i64) { cmp::max(a, 1); }"),
    (Java, "recursion", "class A { void p(int a) { if (a > 0) p(\"a\"); } void p(String s) { System.out.p(s); } }"),
    (Javascript, "recursion", "class A { sort() { sort(); super.sort(); } }"),
    (Go, "recursion", "package main\nfunc (t T) Len() int { return t.items.Len() + Len() }"),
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
    assert_eq!(line_of_use(C, "qsort", &text), Some(1));
}

#[test]
fn every_language_gets_a_comparison_an_off_by_one_and_a_dropped_branch() {
    let c_like = "for (i = 0; i < n; i++) if (i > 7) f(\"1 < 2\");";
    for (language, text) in [
        (Python, "for i in range(n):\n  if i > 7: f('1 < 2')".to_owned()),
        (C, format!("void g() {{ {c_like} }}")),
        (Cpp, format!("void g() {{ {c_like} }}")),
        (Java, format!("class A {{ void g() {{ {c_like} }} }}")),
        (Javascript, c_like.to_owned()),
        (Rust, "fn g() { for i in 0..n { if i > 7 { f(\"1 < 2\") } } }".to_owned()),
        (Go, "package main\nfunc g() { for i := 0; i < n; i++ { if i > 7 { f(\"1 < 2\") } } }".to_owned()),
    ] {
        let mutants: Vec<_> = mutations(language, &text).unwrap().iter().map(|each| each.apply(&text)).collect();
        let some = |pieces: &[&str]| mutants.iter().any(|mutant| pieces.iter().any(|piece| mutant.contains(piece)));
        assert!(some(&["i >= 7"]) && some(&["i > 8"]) && some(&["n - 1"]), "{mutants:#?}");
        assert!(some(&["if False:", "if (0)", "if (false)", "if false &&"]), "{mutants:#?}");
        assert!(mutants.iter().all(|mutant| mutant.contains("1 < 2") && *mutant != text), "{mutants:#?}");
    }
}
