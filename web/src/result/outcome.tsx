import { useEffect, useRef, useState } from "preact/hooks";
import { connected, describe } from "../api/client";
import type { ProblemPage, Test, Verdict } from "../api/schema";
import { say } from "../messages";
import type { Exercise, Outcome } from "../state/exercise";
import { place } from "../state/place";
import { Icon, type IconName } from "../views/icon";
import { Sentence } from "../views/markdown";
import { Link, Notice } from "../views/parts";
import { Data } from "./data";
import { Evidence } from "./evidence";
import { AskedFix } from "./fix";
import { argumentsText } from "./program";
import {
  advice,
  type Case,
  type Result,
  firstFailure,
  goToText,
  inputText,
  type NamedLine,
  namedLines,
  pointsText,
  visible,
} from "./reading";
import { Stepper } from "./stepper";
import { TimingChart } from "./timings";

const MAX_LINE_BUTTONS = 3;

interface Props {
  problem: ProblemPage;
  exercise: Exercise;
  outcome: Outcome;
  goToLine: (line: NamedLine, outcome: Outcome) => void;
}

export function look(verdict: Verdict | null | undefined): { tone: string; icon: IconName } {
  if (verdict === "accepted") return { tone: "good", icon: "check" };
  if (verdict === "grader_error") return { tone: "warn", icon: "alert" };
  return verdict && verdict !== "skipped" ? { tone: "bad", icon: "cross" } : { tone: "plain", icon: "dash" };
}

export function headline({ of, stage, result, error }: Outcome): string {
  if (!result) return error === undefined ? say(stage === "queued" ? "queued" : "running") : describe(error);
  if (result.score === null && result.verdict === "skipped") return say("handedIn");
  if (of === "submission" || result.verdict !== "accepted") return say(result.verdict);
  return say(result.checked === false ? "unchecked" : of === "samples" ? "samplesPass" : "inputPasses");
}

export function OutcomeCard(props: Props) {
  const { outcome } = props;
  const { of, result, stage } = outcome;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!outcome.isRestored) card.current?.querySelector("header")?.scrollIntoView({ block: "nearest" });
  }, [outcome.files, !result]);
  if (!result && outcome.error !== undefined) return <Notice tone="bad">{visible(headline(outcome))}</Notice>;
  const { tone, icon } = look(result?.checked === false && result.verdict === "accepted" ? null : result?.verdict);
  const mark = { [of === "submission" ? "data-verdict" : "data-trial"]: result?.verdict };
  return (
    <section class={`card outcome ${tone}`} aria-label={say(of === "submission" ? "result" : "trial")} ref={card}>
      <header {...mark}>
        <span class="badge">{result ? <Icon name={icon} /> : <span class="spinner" />}</span>
        <h2 class="grow">{headline(outcome)}</h2>
        {of !== "submission" && <span class="muted small">{say("trial")}</span>}
        {typeof result?.score === "number" && result.verdict !== "grader_error" && (
          <span class="score">{pointsText(result.score, result.max_score ?? 0)}</span>
        )}
      </header>
      {result ? <Findings {...props} result={result} key={outcome.id ?? result} /> : <Lights tests={outcome.live} />}
      {of === "submission" && !outcome.id && outcome.files.length > 0 && !connected.value && (
        <p class="muted">{say("sentLater")}</p>
      )}
      {result && props.exercise.hasChangedSince(outcome) && <p class="muted small">{say("codeChanged")}</p>}
      {stage === "explaining" && (
        <p class="row muted">
          <span class="spinner" /> {say("explaining")}
        </p>
      )}
    </section>
  );
}

