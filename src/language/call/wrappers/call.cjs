// Calls a learner's function. `wire.rs` describes the bytes that come in and go out.
"use strict";

const fs = require("node:fs");
const path = require("node:path");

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

function send(result) {
  const out = fs.openSync(returnPath, "w");
  const buffer = Buffer.alloc(1 << 16);
  const enclosing = [];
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

  function put(value) {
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
    } else if (isList(value) && enclosing.length < DEEPEST && !enclosing.includes(value)) {
      enclosing.push(value);
      head("l", value.length);
      for (const item of value) put(item);
      enclosing.pop();
    } else {
      text("x", require("node:util").inspect(value, { breakLength: Infinity }).slice(0, LONGEST_PICTURE));
    }
  }

  put(result);
  flush();
}

function isList(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

function call(exported, args) {
  const choices = [globalThis.graderFunction, exported?.[name], exported?.default?.[name]];
  // A function exported alone counts only where it has no other name.
  choices.push(...[exported, exported?.default].filter((choice) => ["", "default", name].includes(choice?.name)));
  const found = choices.find((choice) => typeof choice === "function");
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
