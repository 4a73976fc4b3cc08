import { effect } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ProblemPage } from "../api/schema";
import { Editor } from "../editor/editor";
import type { Mark } from "../editor/marks";
import { say } from "../messages";
import { headline, OutcomeCard } from "../result/outcome";
import { argumentsText } from "../result/program";
import { inputText, type NamedLine, namedLines } from "../result/reading";
import type { Exercise, Outcome } from "../state/exercise";
import type { Files } from "../state/files";
import { AssignmentsOf, ExamElsewhere } from "./assignments";
import { Transfers } from "./files";
import { Icon } from "./icon";
import { Locked, Notice } from "./parts";
import { FileTabs } from "./tabs";
import { DraftNotices, Versions } from "./versions";

interface Props {
  problem: ProblemPage;
  exercise: Exercise;
}

/** A line to move the cursor to. Each request is a new object. */
interface Target extends Mark {
  name: string;
}

/** Finds the editor's file that a result names. The service may leave out the folder that all the files share. */
function locate({ file, line, isCaller }: NamedLine, { files: sent }: Outcome, files: Files): Target[] {
  const named = sent.find(({ name }) => name === file) ?? sent.find(({ name }) => name.endsWith(`/${file}`));
  const then = sent.length === 1 ? sent[0] : named;
  // A lone file keeps its marks when it gets a name, and so does a renamed one until it is edited.
  const now =
    files.find(({ name }) => name === then?.name) ??
    (sent.length === 1 ? files[0] : files.find(({ content }) => content === then?.content));
  return then && now ? [{ name: now.name, source: then.content, line, isCaller }] : [];
}

