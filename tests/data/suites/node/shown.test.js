const assert = require("node:assert");
const { test } = require("node:test");
const { twice } = require("./tin.js");

test("test_one", () => {
  assert.strictEqual(twice(1), 2);
});

test("test_two", () => {
  assert.strictEqual(twice(2), 4);
});

test("test_three", () => {
  assert.strictEqual(twice(3), 6);
});
