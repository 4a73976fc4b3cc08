// Gives an ES module `require` too, and gives Windows a `/dev/stdin`.
"use strict";

globalThis.require = require;

if (process.platform === "win32") {
  const fs = require("node:fs");
  const { readFileSync } = fs;
  fs.readFileSync = (file, options) => readFileSync(file === "/dev/stdin" ? 0 : file, options);
}
