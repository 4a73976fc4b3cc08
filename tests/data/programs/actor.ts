const fs = require("fs");
const [mode, ...rest] = process.argv.slice(2);
if (mode === "echo") {
  console.log(rest.map((word) => `[${word}]`).join(""));
} else if (mode === "copy") {
  fs.writeFileSync(rest[1], fs.readFileSync(rest[0]));
  fs.appendFileSync(rest[0], "more\n");
} else if (mode === "fail") {
  console.error(new TypeError("on purpose"));
  process.exit(1);
} else if (mode === "crash") {
  throw "anything";
} else if (mode === "roll") {
  console.log(Math.random());
} else {
  const [first, second] = fs.readFileSync(0, "utf8").split("\n").map(Number);
  console.log("Two numbers?\nTotal:", first + second);
}
