// Loads a learner's source, and connects the calls to the streams of this process.
"use strict";

const fs = require("node:fs");
const path = require("node:path");

// Taken before the learner's code runs, since an assignment there may replace a global.
const { Buffer, process } = globalThis;
const [file, returnPath] = process.argv.splice(2);
const input = fs.readFileSync(0);
const returned = fs.openSync(returnPath, "w");

const call = require("./grader_call_steps.cjs")(require("./grader_call.json"), {
  input,
  decode: (from, to) => input.toString("utf8", from, to),
  encode: (text) => Buffer.from(text),
  inspect: (value) => require("node:util").inspect(value, { breakLength: Infinity }),
  reply: (bytes) => fs.writeFileSync(returned, bytes),
  print: (text) => process.stdout.write(text),
  fail(text) {
    fs.writeSync(2, text);
    process.exit(1);
  },
});

function callAndExit(exported) {
  call(exported);
  // A timer or an open reader must not keep the test running.
  process.exit(0);
}

const whole = path.join(__dirname, file);
if (require("./package.json").type === "module") {
  import(require("node:url").pathToFileURL(whole)).then(callAndExit);
} else {
  callAndExit(require(whole));
}
