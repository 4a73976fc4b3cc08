import type { Call, CallOutcome } from "../api/schema";
import { type MessageId, say } from "../messages";
import { Data } from "./data";
import { visible } from "./reading";

function raising(name: string | null | undefined): string | undefined {
  if (typeof name !== "string") return undefined;
  return name ? say("raises", { name }) : say("raisesAny");
}

function inBrief({ returns, raises, prints, args_after }: CallOutcome): string {
  const printing = typeof prints === "string" && say("prints", { text: JSON.stringify(prints.trimEnd()) });
  return [returns, raising(raises), printing, args_after].filter(Boolean).join("; ");
}

/** A test's calls, each with what it should do. The last call of a run is set beside what it did. */
export function Calls({ calls, isRun }: { calls: Call[]; isRun: boolean }) {
  const last = isRun || calls.length === 1 ? calls.at(-1) : undefined;
  const [expected, found] = [last?.expected ?? {}, last?.found ?? {}];
  const parts: [MessageId, string | null | undefined, "good" | "bad"][] = [
    ["expected", expected.returns ?? raising(expected.raises), "good"],
    ["codeReturned", found.returns, "bad"],
    ["codeDid", raising(found.raises), "bad"],
    ["shouldPrint", expected.prints, "good"],
    ["printed", found.prints, "bad"],
    ["expectedAfter", expected.args_after, "good"],
    ["foundAfter", found.args_after, "bad"],
  ];
  return (
    <>
      <div class="data wide">
        <dt>{say(calls.length > 1 ? "calls" : "call")}</dt>
        <dd>
          <pre dir="ltr" tabIndex={0} ref={isRun ? (box) => box?.scrollTo(0, box.scrollHeight) : undefined}>
            {calls.map((call, index) => {
              const brief = call === last ? "" : inBrief(call.expected);
              return [
                index > 0 && "\n",
                call.number > (calls[index - 1]?.number ?? 0) + 1 && "…\n",
                visible(call.text),
                brief && (
                  <span class="muted">
                    {"  → "}
                    <bdi>{visible(brief)}</bdi>
                  </span>
                ),
              ];
            })}
          </pre>
        </dd>
      </div>
      {parts.map(([label, text, kind]) => typeof text === "string" && <Data label={label} text={text} kind={kind} />)}
    </>
  );
}
