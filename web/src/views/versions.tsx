import { describe } from "../api/client";
import type { DraftHistory } from "../api/schema";
import { formatLocale, say } from "../messages";
import type { Exercise } from "../state/exercise";
import { type Files, filesOf, isSame } from "../state/files";
import { Notice, useLoaded } from "./parts";

/** Of each file. The editor gets all of it. */
const PREVIEW_CHARACTERS = 10_000;

/** Code that the editor could hold instead, so that no work is lost to a click or to another device. */
export function DraftNotices({ exercise }: { exercise: Exercise }) {
  const { draft } = exercise;
  const [conflict, replaced, refusal] = [draft.conflict.value, draft.replaced.value, draft.refusal.value];
  const resolve = (choice: "mine" | "theirs") => () => {
    draft.resolve(choice);
  };
  const undo = () => {
    if (replaced) exercise.replace(replaced);
    draft.replaced.value = null;
  };
  return (
    <div role="status">
      {conflict && (
        <div class="conflict">
          <Notice tone="warn">
            <span class="grow">
              {say("conflict")} {say("conflictHelp")}
            </span>
            <button onClick={resolve("mine")}>{say("keepMine")}</button>
            <button onClick={resolve("theirs")}>{say("useOther")}</button>
            <Preview files={filesOf(conflict)} />
          </Notice>
        </div>
      )}
      {refusal && <Notice tone="bad">{describe(refusal)}</Notice>}
      {replaced && (
        <Notice tone="plain">
          <span class="grow">{say("replaced")}</span>
          <button onClick={undo}>{say("undo")}</button>
        </Notice>
      )}
    </div>
  );
}

/** The draft's history. Versions that the service does not have yet come first. */
export function Versions({ exercise, close }: { exercise: Exercise; close: () => void }) {
  const { draft, work, files, starter } = exercise;
  const unsent = draft.displaced.value;
  const { value } = useLoaded(
    () => work.request<DraftHistory>(`${draft.address}/history`),
    [draft.status.value === "saved", unsent.length],
  );
  const time = new Intl.DateTimeFormat(formatLocale(), { dateStyle: "medium", timeStyle: "medium" });
  const stored = (value?.versions ?? []).map((it) => ({
    version: filesOf(it),
    label: time.format(new Date(it.replaced_at)),
  }));
  const all = [
    ...unsent
      .filter((version) => !stored.some((it) => isSame(it.version, version)))
      .map((version) => ({ version, label: say("savedHere") }))
      .reverse(),
    ...stored,
  ];
  const shown = all.filter(({ version }) => !isSame(version, files) && !isSame(version, starter));
  return (
    <section class="versions" aria-label={say("versions")} aria-busy={!value}>
      {shown.length === 0 && <p class="muted small">{say(value ? "noVersions" : "loading")}</p>}
      {shown.map(({ version, label }) => (
        <div class="row">
          <bdi class="grow muted small">{label}</bdi>
          <button
            onClick={() => {
              exercise.replace(version);
              close();
            }}
          >
            {say("useVersion")}
          </button>
          <Preview files={version} />
        </div>
      ))}
    </section>
  );
}

function Preview({ files }: { files: Files }) {
  const text = ({ name, content }: Files[number]) => [
    name && <strong>{`${name}\n`}</strong>,
    `${content.slice(0, PREVIEW_CHARACTERS).trimEnd()}${content.length > PREVIEW_CHARACTERS ? "…" : ""}\n`,
  ];
  return (
    <pre class="preview" dir="ltr" tabIndex={0}>
      {files.map(text)}
    </pre>
  );
}
