// Tells Node whether a source is an ES module, as Node 22 and later would find by themselves.
"use strict";

const fs = require("node:fs");
const vm = require("node:vm");

let type = "commonjs";
try {
  const source = fs.readFileSync(process.argv[2], "utf8").replace(/^#!/, "//");
  vm.compileFunction(source, ["exports", "require", "module", "__filename", "__dirname"]);
} catch {
  type = "module";
}
fs.writeFileSync("package.json", JSON.stringify({ type }));
