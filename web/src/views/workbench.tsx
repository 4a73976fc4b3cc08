import { effect } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ProblemPage } from "../api/schema";
import { Editor } from "../editor/editor";
import { say } from "../messages";
import { headline, OutcomeCard } from "../result/outcome";
import { errorLine, inputText } from "../result/reading";
import type { Exercise } from "../state/exercise";
import { Icon } from "./icon";
import { Locked, Notice } from "./parts";

interface Props {
  problem: ProblemPage;
  exercise: Exercise;
}

export function Workbench({ problem, exercise }: Props) {
  const draft = exercise.draft.value;
  const [trial, graded] = [exercise.trial.value, exercise.graded.value];
  const latest = trial ?? graded;
  const isInput = !problem.takes_program;
  const label = say(isInput ? "yourInput" : "yourSolution");
  const frame = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | null>(null);

  useLayoutEffect(() => {
    if (!frame.current) return;
    const language = isInput ? null : draft.language;
    const made = new Editor(frame.current, draft.text.peek(), language, (text) => {
      exercise.type(text);
    });
    editor.current = made;
    const stop = effect(() => {
      made.show(draft.text.value);
    });
    return () => {
      stop();
      made.destroy();
    };
  }, [draft]);
  useLayoutEffect(() => editor.current?.describe(label, "editor-help"), [draft, label]);
  useEffect(() => {
    const isCurrent = latest?.language === draft.language && latest.source === draft.text.peek();
    editor.current?.mark(isCurrent && latest.result ? errorLine(latest.result) : null);
  }, [draft, latest]);
  useShortcuts(problem, exercise);

  const shared = { problem, exercise, goToLine: (line: number) => editor.current?.goTo(line) };
  return (
    <div class="workbench">
      <section class="card editor" aria-label={label}>
        <div class="row bar">
          {isInput ? (
            <strong>{label}</strong>
          ) : (
            <select
              aria-label={say("codeLanguage")}
              dir="ltr"
              value={draft.language}
              onChange={(event) => {
                exercise.choose(event.currentTarget.value);
              }}
            >
              {problem.languages.map(({ id, name }) => (
                <option value={id}>{name}</option>
              ))}
            </select>
          )}
          <span class={`grow small save ${draft.status.value ?? ""}`}>
            {draft.status.value && say(draft.status.value)}
          </span>
          <button
            class="quiet"
            onClick={() => {
              exercise.replace(draft.starter);
            }}
          >
            {say("reset")}
          </button>
        </div>
        <Offers exercise={exercise} />
        <div class="frame" dir="ltr" ref={frame} />
        <p id="editor-help" class="muted">
          {say("editorHelp")}
        </p>
        <Actions problem={problem} exercise={exercise} />
      </section>
      {problem.locked && <Locked />}
      <p class="unseen" role="status">
        {latest && headline(latest)}
      </p>
      {trial && <OutcomeCard {...shared} outcome={trial} />}
      {graded && <OutcomeCard {...shared} outcome={graded} />}
      {!latest && !problem.locked && <p class="idle muted">{say(isInput ? "idleBreaker" : "idle")}</p>}
    </div>
  );
}

function useShortcuts(problem: ProblemPage, exercise: Exercise): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat || problem.locked) return;
      const target = event.target instanceof Element ? event.target : null;
      // On a link these keys open a new tab, and the tutor's box has its own use for Enter.
      if (target?.closest("a, .ask")) return;
      event.preventDefault();
      const isRun = (event.shiftKey || target?.id === "own-input") && problem.takes_program;
      void (isRun ? exercise.run(exercise.input.value ?? undefined) : exercise.submit());
    };
    addEventListener("keydown", press);
    return () => {
      removeEventListener("keydown", press);
    };
  }, [problem, exercise]);
}

/** Texts that the editor could hold instead, so that no work is lost to a click or to another device. */
function Offers({ exercise }: { exercise: Exercise }) {
  const draft = exercise.draft.value;
  const [rival, replaced] = [draft.rival.value, exercise.replaced.value];
  const takeRival = () => {
    exercise.replace(rival ?? "");
    draft.rival.value = null;
  };
  return (
    <div role="status">
      {rival !== null && (
        <Notice tone="warn">
          <span class="grow">{say("conflict")}</span>
          <button onClick={takeRival}>{say("useOther")}</button>
        </Notice>
      )}
      {replaced !== null && (
        <Notice tone="plain">
          <span class="grow">{say("replaced")}</span>
          <button
            onClick={() => {
              exercise.undoReplace();
            }}
          >
            {say("undo")}
          </button>
        </Notice>
      )}
    </div>
  );
}

function Actions({ problem, exercise }: Props) {
  const { locked, samples } = problem;
  const input = exercise.input.value;
  const toggle = () => {
    const sample = samples[0] && inputText(problem, samples[0], exercise.draft.value.language);
    exercise.input.value = input === null ? (sample ?? "") : null;
  };
  return (
    <>
      <div class="row bar actions">
        {problem.takes_program && (
          <>
            <button disabled={locked || samples.length === 0} onClick={() => void exercise.run()}>
              <Icon name="play" /> {say("runSamples")}
            </button>
            <button class="quiet" disabled={locked} aria-expanded={input !== null} onClick={toggle}>
              {say("ownInput")}
            </button>
          </>
        )}
        <button
          class="primary"
          disabled={locked}
          aria-keyshortcuts="Control+Enter"
          onClick={() => void exercise.submit()}
        >
          {say("submit")}
          <kbd dir="ltr" aria-hidden="true">
            Ctrl+Enter
          </kbd>
        </button>
      </div>
      {input !== null && (
        <div class="row bar own-input">
          <textarea
            id="own-input"
            class="grow"
            dir="ltr"
            rows={2}
            aria-label={say("ownInput")}
            spellcheck={false}
            autocapitalize="off"
            value={input}
            onInput={(event) => (exercise.input.value = event.currentTarget.value)}
          />
          <button onClick={() => void exercise.run(input)}>
            <Icon name="play" /> {say("runInput")}
          </button>
        </div>
      )}
    </>
  );
}
