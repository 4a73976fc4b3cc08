import type { ComponentChild } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, call, describe, events, route } from "../api/client";
import type { ProblemPage } from "../api/schema";
import { locale, say } from "../messages";
import type { Exercise } from "../state/exercise";
import { codeOf } from "../state/files";
import { Markdown } from "../views/markdown";
import { useLoaded } from "../views/parts";
import { guide, type Topic, TOPICS } from "./guide";

/** As the service allows. */
const LONGEST_QUESTION = 2000;
const EXCHANGES_SENT = 6;

interface Exchange {
  question: string;
  /** The model's words so far. */
  reply: string;
  /** The guide's answer, where there is no model or it failed. */
  guidance?: ComponentChild;
}

export function Tutor({ problem, exercise }: { problem: ProblemPage; exercise: Exercise }) {
  const { value: offer } = useLoaded((signal) => call<{ chat: boolean }>(route`tutor`, { signal }), []);
  const canChat = offer?.chat === true && !problem.locked;
  const [talk, setTalk] = useState<Exchange[]>([]);
  const [typed, setTyped] = useState("");
  const [answering, setAnswering] = useState<AbortController | null>(null);
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => () => answering?.abort(), [answering]);
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [talk]);

  const ask = async (question: string, topic?: Topic) => {
    if (answering) return;
    const show = (reply: string, guidance?: ComponentChild) => {
      setTalk([...talk, { question, reply, guidance }]);
    };
    // The author's hints are better than a model's, so they come first.
    const hasHint = topic === "askHint" && exercise.hintsShown.value < problem.hints.length;
    if (topic && (hasHint || !canChat)) {
      show("", guide(topic, problem, exercise));
      return;
    }
    const controller = new AbortController();
    setAnswering(controller);
    show("");
    try {
      await chat(problem, exercise, talk, question, controller.signal, show);
    } catch (error) {
      const isLimit = error instanceof ApiError && error.status === 429;
      const why = <p class="muted small">{`${say("fallback")} ${isLimit ? describe(error) : ""}`}</p>;
      if (!controller.signal.aborted) show("", [why, guide(topic ?? "askWhy", problem, exercise)]);
    }
    setAnswering(null);
  };
  const send = (event: Event) => {
    event.preventDefault();
    if (answering) answering.abort();
    else if (typed.trim()) {
      void ask(typed.trim());
      setTyped("");
    }
  };

  return (
    <>
      <p class="muted small">{say(canChat ? "chatAbout" : "guideAbout")}</p>
      <div
        class="talk"
        role="log"
        aria-label={say("tutor")}
        aria-busy={answering !== null}
        tabIndex={talk.length > 0 ? 0 : -1}
        ref={log}
      >
        {talk.map(({ question, reply, guidance }, index) => (
          <>
            <p class="asked" dir="auto">
              {question}
            </p>
            <div class="answer">
              {guidance ??
                (reply ? (
                  <Markdown text={reply} />
                ) : (
                  answering && index === talk.length - 1 && <span class="spinner" />
                ))}
            </div>
          </>
        ))}
      </div>
      <div class="row">
        {TOPICS.map((topic) => (
          <button class="pill" aria-disabled={answering !== null} onClick={() => void ask(say(topic), topic)}>
            {say(topic)}
          </button>
        ))}
      </div>
      {canChat && (
        <form class="row ask" onSubmit={send}>
          <input
            class="grow"
            aria-label={say("question")}
            placeholder={say("question")}
            maxLength={LONGEST_QUESTION}
            value={typed}
            onInput={(event) => {
              setTyped(event.currentTarget.value);
            }}
          />
          <button class="primary">{say(answering ? "stop" : "send")}</button>
        </form>
      )}
    </>
  );
}

/** Streams the model's reply to `show`, and throws unless it came whole. */
async function chat(
  problem: ProblemPage,
  exercise: Exercise,
  talk: Exchange[],
  question: string,
  signal: AbortSignal,
  show: (reply: string) => void,
): Promise<void> {
  const trial = exercise.trial.value;
  const answered = talk.filter(({ reply }) => reply).slice(-EXCHANGES_SENT);
  const body = {
    problem: problem.id,
    language: exercise.offer.value.id,
    ...codeOf(exercise.files),
    submission: exercise.graded.value?.id,
    run: trial?.result && { ...codeOf(trial.files), result: trial.result },
    locale: locale.value,
    history: answered.map(({ question, reply }) => ({ question, reply })),
    question,
  };
  let reply = "";
  for await (const { name, data } of events(route`tutor`, { method: "POST", body, signal })) {
    if (name === "done") return;
    if (name === "reset") show((reply = ""));
    if (name === "text") show((reply += (data as { text: string }).text));
  }
  throw new Error("the reply broke off");
}
