const depth = (n) => (n === 0 ? 0 : depth(n - 1) + 1);

function act(mode) {
  const hoard = [];
  if (mode == 1) return "wrong";
  while (mode == 2);
  while (mode == 3 && hoard.length < 400) hoard.push(new Array(1 << 17).fill(0.5));
  if (mode == 4) return "x".repeat(5 << 20);
  if (mode == 5) return hoard[5].length; // crashes here
  if (mode == 6) depth(200000);
  if (mode == 7) depth(-1);
  if (mode == 8) process.exit(0);
  if (mode == 9) new Uint8Array(60 << 20).fill(1);
  console.error("debug");
  return "é✓";
}

if (require.main === module) {
  require("readline")
    .createInterface({ input: process.stdin })
    .once("line", (line) => process.stdout.write(act(Number(line)) + "\n", () => process.exit(0)));
}
