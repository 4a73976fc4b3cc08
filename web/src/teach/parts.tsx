import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ApiError } from "../api/client";
import { type Place, place } from "../state/place";
import { Link, Notice } from "../views/parts";
import { toneOf, verdictText } from "./format";

/** Runs one step at a time, and keeps what it has to say: its own words, or why it failed. */
export function useAction() {
  const [state, setState] = useState<{ isBusy?: boolean; done?: string; failure?: string }>({});
  const run = (step: () => Promise<unknown>, done?: string) => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    step().then(
      () => {
        setState({ done });
      },
      (error: unknown) => {
        const isLost = error instanceof ApiError && error.status === 0;
        const why = isLost ? "the service cannot be reached" : error instanceof Error ? error.message : "it failed";
        setState({ failure: `That did not work: ${why.replaceAll("`", "")}.` });
      },
    );
  };
  const outcome = (
    <div class="stack" aria-live="polite">
      {state.failure && <Notice tone="bad">{state.failure}</Notice>}
      {state.done && <p class="notice good">{state.done}</p>}
    </div>
  );
  return { run, outcome, isBusy: state.isBusy === true };
}

/** Calls `step` again and again while the page is in view. */
export function usePolling(step: () => void, milliseconds: number | null): void {
  useEffect(() => {
    if (milliseconds === null) return undefined;
    const timer = setTimeout(function tick() {
      if (document.hidden) document.addEventListener("visibilitychange", step, { once: true });
      else step();
    }, milliseconds);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", step);
    };
  });
}

/** A form's text fields by name, and all of its data. */
export type Submit = (text: (name: string) => string, data: FormData) => void;

export function Form({ submit, children, ...rest }: { submit: Submit; children: ComponentChildren; class?: string }) {
  const send = (event: SubmitEvent) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget as HTMLFormElement);
    submit((name) => (data.get(name) as string | null)?.trim() ?? "", data);
  };
  return (
    <form class="stack" {...rest} onSubmit={send}>
      {children}
    </form>
  );
}

export function Field({ label, help, children }: { label: string; help?: string; children: ComponentChildren }) {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
      {help && <span class="muted small">{help}</span>}
    </label>
  );
}

export function Reason() {
  return (
    <Field label="Reason" help="It goes on record, and into the learner's own report.">
      <input name="reason" maxLength={2000} />
    </Field>
  );
}

/** The first view is the one that an address without any shows. */
export function Views({ of, views }: { of: Place; views: Record<string, string> }) {
  const ids = Object.keys(views);
  const current = ids.find((id) => id === place.value.view) ?? ids[0];
  return (
    <nav class="views" aria-label="Sections">
      {ids.map((id, index) => (
        <Link to={index > 0 ? { ...of, view: id } : of} aria-current={id === current ? "page" : undefined}>
          {views[id]}
        </Link>
      ))}
    </nav>
  );
}

export function VerdictChip({ verdict }: { verdict: string }) {
  return <span class={`chip ${toneOf(verdict)}`}>{verdictText(verdict)}</span>;
}

export function Table({
  label,
  headings,
  children,
}: {
  label: string;
  headings: string[];
  children: ComponentChildren;
}) {
  return (
    <div class="table" role="region" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th scope="col">
                <bdi>{heading}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

export function Empty({ children }: { children: ComponentChildren }) {
  return <p class="nothing-yet muted">{children}</p>;
}

const PAGE = 50;

/** The items of one page, and the buttons that turn it. */
export function usePages<T>(items: T[]) {
  const [wanted, turnTo] = useState(0);
  const start = PAGE * Math.max(0, Math.min(wanted, Math.ceil(items.length / PAGE) - 1));
  const shown = items.slice(start, start + PAGE);
  const turn = (by: number) => () => {
    turnTo(start / PAGE + by);
  };
  const pager = items.length > PAGE && (
    <div class="row">
      <span class="grow muted small">{`${String(start + 1)} to ${String(start + shown.length)} of ${String(items.length)}`}</span>
      <button disabled={start === 0} onClick={turn(-1)}>
        Previous
      </button>
      <button disabled={start + PAGE >= items.length} onClick={turn(1)}>
        Next
      </button>
    </div>
  );
  return { shown, pager };
}

export function ProblemChoice({ problems }: { problems: { id: string; title: string }[] }) {
  const current = place.value.problem ?? problems[0]?.id;
  return problems.length < 2 ? null : (
    <nav class="row choices" aria-label="Problems">
      {problems.map(({ id, title }) => (
        <Link to={{ ...place.value, problem: id }} class="button" aria-current={id === current ? "page" : undefined}>
          <bdi>{title}</bdi>
        </Link>
      ))}
    </nav>
  );
}
