import * as readline from "readline";

const depth = (n: number): number => (n === 0 ? 0 : depth(n - 1) + 1);

const input: readline.Interface = readline.createInterface({ input: process.stdin });
input.once("line", (line: string) => {
  const mode = Number(line);
  let answer = mode === 1 ? "wrong" : "é✓";
  while (mode === 2);
  const hoard: Buffer[] = [];
  while (mode === 3 && hoard.length < 400) hoard.push(Buffer.alloc(1 << 20, 1));
  if (mode === 4) answer = "x".repeat(5 << 20);
  if (mode === 5) hoard[mode].toString(); // crashes here
  if (mode === 6) depth(100_000);
  if (mode === 7) answer = " ".repeat(500_000) + answer;
  for (let i = 0; mode === 8 && i < 300; i++) new Array(1 << 17).fill(i);
  console.log(answer);
  process.exit(0);
});
