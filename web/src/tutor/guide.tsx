import type { ComponentChild } from "preact";
import type { ProblemPage } from "../api/schema";
import { type MessageId, say } from "../messages";
import { Evidence } from "../result/evidence";
import { advice, firstFailure, goToText, inputText, namedLines, type Result, visible } from "../result/reading";
import type { Exercise, Outcome } from "../state/exercise";
import { isSame } from "../state/files";
import { Markdown, Sentence } from "../views/markdown";

export const TOPICS = ["askWhy", "askHint", "askNext"] as const;
export type Topic = (typeof TOPICS)[number];

/** The tutor that needs no model: it answers from the latest result and the author's hints. */
export function guide(topic: Topic, problem: ProblemPage, exercise: Exercise): ComponentChild {
  if (topic === "askHint") return nextHint(problem, exercise);
  const [trial, graded] = [exercise.trial.value, exercise.graded.value];
  // A submission of the same code knows more than a trial run of it.
  const outcome = trial?.result && !(graded?.result && isSame(graded.files, trial.files)) ? trial : graded;
  const result = outcome?.result;
  if (!result) return sentence(problem.takes_program ? "guideNoResult" : "guideBreaker");
  if (!exercise.hasChangedSince(outcome)) return explain(topic, problem, outcome, result);
  return [sentence("guideChanged"), result.verdict !== "accepted" && explain(topic, problem, outcome, result)];
}

function explain(topic: Topic, problem: ProblemPage, outcome: Outcome, result: Result): ComponentChild {
  if (result.verdict === "accepted")
    return sentence(outcome.of === "submission" ? "guideAccepted" : "guideTrialPasses");
  if (result.verdict === "grader_error") return sentence("notYourFault");
  const [line] = namedLines(result);
  const place = line && <p>{goToText(line, outcome.files.length)}.</p>;
  if (result.verdict === "compile_error") return [sentence("guideCompile"), place];

  const run = result.counterexample ?? firstFailure(result);
  const isShown = run && inputText(problem, run, outcome.language) !== undefined;
  const findings = advice(result).map(({ text }) => <Sentence text={visible(text)} />);
  if (topic === "askNext") return [findings[0], sentence(nextStep(problem, outcome, isShown)), place];
  if (!isShown) return [sentence("guideHidden"), run?.message && <Sentence text={run.message} />, findings];
  return [sentence("guideCase"), <Evidence problem={problem} run={run} language={outcome.language} />, findings, place];
}

function nextStep(problem: ProblemPage, { result }: Outcome, isShown: boolean | undefined): MessageId {
  if (!problem.takes_program) return "guideBreaker";
  const hangs = result?.hints?.some(({ id }) => id === "never-ends");
  if (result?.verdict === "time_limit" && !hangs) return "guideSlow";
  return isShown ? "guideTrace" : "guideHidden";
}

function nextHint({ hints, attachments }: ProblemPage, exercise: Exercise): ComponentChild {
  const hint = hints[exercise.hintsShown.value];
  if (hint === undefined) return sentence("guideNoMoreHints");
  exercise.showHint();
  return <Markdown text={hint} attachments={attachments} />;
}

function sentence(message: MessageId): ComponentChild {
  return <p>{say(message)}</p>;
}
