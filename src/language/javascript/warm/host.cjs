// Runs a script once for each request, each time in a new context. `grade/warm.rs` describes the bytes.
// The script never gets hold of an object from outside its context: `context.cjs` sees to that.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const util = require("node:util");
const vm = require("node:vm");

const MAX_OUTPUT = 1 << 20;
const PROVIDED = ["console", "process", "require"];
// What waits, makes code from text, or could reach the objects outside a context.
const REFUSED = `await import Promise eval Function Proxy globalThis Atomics SharedArrayBuffer WebAssembly WeakRef
  FinalizationRegistry prepareStackTrace captureStackTrace caller nodejs`.split(/\s+/);
const [file, wrapperFile] = process.argv.slice(2);

const refuse = () => process.exit(1);
const compile = (name, head, tail) =>
  new vm.Script(head + fs.readFileSync(name, "utf8").replace(/^#!/, "//") + tail, { filename: name });
const compileOurs = (name) => compile(name, "(function (module) {", "\nreturn module.exports; })({})");

function isStateless(source) {
  const ofContext = new Set([...vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"), ...PROVIDED]);
  const refused = new Set([...Object.getOwnPropertyNames(globalThis).filter((name) => !ofContext.has(name)), ...REFUSED]);
  return !/async|\\u\{?0*[4-7][0-9a-f]\b/i.test(source) && !source.split(/[^\w$]+/).some((word) => refused.has(word));
}

function receive(length) {
  const bytes = Buffer.alloc(length);
  for (let at = 0; at < length; ) at += fs.readSync(0, bytes, at, length - at) || process.exit(0);
  return bytes;
}

function send(...parts) {
  const number = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();
  fs.writeFileSync(1, Buffer.concat(parts.flatMap((part) => (part.copy ? [number(part.length), part] : [number(part)]))));
}

// `getrusage` would count the process that started this one.
const statusFile = fs.openSync("/proc/self/status");
const statusText = Buffer.alloc(4096);
function peakMemory() {
  return Number(/VmHWM:\s*(\d+)/.exec(statusText.latin1Slice(0, fs.readSync(statusFile, statusText, { position: 0 })))[1]);
}

function run(scripts, input, args) {
  const outputs = [[], [], []];
  let [status, size] = [undefined, 0];
  const bytesOf = (view) => Buffer.from(view.buffer, view.byteOffset, view.length);
  // Each gives only a primitive value.
  const outside = {
    refuse,
    exit: (given) => void (status ??= given),
    inputLength: () => input.length,
    copyInput: (target) => input.copy(target),
    inputText: (from, to) => input.toString("utf8", from, to),
    byteLength: (text) => Buffer.byteLength(text),
    encode: (text, target) => bytesOf(target).write(text),
    format: (values) => util.formatWithOptions({ customInspect: false }, ...values),
    inspect: (value) => util.inspect(value, { customInspect: false, breakLength: Infinity }),
    write(stream, data) {
      const bytes = Buffer.from(data);
      if ((size += bytes.length) > MAX_OUTPUT) refuse();
      if (status === undefined) outputs[stream].push(bytes);
    },
  };
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? Object.create(null), {
    codeGeneration: { strings: false, wasm: false },
  });
  const [start, program, wrapper] = scripts.map((script) => script?.runInContext(context));
  start(outside, program, wrapper, JSON.stringify({ argv: [process.execPath, file, ...args], description }));
  send((status ?? 0) & 0xff, peakMemory(), ...outputs.map((chunks) => Buffer.concat(chunks)));
}

if (require("./package.json").type !== "commonjs" || !isStateless(fs.readFileSync(file, "utf8"))) refuse();
const description = wrapperFile && require("./grader_call.json");
const scripts = [
  compileOurs(path.join(__dirname, "grader_call_context.cjs")),
  compile(file, "(function (exports, require, module, __filename, __dirname) {", "\n})"),
  wrapperFile && compileOurs(wrapperFile),
];
const { user, system } = process.cpuUsage();
send(user + system);
for (;;) {
  const [input, ...args] = Array.from({ length: receive(4).readUInt32BE() }, () => receive(receive(4).readUInt32BE()));
  run(scripts, input, args.map(String));
}
