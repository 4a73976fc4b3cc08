import { useState } from "preact/hooks";
import { kindName, say } from "../messages";
import type { Course } from "../state/course";
import { AssignmentList } from "./assignments";
import { Icon } from "./icon";
import { Link, Meter, useTitle } from "./parts";

export function Overview({ course }: { course: Course }) {
  useTitle(say("course"));
  const next = course.next({});
  const firstLesson = next && course.lessonAt(next);
  const loose = course.problemsOf(null);
  const hasBegun = course.progress.value.problems.length > 0;
  return (
    <div class="overview">
      <section class="hero">
        <div class="grow">
          <h1 dir="auto">{course.work.identity.class?.title ?? say("welcome")}</h1>
          <p>{say("welcomeHelp")}</p>
        </div>
        {next && (
          <Link to={hasBegun || !firstLesson ? next : { lesson: firstLesson.id }} class="button">
            {say(hasBegun ? "resume" : "start")} <Icon name="forward" />
          </Link>
        )}
      </section>
      <AssignmentList course={course} />
      <div class="lessons">
        {course.lessons.map((lesson, index) => (
          <section class="card">
            <p class="eyebrow row">
              <span class="grow">{say("lessonNumber", { number: index + 1 })}</span>
              {lesson.locked && (
                <span class="chip warn">
                  <Icon name="lock" /> {say("locked")}
                </span>
              )}
            </p>
            <h2>
              <Link to={{ lesson: lesson.id }}>
                <bdi>{lesson.title}</bdi> <Icon name="forward" />
              </Link>
            </h2>
            <Exercises course={course} lesson={lesson.id} />
          </section>
        ))}
        {loose.length > 0 && (
          <section class="card">
            <h2>{say(course.lessons.length > 0 ? "otherExercises" : "exercises")}</h2>
            <Exercises course={course} lesson={null} />
          </section>
        )}
      </div>
      <OwnEditor token={course.work.token} />
    </div>
  );
}

/** The token is in the page only while this is open. */
function OwnEditor({ token }: { token: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      class="card own-editor"
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open);
      }}
    >
      <summary>{say("ownEditor")}</summary>
      <p class="muted small">{say("ownEditorHelp")}</p>
      {isOpen && <code dir="ltr">{`grader login ${new URL(".", location.href).href} --token ${token}`}</code>}
    </details>
  );
}

export function Exercises({ course, lesson }: { course: Course; lesson: string | null }) {
  const problems = course.problemsOf(lesson);
  return (
    <>
      <Meter course={course} problems={problems} />
      <ol class="exercises">
        {problems.map(({ id, title, kind }, index) => {
          const standing = course.standing(id);
          return (
            <li>
              <Link to={course.placeOf(id, lesson)}>
                <span class={`step ${standing}`} aria-hidden="true">
                  {standing === "solved" ? <Icon name="check" /> : index + 1}
                </span>
                <span class="grow">
                  <bdi>{title}</bdi>
                </span>
                <span class="muted small">{standing === "new" ? kindName(kind) : say(standing)}</span>
              </Link>
            </li>
          );
        })}
      </ol>
    </>
  );
}
