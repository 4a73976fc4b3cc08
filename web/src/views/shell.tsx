import { useEffect } from "preact/hooks";
import { connected } from "../api/client";
import { chooseLocale, locale, say, tables } from "../messages";
import { courseRevision } from "../state/assignments";
import { Course } from "../state/course";
import { place } from "../state/place";
import { setLocale } from "../state/preferences";
import { session } from "../state/session";
import { token } from "../state/token";
import { Account, AccountNotices } from "./account";
import { Icon } from "./icon";
import { LessonView } from "./lesson";
import { Sentence } from "./markdown";
import { Overview } from "./overview";
import { Link, Meter, ThemeSwitch, useLoaded } from "./parts";
import { ProblemView } from "./problem";

export function Shell() {
  const work = session.value;
  const load = (abort: AbortSignal) => (work ? Course.load(work, abort) : Promise.resolve(null));
  const { value, waiting } = useLoaded(load, [token.value, locale.value, courseRevision.value]);
  // The last learner's course stays loaded until the next one's is there.
  const course = work && (value?.work.prefix === work.prefix ? value : undefined);
  useEffect(() => {
    const refresh = () => {
      if (!document.hidden) void course?.refresh();
    };
    const closing = new AbortController();
    document.addEventListener("visibilitychange", refresh, { signal: closing.signal });
    void course?.assignments?.keepFresh(closing.signal);
    return () => {
      closing.abort();
    };
  }, [course]);
  return (
    <>
      <TopBar course={course} />
      <main tabIndex={-1}>
        <div role="status">{!connected.value && <p class="offline">{say("offline")}</p>}</div>
        <AccountNotices />
        {course ? <Content course={course} key={course.work.prefix} /> : course === null ? <SignedOut /> : waiting}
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
      <ThemeSwitch />
      <Account />
    </header>
  );
}
