import { useState } from "preact/hooks";
import { say } from "../messages";
import type { Exercise } from "../state/exercise";
import { isFreeName, MAX_FILES } from "../state/files";
import { Icon } from "./icon";
import { Notice } from "./parts";

interface Props {
  exercise: Exercise;
  /** The name of the file that the editor shows. */
  open: string;
  /** The files that have a marked line. */
  marked: string[];
  /** The file whose name is being typed: null for none, and "" for a new one. */
  naming: string | null;
  setNaming: (name: string | null) => void;
}

/** A lone file with no name has no tab. */
export function FileTabs({ exercise, open, marked, naming, setNaming }: Props) {
  const { files } = exercise;
  const at = files.findIndex(({ name }) => name === open);
  const move = (event: KeyboardEvent) => {
    const wanted = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    const tab = document.getElementById(`file-${String((wanted + files.length) % files.length)}`);
    tab?.click();
    tab?.focus();
  };
  const rename = () => {
    setNaming(open);
  };
  const remove = () => {
    exercise.replace(files.filter(({ name }) => name !== open));
  };
  const close = () => {
    setNaming(null);
  };
  return (
    <>
      {open !== "" && (
        <div class="row file-tabs">
          <div role="tablist" class="grow" dir="ltr" aria-label={say("files")} onKeyDown={move}>
            {files.map(({ name }, index) => (
              <button
                key={name}
                role="tab"
                id={`file-${String(index)}`}
                class={marked.includes(name) ? "marked" : undefined}
                title={marked.includes(name) ? say("hasMark") : undefined}
                aria-controls="file-panel"
                aria-selected={index === at}
                tabIndex={index === at ? 0 : -1}
                onClick={() => (exercise.openFile.value = name)}
              >
                {name}
              </button>
            ))}
          </div>
          <button class="quiet square" title={say("renameFile")} aria-label={say("renameFile")} onClick={rename}>
            <Icon name="pencil" />
          </button>
          <button
            class="quiet square"
            title={say("removeFile")}
            aria-label={say("removeFile")}
            disabled={files.length === 1}
            onClick={remove}
          >
            <Icon name="cross" />
          </button>
        </div>
      )}
      {naming !== null && <NameForm key={naming} exercise={exercise} old={naming} close={close} />}
    </>
  );
}

function focus(input: HTMLInputElement | null): void {
  input?.select();
  input?.focus();
}

function NameForm({ exercise, old, close }: { exercise: Exercise; old: string; close: () => void }) {
  const [typed, setTyped] = useState(old);
  const [error, setError] = useState<string>();
  const apply = (event: Event) => {
    event.preventDefault();
    const [files, wanted] = [exercise.namedFiles, typed.trim()];
    // A new file with no extension is meant to be code.
    const name = old || !/^[^.]+$/.test(wanted) ? wanted : `${wanted}.${exercise.offer.value.extensions[0] ?? "txt"}`;
    const others = files.filter((file) => file.name !== old);
    if (others.length >= MAX_FILES) setError(say("tooManyFiles", { limit: MAX_FILES }));
    else if (!isFreeName(name, others)) setError(say("badName", { name: `\u2068${name}\u2069` }));
    else {
      const renamed = files.map((file) => (file.name === old ? { ...file, name } : file));
      exercise.draft.edit(old ? renamed : [...files, { name, content: "" }], false);
      exercise.openFile.value = name;
      close();
    }
  };
  return (
    <>
      <form class="row bar file-name" onSubmit={apply}>
        <input
          class="grow"
          dir="ltr"
          required
          aria-label={say("fileName")}
          placeholder={say("fileName")}
          spellcheck={false}
          autocapitalize="off"
          value={typed}
          ref={focus}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
          }}
          onKeyDown={({ key }) => {
            if (key === "Escape") close();
          }}
        />
        <button class="primary">{say("confirmName")}</button>
        <button type="button" class="quiet" onClick={close}>
          {say("cancel")}
        </button>
      </form>
      {error && (
        <div role="alert">
          <Notice tone="bad">{error}</Notice>
        </div>
      )}
    </>
  );
}
