const { twice } = require("./tin");

test("test_secret", () => {
  expect(twice(7717)).toBe(15434);
});

test("test_other", () => {
  expect(twice(5)).toBe(10);
});