function Findings({ problem, exercise, outcome, goToLine, result }: Props & { result: Result }) {
  const { language, of } = outcome;
  const { compile, counterexample, tests, verdict } = result;
  const [picked, pick] = useState<Test>();
  const isSingle = of === "input" || !problem.takes_program;
  const test = picked ?? (counterexample ? undefined : (firstFailure(result) ?? (isSingle ? tests[0] : undefined)));
  const lines = language === exercise.offer.value.id ? namedLines(result).filter((line) => !line.isCaller) : [];
  const [stepped, step] = useState<Case>();
  const stepper = (run: Case) => {
    const input = inputText(problem, run, language);
    const canTrace = exercise.offers.some(({ id, can_trace }) => id === language && can_trace);
    if (input === undefined || !canTrace || problem.locked || run.omitted_bytes?.input) return null;
    return run === stepped ? (
      <Stepper problem={problem.id} outcome={outcome} input={input} argv={run.argv} />
    ) : (
      <div class="row">
        <button
          onClick={() => {
            step(run);
          }}
        >
          <Icon name="forward" /> {say("stepThrough")}
        </button>
      </div>
    );
  };
  const rerun = (run: Case) => {
    const input = inputText(problem, run, language);
    if (input === undefined || isSingle || problem.suites || run.omitted_bytes?.input) return null;
    // A run cannot choose these.
    if (run.files || run.seed !== undefined) return null;
    const start = () => {
      exercise.input.value = input;
      exercise.arguments.value = run.argv && argumentsText(run.argv);
      void exercise.run(input);
    };
    return (
      <button onClick={start} disabled={problem.locked}>
        <Icon name="play" /> {say("runInput")}
      </button>
    );
  };
  return (
    <>
      {compile.ok && !isSingle && (
        <Lights
          tests={tests}
          picked={test}
          pick={(next) => {
            pick(next === picked ? undefined : next);
          }}
        />
      )}
      {result.score === null && <p class="muted">{say("examHelp")}</p>}
      {verdict === "grader_error" && <p>{say("notYourFault")}</p>}
      {result.fault && <Sentence text={visible(result.fault)} />}
      {!compile.ok && compile.message && (
        <pre dir="ltr" tabIndex={0}>
          {visible(compile.message.trimEnd())}
        </pre>
      )}
      {compile.ok && test && (
        <div class="case">
          {!isSingle && (
            <div class="row">
              <h3 class="grow">{`${say("test", { name: `\u2068${testName(test)}\u2069` })}: ${say(test.verdict)}`}</h3>
              {test.max_score !== undefined && (
                <span class="muted small">{pointsText(test.score ?? 0, test.max_score)}</span>
              )}
              {rerun(test)}
            </div>
          )}
          <Evidence problem={problem} run={test} language={language} />
          {stepper(test)}
        </div>
      )}
      {counterexample && (
        <div class="case counterexample">
          <div class="row">
            <h3 class="grow">{say((counterexample.calls?.length ?? 0) > 1 ? "fewestCalls" : "smallest")}</h3>
            {rerun(counterexample)}
          </div>
          <Evidence problem={problem} run={counterexample} language={language} />
          {stepper(counterexample)}
        </div>
      )}
      {advice(result).map(({ text }) => (
        <div class="tip">
          <Icon name="bulb" />
          <Sentence text={visible(text)} />
        </div>
      ))}
      {result.timings && <TimingChart timings={result.timings} />}
      {problem.show_fix && outcome.id && result.suspects?.some(({ id }) => id === "edit") && (
        <AskedFix submission={outcome.id} fileCount={outcome.files.length} />
      )}
      {compile.ok && compile.message.trim() && (
        <dl class="evidence">
          <Data label="warnings" text={compile.message} kind="wide" />
        </dl>
      )}
      {lines.length > 0 && (
        <div class="row">
          {lines.slice(0, MAX_LINE_BUTTONS).map((line) => (
            <button
              onClick={() => {
                goToLine(line, outcome);
              }}
            >
              <Icon name="code" /> {goToText(line, outcome.files.length)}
            </button>
          ))}
        </div>
      )}
      {of === "submission" && verdict === "accepted" && <Onward problem={problem} exercise={exercise} tests={tests} />}
    </>
  );
}

function Onward({ problem, exercise, tests }: { problem: ProblemPage; exercise: Exercise; tests: Test[] }) {
  const next = exercise.course.next(place.value);
  const most = (field: "cpu_ms" | "memory_kib") => Math.max(0, ...tests.map((test) => test[field]));
  const usage = { ms: Math.ceil(most("cpu_ms")), mib: Math.ceil(most("memory_kib") / 1024) };
  // In an exam hidden tests read 0, and the rest alone would understate it.
  const isMeasured = tests.every((test) => test.verdict === "skipped" || Boolean(test.memory_kib));
  return (
    <div class="row">
      <span class="grow muted small">{problem.takes_program && isMeasured && say("usage", usage)}</span>
      {next && (
        <Link to={next} class="button primary">
          {say("next")} <Icon name="forward" />
        </Link>
      )}
    </div>
  );
}

function testName({ group, name }: Test): string {
  return group ? `${group} / ${name}` : name;
}

function Lights({ tests, picked, pick }: { tests: (Test | null)[]; picked?: Test; pick?: (test: Test) => void }) {
  const groups: { name?: string; tests: (Test | null)[] }[] = [];
  for (const test of tests) {
    // Until all have finished, the groups' bounds are not known.
    const name = pick && test?.group;
    const last = groups.at(-1);
    if (last && last.name === name) last.tests.push(test);
    else groups.push({ name, tests: [test] });
  }
  const light = (test: Test | null) => {
    if (!test) return <span class="light pending" />;
    const { tone, icon } = look(test.verdict);
    const label = `${testName(test)}: ${say(test.verdict)}`;
    return (
      <button
        class={`light ${tone}`}
        title={label}
        aria-label={label}
        aria-pressed={test === picked}
        disabled={!pick}
        // A hidden test that passed has nothing to show, so it is no stop for the keyboard.
        tabIndex={test.verdict === "accepted" && test.input === undefined ? -1 : 0}
        onClick={() => pick?.(test)}
      >
        <Icon name={icon} />
      </button>
    );
  };
  const withSkippedAsOne = (all: (Test | null)[]) => {
    const ran = all.filter((test) => test?.verdict !== "skipped");
    const skipped = all.length - ran.length;
    return [ran.map(light), skipped > 0 && <span class="skipped">{`${say("skipped")}: ${String(skipped)}`}</span>];
  };
  return groups.length === 0 ? null : (
    <div class="lights">
      {groups.map((group) => (
        <div>
          {group.name && <bdi class="muted small">{group.name}</bdi>}
          <div>{pick ? withSkippedAsOne(group.tests) : group.tests.map(light)}</div>
        </div>
      ))}
    </div>
  );
}
