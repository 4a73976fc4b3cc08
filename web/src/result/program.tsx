import type { DialoguePart, FileExcerpt, ProblemPage, ProgramEvidence } from "../api/schema";
import { type MessageId, say } from "../messages";
import { Data, showMark } from "./data";
import { rangeIn, visible } from "./reading";

/** A test that has run, or a sample. */
type Run = ProgramEvidence & { input?: string };

export function answerLabel({ comparer }: ProblemPage): MessageId {
  if (!comparer || comparer.kind === "unordered") return "aRightAnswer";
  return comparer.kind === "contains" ? "mustContain" : comparer.kind === "pattern" ? "mustMatch" : "expected";
}

/** A dialogue shows its own input, and a program with arguments or files often has none. */
export function showsInput({ dialogue, input, command, files }: Run): boolean {
  return !dialogue && (Boolean(input) || (command === undefined && !files));
}

/** Quoted as for a shell, which is how the service splits them again. */
export function argumentsText(argv: string[] = []): string {
  return argv.map((word) => (/^[\w./=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

function content(file: FileExcerpt | null | undefined, range?: number[]) {
  if (!file) return { text: "", note: say("noFile") };
  const { text, bytes } = file;
  if (typeof text !== "string") return { text: "", note: say("binaryFile", { bytes }) };
  return {
    text,
    omitted: Math.max(0, bytes - new TextEncoder().encode(text).length),
    mark: range && rangeIn(text, range),
  };
}

/** The command line, the files and the seed. */
export function Given({ run: { command, files = [], seed } }: { run: Run }) {
  return (
    <>
      {command !== undefined && <Data label="command" text={command} kind="wide" />}
      {files.map((file) => (
        <Data label="givenFile" name={file.name} {...content(file)} kind="wide" />
      ))}
      {seed !== undefined && <Data label="seed" text={String(seed)} kind="wide" />}
    </>
  );
}

/** The written files and the exit status. A sample has only the expected ones. */
export function Effects({ run: { writes = [], exit, expected_stderr }, hasRun }: { run: Run; hasRun?: boolean }) {
  return (
    <>
      {writes.map(({ name, expected, output, difference }) => (
        <>
          {expected && (
            <Data label="expectedFile" name={name} {...content(expected, difference?.expected)} kind="good first" />
          )}
          {hasRun && (
            <Data
              label="yourFile"
              name={name}
              {...content(output, difference?.output)}
              kind={expected ? "bad" : "wide"}
            />
          )}
        </>
      ))}
      {exit && (
        <>
          {exit.expected !== "any" && (
            <Data
              label="expectedExit"
              text={exit.expected.replace("nonzero", "≠ 0").replace("crash", say("uncaughtError"))}
              kind="first"
            />
          )}
          {typeof exit.status === "number" && <Data label="yourExit" text={String(exit.status)} />}
        </>
      )}
      {expected_stderr && <Data label="stderrHas" text={expected_stderr} kind="wide" />}
    </>
  );
}

/** A dialogue as a terminal shows it. */
export function Session({ label, parts, kind }: { label: MessageId; parts: DialoguePart[]; kind: string }) {
  const draw = ({ text, role }: DialoguePart) => {
    if (role === "typed") return [<u>{visible(text.slice(0, -1))}</u>, "\n"];
    return role === "differs" ? <mark>{visible(text)}</mark> : visible(text);
  };
  return (
    <div class={`data session ${kind}`}>
      <dt>{say(label)}</dt>
      <dd>
        {parts.length > 0 ? (
          <pre dir="ltr" tabIndex={0} ref={showMark}>
            {parts.map(draw)}
          </pre>
        ) : (
          <p class="empty">{say("nothing")}</p>
        )}
      </dd>
    </div>
  );
}
