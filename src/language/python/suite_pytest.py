"""Runs a pytest suite."""

import importlib
import io
import os
import pkgutil
import sys
from typing import Any, Generator

import _pytest  # type: ignore[import-not-found, unused-ignore]
import pytest  # type: ignore[import-not-found, unused-ignore]

shared = sys.modules["_grader_suite"]
# They write files or reports, or take the process's signals.
LEFT_OUT = ["cacheprovider", "stepwise", "faulthandler", "junitxml", "pastebin", "doctest", "debugging"]

# Imported here, so that the fork server does it once for all runs.
for _module in [*(f"_pytest.{found.name}" for found in pkgutil.iter_modules(_pytest.__path__)), "unittest", "difflib"]:
    try:
        importlib.import_module(_module)
    except ImportError:
        continue


class Plugin:
    def __init__(self, recorder: Any) -> None:
        self.recorder = recorder
        self.operands: list[str] = []

    def pytest_sessionstart(self) -> None:
        # By now pytest's own report is bound to the stream that nobody reads.
        sys.stdout = self.recorder.stdout

    def pytest_exception_interact(self, node: Any, call: Any) -> None:
        if call.when == "collect":
            error = call.excinfo.value
            self.recorder.broken(
                node.nodeid, (error.__cause__ or error) if isinstance(error, node.CollectError) else error
            )

    def pytest_collection_modifyitems(self, items: "list[Any]") -> None:
        # Ids that hold a value's text may change with the learner's code, so a case is known by its number.
        counts: dict[str, int] = {}
        for item in items:
            function = item.nodeid.split("[")[0]
            counts[function] = counts.get(function, 0) + 1
            item.grader_id = f"{function}[{counts[function]}]"
        items[:] = [item for item in items if self.recorder.is_wanted(item.grader_id)]

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> None:
        self.operands = [shared.shown(left), shared.shown(right)] if op == "==" else []

    @pytest.hookimpl(hookwrapper=True)  # type: ignore[untyped-decorator, unused-ignore]
    def pytest_runtest_protocol(self, item: Any) -> Generator[None, Any, None]:
        classes = [node.name for node in item.listchain() if isinstance(node, pytest.Class)]
        self.operands = []
        self.recorder.start(item.grader_id, [*classes, item.name], item.parent.nodeid)
        if (yield).excinfo is None:
            self.recorder.end()

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)  # type: ignore[untyped-decorator, unused-ignore]
    def pytest_runtest_makereport(self, item: Any, call: Any) -> Generator[None, Any, None]:
        # Its own account of a failure is slow to make, and is not shown.
        item.repr_failure = lambda *_, **__: ""
        report = (yield).get_result()
        if report.skipped:
            self.recorder.skip()
        elif report.failed:
            error = call.excinfo.value if call.excinfo else AssertionError(report.longrepr)
            is_compared = isinstance(error, AssertionError) and " == " in str(error)
            is_assertion = isinstance(error, (AssertionError, pytest.fail.Exception))
            self.recorder.fail(error, is_assertion, self.operands if is_compared else [])

    def pytest_sessionfinish(self) -> None:
        self.recorder.leave()


def run(files: "list[str]") -> None:
    recorder = shared.Recorder()
    options = ["--capture=no", "--tb=native", "--color=no", "--continue-on-collection-errors", "--no-header"]
    options += [f"--rootdir={shared.HERE}", f"--confcutdir={shared.HERE}", "--maxfail=0"]
    options += [f"-pno:{plugin}" for plugin in LEFT_OUT]
    # It would leave out the middle of a long difference, and name an option that a learner cannot give.
    os.environ["CI"] = "1"
    sys.stdout, sys.stderr = io.StringIO(), recorder.stdout
    pytest.main([*options, *(shared.HERE + file for file in files)], plugins=[Plugin(recorder)])
    recorder.leave()
