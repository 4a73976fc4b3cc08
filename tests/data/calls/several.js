console.log("loading");

function tally(words) {
  const counts = {};
  for (const word of words) counts[word] = (counts[word] ?? 0) + 1;
  return counts;
}
const twice = (values) => values.forEach((value, at) => (values[at] = 2 * value));
const push = (values, value) => values.push(value);
const greet = (name) => console.log("Hello", name);
function root(n) {
  if (n < 0) throw new RangeError("negative");
  return Math.floor(Math.sqrt(n));
}
const tenfold = (n) => n * 10n;
const shifted = (values) => new Set([...values].map((value) => value + 1));
