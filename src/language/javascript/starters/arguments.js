// The words after the program's name. Read a file by its name alone: require("fs").readFileSync("in.txt", "utf8")
const args = process.argv.slice(2);

// To end with exit status 1: process.exit(1);
console.log("?", args.length);
