// What the adapters of Jest and node:test share. Their records are described in `suite/records.rs`.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { inspect, stripVTControlCharacters } = require("node:util");

const MAX_FIELD = 4000;
const { GRADER_MARK: mark, GRADER_SUITE_FILES: suiteFiles, GRADER_TEST_FILES: testFiles } = process.env;
delete process.env.GRADER_MARK;

// A test may replace any of these, or fake the clock.
const { writeSync } = fs;
const now = process.hrtime.bigint;
const leave = process.reallyExit.bind(process, 0);
const wanted = new Set(fs.readFileSync(0, "utf8").split("\0").filter(Boolean));
const [starts, counts] = [new Map(), new Map()];
// Its first use makes the stream blocking, so that printed text and records stay in order.
process.stderr.write = process.stdout.write.bind(process.stdout);

function write(...fields) {
  const texts = fields.map((field) => stripVTControlCharacters(String(field)).slice(0, MAX_FIELD));
  let rest = Buffer.from(mark + texts.map((text) => text.replaceAll("\0", "\\0")).join("\0") + mark);
  while (rest.length > 0) rest = rest.subarray(writeSync(1, rest));
}

/** Tests may share a name, so each is also counted. */
function identify(names) {
  const name = JSON.stringify(names);
  counts.set(name, (counts.get(name) ?? 0) + 1);
  return `${counts.get(name)} ${name}`;
}

function start(id, names) {
  if (starts.has(id)) return;
  write("start", id, names.join(" › "), names.slice(0, -1).join(" › "));
  starts.set(id, now());
}

function end(status, id, ...details) {
  write(status, id, (now() - starts.get(id)) / 1000n, ...details);
}

function isOwnFrame(line) {
  return line.includes(__dirname) && !/node_modules|_grader_|grader_preload/.test(line);
}

function trace(error) {
  const lines = String(error?.stack ?? `Uncaught ${inspect(error)}`).split("\n");
  return `${lines.filter((line) => !/^\s+at /.test(line) || isOwnFrame(line)).join("\n")}\n`;
}

function placeIn(frame) {
  const file = suiteFiles.split("\n").find((name) => frame.includes(`${path.join(__dirname, name)}:`));
  return file && `${file}:${/:(\d+):\d+\)?$/.exec(frame)?.[1]}`;
}

/** `assertion` is set where one failed. One in the learner's own code is an error like any other. */
function fail(id, error, assertion) {
  const lines = String(error?.stack ?? "").split("\n");
  const places = lines.filter((line) => /^\s+at /.test(line) && isOwnFrame(line)).map(placeIn);
  const place = places.find(Boolean) ?? "";
  if (!assertion || (places.length > 0 && !places[0])) {
    end("error", id, "", place, trace(error));
    return;
  }
  const values = assertion.values?.map((value) => inspect(value, { depth: 6 })) ?? [];
  end("fail", id, assertion.message, place, "", ...values);
}

/** For an error of Node's `assert`, whose first value is the actual one. */
function ofAssert(error) {
  if (error?.code !== "ERR_ASSERTION") return undefined;
  const isEquality = /^(deep)?(strict)?equal$/i.test(error.operator);
  return { message: error.message, values: isEquality ? [error.expected, error.actual] : undefined };
}

module.exports = {
  file: path.join(__dirname, testFiles.split("\n")[Number(process.argv[2])]),
  isWanted: (id) => wanted.size === 0 || wanted.has(id),
  broken: (error) => write("broken", "", trace(error)),
  /** For node:test: the wrapped tests, by the number that their names end in. */
  tests: [],
  identify,
  start,
  end,
  fail,
  ofAssert,
  leave,
};
