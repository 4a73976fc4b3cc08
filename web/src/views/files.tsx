import { useRef } from "preact/hooks";
import type { Offer } from "../api/schema";
import { isNotebook, MAX_NOTEBOOK_BYTES, scriptOf } from "../editor/notebook";
import { download, readText, unpack } from "../editor/transfer";
import { say } from "../messages";
import type { Exercise } from "../state/exercise";
import { type Files, isFreeName, MAX_FILES } from "../state/files";
import { Icon } from "./icon";

/** As the service allows, for a program and for an input. */
const MAX_PROGRAM_KIB = 256;
const MAX_INPUT_KIB = 4096;

interface Props {
  exercise: Exercise;
  isInput: boolean;
  /** Null clears the last one. */
  showError: (message: string | null) => void;
}

export function Transfers({ exercise, isInput, showError }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const save = () => {
    download(exercise.namedFiles, `${exercise.problem}.zip`);
  };
  return (
    <>
      <input
        type="file"
        hidden
        multiple={!isInput}
        ref={picker}
        onChange={({ currentTarget }) => {
          void upload(exercise, Array.from(currentTarget.files ?? []), isInput)
            .catch(() => say("failed"))
            .then(showError);
          // Choosing the same file again must count as a change.
          currentTarget.value = "";
        }}
      />
      <button
        class="quiet square"
        title={say("upload")}
        aria-label={say("upload")}
        onClick={() => picker.current?.click()}
      >
        <Icon name="upload" />
      </button>
      <button class="quiet square" title={say("download")} aria-label={say("download")} onClick={save}>
        <Icon name="download" />
      </button>
    </>
  );
}

/** Takes all or none, and gives the reason for none. */
async function upload(exercise: Exercise, chosen: File[], isInput: boolean): Promise<string | null> {
  const kib = isInput ? MAX_INPUT_KIB : MAX_PROGRAM_KIB;
  const about = (name: string) => ({ name: `\u2068${name}\u2069`, kib, limit: MAX_FILES });
  const files: Files = [];
  for (const file of chosen) {
    const entries = await unpack(file, isNotebook(file.name) ? MAX_NOTEBOOK_BYTES : kib * 1024);
    if (!entries) return say("fileTooLarge", about(file.name));
    if (entries.length === 0) return say("notText", about(file.name));
    for (const [name, bytes] of entries) {
      const content = readText(bytes);
      if (content === null) return say("notText", about(name));
      const code = isNotebook(name) ? scriptOf(content) : content;
      if (code === null) return say("notNotebook", about(name));
      files.push({ name: name.replace(/\.ipynb$/i, ".py"), content: code });
    }
  }
  const last = files.at(-1);
  if (!last) return null;
  const extensions = files.map(({ name }) => name.split(".").at(-1)?.toLowerCase() ?? "");
  const fits = (offer: Offer) => extensions.some((extension) => offer.extensions.includes(extension));
  const before = exercise.offer.value;
  exercise.offer.value = [before, ...exercise.offers].find(fits) ?? before;
  const merged = merge(exercise.files, files);
  const badName = merged.find(({ name }, at) => name !== "" && !isFreeName(name, merged.slice(0, at)));
  const size = new Blob(merged.map(({ content }) => content)).size;
  if (!badName && merged.length <= MAX_FILES && size <= kib * 1024) {
    exercise.replace(merged);
    exercise.openFile.value = last.name;
    return null;
  }
  exercise.offer.value = before;
  if (badName) return say("badName", about(badName.name));
  return say(merged.length > MAX_FILES ? "tooManyFiles" : "fileTooLarge", about(last.name));
}

/** Uploads take the place of a lone file. Among several, each replaces the one of its name, or is added. */
function merge(present: Files, uploads: Files): Files {
  if (present.length === 1) {
    return uploads.length > 1 ? uploads : present.map(({ name }) => ({ name, content: uploads[0]?.content ?? "" }));
  }
  const added = uploads.filter(({ name }) => !present.some((file) => file.name === name));
  return [...present.map((file) => uploads.find(({ name }) => name === file.name) ?? file), ...added];
}
