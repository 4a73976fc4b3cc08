const piles = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).slice(1).map(BigInt);
const add = (total, pile, at) => (FAULT === 1 ? total | pile : FAULT === 2 && at === 2 ? total : total ^ pile);
console.log(piles.reduce(add, 0n) ? "First" : "Second");
