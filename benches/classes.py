"""The speed of an instructor's table."""

import json
import shutil
import sqlite3
import time
from collections.abc import Mapping
from contextlib import closing
from functools import partial
from http.client import HTTPConnection

from harness import Bench, report
from regrading import PYTHON
from servers import KEY, api_node, grade

PROBLEMS = [f"sum-{number}" for number in range(20)]
OTHER_CLASSES = 100


def send(port: int, method: str, path: str, body: Mapping[str, object] | None = None) -> bytes:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request(method, path, json.dumps(body) if body else None, {"Authorization": f"Bearer {KEY}"})
        response = connection.getresponse()
        if response.status != 200:
            raise SystemExit(f"{method} {path} answered {response.status}: {response.read()!r}")
        return response.read()


def copy_row(database: sqlite3.Connection, table: str, changes: list[dict[str, str]]) -> None:
    cursor = database.execute(f"SELECT * FROM {table} ORDER BY rowid LIMIT 1")
    first = dict(zip((column[0] for column in cursor.description), cursor.fetchone(), strict=True))
    database.executemany(f"INSERT INTO {table} VALUES (:{', :'.join(first)})", ({**first, **it} for it in changes))


def add_class(bench: Bench, port: int, name: str, size: int) -> None:
    """Each learner has handed in each problem once."""
    send(port, "PUT", f"/v1/classes/{name}", {"title": name})
    send(port, "PUT", f"/v1/classes/{name}/assignments/week", {"title": "Week", "problems": PROBLEMS})
    members = [{"class": name, "learner": f"{name}-{number}"} for number in range(size)]
    work = [{**it, "problem": problem, "id": f"{it['learner']}-{problem}"} for it in members for problem in PROBLEMS]
    with closing(sqlite3.connect(bench.scratch / f"data{port}/grader.db", timeout=60)) as database, database:
        copy_row(database, "members", members)
        copy_row(database, "submissions", work)
        copy_row(database, "results", [{"submission": it["id"]} for it in work])


def table(bench: Bench) -> None:
    problem = bench.sum_problem(2)
    for name in PROBLEMS:
        shutil.copytree(problem, bench.scratch / "course" / name)

    def fetch(port: int, name: str, size: int) -> float:
        started = time.perf_counter()
        answer = send(port, "GET", f"/v1/classes/{name}/assignments/week/grades")
        seconds = time.perf_counter() - started
        if answer.count(b'"accepted"') != size * len(PROBLEMS):
            raise SystemExit(f"the table of {name} lacks grades")
        return seconds

    with api_node(bench, ["--problems", "course"]) as (_, port):
        send(port, "PUT", "/v1/classes/first", {"title": "First"})
        send(port, "PUT", "/v1/classes/first/members/ana", {"role": "learner"})
        grade(port, {"problem": PROBLEMS[0], "source": PYTHON.text, "learner": "ana", "class": "first"})
        sizes = {"small": 100, "large": 1000}
        for name, size in sizes.items():
            add_class(bench, port, name, size)
        for others in (0, OTHER_CLASSES):
            for number in range(others):
                add_class(bench, port, f"other{number}", 100)
            times = bench.medians({name: partial(fetch, port, name, size) for name, size in sizes.items()})
            detail = f"{times['large'] * 1000:.0f} ms, {times['small'] * 1000:.1f} ms"
            report(f"1,000 learners over 100, {others} other classes", times["large"] / times["small"], 11, detail)
