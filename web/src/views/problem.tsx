import { useEffect, useState } from "preact/hooks";
import { call, localized, pause, route } from "../api/client";
import type { Draft as StoredDraft, ProblemPage } from "../api/schema";
import { kindName, say } from "../messages";
import { Calls } from "../result/calls";
import { Data } from "../result/data";
import { answerLabel, Effects, Given, Session, showsInput } from "../result/program";
import { inputText, valueText } from "../result/reading";
import type { Course } from "../state/course";
import { Exercise } from "../state/exercise";
import { session } from "../state/session";
import type { Work } from "../state/work";
import { Help } from "./help";
import { Icon } from "./icon";
import { Code, Markdown } from "./markdown";
import { Title, useLoaded, useTitle } from "./parts";
import { Workbench } from "./workbench";

/** How often an open editor looks for another device's draft. */
const CATCH_UP_MS = 3000;

export function ProblemView({ course, id }: { course: Course; id: string }) {
  const work = session.value;
  const load = (signal: AbortSignal) =>
    Promise.all([call<ProblemPage>(localized(route`problems/${id}`), { signal }), work?.storedDrafts(id) ?? []]);
  const { value, waiting } = useLoaded(load, [course]);
  useTitle(value?.[0].title);
  return value && work ? <Desk key={work} course={course} work={work} problem={value[0]} stored={value[1]} /> : waiting;
}

interface DeskProps {
  course: Course;
  work: Work;
  problem: ProblemPage;
  stored: StoredDraft[];
}

function Desk({ course, work, problem, stored }: DeskProps) {
  const [exercise] = useState(() => new Exercise(course, work, problem, stored));
  // A change of locale loads the course anew, and the work in hand carries on.
  exercise.course = course;
  useEffect(() => {
    const closing = new AbortController();
    const refresh = () => void (document.hidden || Promise.all([exercise.catchUp(), exercise.showLatest()]));
    const poll = async () => {
      await pause(CATCH_UP_MS);
      if (closing.signal.aborted) return;
      if (!document.hidden) await exercise.catchUp();
      void poll();
    };
    void exercise.showLatest();
    void poll();
    document.addEventListener("visibilitychange", refresh, { signal: closing.signal });
    addEventListener("focus", refresh, { signal: closing.signal });
    return () => {
      closing.abort();
      exercise.close();
    };
  }, [exercise]);
  return (
    <div class="desk">
      <Statement problem={problem} exercise={exercise} />
      <Workbench problem={problem} exercise={exercise} />
      <Help problem={problem} exercise={exercise} />
    </div>
  );
}

function Statement({ problem, exercise }: { problem: ProblemPage; exercise: Exercise }) {
  const language = exercise.offer.value.id;
  const { time_ms, memory_kib } = problem.limits;
  return (
    <article class="card statement">
      <Title text={problem.title} />
      <p class="row">
        {exercise.course.standing(problem.id) === "solved" && (
          <span class="chip good">
            <Icon name="check" /> {say("solved")}
          </span>
        )}
        <span class="chip">{kindName(problem.kind)}</span>
        {time_ms !== null && (
          <span class="muted small">{say("limits", { seconds: time_ms / 1000, mib: memory_kib / 1024 })}</span>
        )}
      </p>
      <Markdown text={problem.statement} attachments={problem.attachments} />
      {problem.signature && <Code text={problem.signature} language="" />}
      {problem.forbid.length > 0 && [
        <h2>{say("forbidden")}</h2>,
        <Code text={problem.forbid.join(", ")} language="" />,
      ]}
      {problem.packages.length > 0 && [
        <h2>{say("packages")}</h2>,
        <Code text={problem.packages.join(", ")} language="" />,
      ]}
      {problem.suites?.map(({ name, content }) => [
        <h2>
          {say("testsIn")} <bdi>{name}</bdi>
        </h2>,
        <Code text={content} language={language} />,
      ])}
      {problem.target && [
        <h2>{say("target")}</h2>,
        <Code text={problem.target.source} language={problem.target.language} />,
      ]}
      {problem.prompts && <p class="muted">{say(problem.prompts === "ignore" ? "freePrompts" : "exactPrompts")}</p>}
      {problem.samples.map((sample, index) => (
        <section class="case">
          <h2>{say("example", { number: index + 1 })}</h2>
          <dl class="evidence">
            <Given run={sample} />
            {sample.dialogue && <Session label="dialogue" parts={sample.dialogue.expected} kind="wide" />}
            {sample.calls && <Calls calls={sample.calls} isRun={false} />}
            {!sample.calls && showsInput(sample) && (
              <Data
                label={problem.function ? "call" : "input"}
                text={`${inputText(problem, { input: sample.input }, language) ?? ""}${sample.truncated ? "…" : ""}`}
              />
            )}
            {sample.expected && !sample.dialogue && !sample.calls && !problem.has_opponent && (
              <Data
                label={answerLabel(problem)}
                text={problem.function ? valueText(sample.expected, language) : sample.expected}
              />
            )}
            <Effects run={sample} />
          </dl>
        </section>
      ))}
    </article>
  );
}
