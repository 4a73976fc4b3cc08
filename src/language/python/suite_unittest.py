"""Runs a unittest suite."""

import importlib
import os
import re
import sys
import unittest
from typing import Any, Iterator

shared = sys.modules["_grader_suite"]


class Result(unittest.TestResult):
    def __init__(self, recorder: Any) -> None:
        super().__init__()
        self.recorder = recorder
        self.has_passed = False

    def startTest(self, test: unittest.TestCase) -> None:
        scope, _, method = test.id().rpartition(".")
        self.has_passed = False
        self.recorder.start(test.id(), [type(test).__name__, method], scope)

    def stopTest(self, test: unittest.TestCase) -> None:
        if not self.has_passed:
            self.recorder.skip()
        self.recorder.end()

    def addSuccess(self, test: unittest.TestCase) -> None:
        self.has_passed = True

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        self.recorder.skip()

    def addFailure(self, test: unittest.TestCase, err: Any) -> None:
        self.recorder.fail(err[1], True, [])

    def addError(self, test: unittest.TestCase, err: Any) -> None:
        # A failed `setUpClass` comes as a test of its own, named "setUpClass (module.Class)".
        fixture = re.fullmatch(r"\w+ \((.*)\)", test.id())
        if fixture:
            self.recorder.broken(fixture[1] + ".", err[1])
        else:
            self.recorder.fail(err[1], False, [])

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Any) -> None:
        if err is not None:
            self.recorder.fail(err[1], isinstance(err[1], AssertionError), [], subtest.id()[len(test.id()) :].strip())


def tests_in(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        yield from tests_in(test) if isinstance(test, unittest.TestSuite) else [test]


def run(files: "list[str]") -> None:
    recorder = shared.Recorder()
    tests: dict[str, unittest.TestCase] = {}
    for file in files:
        folder, name = os.path.split(file[: -len(".py")])
        if os.path.exists(os.path.join(shared.HERE, folder, "__init__.py")) and folder:
            name = f"{folder}/{name}".replace("/", ".")
        else:
            sys.path.insert(1, os.path.join(shared.HERE, folder))
        try:
            loaded = unittest.TestLoader().loadTestsFromModule(importlib.import_module(name))
        except BaseException as error:
            recorder.broken(name + ".", error)
            continue
        tests.update((test.id(), test) for test in tests_in(loaded) if recorder.is_wanted(test.id()))
    unittest.TestSuite(tests.values()).run(Result(recorder))
    recorder.leave()
