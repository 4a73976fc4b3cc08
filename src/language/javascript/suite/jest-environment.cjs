// Jest's usual environment, which also leaves out the tests that are not wanted and records the others.
"use strict";

const { Console } = require("node:console");
const recorder = require("./_grader_recorder.cjs");

const loaded = require(recorder.nodeEnvironment);
const EQUALITIES = ["toBe", "toEqual", "toStrictEqual"];

function assertionOf(error) {
  const result = error?.matcherResult;
  if (!result) {
    // Some matchers throw without a result, and their messages start as the others' do.
    return /^\W*expect[(.]/.test(error?.message) ? { message: error.message } : recorder.ofAssert(error);
  }
  const isEquality = EQUALITIES.includes(result.name) && !result.pass;
  return { message: error.message, values: isEquality ? [result.expected, result.actual] : undefined };
}

module.exports = class extends (loaded.TestEnvironment ?? loaded) {
  #tests = new Map();

  async setup() {
    await super.setup();
    this.global.console = new Console(process.stdout);
  }

  #choose(block, outer) {
    for (const child of block.children) {
      const names = [...outer, child.name];
      if (child.children) {
        this.#choose(child, names);
        continue;
      }
      const id = recorder.identify(names);
      this.#tests.set(child, { id, names });
      if (!recorder.isWanted(id)) child.mode = "skip";
    }
  }

  handleTestEvent(event, state) {
    if (event.name === "run_start") this.#choose(state.rootDescribeBlock, []);
    const { id, names } = this.#tests.get(event.test) ?? {};
    if (!id || !recorder.isWanted(id)) return;
    if (event.name === "test_start") recorder.start(id, names);
    if (event.name === "test_skip" || event.name === "test_todo") recorder.end("skip", id);
    if (event.name !== "test_done") return;
    if (event.test.errors.length === 0) {
      recorder.end("pass", id);
      return;
    }
    // An entry may be a pair: what was thrown, and an error that tells where the test stands.
    const [error] = [event.test.errors[0]].flat();
    recorder.fail(id, error, assertionOf(error));
  }
};
