import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ProblemPage, Turn } from "../api/schema";
import { type MessageId, say } from "../messages";
import { Icon } from "../views/icon";
import { Sentence } from "../views/markdown";
import { Calls } from "./calls";
import { type Case, errorOutput, inputText, type Range, rangeIn, valueText, visible } from "./reading";

interface DataProps {
  label: MessageId;
  text: string;
  omitted?: number;
  mark?: Range;
  kind?: "good" | "bad" | "wide";
}

export function Data({ label, text, omitted, mark, kind }: DataProps) {
  const shown = (part: string) => visible(part.replace(/\n$/, ""));
  const marked = mark && visible(text.slice(...mark)).replace(/[ \t\n]/g, (space) => SPACES[space] ?? space);
  return (
    <div class={`data ${kind ?? ""}`}>
      <dt>{say(label)}</dt>
      <dd>
        {text ? (
          <pre dir="ltr" tabIndex={0} ref={showMark}>
            {mark ? [visible(text.slice(0, mark[0])), <mark>{marked}</mark>, shown(text.slice(mark[1]))] : shown(text)}
          </pre>
        ) : (
          <p class="empty">{say("nothing")}</p>
        )}
        {omitted ? <p class="muted small">{say("omitted", { bytes: omitted })}</p> : null}
      </dd>
    </div>
  );
}

const SPACES: Record<string, string> = { " ": "␣", "\t": "⇥", "\n": "↵\n" };

function showMark(box: HTMLPreElement | null): void {
  const mark = box?.querySelector("mark");
  if (box && mark) box.scrollTop = mark.offsetTop - box.clientHeight / 2;
}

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
  const label = problem.function ? "call" : problem.takes_program ? "input" : "yourInput";
  return (
    <>
      {input !== undefined && (
        <dl class="evidence">
          {run.calls ? (
            <Calls calls={run.calls} isRun />
          ) : (
            <Data label={label} text={input} omitted={run.omitted_bytes?.input} kind="wide" />
          )}
          {!problem.has_opponent && !run.calls && <Comparison problem={problem} run={run} language={language} />}
          {run.printed && typeof run.calls?.at(-1)?.found?.prints !== "string" && (
            <Data label="printed" text={run.printed} omitted={run.omitted_bytes?.printed} kind="wide" />
          )}
          {stderr.trim() && <Data label="stderr" text={stderr} kind="wide" />}
        </dl>
      )}
      {run.transcript && <Game key={run} turns={moves(run.transcript)} lost={run.verdict !== "accepted"} />}
      {run.message && <Sentence text={visible(run.message)} />}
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
  const label = isFunction ? "returned" : problem.takes_program ? "output" : "targetOutput";
  const silenceMatters = label === "output" && ["wrong_answer", "accepted"].includes(run.verdict);
  return (
    <>
      {expected.text && <Data label={problem.comparer ? "expected" : "aRightAnswer"} {...expected} kind="good" />}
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
