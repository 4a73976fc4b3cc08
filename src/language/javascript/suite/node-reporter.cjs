// Records how each test of a node:test suite ends.
"use strict";

const { Transform } = require("node:stream");
const recorder = require("./_grader_recorder.cjs");

/** The first error of a subtest, which its test only counts. */
let inner;

function record({ type, data }) {
  if (type === "test:plan" && data.nesting === 0) recorder.leave();
  if (type !== "test:pass" && type !== "test:fail") return;
  const failure = data.details?.error;
  const error = failure?.code === "ERR_TEST_FAILURE" ? (failure.cause ?? failure) : failure;
  const test = recorder.tests[/ #grader:(\d+)$/.exec(data.name)?.[1]];
  if (!test) {
    if (data.details?.type !== "suite") inner ??= error;
    else if (error && failure.failureType !== "subtestsFailed") recorder.broken(error);
    return;
  }
  const cause = failure?.failureType === "subtestsFailed" ? (inner ?? error) : error;
  inner = undefined;
  // Its suite's own error follows.
  if (failure?.failureType === "cancelledByParent" && !test.hasStarted) return;
  recorder.start(test.id, test.names);
  if (data.skip !== undefined || data.todo !== undefined) recorder.end("skip", test.id);
  else if (type === "test:pass") recorder.end("pass", test.id);
  else recorder.fail(test.id, cause, recorder.ofAssert(cause));
}

module.exports = new Transform({
  writableObjectMode: true,
  transform(event, _encoding, done) {
    record(event);
    done();
  },
});
