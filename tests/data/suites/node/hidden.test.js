const assert = require("node:assert");
const { test } = require("node:test");
const { twice } = require("./tin.js");

test("test_secret", () => {
  assert.strictEqual(twice(7717), 15434);
});

test("test_other", () => {
  assert.strictEqual(twice(5), 10);
});
