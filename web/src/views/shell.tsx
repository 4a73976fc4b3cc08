import { useEffect } from "preact/hooks";
import { connected } from "../api/client";
import { chooseLocale, locale, say, tables } from "../messages";
import { Course } from "../state/course";
import { place } from "../state/place";
import { isDark, setDark, setLocale } from "../state/preferences";
import { session } from "../state/session";
import { token } from "../state/token";
import { Account, AccountNotices } from "./account";
import { Icon } from "./icon";
import { LessonView } from "./lesson";
import { Sentence } from "./markdown";
import { Overview } from "./overview";
import { Link, Meter, useLoaded } from "./parts";
import { ProblemView } from "./problem";

export function Shell() {
  const work = session.value;
  const load = (abort: AbortSignal) => (work ? Course.load(work.learner, abort) : Promise.resolve(null));
  const { value, waiting } = useLoaded(load, [token.value, locale.value]);
  // The last learner's course stays loaded until the next one's is there.
  const course = work && (value?.learner === work.learner ? value : undefined);
  useEffect(() => {
    const refresh = () => {
      if (!document.hidden) void course?.refresh();
    };
    document.addEventListener("visibilitychange", refresh);
    return () => {
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [course]);
  return (
    <>
      <TopBar course={course} />
      <main tabIndex={-1}>
        <div role="status">{!connected.value && <p class="offline">{say("offline")}</p>}</div>
        <AccountNotices />
        {course ? <Content course={course} key={course.learner} /> : course === null ? <SignedOut /> : waiting}
      </main>
    </>
  );
}

function Content({ course }: { course: Course }) {
  const { problem, lesson } = place.value;
  if (problem) return <ProblemView course={course} id={problem} key={problem} />;
  return lesson ? <LessonView course={course} id={lesson} key={lesson} /> : <Overview course={course} />;
}

function SignedOut() {
  return (
    <div class="centre">
      <h1>{say("signedOut")}</h1>
      <Sentence text={say("signedOutHelp")} />
    </div>
  );
}

function TopBar({ course }: { course: Course | null | undefined }) {
  const { problem } = place.value;
  const lesson = course?.lessonAt(place.value);
  return (
    <header class="top">
      <button class="skip" onClick={() => document.querySelector("main")?.focus()}>
        {say("skip")}
      </button>
      <nav class="trail grow" aria-label={say("course")}>
        <Link to={{}} class="brand" aria-label={say("course")}>
          <span class="logo">
            <Icon name="code" />
          </span>
          <span class="roomy">{say("course")}</span>
        </Link>
        {lesson && (
          <>
            <Icon name="forward" />
            <Link to={{ lesson: lesson.id }} class="crumb">
              <bdi>{lesson.title}</bdi>
            </Link>
          </>
        )}
      </nav>
      {course && lesson && (
        <nav class="steps" aria-label={say("exercises")}>
          {course.problemsOf(lesson.id).map(({ id, title }, index) => {
            const standing = course.standing(id);
            const label = `${String(index + 1)}. ${title}${standing === "new" ? "" : `: ${say(standing)}`}`;
            return (
              <Link
                to={course.placeOf(id, lesson.id)}
                class={`step ${standing}`}
                title={label}
                aria-label={label}
                aria-current={id === problem ? "page" : undefined}
              >
                {standing === "solved" ? <Icon name="check" /> : index + 1}
              </Link>
            );
          })}
        </nav>
      )}
      {course && !lesson && <Meter course={course} problems={course.problems} />}
      <select
        aria-label={say("pageLanguage")}
        value={locale.value}
        onChange={(event) => {
          setLocale(chooseLocale([event.currentTarget.value]));
        }}
      >
        {Object.entries(tables).map(([code, { localeName }]) => (
          <option value={code} lang={code}>
            {localeName}
          </option>
        ))}
      </select>
      <button
        class="quiet square"
        title={say("darkMode")}
        aria-label={say("darkMode")}
        aria-pressed={isDark.value}
        onClick={() => {
          setDark(!isDark.value);
        }}
      >
        <Icon name="moon" />
      </button>
      <Account />
    </header>
  );
}
