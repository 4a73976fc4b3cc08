import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { call, describe, route } from "../api/client";
import type { Trace, TraceStep } from "../api/schema";
import { locale, say } from "../messages";
import type { Outcome } from "../state/exercise";
import { codeOf } from "../state/files";
import { Icon } from "../views/icon";
import { Notice } from "../views/parts";
import { Data } from "./data";
import { valueText, visible } from "./reading";

interface Props {
  problem: string;
  outcome: Outcome;
  input: string;
  argv: string[] | undefined;
}

/** The run of an outcome's code on one input, a line at a time. */
export function Stepper({ problem, outcome, input, argv }: Props) {
  const [state, setState] = useState<{ trace?: Trace; error?: unknown }>({});
  useEffect(() => {
    const controller = new AbortController();
    const body = { problem, language: outcome.language, ...codeOf(outcome.files), input, argv, locale: locale.value };
    call<Trace>(route`traces`, { method: "POST", body, signal: controller.signal }).then(
      (trace) => {
        setState({ trace });
      },
      (error: unknown) => {
        if (!controller.signal.aborted) setState({ error });
      },
    );
    return () => {
      controller.abort();
    };
  }, []);
  if (state.trace) return <Steps trace={state.trace} outcome={outcome} />;
  return (
    <div role="status">
      {state.error === undefined ? (
        <p class="row muted">
          <span class="spinner" /> {say("loading")}
        </p>
      ) : (
        <Notice tone="warn">{visible(describe(state.error))}</Notice>
      )}
    </div>
  );
}

function Steps({ trace, outcome }: { trace: Trace; outcome: Outcome }) {
  const { steps, truncated, error, returned } = trace;
  const [at, setAt] = useState(0);
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => slider.current?.focus(), []);
  const step = steps[at];
  if (!step) return <Notice tone="plain">{say("noSteps")}</Notice>;
  const isLast = at === steps.length - 1;
  const position = say("stepOf", { step: at + 1, total: steps.length });
  const move = (label: "previousStep" | "nextStep", to: number) => (
    <button
      class="square"
      title={say(label)}
      aria-label={say(label)}
      // A disabled button would lose the keyboard's focus.
      aria-disabled={!steps[to]}
      onClick={() => {
        if (steps[to]) setAt(to);
      }}
    >
      <Icon name={to < at ? "back" : "forward"} />
    </button>
  );
  const printedBefore = (steps[at - 1]?.printed ?? "").length;
  return (
    <section class="stepper" aria-label={say("stepThrough")}>
      <div class="row controls">
        {move("previousStep", at - 1)}
        <input
          ref={slider}
          type="range"
          min={0}
          max={steps.length - 1}
          value={at}
          aria-label={say("stepThrough")}
          aria-valuetext={`${position}, ${say("lineNumber", { line: String(step.line) })}`}
          onInput={(event) => {
            setAt(event.currentTarget.valueAsNumber);
          }}
        />
        {move("nextStep", at + 1)}
        <span class="muted small">{position}</span>
      </div>
      <Listing step={step} files={outcome.files} />
      <dl class="evidence">
        <Variables steps={steps} at={at} />
        <Data
          label="outputSoFar"
          text={step.printed}
          mark={step.printed.length > printedBefore ? [printedBefore, step.printed.trimEnd().length] : undefined}
        />
        {step.calls.length > 1 && <Data label="calls" text={step.calls.join(" › ")} kind="wide" />}
        {isLast && returned && <Data label="returned" text={valueText(returned, outcome.language)} kind="wide" />}
        {isLast && error && <Data label="stderr" text={error} kind="wide" />}
      </dl>
      {isLast && truncated && <Notice tone="warn">{say("stepsCut")}</Notice>}
    </section>
  );
}

function Listing({ step, files }: { step: TraceStep; files: Outcome["files"] }) {
  const box = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const [list, line] = [box.current, box.current?.querySelector<HTMLElement>("[aria-current]")];
    if (list && line) list.scrollTop = line.offsetTop - list.clientHeight / 2;
  }, [step]);
  const named = files.find(({ name }) => name === step.file || name.endsWith(`/${step.file}`));
  const lines = (named ?? files[0])?.content.trimEnd().split(/\r\n?|\n/) ?? [];
  return (
    <div>
      <p class="muted small">
        {say("stepHelp")} {files.length > 1 && <bdi>{visible(step.file)}</bdi>}
      </p>
      <ol class="listing" dir="ltr" tabIndex={0} ref={box}>
        {lines.map((text, index) => (
          <li aria-current={index + 1 === step.line ? "step" : undefined}>{visible(text)}</li>
        ))}
      </ol>
    </div>
  );
}

/** A value is marked where it differs from the one at the last step of the same call. */
function Variables({ steps, at }: { steps: TraceStep[]; at: number }) {
  const depth = steps[at]?.calls.length ?? 0;
  const before = steps.slice(0, at).findLast(({ calls }) => calls.length <= depth);
  const known = new Map(Object.entries(before?.calls.length === depth ? before.variables : {}));
  const variables = Object.entries(steps[at]?.variables ?? {});
  return (
    <div class="data">
      <dt>{say("variables")}</dt>
      <dd>
        {variables.length === 0 ? (
          <p class="empty">{say("nothing")}</p>
        ) : (
          <pre dir="ltr" tabIndex={0}>
            {variables.map(([name, value]) => (
              <div>
                {visible(name) + (name === "return" ? " " : " = ")}
                {known.get(name) === value ? visible(value) : <mark>{visible(value)}</mark>}
              </div>
            ))}
          </pre>
        )}
      </dd>
    </div>
  );
}
