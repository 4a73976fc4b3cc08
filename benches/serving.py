"""The speed and the memory of `grader serve`."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

from harness import Bench, report, status_megabytes
from regrading import PYTHON, TESTS, first_run
from servers import KEY, api_node, grade

CLIENTS = 16
CLASS_SIZE = 300
IDLE_SECONDS = 60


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
        report("submissions a second, over regrade's", many["regrade"] / many["service"], None, detail, least=0.9)


def memory(bench: Bench) -> None:
    with serving(bench, bench.sum_problem(2)) as service:
        service.grade_many(2000)
        early = status_megabytes(service.pid, "VmRSS")
        service.grade_many(18_000)
        late = status_megabytes(service.pid, "VmRSS")
    report("resident memory at 20,000, over at 2,000", late / early, 1.2, f"{late:.1f} MB, {early:.1f} MB")


def idle(bench: Bench) -> None:
    problem = bench.sum_problem(2)
    for name in ("statement.md", "hints.md", "solutions/accepted/sum.py", "solutions/wrong_answer/sum.py"):
        bench.write(f"{problem}/{name}", PYTHON.text)
    for number in range(1000):
        shutil.copytree(problem, bench.scratch / f"course/sum-{number}")
    with api_node(bench, ["--problems", "course"]) as (pid, _):

        def used() -> float:
            return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")

        time.sleep(5)
        before = used()
        time.sleep(IDLE_SECONDS)
        report("idle with 1,000 problems, in % of a core", (used() - before) / IDLE_SECONDS * 100, 1)


def grades(bench: Bench) -> None:
    def export(port: int, prefix: str, rows: int) -> float:
        started = time.perf_counter()
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("GET", f"/v1/grades.csv?prefix={prefix}", headers={"Authorization": f"Bearer {KEY}"})
            if connection.getresponse().read().count(b"\n") != rows + 1:
                raise SystemExit(f"the export of {prefix!r} does not have {rows} rows")
        return time.perf_counter() - started

    with serving(bench, bench.sum_problem(2)) as service:
        service.grade(0)
        with closing(sqlite3.connect(bench.scratch / f"data{service.port}/grader.db")) as database, database:
            cursor = database.execute("SELECT * FROM submissions")
            first = dict(zip((column[0] for column in cursor.description), cursor.fetchone(), strict=True))
            copies = ({**first, "id": f"copy{number}", "learner": f"s{number:05}"} for number in range(100_000))
            database.executemany(f"INSERT INTO submissions VALUES (:{', :'.join(first)})", copies)
        times = bench.medians(
            {"few": partial(export, service.port, "s123", 100), "all": partial(export, service.port, "s", 100_000)}
        )
    detail = f"{times['few'] * 1000:.1f} ms, {times['all'] * 1000:.0f} ms"
    report("grades of 100 learners, over all 100,000", times["few"] / times["all"], 0.005, detail)
