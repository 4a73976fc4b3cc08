"""The speed of an instructor's own suites, beside their frameworks' own commands."""

import itertools
import json
import shutil
from pathlib import Path

from harness import Bench, report

TESTS = 20
STUDENTS = 200
BARE_SAMPLE = 20
JARS = Path("/usr/share/java")
PYTHON = "def twice(n):\n    return 2 * n\n"
JAVA = "public class Tin { static int twice(int n) { return 2 * n; } }\n"
JAVA_IMPORTS = "import static org.junit.jupiter.api.Assertions.assertEquals;\nimport org.junit.jupiter.api.Test;\n"
versions = itertools.count()


def make_problem(bench: Bench, name: str, source: str, suite_name: str, suite: str) -> Path:
    """The same suite lies in `bare`, for the framework's own command."""
    for folder in ("problem", "bare"):
        shutil.rmtree(bench.scratch / folder, ignore_errors=True)
        bench.write(f"{folder}/{suite_name}", suite)
    bench.write(f"problem/solutions/accepted/{name}", source)
    bench.write("problem/tests.yaml", f"suite: {suite_name}\n")
    return bench.write("problem/problem.yaml", "title: Twice\nkind: unit\n").parent


def compare(bench: Bench, what: str, problem: Path, name: str, source: str, comment: str, bare: str) -> None:
    def unseen() -> Path:
        return bench.write(f"bare/{name}", f"{source}{comment} {next(versions)}\n")

    def run_bare() -> float:
        unseen()
        return bench.run(["sh", "-ec", f"cd bare; {bare}"]).seconds

    times = bench.medians({"grader": lambda: bench.run(bench.check(problem, unseen())).seconds, "bare": run_bare})
    report(what, times["grader"] / times["bare"], 1, f"{times['grader']:.3f} s, {times['bare']:.3f} s")


def with_pytest(bench: Bench) -> None:
    tests = "".join(f"def test_{n}():\n    assert twice({n}) == {2 * n}\n" for n in range(TESTS))
    problem = make_problem(bench, "tin.py", PYTHON, "test_tin.py", f"import pytest\nfrom tin import twice\n{tests}")
    compare(bench, "a check, over `pytest`", problem, "tin.py", PYTHON, "#", "pytest -q")

    def bare_sample() -> float:
        return sum(bench.run(["sh", "-ec", "cd bare; pytest -q"]).seconds for _ in range(BARE_SAMPLE))

    for student in range(STUDENTS):
        bench.write(f"class/student{student}.py", f"{PYTHON}# student {student}\n")
    before = bare_sample()
    ran = bench.run([bench.grader, "regrade", problem, "class", "--out", "out", "--json"])
    bare = (before + bare_sample()) * STUDENTS / (2 * BARE_SAMPLE)
    if json.JSONDecoder().raw_decode(ran.output)[0]["tests_run"] != STUDENTS * TESTS:
        raise SystemExit(f"not every test was run: {ran.output}")
    report("regrading 200, over `pytest` on each", ran.seconds / bare, 0.25, f"{ran.seconds:.1f} s, {bare:.1f} s")


def with_junit(bench: Bench) -> None:
    tests = "".join(f"@Test void test{n}() {{ assertEquals({2 * n}, Tin.twice({n})); }}\n" for n in range(TESTS))
    problem = make_problem(bench, "Tin.java", JAVA, "TinTest.java", f"{JAVA_IMPORTS}class TinTest {{\n{tests}}}\n")
    names = ["junit-jupiter-api", "junit-jupiter-engine", "junit-platform-console", "junit-platform-reporting"]
    names += ["junit-platform-launcher", "junit-platform-engine", "junit-platform-commons", "opentest4j"]
    jars = ":".join(str(JARS / f"{name}.jar") for name in [*names, "picocli", "apiguardian-api"])
    launcher = "org.junit.platform.console.ConsoleLauncher --select-class TinTest --fail-if-no-tests"
    bare = f"javac -cp {jars} *.java; java -cp {jars}:. {launcher}"
    compare(bench, "a check, over `javac` and JUnit's launcher", problem, "Tin.java", JAVA, "//", bare)


def speed(bench: Bench) -> None:
    if shutil.which("pytest"):
        with_pytest(bench)
    else:
        print("  pytest is left out: it is not on the PATH")
    if (JARS / "junit-platform-console.jar").exists():
        with_junit(bench)
    else:
        print("  JUnit is left out: Debian's junit5 is not installed")
