import { expect, test } from "@playwright/test";
import { readJson, writeJson } from "../src/api/json";
import { type MessageId, tables } from "../src/messages";
import { rangeIn, valueText } from "../src/result/reading";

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

test("every translation fills in what the English does", () => {
  const blanks = (text: string) => (text.match(/\{\w+\}/g) ?? []).sort();
  for (const table of Object.values(tables)) {
    for (const [id, text] of Object.entries(tables.en))
      expect(blanks(table[id as MessageId]), id).toEqual(blanks(text));
  }
});
