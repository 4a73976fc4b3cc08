import type { Comparer } from "../api/types";

export type Range = [start: number, end: number];

export interface Excerpt {
  text: string;
  /** Whether more follows that is not shown. */
  cut: boolean;
}

const WORDS = /[^ \t\n\r\f\v]+/g;
const VALUE_PIECES = /[[\](),]|[^ \t\n\r\f\v[\](),]+/g;

/** The first place where the texts differ in a way that the comparer minds. With `values`, brackets part words too. */
export function difference(
  comparer: Comparer,
  expected: Excerpt,
  output: Excerpt,
  values: boolean,
): [Range, Range] | null {
  const [wanted, given] = [words(expected, values), words(output, values)];
  for (let index = 0; index < Math.max(wanted.length, given.length); index++) {
    if ((expected.cut && index >= wanted.length) || (output.cut && index >= given.length)) return null;
    const [left, right] = [wanted[index] ?? end(expected.text), given[index] ?? end(output.text)];
    if (!alike(comparer, expected.text.slice(...left), output.text.slice(...right))) return [left, right];
  }
  const mindsSpace = comparer.kind === "exact" || comparer.kind === "lines";
  return mindsSpace && !expected.cut && !output.cut ? inWhiteSpace(comparer, expected.text, output.text) : null;
}

function words({ text, cut }: Excerpt, values: boolean): Range[] {
  const found = Array.from(text.matchAll(values ? VALUE_PIECES : WORDS), (word): Range => {
    return [word.index, word.index + word[0].length];
  });
  return found.filter(([, last]) => !cut || last < text.length);
}

function end(text: string): Range {
  return [text.trimEnd().length, text.trimEnd().length];
}

function alike({ kind, ignore_case, tolerance }: Comparer, wanted: string, given: string): boolean {
  if (wanted === given || (ignore_case && wanted.toLowerCase() === given.toLowerCase())) return true;
  if (kind !== "float" || !wanted || !given) return false;
  if ([wanted, given].every((word) => /^[+-]?\d+$/.test(word))) return BigInt(wanted) === BigInt(given);
  return Math.abs(Number(wanted) - Number(given)) <= (tolerance ?? 0) * Math.max(1, Math.abs(Number(wanted)));
}

function inWhiteSpace({ kind }: Comparer, expected: string, output: string): [Range, Range] | null {
  const [wanted, given] = [expected.split(/(?<=\n)/), output.split(/(?<=\n)/)];
  const counted = (line = "") => (kind === "lines" ? line.trimEnd() : line);
  let [left, right] = [0, 0];
  for (let index = 0; index < Math.max(wanted.length, given.length); index++) {
    const [line, other] = [wanted[index] ?? "", given[index] ?? ""];
    if (counted(line) !== counted(other)) {
      let shared = 0;
      while (line[shared] === other[shared]) shared++;
      return [
        [left + shared, left + shared + 1],
        [right + shared, right + shared + 1],
      ];
    }
    left += line.length;
    right += other.length;
  }
  return null;
}
