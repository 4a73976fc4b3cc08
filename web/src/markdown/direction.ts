import type { Token } from "./parser";

export type Direction = "ltr" | "rtl" | undefined;

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;

/**
 * The browser's `dir="auto"` goes by the first letter, but Arabic often begins with a Latin name. Arabic also quotes
 * more Latin words than English does Arabic ones, so a third of the words is enough. Undefined with no words.
 */
export function directionOf(text: string): Direction {
  const words = text.match(/[\p{L}\p{M}]+/gu) ?? [];
  if (words[0] === undefined) return undefined;
  const share = words.filter((word) => RIGHT_TO_LEFT.test(word)).length / words.length;
  return share >= (RIGHT_TO_LEFT.test(words[0]) ? 1 / 5 : 1 / 3) ? "rtl" : "ltr";
}

/** Without code and formulas. */
export function proseOf(tokens: Token[]): string {
  return tokens.map((token) => (token.type === "text" ? token.content : proseOf(token.children ?? []))).join(" ");
}
