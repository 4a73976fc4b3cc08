import { useRef } from "preact/hooks";
import { download, readText } from "../editor/transfer";
import { say } from "../messages";
import type { Exercise } from "../state/exercise";
import { unnamed } from "../state/files";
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
    const name = `${exercise.problem}.${exercise.offer.value.extensions[0] ?? "txt"}`;
    download(
      exercise.files.map((file) => ({ ...file, name: file.name || name })),
      `${exercise.problem}.zip`,
    );
  };
  return (
    <>
      <input
        type="file"
        hidden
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
  const files = [];
  for (const file of chosen) {
    const name = `\u2068${file.name}\u2069`;
    if (file.size > kib * 1024) return say("fileTooLarge", { name, kib });
    const text = await readText(file);
    if (!text) return say("notText", { name });
    files.push(text);
  }
  const [first] = files;
  if (!first) return null;
  const extensions = files.map(({ name }) => name.split(".").at(-1)?.toLowerCase() ?? "");
  const offer = [exercise.offer.value, ...exercise.offers].find((it) =>
    extensions.some((end) => it.extensions.includes(end)),
  );
  if (offer) exercise.choose(offer.id);
  exercise.replace(unnamed(first.content));
  return null;
}
