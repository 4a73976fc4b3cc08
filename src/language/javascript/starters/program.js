// Print no prompt: all that you print is your answer.
const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);

// For a number: Number(words[0]), or BigInt(words[0]) if it can pass 9 * 10 ** 15.
const first = words[0];

// Work out the answer and print it in place of the question mark.
console.log("?", first);
