"""The speed and the memory of `grader serve`."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness import Bench, report, status_megabytes
from regrading import PYTHON, TESTS, first_run
from servers import api_node, grade

CLIENTS = 16
CLASS_SIZE = 300


@dataclass
class Service:
    pid: int
    port: int
    problem: str

    def grade(self, learner: int) -> float:
        """Seconds from connecting to the verdict."""
        started = time.perf_counter()
        grade(self.port, {"problem": self.problem, "source": PYTHON.text, "learner": str(learner)})
        return time.perf_counter() - started

    def grade_many(self, count: int) -> float:
        started = time.perf_counter()
        with ThreadPoolExecutor(CLIENTS) as clients:
            list(clients.map(self.grade, range(count)))
        return time.perf_counter() - started


@contextmanager
def serving(bench: Bench, problem: Path) -> Iterator[Service]:
    course = bench.scratch / "course"
    course.mkdir()
    (course / problem.name).symlink_to(problem)
    with api_node(bench, ["--problems", course]) as (pid, port):
        yield Service(pid, port, problem.name)


def speed(bench: Bench) -> None:
    problem = bench.sum_problem(TESTS)
    with serving(bench, problem) as service:
        one = bench.medians(
            {
                "service": lambda: service.grade(0),
                "check": lambda: bench.run(bench.check(problem, PYTHON.write_unseen(bench))).seconds,
            }
        )
        detail = f"{one['service'] * 1000:.0f} ms, {one['check'] * 1000:.0f} ms"
        report("submit to verdict, over a local check", one["service"] / one["check"], 1.2, detail)
        many = bench.medians(
            {
                "service": lambda: service.grade_many(CLASS_SIZE),
                "regrade": lambda: first_run(bench, problem, CLASS_SIZE),
            }
        )
        detail = f"{CLASS_SIZE / many['service']:.1f}/s, {CLASS_SIZE / many['regrade']:.1f}/s"
        report("submissions a second, over regrade's", many["regrade"] / many["service"], None, detail, least=0.8)


def memory(bench: Bench) -> None:
    with serving(bench, bench.sum_problem(2)) as service:
        service.grade_many(2000)
        early = status_megabytes(service.pid, "VmRSS")
        service.grade_many(18_000)
        late = status_megabytes(service.pid, "VmRSS")
    report("resident memory at 20,000, over at 2,000", late / early, 1.2, f"{late:.1f} MB, {early:.1f} MB")
