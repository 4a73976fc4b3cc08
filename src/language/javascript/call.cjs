// Calls a learner's functions or methods. `wire.rs` describes the bytes that come in and go out.
"use strict";

const fs = require("node:fs");
const path = require("node:path");

// Taken before the learner's code runs, since an assignment there may replace a global.
const { BigInt, Buffer, Map, RangeError, ReferenceError, Set, String, process } = globalThis;
const { entries, fromEntries, getPrototypeOf } = Object;
const { apply, construct } = Reflect;
const { from: listOf } = Array;
const { isArray } = Array;
const { isView } = ArrayBuffer;

const DEEPEST = 64;
const LONGEST_PICTURE = 400;
const LONGEST_REPORT = 2000;
const MARK = "\0grader\0";
const PLAIN = Object.prototype;
const [file, returnPath] = process.argv.splice(2);
const { functions, isClass, catches, marks } = require("./grader_call.json");

function receive() {
  const data = fs.readFileSync(0);
  let at = 0;
  const take = (size) => (at += size) - size;
  const int = () => data.readUInt32LE(take(4)) + data.readInt32LE(take(4)) * 2 ** 32;
  const readers = {
    int,
    wide: () => data.readBigInt64LE(take(8)),
    bigint: () => BigInt(readers.string()),
    float: () => data.readDoubleLE(take(8)),
    bool: () => int() !== 0,
    string: () => data.toString("utf8", take(int()), at),
    list: (shape) => Array.from({ length: int() }, () => read(shape[1])),
    set: (shape) => new Set(readers.list(shape)),
    pairs: (shape) => Array.from({ length: int() }, () => [read(shape[1]), read(shape[2])]),
    map: (shape) => (shape[1][0] === "string" ? fromEntries(readers.pairs(shape)) : new Map(readers.pairs(shape))),
    tuple: (shape) => shape.slice(1).map(read),
    optional: (shape) => (int() ? read(shape[1]) : null),
  };
  const read = (shape) => readers[shape[0]](shape);
  return Array.from({ length: int() }, () => {
    const [place, number] = [int(), int(), int()];
    return { place, number, args: functions[place].params.map(read) };
  });
}

// It calls no method of an array: writing one's own `map` or `includes` is a usual exercise.
function writer() {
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
    } else if (tagOf(value) && depth < DEEPEST && !encloses(outer, value)) {
      const [tag, inner] = [tagOf(value), { list: value, outer }];
      const items = tag === "l" ? value : tag === "o" ? entries(value) : listOf(value);
      head(tag, items.length);
      for (let at = 0; at < items.length; at++) {
        if (tag === "d" || tag === "o") put(items[at][0], inner, depth + 1);
        put(tag === "d" || tag === "o" ? items[at][1] : items[at], inner, depth + 1);
      }
    } else {
      text("x", require("node:util").inspect(value, { breakLength: Infinity }).slice(0, LONGEST_PICTURE));
    }
  }

  return { head, text, flush, put: (value) => put(value, null, 0) };
}

// Undefined for what is no collection.
function tagOf(value) {
  if (typeof value !== "object") return undefined;
  if (isArray(value) || (isView(value) && "length" in value)) return "l";
  if (value instanceof Set) return "u";
  if (value instanceof Map) return "d";
  return getPrototypeOf(value) === PLAIN || getPrototypeOf(value) === null ? "o" : undefined;
}

function encloses(link, value) {
  return link !== null && (link.list === value || encloses(link.outer, value));
}

// The footer after the source calls this. A global such as `escape` is not the learner's function.
const builtins = functions.map(({ names }) => globalThis[names[0]]);
const declared = [];
globalThis.grader_offer = (place, choice) => (declared[place] = choice !== builtins[place] && choice);

function findExported(exported, place) {
  const name = functions[place].names[0];
  const usable = (choice) => (typeof choice === "function" ? choice : undefined);
  const isUnnamed = (choice) => (isClass || functions.length === 1) && (choice?.name === "" || choice?.name === "default");
  // A function exported alone counts only where it has no other name.
  const alone = (choice) => usable((isUnnamed(choice) || choice?.name === name) && choice);
  return (
    usable(declared[place]) ??
    usable(exported?.[name]) ??
    usable(exported?.default?.[name]) ??
    alone(exported) ??
    alone(exported?.default)
  );
}

// Gives the result in a list, or undefined where there is no such function.
function perform(exported, object, { place, args }) {
  if (!isClass || place === 0) {
    const found = findExported(exported, place);
    return found && [isClass ? construct(found, args) : found(...args)];
  }
  const { names, isProperty } = functions[place];
  for (let at = 0; at < names.length; at++) {
    if (!(names[at] in object)) continue;
    const found = object[names[at]];
    if (typeof found === "function") return [apply(found, object, args)];
    if (isProperty) return [found];
    if (typeof getPrototypeOf(object)[names[at]] === "function") {
      fs.writeSync(2, `TypeError: the property \`${names[at]}\` hides the method of that name\n`);
      process.exit(1);
    }
  }
  return undefined;
}

// No program throws these on purpose.
function isCrash(error) {
  return error instanceof ReferenceError || (error instanceof RangeError && /call stack|allocation/.test(error.message));
}

function described(error) {
  let names = "";
  for (let kind = error && typeof error === "object" && getPrototypeOf(error); kind; kind = getPrototypeOf(kind)) {
    names += `${kind.constructor?.name} `;
  }
  const report = error?.stack ?? `Uncaught ${require("node:util").inspect(error)}`;
  return `${names}\n${String(report).slice(0, LONGEST_REPORT)}\n`;
}

// Without `try` an error that ends the program is shown at the learner's own line.
function attempt(out, call) {
  if (!catches) return call();
  try {
    return call();
  } catch (error) {
    if (isCrash(error)) {
      fs.writeSync(2, `${error.stack}\n`);
      process.exit(1);
    }
    out.text("e", described(error));
    return null;
  }
}

function call(exported, steps) {
  const [out, objects] = [writer(), []];
  for (let at = 0; at < steps.length; at++) {
    const { place, number, args } = steps[at];
    const { returns, watched } = functions[place];
    if (marks) process.stdout.write(MARK);
    const isSkipped = isClass && place > 0 && objects[number] === undefined;
    const result = isSkipped ? undefined : attempt(out, () => perform(exported, objects[number], steps[at]));
    if (result === undefined) out.head(isSkipped ? "k" : "m", 0);
    if (result) {
      objects[number] ??= result[0];
      if (returns) out.put(result[0]);
      else out.head("v", 0);
      for (let index = 0; index < watched.length; index++) out.put(args[watched[index]]);
    }
    out.flush();
  }
  // A timer or an open reader must not keep the test running.
  process.exit(0);
}

const steps = receive();
const whole = path.join(__dirname, file);
if (require("./package.json").type === "module") {
  import(require("node:url").pathToFileURL(whole)).then((exported) => call(exported, steps));
} else {
  call(require(whole), steps);
}
