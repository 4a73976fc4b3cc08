"""The speed of `grader regrade`."""

import json
import shutil
from pathlib import Path

from harness import Bench, Command, bare_loop, report
from programs import PROGRAMS

PYTHON = PROGRAMS["Python"]
TESTS = 20
# The bare loop costs the same for each submission, so a sample before and after stands for all.
BARE_SAMPLE = 25


def make_class(bench: Bench, size: int) -> Path:
    for student in range(size):
        bench.write(f"class{size}/student{student}.py", f"{PYTHON.text}\n# {student}\n")
    return bench.scratch / f"class{size}"


def command(bench: Bench, problem: Path, students: Path) -> Command:
    return [bench.grader, "regrade", problem, students, "--out", f"{students}-out", "--json"]


def first_run(bench: Bench, problem: Path, size: int) -> float:
    students = make_class(bench, size)
    shutil.rmtree(f"{students}-out", ignore_errors=True)
    ran = bench.run(command(bench, problem, students))
    if json.JSONDecoder().raw_decode(ran.output)[0]["tests_run"] != size * TESTS:
        raise SystemExit(f"not every test was run: {ran.output}")
    return ran.seconds


def regrade(bench: Bench) -> None:
    problem = bench.sum_problem(TESTS)
    PYTHON.write_unseen(bench)

    def bare_sample() -> float:
        return sum(bench.run(bare_loop(problem, ":", PYTHON.run)).seconds for _ in range(BARE_SAMPLE))

    before, first, after = bare_sample(), first_run(bench, problem, 1000), bare_sample()
    bare = (before + after) * 1000 / (2 * BARE_SAMPLE)
    again = command(bench, problem, bench.scratch / "class1000")
    rerun = bench.medians({"rerun": lambda: bench.run(again).seconds})["rerun"]
    report("1,000 submissions, over the bare loop", first / bare, 0.08, f"{first:.1f} s, {bare:.0f} s")
    report("an unchanged rerun, over the first", rerun / first, 0.02, f"{rerun:.3f} s")


def scale(bench: Bench) -> None:
    problem = bench.sum_problem(TESTS)
    before = first_run(bench, problem, 1000)
    large, megabytes = bench.run_watching_memory(command(bench, problem, make_class(bench, 10_000)))
    small = (before + first_run(bench, problem, 1000)) / 2
    report("10,000 submissions over 1,000", large / small, 11, f"{large:.0f} s, {small:.1f} s")
    report("the grader's peak resident MB", megabytes, 200)