export function Workbench({ problem, exercise }: Props) {
  const { draft, files } = exercise;
  const [trial, graded] = [exercise.trial.value, exercise.graded.value];
  const latest = trial ?? graded;
  const isInput = !problem.takes_program;
  const label = say(isInput ? "yourInput" : "yourSolution");
  const [target, setTarget] = useState<Target>();
  const [showsVersions, setShowsVersions] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const [naming, setNaming] = useState<string | null>(null);
  const openAt = Math.max(
    0,
    files.findIndex(({ name }) => name === exercise.openFile.value),
  );
  const open = files[openAt]?.name ?? "";
  const panel = { id: "file-panel", role: "tabpanel", "aria-labelledby": `file-${String(openAt)}` } as const;
  useShortcuts(problem, exercise);

  const result = latest?.language === draft.language ? latest.result : undefined;
  const marks = latest && result ? namedLines(result).flatMap((line) => locate(line, latest, files)) : [];
  const goToLine = (line: NamedLine, outcome: Outcome) => {
    const [found] = locate(line, outcome, files);
    if (found) exercise.openFile.value = found.name;
    setTarget(found);
  };
  const shared = { problem, exercise, goToLine };
  return (
    <div class="workbench">
      {problem.in_exam && <ExamElsewhere course={exercise.course} problem={problem.id} />}
      <AssignmentsOf course={exercise.course} problem={problem.id} />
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
                setNaming(null);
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
          {!isInput && (
            <button
              class="quiet square"
              title={say("addFile")}
              aria-label={say("addFile")}
              onClick={() => {
                setNaming("");
              }}
            >
              <Icon name="plus" />
            </button>
          )}
          <Transfers exercise={exercise} isInput={isInput} showError={setError} />
          <button
            class="quiet"
            aria-expanded={showsVersions}
            onClick={() => {
              setShowsVersions(!showsVersions);
            }}
          >
            {say("versions")}
          </button>
          <button
            class="quiet"
            onClick={() => {
              exercise.replace(exercise.starter);
            }}
          >
            {say("reset")}
          </button>
        </div>
        {error && (
          <div role="alert">
            <Notice tone="bad">{error}</Notice>
          </div>
        )}
        <DraftNotices exercise={exercise} />
        {showsVersions && (
          <Versions
            key={draft.language}
            exercise={exercise}
            close={() => {
              setShowsVersions(false);
            }}
          />
        )}
        <FileTabs
          {...{ exercise, open, naming, setNaming }}
          marked={marks.filter((mark) => !mark.isCaller).map(({ name }) => name)}
        />
        <div class="frame" dir="ltr" {...(open && panel)}>
          {files.map(({ name }) => (
            <FileEditor
              key={`${draft.language}/${name}`}
              exercise={exercise}
              name={name}
              language={isInput ? null : draft.language}
              label={name ? `${label}: ${name}` : label}
              isOpen={name === open}
              marks={marks.filter((mark) => mark.name === name)}
              target={target?.name === name ? target : undefined}
            />
          ))}
        </div>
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

interface FileEditorProps {
  exercise: Exercise;
  name: string;
  language: string | null;
  label: string;
  isOpen: boolean;
  marks: Mark[];
  target: Target | undefined;
}

function FileEditor({ exercise, name, language, label, isOpen, marks, target }: FileEditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | null>(null);
  useLayoutEffect(() => {
    if (!parent.current) return;
    const { draft } = exercise;
    const content = () => exercise.files.find((file) => file.name === name)?.content;
    const made = new Editor(parent.current, content() ?? "", language, (text, deleted) => {
      exercise.type(name, text, deleted);
    });
    editor.current = made;
    const stop = effect(() => {
      const text = content();
      if (exercise.draft === draft && text !== undefined) made.show(text);
    });
    return () => {
      stop();
      made.destroy();
    };
  }, []);
  useLayoutEffect(() => editor.current?.describe(label, "editor-help"), [label]);
  // Between these, the editor moves the marks itself.
  const placedAnew = [exercise.trial.value?.result, exercise.graded.value?.result, exercise.draft.replaced.value];
  useLayoutEffect(() => editor.current?.mark(marks), [marks.length, ...placedAnew]);
  const handled = useRef(target);
  useEffect(() => {
    if (target && target !== handled.current) editor.current?.goTo(target);
  }, [target]);
  return <div ref={parent} hidden={!isOpen} />;
}

function useShortcuts(problem: ProblemPage, exercise: Exercise): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat || problem.locked) return;
      const target = event.target instanceof Element ? event.target : null;
      // On a link these keys open a new tab, and the tutor's box has its own use for Enter.
      if (target?.closest("a, .ask, .file-name")) return;
      event.preventDefault();
      const isRun = (event.shiftKey || Boolean(target?.closest(".own-input"))) && problem.takes_program;
      void (isRun ? exercise.run(exercise.input.value ?? undefined) : exercise.submit());
    };
    addEventListener("keydown", press);
    return () => {
      removeEventListener("keydown", press);
    };
  }, [problem, exercise]);
}

function Actions({ problem, exercise }: Props) {
  const { locked, samples } = problem;
  const input = exercise.input.value;
  const toggle = () => {
    const sample = samples[0] && inputText(problem, samples[0], exercise.offer.value.id);
    exercise.input.value = input === null ? (sample ?? "") : null;
    if (problem.takes_arguments) exercise.arguments.value ??= argumentsText(samples[0]?.argv);
  };
  return (
    <>
      <div class="row bar actions">
        {problem.takes_program && (
          <>
            <button disabled={locked || (problem.suites ?? samples).length === 0} onClick={() => void exercise.run()}>
              <Icon name="play" /> {say("runSamples")}
            </button>
            {!problem.suites && (
              <button class="quiet" disabled={locked} aria-expanded={input !== null} onClick={toggle}>
                {say("ownInput")}
              </button>
            )}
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
          {problem.takes_arguments && (
            <input
              dir="ltr"
              aria-label={say("arguments")}
              placeholder={say("arguments")}
              spellcheck={false}
              autocapitalize="off"
              value={exercise.arguments.value ?? ""}
              onInput={(event) => (exercise.arguments.value = event.currentTarget.value)}
            />
          )}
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
