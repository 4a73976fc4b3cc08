// Calls a learner's functions or methods. `wire.rs` describes the bytes that come in and go out.
// It uses nothing of Node's, so that it also runs in a warm runtime's context.
"use strict";

// Taken before the learner's code runs, since an assignment there may replace a global.
const { BigInt, DataView, Map, RangeError, ReferenceError, Set, String, Uint8Array } = globalThis;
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
let io, functions, isClass, catches, marks, builtins;

function receive() {
  const data = new DataView(io.input.buffer, io.input.byteOffset);
  let at = 0;
  const take = (size) => (at += size) - size;
  const int = () => data.getUint32(take(4), true) + data.getInt32(take(4), true) * 2 ** 32;
  const readers = {
    int,
    wide: () => data.getBigInt64(take(8), true),
    bigint: () => BigInt(readers.string()),
    float: () => data.getFloat64(take(8), true),
    bool: () => int() !== 0,
    string: () => io.decode(take(int()), at),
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
  const buffer = new Uint8Array(1 << 14);
  const words = new DataView(buffer.buffer);
  let used = 0;

  function flush() {
    io.reply(buffer.subarray(0, used));
    used = 0;
  }

  // Returns where the word goes.
  function tagged(tag) {
    if (used + 9 > buffer.length) flush();
    buffer[used] = tag.charCodeAt(0);
    used += 9;
    return used - 8;
  }

  const head = (tag, word) => words.setBigInt64(tagged(tag), BigInt(word), true);

  function text(tag, content) {
    const bytes = io.encode(content);
    head(tag, bytes.length);
    if (used + bytes.length <= buffer.length) {
      buffer.set(bytes, used);
      used += bytes.length;
    } else {
      flush();
      io.reply(bytes);
    }
  }

  // `outer` is a linked list of the arrays around the value.
  function put(value, outer, depth) {
    if (typeof value === "number") {
      words.setFloat64(tagged("n"), value, true);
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
      text("x", io.inspect(value).slice(0, LONGEST_PICTURE));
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
      io.fail(`TypeError: the property \`${names[at]}\` hides the method of that name\n`);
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
  const report = error?.stack ?? `Uncaught ${io.inspect(error)}`;
  return `${names}\n${String(report).slice(0, LONGEST_REPORT)}\n`;
}

// Without `try` an error that ends the program is shown at the learner's own line.
function attempt(out, call) {
  if (!catches) return call();
  try {
    return call();
  } catch (error) {
    if (isCrash(error)) io.fail(`${error.stack}\n`);
    out.text("e", described(error));
    return null;
  }
}

function call(exported, steps) {
  const [out, objects] = [writer(), []];
  for (let at = 0; at < steps.length; at++) {
    const { place, number, args } = steps[at];
    const { returns, watched } = functions[place];
    if (marks) io.print(MARK);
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
}

// Reads the steps, and gives the function that performs them once the source is loaded.
module.exports = (description, streams) => {
  ({ functions, isClass, catches, marks } = description);
  io = streams;
  builtins = functions.map(({ names }) => globalThis[names[0]]);
  const steps = receive();
  return (exported) => call(exported, steps);
};
