import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describe, persist } from "../api/client";
import type { ProblemHeading } from "../api/schema";
import { directionOf } from "../markdown/direction";
import { say } from "../messages";
import type { Course } from "../state/course";
import { addressOf, go, type Place } from "../state/place";
import { isDark, setDark } from "../state/preferences";
import { Icon } from "./icon";

interface LinkProps {
  to: Place;
  children: ComponentChildren;
  class?: string;
  title?: string;
  "aria-label"?: string;
  "aria-current"?: "page";
}

export function Link({ to, ...rest }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  };
  return <a href={addressOf(to)} onClick={follow} {...rest} />;
}

export function Notice({ tone, children }: { tone: "bad" | "warn" | "plain"; children: ComponentChildren }) {
  return <div class={`notice ${tone}`}>{children}</div>;
}

/** A lesson's or an exercise's, which may not be in the page's language. */
export function Title({ text }: { text: string }) {
  return <h1 dir={directionOf(text)}>{text}</h1>;
}

export function Locked() {
  return (
    <Notice tone="warn">
      <Icon name="lock" />
      <span class="grow">{say("lockedWhy")}</span>
    </Notice>
  );
}

export function Meter({ course, problems }: { course: Course; problems: ProblemHeading[] }) {
  const solved = problems.filter(({ id }) => course.standing(id) === "solved").length;
  const words = say("solvedOf", { solved, total: problems.length });
  return (
    <div class="meter">
      <progress value={solved} max={problems.length || 1} aria-hidden="true" />
      <span class="muted small">{words}</span>
    </div>
  );
}

export function ThemeSwitch() {
  return (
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
  );
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    if (title) document.title = title;
  }, [title]);
}

/** Loads again when `keys` change, and keeps the old value until the new one is there. */
export function useLoaded<T>(load: (abort: AbortSignal) => Promise<T>, keys: unknown[]) {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const settle = (next: typeof state) => {
      if (!signal.aborted) setState(next);
    };
    persist(() => load(signal), signal).then(
      (value) => {
        settle({ value });
      },
      (error: unknown) => {
        settle({ error });
      },
    );
    return () => {
      controller.abort();
    };
  }, [...keys, round]);
  const reload = () => {
    setRound(round + 1);
  };
  const waiting =
    state.error === undefined ? (
      <p class="centre muted" role="status">
        <span class="spinner" /> {say("loading")}
      </p>
    ) : (
      <div class="centre">
        <div role="alert">
          <h1>{describe(state.error)}</h1>
        </div>
        <div class="row">
          <button onClick={reload}>{say("retry")}</button>
          <Link to={{}} class="button primary">
            {say("course")}
          </Link>
        </div>
      </div>
    );
  return { value: state.value, waiting, reload };
}
