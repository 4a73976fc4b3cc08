// Runs inside each new context, and gives a script the parts of Node that lessons use. Any other use ends the runtime,
// which leaves the run to a fresh process.
"use strict";

const { apply } = Reflect;
const [STDOUT, STDERR, RETURNED] = [0, 1, 2];
// Node reads a longer input in several pieces.
const MAX_PIECE = 65536;
const EXIT = Symbol("exit");

module.exports = (outside, program, wrapper, settings) => {
  const { argv, description } = JSON.parse(settings);
  const refuse = () => outside.refuse();
  const demand = (condition) => condition || refuse();
  // An error from outside must not reach the script.
  const ask = (name, first, second) => {
    try {
      return outside[name](first, second);
    } catch {
      return refuse();
    }
  };
  const only = (members) =>
    new Proxy(members, {
      get: (_, name) => demand(name in members && !(name in {} && name !== "toString")) && members[name],
      set: refuse,
      has: refuse,
      ownKeys: refuse,
      getPrototypeOf: refuse,
      getOwnPropertyDescriptor: refuse,
      defineProperty: refuse,
      deleteProperty: refuse,
    });
  const isUtf8 = (name) => typeof name === "string" && /^utf-?8$/i.test(name);
  const write = (stream, text, more) => demand(typeof text === "string" && more === undefined) && !ask("write", stream, text);
  const exit = (status) => {
    ask("exit", status === undefined ? 0 : demand(Number.isInteger(status)) && status);
    throw EXIT;
  };

  let hasReader = false;
  const takeInput = () => demand(!hasReader) && (hasReader = true) && ask("inputText");
  const asBuffer = (text) =>
    only({
      toString: (encoding, more) => demand((encoding === undefined || isUtf8(encoding)) && more === undefined) && text,
      [Symbol.toPrimitive]: () => text,
    });

  // `deliver` is called when the script's own body has ended.
  let deliver = () => {};
  function emitter(names, members) {
    const listeners = { __proto__: null };
    const on = (name, listener) => {
      demand(names.includes(name) && !listeners[name] && !listeners.hasBegun && typeof listener === "function");
      listeners[name] = listener;
      return self;
    };
    const self = only({ on, ...members });
    return [self, listeners, (name, ...values) => listeners[name] && apply(listeners[name], self, values)];
  }

  let isDecoded = false;
  const [stdin, ofStdin, emitOnStdin] = emitter(["data", "end"], {
    fd: 0,
    resume: () => stdin,
    setEncoding: (name) => (isDecoded = demand(isUtf8(name))) && stdin,
  });
  function deliverData() {
    ofStdin.hasBegun = true;
    if (!ofStdin.data) return demand(!ofStdin.end);
    const text = demand(ask("inputLength") < MAX_PIECE) && takeInput();
    if (text) emitOnStdin("data", isDecoded ? text : asBuffer(text));
    return emitOnStdin("end");
  }

  function createInterface(options) {
    const isKnown = (name) => ["input", "output", "crlfDelay"].includes(name) || (name === "terminal" && !options.terminal);
    demand(options?.input === stdin && Object.keys(options).every(isKnown) && ask("inputLength") < MAX_PIECE);
    const text = takeInput();
    const lines = demand(!/[\r\u2028\u2029\ufffd]/.test(text)) && text.split("\n");
    let [next, isClosed] = [0, false];
    if (lines[lines.length - 1] === "") lines.length--;
    // Whether the lines that are left still arrive depends on Node's version.
    const close = () => {
      demand(next === lines.length && !isClosed);
      isClosed = true;
      emit("close");
    };
    const [reader, listeners, emit] = emitter(["line", "close"], { close });
    deliver = () => {
      listeners.hasBegun = true;
      while (next < lines.length) emit("line", lines[next++]);
      if (!isClosed) close();
    };
    return reader;
  }

  function readFileSync(file, options) {
    demand((file === 0 || file === "/dev/stdin") && (options === undefined || isUtf8(options?.encoding ?? options)));
    return options === undefined ? asBuffer(takeInput()) : takeInput();
  }

  const streamOf = (stream) => only({ write: (text, more) => write(stream, text, more) });
  const printer = (stream) => (...values) => void write(stream, `${ask("format", values)}\n`);
  const process = only({ argv, exit, stdin, stdout: streamOf(STDOUT), stderr: streamOf(STDERR) });
  const modules = { __proto__: null, fs: only({ readFileSync }), readline: only({ createInterface }), process };
  const own = { exports: {} };
  const script = new Proxy(own, { get: (_, name) => demand(name === "exports") && own.exports });
  const require = new Proxy((name) => modules[`${name}`.replace(/^node:/, "")] ?? refuse(), {
    get: (_, name) => demand(name === "main") && (wrapper ? only({}) : script),
  });
  const [log, error] = [printer(STDOUT), printer(STDERR)];
  Object.assign(globalThis, { process, require, console: only({ log, info: log, error, warn: error }) });

  // The context makes no code from text, and a script must not take that for its own error.
  for (const kind of [function () {}, function* () {}]) {
    const { constructor } = Object.getPrototypeOf(kind);
    const value = new Proxy(constructor, { apply: refuse, construct: refuse });
    Object.defineProperty(constructor.prototype, "constructor", { value });
  }

  function load() {
    apply(program, own.exports, [own.exports, require, script, argv[1], argv[1].replace(/\/[^/]*$/, "")]);
    return own.exports;
  }

  function filled(length, fill) {
    const bytes = new Uint8Array(length);
    fill(bytes);
    return bytes;
  }

  try {
    if (wrapper) {
      hasReader = true;
      argv.length = 2;
      const call = wrapper(description, {
        input: filled(ask("inputLength"), (bytes) => ask("copyInput", bytes)),
        decode: (from, to) => ask("inputText", from, to),
        encode: (text) => filled(ask("byteLength", text), (bytes) => ask("encode", text, bytes)),
        inspect: (value) => ask("inspect", value),
        reply: (bytes) => ask("write", RETURNED, bytes),
        print: (text) => write(STDOUT, text),
        fail: (text) => write(STDERR, text) && exit(1),
      });
      call(load());
    } else {
      load();
      deliverData();
      deliver();
    }
  } catch (thrown) {
    if (thrown !== EXIT) write(STDERR, `${ask("format", [thrown])}\n`);
    ask("exit", 1);
  }
};
