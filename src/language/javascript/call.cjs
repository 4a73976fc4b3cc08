// Calls a learner's function. `wire.rs` describes the bytes that come in and go out.
"use strict";

const fs = require("node:fs");
const path = require("node:path");

// Taken before the learner's code runs, since an assignment there may replace a global.
const { BigInt, Buffer, String, process } = globalThis;
const { isArray } = Array;
const { isView } = ArrayBuffer;

const DEEPEST = 64;
const LONGEST_PICTURE = 400;
const [file, returnPath] = process.argv.splice(2);
const { name, params, missing } = require("./grader_call.json");

function receive() {
  const data = fs.readFileSync(0);
  let at = 0;
  const take = (size) => (at += size) - size;
  const int = () => data.readUInt32LE(take(4)) + data.readInt32LE(take(4)) * 2 ** 32;
  const readers = {
    int,
    bigint: () => data.readBigInt64LE(take(8)),
    float: () => data.readDoubleLE(take(8)),
    bool: () => int() !== 0,
    string: () => data.toString("utf8", take(int()), at),
    list: (shape) => Array.from({ length: int() }, () => read(shape[1])),
    tuple: (shape) => shape.slice(1).map(read),
    optional: (shape) => (int() ? read(shape[1]) : null),
  };
  const read = (shape) => readers[shape[0]](shape);
  return params.map(read);
}

// It calls no method of an array: writing one's own `map` or `includes` is a usual exercise.
function send(result) {
  const out = fs.openSync(returnPath, "w");
  const buffer = Buffer.alloc(1 << 16);
  let used = 0;

  function flush() {
    fs.writeFileSync(out, buffer.subarray(0, used));
    used = 0;
  }

  // Returns where the word goes.
  function tagged(tag) {
    if (used + 9 > buffer.length) flush();
    buffer[used] = tag.charCodeAt(0);
    used += 9;
    return used - 8;
  }

  const head = (tag, word) => buffer.writeBigInt64LE(BigInt(word), tagged(tag));

  function text(tag, content) {
    const bytes = Buffer.from(content);
    head(tag, bytes.length);
    if (used + bytes.length <= buffer.length) {
      used += bytes.copy(buffer, used);
    } else {
      flush();
      fs.writeFileSync(out, bytes);
    }
  }

  // `outer` is a linked list of the arrays around the value.
  function put(value, outer, depth) {
    if (typeof value === "number") {
      buffer.writeDoubleLE(value, tagged("n"));
    } else if (typeof value === "bigint") {
      if (BigInt.asIntN(64, value) === value) head("i", value);
      else text("h", String(value));
    } else if (typeof value === "boolean") {
      head("b", value);
    } else if (typeof value === "string") {
      text("s", value);
    } else if (value === null || value === undefined) {
      head("0", value === null ? 0 : 2);
    } else if (isList(value) && depth < DEEPEST && !encloses(outer, value)) {
      const inner = { list: value, outer };
      head("l", value.length);
      for (let at = 0; at < value.length; at++) put(value[at], inner, depth + 1);
    } else {
      text("x", require("node:util").inspect(value, { breakLength: Infinity }).slice(0, LONGEST_PICTURE));
    }
  }

  put(result, null, 0);
  flush();
}

function isList(value) {
  return isArray(value) || (isView(value) && "length" in value);
}

function encloses(link, value) {
  return link !== null && (link.list === value || encloses(link.outer, value));
}

// The footer after the source calls this. A global such as `escape` is not the learner's function.
const builtin = globalThis[name];
let declared;
globalThis.grader_offer = (choice) => (declared = choice !== builtin && choice);

function call(exported, args) {
  const usable = (choice) => (typeof choice === "function" ? choice : undefined);
  // A function exported alone counts only where it has no other name.
  const alone = (choice) => usable((choice?.name === "" || choice?.name === "default" || choice?.name === name) && choice);
  const found =
    usable(declared) ??
    usable(exported?.[name]) ??
    usable(exported?.default?.[name]) ??
    alone(exported) ??
    alone(exported?.default);
  if (found === undefined) {
    fs.writeSync(2, `ReferenceError: ${missing}\n`);
    process.exit(1);
  }
  send(found(...args));
  // A timer or an open reader must not keep the test running.
  process.exit(0);
}

const args = receive();
const whole = path.join(__dirname, file);
if (require("./package.json").type === "module") {
  import(require("node:url").pathToFileURL(whole)).then((exported) => call(exported, args));
} else {
  call(require(whole), args);
}
