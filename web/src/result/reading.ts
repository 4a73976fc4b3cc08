import { writeJson } from "../api/json";
import type { GradingResult, ProblemPage, RunOutcome, Test } from "../api/schema";
import { say } from "../messages";

/** A submission's result, or a trial run's, which has no score and no explanation. */
export type Result = Pick<GradingResult, "verdict" | "compile" | "tests"> & Partial<GradingResult & RunOutcome>;

/** One run of the code: a test or a counterexample. */
export type Case = Pick<Test, "verdict" | "message"> & Partial<Test>;

/** In UTF-16 units, as `slice` takes them. */
export type Range = [start: number, end: number];

const STRING_OR_WORD = /"[^"\\]*(?:\\.[^"\\]*)*"?|,\s*|true|false|null/g;
const PYTHON_WORDS: Record<string, string> = { true: "True", false: "False", null: "None" };

/** A function's JSON, which may be cut short, spaced and with the language's own words. */
export function valueText(json: string, language: string): string {
  return respelled(json.trim(), language);
}

function respelled(json: string, language: string): string {
  return json.replace(STRING_OR_WORD, (piece) => {
    if (piece.startsWith(",")) return ", ";
    return language === "python" ? (PYTHON_WORDS[piece] ?? piece) : piece;
  });
}

/** Where a range of the server's, which counts code points, lies in `text`, or with a language in its `valueText`. */
export function rangeIn(text: string, [start = 0, end = 0]: number[], language?: string): Range {
  const offset = (count: number) => {
    const before = Array.from(text).slice(0, count).join("");
    return (language === undefined ? before : respelled(before.trimStart(), language)).length;
  };
  return [offset(start), offset(end)];
}

/** Scores have two decimals, and one short of the maximum is never rounded up to it. */
export function pointsText(score: number, max: number): string {
  const highest = score < max ? Math.max(0, (Math.round(max * 100) - 1) / 100) : score;
  return say("points", { score: Math.min(score, highest), max });
}

/** The input as a learner would type it: the text itself, or a call. Undefined for a hidden test. */
export function inputText(
  problem: ProblemPage,
  run: Pick<Case, "input" | "args">,
  language: string,
): string | undefined {
  const input = run.args ? writeJson(run.args) : run.input;
  if (input === undefined || problem.function === null) return input;
  return `${problem.function}(${valueText(input, language).replace(/^\[|\]$/g, "")})`;
}

/** The test that decided the verdict. */
export function firstFailure({ tests, verdict }: Result): Test | undefined {
  return verdict === "accepted" ? undefined : tests.find((test) => test.verdict === verdict);
}

/** A program that has lost a game reads on and crashes, and that crash would lead its writer astray. */
export function errorOutput({ stderr = "", verdict, transcript }: Case): string {
  const crash = /^(Traceback \(most recent call last\)|Exception in thread |thread '|panic: )/m;
  return transcript && verdict === "wrong_answer" ? (stderr.split(crash)[0] ?? "") : stderr;
}

/** The line of the learner's own file that a compiler's or a runtime's message blames. */
export function errorLine(result: Result): number | null {
  const crashes = [result.counterexample, firstFailure(result)].filter((run) => run?.verdict === "runtime_error");
  const messages = result.compile.ok ? crashes.map((run) => run?.stderr ?? "") : [result.compile.message];
  return messages.map(lineIn).find((line) => line !== null) ?? null;
}

function lineIn(message: string): number | null {
  // Python names the innermost call last, and the others first. Warnings may come before a compiler's error.
  const python = Array.from(message.matchAll(/solution\.py", line (\d+)/g)).at(-1);
  const place = String.raw`(?:solution\.\w+|\.java):(?: line )?(\d+)`;
  const patterns = [
    String.raw`${place}(?::\d+)?: (?:fatal )?error`,
    String.raw`^error.*\n *--> \S*${place}`,
    String.raw`^(?!\tat java\.).*?${place}`,
  ];
  const found = python ?? patterns.map((pattern) => new RegExp(pattern, "m").exec(message)).find(Boolean);
  return found ? Number(found[1]) : null;
}

const UNSEEN = /(?![\n\t\u200c\u200d])[\p{Cc}\p{Cf}\u2028\u2029\u00a0]/gu;

/** Spells out characters that would hide or reorder the text around them. */
export function visible(text: string): string {
  return text.replace(UNSEEN, (character) => `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`);
}
