// Runs one file of a Jest suite. After the part's number, its arguments may ask for Babel and name a plugin.
"use strict";

const { createRequire } = require("node:module");
const path = require("node:path");
const recorder = require("./_grader_recorder.cjs");

const [babel, ...plugins] = process.argv.slice(3);
const beside = (from, name) => createRequire(from).resolve(name);
const core = beside(require.resolve("jest"), "@jest/core");
const settings = beside(core, "jest-config");
recorder.nodeEnvironment = beside(settings, "jest-environment-node");

const babelOptions = { babelrc: false, configFile: false, plugins: plugins.map((name) => require.resolve(name)) };
const config = {
  rootDir: __dirname,
  testRegex: ".",
  testPathIgnorePatterns: [],
  testEnvironment: path.join(__dirname, "_grader_environment.cjs"),
  transform: babel ? { "\\.js$": [beside(settings, "babel-jest"), babelOptions] } : {},
  transformIgnorePatterns: ["node_modules", "_grader_", "^/usr/"],
  // The grader's own limit decides, unless a test states one.
  testTimeout: 1e6,
  reporters: [],
  watchman: false,
  haste: { forceNodeFilesystemAPI: true },
};
const options = { config: JSON.stringify(config), runInBand: true, runTestsByPath: true, ci: true, _: [recorder.file] };

process.env.NODE_ENV = "test";
require(core)
  .runCLI(options, [__dirname])
  .then(({ results }) => {
    for (const { testExecError } of results.testResults) if (testExecError) recorder.broken(testExecError);
  }, recorder.broken)
  .then(recorder.leave);
