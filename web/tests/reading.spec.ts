import { expect, test } from "@playwright/test";
import { readJson, writeJson } from "../src/api/json";
import { type MessageId, tables } from "../src/messages";
import { errorLine, rangeIn, valueText } from "../src/result/reading";

test("the server's range marks the same characters in the text as the page writes it", () => {
  expect("🙂 é 3".slice(...rangeIn("🙂 é 3", [4, 5]))).toBe("3");
  const json = `["a,🙂",true,false]`;
  expect(valueText(json, "python").slice(...rangeIn(json, [12, 17], "python"))).toBe("False");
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
  expect(line("solution.sh: line 3: syntax error near unexpected token")).toBe(3);
  expect(line("Segmentation fault")).toBeNull();
});

test("every translation fills in what the English does", () => {
  const blanks = (text: string) => (text.match(/\{\w+\}/g) ?? []).sort();
  for (const table of Object.values(tables)) {
    for (const [id, text] of Object.entries(tables.en))
      expect(blanks(table[id as MessageId]), id).toEqual(blanks(text));
  }
});
