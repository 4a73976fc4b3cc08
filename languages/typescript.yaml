name: TypeScript
extensions: [ts]
build: [[node, grader_compile.cjs, "{tsc}", "{main}"]]
run:
  - node
  - --v8-pool-size=1
  - --max-old-space-size={memory_mib}
  - --max-semi-space-size=16
  - --stack-size={stack_kib}
  - --enable-source-maps
  - --require
  - grader_preload.cjs
  - grader_main.cjs
commands: {tsc: [tsc]}
uses: {node: javascript}
version: [tsc, --version]
install: "install TypeScript 4.7 or later: `apt install node-typescript`, or `npm install -g typescript`"
env:
  # conda-forge's launcher needs it.
  CONDA_PREFIX: "{root}"
  OPENSSL_CONF: ""
imports_like: javascript
files:
  grader_compile.cjs: |
    const { spawnSync } = require("child_process");
    const fs = require("fs");
    const [tsc, main] = process.argv.slice(2);
    const options = `--target es2022 --lib esnext --moduleDetection force --esModuleInterop --strict false
      --useDefineForClassFields false --skipLibCheck --inlineSourceMap --pretty false`.split(/\s+/);
    function compile(module) {
      const args = [...options, "--module", module, "grader_node.d.ts", main];
      const { signal, stdout, stderr } = spawnSync(tsc, args, { encoding: "utf8", maxBuffer: Infinity });
      if (signal) process.kill(process.pid, signal);
      return stdout + stderr;
    }
    let printed = compile("commonjs");
    // Top-level `await` and `import.meta` need an ES module.
    const isModule = / error TS(1378|1432|1343):/.test(printed);
    if (isModule) printed = compile("es2022");
    // Node's own types are missing, which causes false errors. So only these count: syntax, unknown names and
    // members, wrong types and arguments, repeated declarations, and assignment to a constant.
    const counted = / error TS(1\d{3}|1700\d|2300|2304|2322|2339|2345|2355|2393|2448|2451|255[1245]|2588|2741):/;
    const doubtful = /\bunknown\b|'\{\}'/;
    const errors = printed.split(/^(?=\S)/m).filter((error) => counted.test(error) && !doubtful.test(error));
    const script = main.replace(/ts$/, "js");
    if (errors.length > 0 || !fs.existsSync(script)) {
      console.log(errors.join("") || printed);
      process.exitCode = 1;
    } else if (isModule) {
      fs.renameSync(script, "grader_main.mjs");
      fs.writeFileSync("grader_main.cjs", 'globalThis.require = require; import("./grader_main.mjs");');
    } else {
      fs.renameSync(script, "grader_main.cjs");
    }
  grader_node.d.ts: |
    declare var require: any, module: any, exports: any, process: any, console: any, global: any, Buffer: any;
    declare var __dirname: string, __filename: string, performance: any, structuredClone: any, queueMicrotask: any;
    declare var setTimeout: any, setInterval: any, setImmediate: any, clearTimeout: any, clearInterval: any;
    declare var clearImmediate: any, TextDecoder: any, TextEncoder: any, URL: any, URLSearchParams: any;
    declare var atob: any, btoa: any, crypto: any, AbortController: any, EventTarget: any, Event: any;
    type Buffer = any;
    type BufferEncoding = any;
    declare module "*";
  # Node queues what a pipe does not take at once, and `process.exit()` drops the queue.
  grader_preload.cjs: |
    for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);
    const { GRADER_SEED: seed, GRADER_CRASH_FILE: crashFile } = process.env;
    // V8 reads the flag at the first `Math.random()`. It takes 32 bits with a sign, and 0 for no seed.
    if (seed) require("v8").setFlagsFromString(`--random-seed=${seed | 0 || -1}`);
    if (crashFile) {
      process.on("uncaughtExceptionMonitor", () => {
        if (process.listenerCount("uncaughtException") === 0) require("fs").writeFileSync(crashFile, "crashed");
      });
    }
hello: console.log("ok");
comment: //
allowance: {time_ms: 250, memory_mib: 96}
hide_lines: ["(node:internal", "at node:internal", Node.js v, grader_main.]
out_of_memory: [JavaScript heap out of memory, Fatal JavaScript invalid size error, Array buffer allocation failed]
uncaught: []
crashes:
  Maximum call stack size exceeded: recursion
  Cannot find module: package
  RangeError:
  ReferenceError:
  SyntaxError:
  TypeError:
starters:
  program: |
    import * as fs from "fs";

    // Print no prompt: all that you print is your answer.
    const words: string[] = fs.readFileSync(0, "utf8").trim().split(/\s+/);

    // For a number: Number(words[0]), or BigInt(words[0]) if it can pass 9 * 10 ** 15.
    // Work out the answer and print it in place of the question mark.
    console.log("?");
  game: |
    import * as readline from "readline";

    const lines = readline.createInterface({ input: process.stdin })[Symbol.asyncIterator]();

    // The numbers on your opponent's next line.
    async function readNumbers(): Promise<number[]> {
      const line = await lines.next();
      return line.done ? [] : line.value.trim().split(/\s+/).map(Number);
    }

    async function play() {
      const firstLine = await readNumbers();

      // Print each move in place of the question mark, then read the reply.
      console.log("?");
    }

    play().then(() => process.exit(0));
