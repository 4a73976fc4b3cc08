import { useState } from "preact/hooks";
import { describe } from "../api/client";
import type { ProblemPage } from "../api/schema";
import { formatLocale, say } from "../messages";
import { look } from "../result/outcome";
import { pointsText } from "../result/reading";
import type { Exercise } from "../state/exercise";
import { Tutor } from "../tutor/panel";
import { Icon } from "./icon";
import { Markdown } from "./markdown";
import { Notice } from "./parts";

interface Props {
  problem: ProblemPage;
  exercise: Exercise;
}

const TABS = ["hints", "tutor", "attempts"] as const;

export function Help(props: Props) {
  const [open, setOpen] = useState(0);
  const move = (event: KeyboardEvent) => {
    const onward = document.dir === "rtl" ? -1 : 1;
    const wanted = { ArrowRight: open + onward, ArrowLeft: open - onward, Home: 0, End: -1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    const index = (wanted + TABS.length) % TABS.length;
    setOpen(index);
    document.getElementById(`tab-${String(index)}`)?.focus();
  };
  return (
    <section class="card help" aria-label={say("help")}>
      <div role="tablist" onKeyDown={move}>
        {TABS.map((name, index) => (
          <button
            role="tab"
            id={`tab-${String(index)}`}
            aria-controls={name}
            aria-selected={index === open}
            tabIndex={index === open ? 0 : -1}
            onClick={() => {
              setOpen(index);
            }}
          >
            {say(name)}
          </button>
        ))}
      </div>
      {[Hints, Tutor, Attempts].map((Panel, index) => (
        <div role="tabpanel" id={TABS[index]} aria-labelledby={`tab-${String(index)}`} hidden={index !== open}>
          {props.problem.in_exam && Panel !== Attempts ? <p class="muted">{say("examHelp")}</p> : <Panel {...props} />}
        </div>
      ))}
    </section>
  );
}

function Hints({ problem: { hints, attachments }, exercise }: Props) {
  const shown = exercise.hintsShown.value;
  const hasMore = shown < hints.length;
  if (hints.length === 0) return <p class="muted">{say("noHints")}</p>;
  return (
    <>
      <div class="stack" aria-live="polite">
        {hints.slice(0, shown).map((hint, index) => (
          <div class="hint">
            <p class="eyebrow">{say("hintNumber", { number: index + 1, total: hints.length })}</p>
            <Markdown text={hint} attachments={attachments} />
          </div>
        ))}
      </div>
      <div class="row">
        <p class="grow muted small">{say("hintsHelp")}</p>
        <button
          aria-disabled={!hasMore}
          onClick={() => {
            if (hasMore) exercise.showHint();
          }}
        >
          <Icon name="bulb" /> {say("showHint")}
        </button>
      </div>
    </>
  );
}

function Attempts({ problem, exercise }: Props) {
  const [error, setError] = useState<unknown>();
  const attempts = exercise.attempts.value;
  if (attempts.length === 0) return <p class="muted">{say("noAttempts")}</p>;
  const time = new Intl.DateTimeFormat(formatLocale(), { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      {error !== undefined && <Notice tone="bad">{describe(error)}</Notice>}
      <ol class="attempts">
        {attempts.map((attempt) => {
          const { id, verdict, score, max_score } = attempt;
          const { tone, icon } = look(verdict);
          const language = problem.languages.find((known) => known.id === attempt.language);
          const points = score !== null && verdict !== "grader_error" && pointsText(score, max_score ?? 0);
          const facts = [
            points,
            problem.takes_program && (language?.name ?? attempt.language),
            time.format(new Date(attempt.created_at)),
          ];
          return (
            <li class={`row ${tone}`} key={id}>
              <span class="light">
                <Icon name={icon} />
              </span>
              <div class="grow">
                <strong>{say(verdict ?? (attempt.status === "done" ? "handedIn" : "running"))}</strong>
                <p class="muted small">
                  {facts.filter(Boolean).map((fact, index) => [index > 0 && " · ", <bdi>{fact}</bdi>])}
                </p>
              </div>
              <button class="quiet" onClick={() => void exercise.view(attempt)}>
                {say("view")}
              </button>
              <button class="quiet" disabled={!language} onClick={() => void exercise.restore(attempt).catch(setError)}>
                {say("restore")}
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}
