"""How grading grows with the number of workers behind a queue."""

import json
import os
import shutil
import socket
import subprocess
import time
import urllib.request
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

from harness import Bench, Command, report

KEY = "the-key-of-the-benchmark"
# It mostly sleeps, so that this machine's cores are not the limit.
SLEEPER = "import time\ntime.sleep(0.25)\nprint(sum(map(int, input().split())))\n"
SUBMISSIONS = 48
CLIENTS = 16
PATIENCE_SECONDS = 60


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def running(bench: Bench, command: Command, ready: str) -> Iterator[None]:
    """Enters once the program has logged `ready`."""
    log = bench.scratch / f"{time.monotonic_ns()}.log"
    with log.open("w") as output:
        environment = {**bench.environment(), "GRADER_API_KEY": KEY}
        child = subprocess.Popen(command, cwd=bench.scratch, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while ready not in log.read_text():
            if child.poll() is not None or time.monotonic() > deadline:
                raise SystemExit(f"{command} did not start:\n{log.read_text()}")
            time.sleep(0.02)
        yield
    finally:
        child.terminate()
        child.wait()


def submit(port: int, problem: Path) -> None:
    body = {"problem": problem.name, "language": "python", "source": f"{SLEEPER}# {time.monotonic_ns()}\n"}
    headers = {"Authorization": f"Bearer {KEY}", "Content-Type": "application/json"}
    url = f"http://127.0.0.1:{port}/v1/submissions?wait=true"
    without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with without_proxy.open(urllib.request.Request(url, json.dumps(body).encode(), headers)) as response:
        result = json.load(response)["result"]
    if result is None or result["verdict"] != "accepted":
        raise SystemExit(f"a right program got {result}")


def scale(bench: Bench) -> None:
    nats = shutil.which("nats-server", path=f"{os.environ['PATH']}:/usr/sbin")
    if nats is None:
        print("  left out: it needs nats-server, which scripts/install-tools installs")
        return
    problem = bench.write("course/sum/problem.yaml", "title: Sum\n").parent
    bench.write("course/sum/tests.yaml", 'tests: [{input: "1 7", output: "8"}]\n')
    queue_port, port = free_port(), free_port()
    queue = ["--queue", f"nats://127.0.0.1:{queue_port}"]

    def rate(workers: int) -> float:
        with ExitStack() as started, ThreadPoolExecutor(CLIENTS) as clients:
            for _ in range(workers):
                started.enter_context(running(bench, [bench.grader, "worker", *queue, "--workers", "1"], "taking jobs"))
            list(clients.map(submit, [port] * 2 * workers, [problem] * 2 * workers))
            began = time.perf_counter()
            list(clients.map(submit, [port] * SUBMISSIONS, [problem] * SUBMISSIONS))
            return SUBMISSIONS / (time.perf_counter() - began)

    broker = [nats, "--jetstream", "--addr", "127.0.0.1", "--port", str(queue_port), "--store_dir", "queue"]
    node = ["serve", "--problems", "course", "--data", "data", "--listen", f"127.0.0.1:{port}", "--workers", "0"]
    with running(bench, broker, "Server is ready"), running(bench, [bench.grader, *node, *queue], "Listening"):
        rates = bench.medians({"one": lambda: rate(1), "four": lambda: rate(4)})
    detail = f"{rates['four']:.1f} and {rates['one']:.1f} submissions a second"
    report("four workers over one", rates["four"] / rates["one"], detail=detail, least=3.5)
