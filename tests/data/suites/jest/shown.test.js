const { twice } = require("./tin");

test("test_one", () => {
  expect(twice(1)).toBe(2);
});

test("test_two", () => {
  expect(twice(2)).toBe(4);
});

test("test_three", () => {
  expect(twice(3)).toBe(6);
});
