// Gives an ES module `require` too, makes output synchronous, and gives Windows a `/dev/stdin`.
// It also sets a test's seed, and reports an uncaught exception.
"use strict";

globalThis.require = require;

// Node queues what a pipe does not take at once, and `process.exit()` drops the queue.
// Each stream is made at its first use, which a program that never needs it should not pay for.
for (const name of ["stdout", "stderr"]) {
  const descriptor = Object.getOwnPropertyDescriptor(process, name);
  const owner = process;
  const { defineProperty } = Object;
  defineProperty(owner, name, {
    ...descriptor,
    get() {
      defineProperty(owner, name, descriptor);
      const stream = owner[name];
      stream._handle?.setBlocking?.(true);
      return stream;
    },
  });
}

const { GRADER_SEED: seed, GRADER_CRASH_FILE: crashFile } = process.env;
// V8 reads the flag at the first `Math.random()`. It takes 32 bits with a sign, and 0 for no seed.
if (seed) require("v8").setFlagsFromString(`--random-seed=${seed | 0 || -1}`);
if (crashFile) {
  process.on("uncaughtExceptionMonitor", () => {
    if (process.listenerCount("uncaughtException") === 0) require("fs").writeFileSync(crashFile, "crashed");
  });
}

if (process.platform === "win32") {
  const fs = require("node:fs");
  const { readFileSync } = fs;
  fs.readFileSync = (file, options) => readFileSync(file === "/dev/stdin" ? 0 : file, options);
}
