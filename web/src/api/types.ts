/** What the page reads of the service's documents; docs/service.md and docs/results.md describe them. */

export type Verdict =
  | "accepted"
  | "wrong_answer"
  | "time_limit"
  | "memory_limit"
  | "output_limit"
  | "runtime_error"
  | "compile_error"
  | "grader_error"
  | "skipped";

export interface LessonSummary {
  id: string;
  title: string;
  locked: boolean;
  problems: string[];
}

export interface QuickCheck {
  question: string;
  options: string[];
}

export interface Lesson extends LessonSummary {
  text: string;
  quick_checks: QuickCheck[];
}

export interface ProblemSummary {
  id: string;
  lesson: string | null;
  title: string;
  kind: "stdio" | "function" | "interactive" | "breaker";
  locked: boolean;
}

export interface Comparer {
  kind: "tokens" | "lines" | "exact" | "float";
  ignore_case?: boolean | null;
  tolerance?: number | null;
}

export interface Problem extends ProblemSummary {
  statement: string;
  hints: string[];
  limits: { time_ms: number | null; memory_kib: number };
  signature: string | null;
  function: string | null;
  comparer: Comparer | null;
  forbid: string[];
  samples: { input: string; expected: string | null; truncated: boolean }[];
  languages: { id: string; name: string; starter: string }[];
  target: { language: string; source: string } | null;
}

export interface Turn {
  speaker: "submission" | "opponent";
  text: string;
}

/** One run of the code. A hidden or a skipped test has only the first two fields. */
export interface Case {
  verdict: Verdict;
  message?: string;
  input?: string;
  args?: unknown[];
  expected?: string;
  output?: string;
  stderr?: string;
  printed?: string;
  transcript?: Turn[];
  omitted_bytes?: Partial<Record<"input" | "expected" | "output" | "printed", number>>;
}

export interface Test extends Case {
  group?: string;
  name: string;
  cpu_ms?: number;
  memory_kib?: number;
}

export interface Explanation {
  hints: { id: string; text: string }[];
  counterexample: Case | null;
}

/** A submission's result, or a trial run's, which has no score and no explanation. */
export interface Result extends Partial<Explanation> {
  verdict: Verdict;
  compile: { ok: boolean; message: string };
  tests: Test[];
  score?: number;
  max_score?: number;
  checked?: boolean;
  fault?: string;
}

export interface Submission {
  id: string;
  status: "queued" | "running" | "done";
  language: string;
  source: string;
  explaining: boolean;
  result: Result | null;
}

export interface Attempt {
  id: string;
  language: string;
  created_at: string;
  verdict: Verdict | null;
  score: number | null;
  max_score: number | null;
}

export interface Answer {
  lesson: string;
  index: number;
  choice: number;
  correct: boolean;
  reason: string;
}

export interface Progress {
  problems: { id: string; solved: boolean }[];
  quick_checks: Answer[];
}

export interface StoredDraft {
  language: string;
  source: string;
  edited_at: string;
}
