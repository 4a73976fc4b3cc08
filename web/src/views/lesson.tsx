import { useState } from "preact/hooks";
import { call, describe, localized, route } from "../api/client";
import type { LessonPage, Question as QuickCheck } from "../api/schema";
import { say } from "../messages";
import type { Course } from "../state/course";
import { InlineMarkdown, Markdown } from "./markdown";
import { Exercises } from "./overview";
import { Locked, useLoaded, useTitle } from "./parts";

export function LessonView({ course, id }: { course: Course; id: string }) {
  const { value: lesson, waiting } = useLoaded(
    (signal) => call<LessonPage>(localized(route`lessons/${id}`), { signal }),
    [course],
  );
  useTitle(lesson?.title);
  if (!lesson) return waiting;
  return (
    <div class="lesson">
      <article class="card">
        <p class="eyebrow">{say("lessonNumber", { number: course.lessons.findIndex((it) => it.id === id) + 1 })}</p>
        <h1>
          <bdi>{lesson.title}</bdi>
        </h1>
        {lesson.locked && <Locked />}
        <Markdown text={lesson.text} />
        {lesson.quick_checks.length > 0 && <h2>{say("quickChecks")}</h2>}
        {lesson.quick_checks.map((check, index) => (
          <Question course={course} lesson={lesson} check={check} index={index} />
        ))}
      </article>
      <nav class="card" aria-labelledby="exercises">
        <h2 id="exercises">{say("exercises")}</h2>
        <Exercises course={course} problems={course.problemsOf(id)} />
      </nav>
    </div>
  );
}

function Question({
  course,
  lesson,
  check,
  index,
}: {
  course: Course;
  lesson: LessonPage;
  check: QuickCheck;
  index: number;
}) {
  const answer = course.progress.value.quick_checks.find((it) => it.lesson === lesson.id && it.index === index);
  const [choice, setChoice] = useState(answer?.choice);
  const [error, setError] = useState<unknown>();
  const shown = answer?.choice === choice ? answer : undefined;
  const tone = shown ? (shown.correct ? "good" : "bad") : "";
  const send = (event: Event) => {
    event.preventDefault();
    setError(undefined);
    if (choice !== undefined) course.answer(lesson.id, index, choice).catch(setError);
  };
  return (
    <form class={`question ${tone}`} onSubmit={send}>
      <fieldset disabled={lesson.locked}>
        <legend>
          <InlineMarkdown text={check.question} />
        </legend>
        {check.options.map((option, number) => (
          <label>
            <input
              type="radio"
              name="choice"
              required
              checked={number === choice}
              onChange={() => {
                setChoice(number);
              }}
            />
            <bdi>
              <InlineMarkdown text={option} />
            </bdi>
          </label>
        ))}
        <div class="row">
          <button>{say("check")}</button>
          <p class="grow" role="status">
            {shown && [
              <strong>{say(shown.correct ? "right" : "notQuite")} </strong>,
              <InlineMarkdown text={shown.reason} />,
            ]}
            {error !== undefined && describe(error)}
          </p>
        </div>
      </fieldset>
    </form>
  );
}
