"""How a cluster grows with its workers, and what each of its parts spends on a submission."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from harness import ROOT, Bench, on_one_core, report
from servers import api_node, find, grade, nats, postgres, running

# It mostly sleeps, so that this machine's cores are not the limit.
SLEEPER = "import time\ntime.sleep(0.25)\nprint(sum(map(int, input().split())))\n"
SUBMISSIONS = 48
CLIENTS = 16
ONLY_API = ["--workers", "0"]
COSTED_PROBLEM = "nim-winner"
COSTED_SUBMISSIONS = 50


def scale(bench: Bench) -> None:
    bench.write("course/sum/problem.yaml", "title: Sum\n")
    bench.write("course/sum/tests.yaml", 'tests: [{input: "1 7", output: "8"}]\n')

    def submit(_: int) -> None:
        grade(port, {"problem": "sum", "source": SLEEPER})

    def rate(workers: int) -> float:
        with ExitStack() as started, ThreadPoolExecutor(CLIENTS) as clients:
            for _ in range(workers):
                worker = [str(bench.grader), "worker", "--queue", queue, "--workers", "1"]
                started.enter_context(running(bench, worker, "taking jobs"))
            list(clients.map(submit, range(2 * workers)))
            began = time.perf_counter()
            list(clients.map(submit, range(SUBMISSIONS)))
            return SUBMISSIONS / (time.perf_counter() - began)

    with nats(bench) as (_, queue), api_node(bench, ["--problems", "course", "--queue", queue, *ONLY_API]) as (_, port):
        rates = bench.medians({"one": lambda: rate(1), "four": lambda: rate(4)})
    detail = f"{rates['four']:.1f} and {rates['one']:.1f} submissions a second"
    report("four workers over one", rates["four"] / rates["one"], detail=detail, least=3.5)


def cpu_seconds(pid: int) -> float:
    """Of a process and all its descendants, living or reaped."""
    times = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
    children = [child for path in Path(f"/proc/{pid}/task").glob("*/children") for child in path.read_text().split()]
    return sum(map(int, times)) / os.sysconf("SC_CLK_TCK") + sum(cpu_seconds(int(child)) for child in children)


def costs(bench: Bench) -> None:
    """The inputs of the sizing table: two nodes, PostgreSQL, NATS and a worker, on a bundled problem in Python."""
    with ExitStack() as started, ThreadPoolExecutor(CLIENTS) as clients:
        (nats_pid, queue), (postgres_pid, database) = (started.enter_context(it(bench)) for it in (nats, postgres))
        flags = ["--queue", queue, "--database", database, *ONLY_API]
        nodes = [started.enter_context(api_node(bench, flags)) for _ in range(2)]
        # On a busy worker, each job has one core.
        working = on_one_core([bench.grader, "worker", "--queue", queue])
        worker = started.enter_context(running(bench, working, "taking jobs"))
        parts = {"the worker": worker, "one API node": nodes[0][0], "NATS": nats_pid, "PostgreSQL": postgres_pid}

        def ask(sql: str) -> int:
            return int(bench.run([find("psql"), "-XAt", "-c", sql, database]).output)

        def spent_after(count: int, source: str, verdict: str) -> dict[str, float]:
            submission = {"problem": COSTED_PROBLEM, "source": source}
            list(clients.map(lambda number: grade(nodes[number % 2][1], submission, verdict), range(count)))
            while ask("SELECT COUNT(*) FROM jobs"):
                time.sleep(1)
            # The last sandboxes and the connection of psql end meanwhile.
            time.sleep(1)
            return {name: cpu_seconds(pid) for name, pid in parts.items()}

        size = "SELECT pg_database_size(current_database())"
        empty = ask(size)
        for verdict in ("accepted", "wrong_answer"):
            source = min((ROOT / "problems" / COSTED_PROBLEM / "solutions" / verdict).glob("*.py")).read_text()
            before, after = (spent_after(count, source, verdict) for count in (4, COSTED_SUBMISSIONS))
            for name in parts:
                report(f"{verdict}: CPU ms of {name}", (after[name] - before[name]) * 1000 / COSTED_SUBMISSIONS)
        report("KB stored for a submission", (ask(size) - empty) / 1000 / ask("SELECT COUNT(*) FROM submissions"))
