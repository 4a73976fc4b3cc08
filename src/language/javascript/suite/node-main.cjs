// Loads one file of a node:test suite.
"use strict";

const { pathToFileURL } = require("node:url");
const recorder = require("./_grader_recorder.cjs");

import(pathToFileURL(recorder.file)).catch((error) => {
  recorder.broken(error);
  recorder.leave();
});
