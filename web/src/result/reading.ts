import { writeJson } from "../api/json";
import type { GradingResult, Hint, Location, ProblemPage, RunOutcome, Test } from "../api/schema";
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
  run: Pick<Case, "input" | "args" | "calls" | "call" | "new" | "steps">,
  language: string,
): string | undefined {
  if (run.calls?.length) return callsText(run);
  const input = run.args ? writeJson(run.args) : run.input;
  if (input === undefined || problem.function === null) return input;
  return `${problem.function}(${valueText(input, language).replace(/^\[|\]$/g, "")})`;
}

/** Where the calls are shown only in part, it is their JSON, which a run takes too. */
function callsText({ calls = [], input, call, args, new: made, steps }: Partial<Case>): string {
  const isWhole = calls.every(({ number, text }, index) => number === index + 1 && !text.includes("…"));
  if (isWhole) return calls.map(({ text }) => text).join("\n");
  return input ?? writeJson(steps ? { new: made, steps } : call ? { call, args } : args);
}

/** The test that decided the verdict. */
export function firstFailure({ tests, verdict }: Result): Test | undefined {
  return verdict === "accepted" || verdict === "skipped" ? undefined : tests.find((test) => test.verdict === verdict);
}

/** A program that has lost a game reads on and crashes, and that crash would lead its writer astray. */
export function errorOutput({ stderr = "", verdict, transcript }: Case): string {
  const crash = /^(Traceback \(most recent call last\)|Exception in thread |thread '|panic: )/m;
  return transcript && verdict === "wrong_answer" ? (stderr.split(crash)[0] ?? "") : stderr;
}

/** The hints, then the suspect lines of which no hint has said more. */
export function advice({ hints = [], suspects = [] }: Result): Hint[] {
  const isNew = (suspect: Hint) => !hints.some(({ file, line }) => file === suspect.file && line === suspect.line);
  return [...hints, ...suspects.filter(isNew)];
}

export interface NamedLine extends Location {
  /** It only made the call that led to a crash. */
  isCaller: boolean;
}

/** The lines that the compiler, a crash, a hint or a suspect names, each once. */
export function namedLines(result: Result): NamedLine[] {
  const { compile, counterexample, tests } = result;
  const crashes = [counterexample, ...tests].map((run) => run?.locations ?? []);
  const hinted = advice(result).flatMap(({ file, line }) => (file && line ? [{ file, line }] : []));
  const faults = [...(compile.locations ?? []), ...crashes.flatMap((lines) => lines.slice(0, 1)), ...hinted];
  return [...faults, ...crashes.flat()]
    .map((location, at) => ({ ...location, isCaller: at >= faults.length }))
    .filter((it, at, all) => all.findIndex(({ file, line }) => file === it.file && line === it.line) === at);
}

/** The file is named only where there are several. */
export function goToText({ file, line }: Location, fileCount: number): string {
  const values = { line: String(line), name: `\u2068${file}\u2069` };
  return say(fileCount > 1 ? "goToFileLine" : "goToLine", values);
}

const UNSEEN = /(?![\n\t\u200c\u200d])[\p{Cc}\p{Cf}\u2028\u2029\u00a0]/gu;

/** Spells out characters that would hide or reorder the text around them. */
export function visible(text: string): string {
  return text.replace(UNSEEN, (character) => `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`);
}
