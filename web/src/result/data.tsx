import { type MessageId, say } from "../messages";
import { type Range, visible } from "./reading";

interface DataProps {
  label: MessageId;
  /** Of the file that the text is from. */
  name?: string;
  text: string;
  /** Stands in place of an empty text. */
  note?: string;
  omitted?: number;
  mark?: Range;
  /** `first` starts a row. */
  kind?: "good" | "bad" | "wide" | "first" | "good first";
}

export function Data({ label, name, text, note, omitted, mark, kind }: DataProps) {
  const shown = (part: string) => visible(part.replace(/\n$/, ""));
  const marked = mark && visible(text.slice(...mark)).replace(/[ \t\n]/g, (space) => SPACES[space] ?? space);
  return (
    <div class={`data ${kind ?? ""}`}>
      <dt>
        {say(label)} {name && <bdi>{visible(name)}</bdi>}
      </dt>
      <dd>
        {text ? (
          <pre dir="ltr" tabIndex={0} ref={showMark}>
            {mark ? [visible(text.slice(0, mark[0])), <mark>{marked}</mark>, shown(text.slice(mark[1]))] : shown(text)}
          </pre>
        ) : (
          <p class="empty">{note ?? say("nothing")}</p>
        )}
        {omitted ? <p class="muted small">{say("omitted", { bytes: omitted })}</p> : null}
      </dd>
    </div>
  );
}

const SPACES: Record<string, string> = { " ": "␣", "\t": "⇥", "\n": "↵\n" };

export function showMark(box: HTMLPreElement | null): void {
  const mark = box?.querySelector("mark");
  if (box && mark) box.scrollTop = mark.offsetTop - box.clientHeight / 2;
}
