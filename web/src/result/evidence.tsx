import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ProblemPage, Turn } from "../api/schema";
import { say } from "../messages";
import { Icon } from "../views/icon";
import { Sentence } from "../views/markdown";
import { Calls } from "./calls";
import { Data } from "./data";
import { answerLabel, Effects, Given, Session, showsInput } from "./program";
import { type Case, errorOutput, inputText, rangeIn, valueText, visible } from "./reading";

interface EvidenceProps {
  problem: ProblemPage;
  run: Case;
  language: string;
  children?: ComponentChildren;
}

/** What went in, what should have come out, and what did. */
export function Evidence({ problem, run, language, children }: EvidenceProps) {
  const input = inputText(problem, run, language);
  const stderr = errorOutput(run);
  const label = problem.suites ? "testCode" : problem.function ? "call" : problem.takes_program ? "input" : "yourInput";
  // A framework lays its message out itself.
  const assertion = problem.suites && input && run.verdict === "wrong_answer" ? run.message : "";
  return (
    <>
      {input !== undefined && (
        <dl class="evidence">
          <Given run={run} />
          {run.calls && <Calls calls={run.calls} isRun />}
          {!run.calls && showsInput(run) && (!problem.suites || input) && (
            <Data label={label} text={input} omitted={run.omitted_bytes?.input} kind="wide" />
          )}
          {run.dialogue && [
            <Session label={answerLabel(problem)} parts={run.dialogue.expected} kind="good" />,
            <Session label="yourProgram" parts={run.dialogue.output} kind="bad" />,
          ]}
          {!problem.has_opponent && !run.dialogue && !run.calls && (
            <Comparison problem={problem} run={run} language={language} />
          )}
          {assertion && <Data label="testSays" text={assertion} kind="wide" />}
          <Effects run={run} hasRun />
          {run.printed && typeof run.calls?.at(-1)?.found?.prints !== "string" && (
            <Data label="printed" text={run.printed} omitted={run.omitted_bytes?.printed} kind="wide" />
          )}
          {stderr.trim() && <Data label="stderr" text={stderr} kind="wide" />}
        </dl>
      )}
      {run.transcript && <Game key={run} turns={moves(run.transcript)} lost={run.verdict !== "accepted"} />}
      {run.message && !assertion && <Sentence text={visible(run.message)} />}
      {input === undefined && run.verdict !== "skipped" && <p class="muted">{say("hiddenTest")}</p>}
      {children}
    </>
  );
}

function Comparison({ problem, run, language }: EvidenceProps) {
  const isFunction = problem.function !== null;
  const excerpt = (field: "expected" | "output") => {
    const [text, range] = [run[field] ?? "", run.difference?.[field]];
    const mark = range && rangeIn(text, range, isFunction ? language : undefined);
    return { text: isFunction ? valueText(text, language) : text, omitted: run.omitted_bytes?.[field], mark };
  };
  const [expected, output] = [excerpt("expected"), excerpt("output")];
  const label = problem.suites
    ? "codeGave"
    : isFunction
      ? "returned"
      : problem.takes_program
        ? "output"
        : "targetOutput";
  const isAboutFiles = run.output_unchecked === true || (run.writes !== undefined && !expected.text);
  const silenceMatters = label === "output" && !isAboutFiles && ["wrong_answer", "accepted"].includes(run.verdict);
  return (
    <>
      {expected.text && <Data label={answerLabel(problem)} {...expected} kind="good" />}
      {(output.text || silenceMatters) && <Data label={label} {...output} kind="bad" />}
    </>
  );
}

/** The lines that one side writes in a row, such as an opening position, are one move. */
function moves(transcript: Turn[]): Turn[] {
  const joined: Turn[] = [];
  for (const { speaker, text } of transcript) {
    const last = joined.at(-1);
    if (last?.speaker === speaker) last.text = `${last.text.replace(/\n$/, "")}\n${text}`;
    else joined.push({ speaker, text });
  }
  return joined;
}

/** Opens at the end, where a game was lost, and steps back and forth from there. */
function Game({ turns, lost }: { turns: Turn[]; lost: boolean }) {
  const [shown, setShown] = useState(turns.length);
  const fatal = lost && turns.at(-1)?.speaker === "submission" ? turns.length - 1 : null;
  const step = (by: number) => () => {
    setShown(Math.max(1, Math.min(turns.length, shown + by)));
  };
  return (
    <div class="game" role="group" aria-label={say("game")}>
      <div class="row">
        <strong class="grow">{say("game")}</strong>
        <button class="quiet square" aria-label={say("previousMove")} aria-disabled={shown === 1} onClick={step(-1)}>
          <Icon name="back" />
        </button>
        <span class="small" aria-live="polite">
          {say("moveOf", { move: shown, total: turns.length })}
        </span>
        <button
          class="quiet square"
          aria-label={say("nextMove")}
          aria-disabled={shown === turns.length}
          onClick={step(1)}
        >
          <Icon name="forward" />
        </button>
      </div>
      <ol tabIndex={0} ref={(list) => list?.scrollTo(0, list.scrollHeight)}>
        {turns.slice(0, shown).map(({ speaker, text }, index) => (
          <li class={`${speaker} ${index === fatal ? "last" : ""}`}>
            <span>{say(speaker === "submission" ? "you" : "opponent")}</span>
            <code dir="ltr">{visible(text.trimEnd())}</code>
          </li>
        ))}
      </ol>
    </div>
  );
}
