// Stands in for node:test in a suite: it leaves out the tests that are not wanted, and records each test's start.
"use strict";

const { AsyncLocalStorage } = require("node:async_hooks");
const original = require("node:test");
const recorder = require("../../_grader_recorder.cjs");

const { setImmediate } = globalThis;
/** The names of the suites around the caller, or null inside a test. */
const around = new AsyncLocalStorage();

/** Each of a test's name, options and function may be left out. */
function parse(parameters) {
  const body = parameters.find((it) => typeof it === "function") ?? (() => {});
  const name = typeof parameters[0] === "string" ? parameters[0] : body.name || "<anonymous>";
  return { name, options: parameters.find((it) => it && typeof it === "object") ?? {}, body };
}

/** The reporter hears of the last test's end a few turns late, and this test may never yield. */
async function afterReports() {
  for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
}

function test(...parameters) {
  const outer = around.getStore();
  if (outer === null) return original.test(...parameters);
  const { name, options, body } = parse(parameters);
  const names = [...(outer ?? []), name];
  const id = recorder.identify(names);
  if (!recorder.isWanted(id)) return Promise.resolve();
  const number = recorder.tests.push({ id, names }) - 1;
  return original.test(`${name} #grader:${number}`, options, async (context) => {
    await afterReports();
    recorder.tests[number].hasStarted = true;
    recorder.start(id, names);
    Object.defineProperty(context, "name", { value: name });
    await around.run(null, () => {
      if (body.length < 2) return body.call(context, context);
      return new Promise((resolve, reject) => body.call(context, context, (error) => (error ? reject(error) : resolve())));
    });
  });
}

function describe(...parameters) {
  const { name, options, body } = parse(parameters);
  const names = [...(around.getStore() ?? []), name];
  return original.describe(name, { ...options, concurrency: 1 }, function (...given) {
    return around.run(names, () => body.apply(this, given));
  });
}

for (const wrapper of [test, describe]) {
  // Without `--test-only`, Node runs the others too.
  Object.assign(wrapper, { only: wrapper, skip: () => Promise.resolve(), todo: () => Promise.resolve() });
}

// Spelt out, since an ES module can import only the names that Node finds in this text.
module.exports = test;
module.exports.test = test;
module.exports.it = test;
module.exports.describe = describe;
module.exports.suite = describe;
module.exports.skip = test.skip;
module.exports.todo = test.todo;
module.exports.only = test;
module.exports.before = original.before;
module.exports.after = original.after;
module.exports.beforeEach = original.beforeEach;
module.exports.afterEach = original.afterEach;
module.exports.mock = original.mock;
module.exports.assert = original.assert;
module.exports.snapshot = original.snapshot;
