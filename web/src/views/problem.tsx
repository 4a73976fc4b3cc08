import { useEffect, useState } from "preact/hooks";
import { call, localized, route } from "../api/client";
import type { Draft as StoredDraft, ProblemPage } from "../api/schema";
import { kindName, say } from "../messages";
import { Data } from "../result/evidence";
import { inputText, valueText } from "../result/reading";
import type { Course } from "../state/course";
import { Exercise, storedDrafts } from "../state/exercise";
import { Help } from "./help";
import { Icon } from "./icon";
import { Code, Markdown } from "./markdown";
import { Title, useLoaded, useTitle } from "./parts";
import { Workbench } from "./workbench";

export function ProblemView({ course, id }: { course: Course; id: string }) {
  const load = (signal: AbortSignal) =>
    Promise.all([
      call<ProblemPage>(localized(route`problems/${id}`), { signal }),
      storedDrafts(course.learner, id, signal),
    ]);
  const { value, waiting } = useLoaded(load, [course]);
  useTitle(value?.[0].title);
  return value ? <Desk course={course} problem={value[0]} stored={value[1]} /> : waiting;
}

function Desk({ course, problem, stored }: { course: Course; problem: ProblemPage; stored: StoredDraft[] }) {
  const [exercise] = useState(() => new Exercise(course, problem, stored));
  // A change of locale loads the course anew, and the work in hand carries on.
  exercise.course = course;
  useEffect(() => {
    const sync = () => {
      if (document.hidden) exercise.save();
      else void exercise.refresh();
    };
    sync();
    document.addEventListener("visibilitychange", sync);
    return () => {
      document.removeEventListener("visibilitychange", sync);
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
  const { language } = exercise.draft.value;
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
      {problem.target && [
        <h2>{say("target")}</h2>,
        <Code text={problem.target.source} language={problem.target.language} />,
      ]}
      {problem.samples.map(({ input, expected, truncated }, index) => (
        <section class="case">
          <h2>{say("example", { number: index + 1 })}</h2>
          <dl class="evidence">
            <Data
              label={problem.function ? "call" : "input"}
              text={`${inputText(problem, { input }, language) ?? ""}${truncated ? "…" : ""}`}
            />
            {expected && !problem.has_opponent && (
              <Data
                label={problem.comparer ? "expected" : "aRightAnswer"}
                text={problem.function ? valueText(expected, language) : expected}
              />
            )}
          </dl>
        </section>
      ))}
    </article>
  );
}
