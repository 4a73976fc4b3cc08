import { expect, test } from "@playwright/test";
import { readJson, writeJson } from "../src/api/json";
import type { Comparer } from "../src/api/types";
import { type MessageId, tables } from "../src/messages";
import { difference } from "../src/result/difference";
import { errorLine, valueText } from "../src/result/reading";

function marked(comparer: Comparer, expected: string, output: string, cut = false) {
  const found = difference(comparer, { text: expected, cut: false }, { text: output, cut }, false);
  return found && [expected.slice(...found[0]), output.slice(...found[1])];
}

test("only a difference that the comparer minds is marked", () => {
  expect(marked({ kind: "tokens" }, "1 2\n3\n", "1   2 4")).toEqual(["3", "4"]);
  expect(marked({ kind: "tokens" }, "1 2\n", "1\n")).toEqual(["2", ""]);
  expect(marked({ kind: "tokens", ignore_case: true }, "YES 1", "yes 2")).toEqual(["1", "2"]);
  expect(marked({ kind: "float", tolerance: 1e-3 }, "0.5 10000", "0.5001 10001")).toEqual(["10000", "10001"]);
  expect(marked({ kind: "lines" }, "a\nb c\n", "a  \nb\tc\n")).toEqual([" ", "\t"]);
  expect(marked({ kind: "exact" }, "é\n", "é \n")).toEqual(["\n", " "]);
  expect(marked({ kind: "tokens" }, "10 20 30", "10 2", true)).toBeNull();
});

test("a function's arguments keep every digit, and strings stay as they are", () => {
  const args = String.raw`[[999999999999999999,-9007199254740993],0.12345678901234566,"1234567890123456789,\"true",true]`;
  expect(writeJson(readJson(args))).toBe(args);
  expect(valueText(`["a,true",true,null]`, "python")).toBe(`["a,true", True, None]`);
});

test("the line is the error's, not a warning's or a library's", () => {
  const line = (message: string) => errorLine({ verdict: "compile_error", compile: { ok: false, message }, tests: [] });
  expect(line(`File "solution.py", line 9, in <module>\n  File "solution.py", line 4, in f\n`)).toBe(4);
  expect(line("solution.cpp:2:5: warning: unused\nsolution.cpp:7:1: error: expected ';'")).toBe(7);
  expect(line("warning: unused\n --> solution.rs:1:5\n\nerror[E0308]: types\n --> solution.rs:6:9\n")).toBe(6);
  expect(line("Exception\n\tat java.base/java.util.Scanner.next(Scanner.java:1594)\n\tat Main.main(Main.java:5)")).toBe(
    5,
  );
  expect(line("Segmentation fault")).toBeNull();
});

test("every translation fills in what the English does", () => {
  const blanks = (text: string) => (text.match(/\{\w+\}/g) ?? []).sort();
  for (const table of Object.values(tables)) {
    for (const [id, text] of Object.entries(tables.en))
      expect(blanks(table[id as MessageId]), id).toEqual(blanks(text));
  }
});
