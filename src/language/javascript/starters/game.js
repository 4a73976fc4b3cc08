const opponent = require("readline").createInterface({ input: process.stdin });
const lines = opponent[Symbol.asyncIterator]();

// The numbers on your opponent's next line.
async function readNumbers() {
  const line = await lines.next();
  return line.done ? [] : line.value.trim().split(/\s+/).map(Number);
}

async function play() {
  const firstLine = await readNumbers();

  // Print each move in place of the question mark, then read the reply.
  console.log("?", firstLine);
}

play().then(() => process.exit(0));
