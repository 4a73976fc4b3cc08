"""Starts the service and a cluster's servers on loopback, and talks to them."""

import json
import os
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from harness import Bench, Command

KEY = "the-key-of-the-benchmark"
START_TIMEOUT_SECONDS = 60
NOBODY = 65534


def find(program: str) -> str:
    """Debian keeps the servers off an ordinary user's PATH."""
    folders = [os.environ["PATH"], "/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    found = shutil.which(program, path=":".join(folders))
    if found is None:
        raise SystemExit(f"this needs {program}, which scripts/install-tools installs")
    return found


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def running(bench: Bench, command: Command, ready: str, user: int | None = None) -> Iterator[int]:
    """Enters once the program has logged `ready`, and gives its process id."""
    log = bench.scratch / f"{time.monotonic_ns()}.log"
    with log.open("w") as output:
        variables = {**bench.environment(), "GRADER_API_KEY": KEY}
        child = subprocess.Popen(command, cwd=bench.scratch, env=variables, stdout=output, stderr=output, user=user)
    try:
        deadline = time.monotonic() + START_TIMEOUT_SECONDS
        while ready not in log.read_text():
            if child.poll() is not None or time.monotonic() > deadline:
                raise SystemExit(f"{command} did not start:\n{log.read_text()}")
            time.sleep(0.02)
        yield child.pid
    finally:
        child.terminate()
        child.wait()


@contextmanager
def nats(bench: Bench) -> Iterator[tuple[int, str]]:
    """Gives its process id and its URL."""
    port = str(free_port())
    command = [find("nats-server"), "--jetstream", "--addr", "127.0.0.1", "--port", port, "--store_dir", "queue"]
    with running(bench, command, "Server is ready") as pid:
        yield pid, f"nats://127.0.0.1:{port}"


@contextmanager
def postgres(bench: Bench) -> Iterator[tuple[int, str]]:
    """Gives its process id and its URL."""
    folder, port = bench.scratch / "database", str(free_port())
    folder.mkdir()
    # It refuses to run as root.
    user = NOBODY if os.geteuid() == 0 else None
    if user is not None:
        bench.scratch.chmod(0o711)
        os.chown(folder, user, user)
    making: Command = [find("initdb"), "-D", folder, "-U", "grader", "-A", "trust", "-E", "UTF8", "--no-sync"]
    subprocess.run(making, cwd=folder, env=bench.environment(), user=user, check=True, stdout=subprocess.DEVNULL)
    command: Command = [find("postgres"), "-D", folder, "-h", "127.0.0.1", "-k", "", "-p", port]
    with running(bench, command, "ready to accept connections", user) as pid:
        yield pid, f"postgres://grader@127.0.0.1:{port}/postgres"


@contextmanager
def api_node(bench: Bench, flags: Command) -> Iterator[tuple[int, int]]:
    """Gives its process id and its port."""
    port = free_port()
    own = ["serve", "--data", f"data{port}", "--listen", f"127.0.0.1:{port}"]
    with running(bench, [bench.grader, *own, *flags], "Listening") as pid:
        yield pid, port


def grade(port: int, submission: Mapping[str, str], verdict: str = "accepted") -> None:
    """Makes the source one that was never seen before, and waits for its verdict."""
    body = {**submission, "source": f"{submission['source']}\n# {time.monotonic_ns()}\n", "language": "python"}
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("POST", "/v1/submissions?wait=true", json.dumps(body), {"Authorization": f"Bearer {KEY}"})
        answer = json.load(connection.getresponse())
    if (answer.get("result") or {}).get("verdict") != verdict:
        raise SystemExit(f"expected {verdict}, but got {answer}")
