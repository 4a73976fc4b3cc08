import { useState } from "preact/hooks";
import { ApiError, call, describe, localized, route } from "../api/client";
import type { LessonPage, Question as QuickCheck } from "../api/schema";
import { say } from "../messages";
import type { Course } from "../state/course";
import { directionOfMarkdown, Markdown, ShortMarkdown } from "./markdown";
import { Exercises } from "./overview";
import { Locked, Title, useLoaded, useTitle } from "./parts";

export function LessonView({ course, id }: { course: Course; id: string }) {
  const {
    value: lesson,
    waiting,
    reload,
  } = useLoaded((signal) => call<LessonPage>(localized(route`lessons/${id}`), { signal }), [course]);
  useTitle(lesson?.title);
  if (!lesson) return waiting;
  return (
    <div class="lesson">
      <article class="card">
        <p class="eyebrow">{say("lessonNumber", { number: course.lessons.findIndex((it) => it.id === id) + 1 })}</p>
        <Title text={lesson.title} />
        {lesson.locked && <Locked />}
        <Markdown text={lesson.text} attachments={lesson.attachments} />
        {lesson.quick_checks.length > 0 && <h2>{say("quickChecks")}</h2>}
        {lesson.quick_checks.map((check) => (
          <Question course={course} lesson={lesson} check={check} key={check.id} onStale={reload} />
        ))}
      </article>
      <nav class="card" aria-labelledby="exercises">
        <h2 id="exercises">{say("exercises")}</h2>
        <Exercises course={course} lesson={id} />
      </nav>
    </div>
  );
}

interface QuestionProps {
  course: Course;
  lesson: LessonPage;
  check: QuickCheck;
  /** Called when the author has removed the question or the option. */
  onStale: () => void;
}

function Question({ course, lesson, check, onStale }: QuestionProps) {
  const { attachments } = lesson;
  const answer = course.answerTo(lesson.id, check.id);
  const [picked, setPicked] = useState<number>();
  const [error, setError] = useState<unknown>();
  const chosen = picked ?? answer?.option_id;
  const shown = answer?.option_id === chosen ? answer : undefined;
  const tone = shown ? (shown.correct ? "good" : "bad") : "";
  const dir = directionOfMarkdown(check.question) ?? directionOfMarkdown(lesson.title);
  const send = (event: Event) => {
    event.preventDefault();
    setError(undefined);
    if (chosen === undefined) return;
    course.answer(lesson, check, chosen).catch((error: unknown) => {
      if (error instanceof ApiError && [404, 422].includes(error.status)) onStale();
      else setError(error);
    });
  };
  return (
    <form class={`question ${tone}`} onSubmit={send}>
      <fieldset disabled={lesson.locked} dir={dir}>
        <legend>
          <ShortMarkdown text={check.question} attachments={attachments} />
        </legend>
        {check.option_ids.map((id, index) => (
          <label key={id}>
            <input
              type="radio"
              name="choice"
              required
              checked={id === chosen}
              onChange={() => {
                setPicked(id);
              }}
            />
            <ShortMarkdown text={check.options[index] ?? ""} attachments={attachments} />
          </label>
        ))}
        <div class="row">
          <button>{say("check")}</button>
          <div class="grow" role="status">
            {shown && [
              <strong>
                <bdi>{say(shown.correct ? "right" : "notQuite")}</bdi>{" "}
              </strong>,
              <ShortMarkdown text={shown.reason} attachments={attachments} />,
            ]}
            {error !== undefined && <bdi>{describe(error)}</bdi>}
          </div>
        </div>
      </fieldset>
    </form>
  );
}
