import { diffLines } from "diff";
import { useMemo } from "preact/hooks";
import type { Submission } from "../api/schema";
import { visible } from "../result/reading";

const TIMEOUT_MS = 1000;

function textOf({ source, files }: Submission): string {
  const texts = files && files.length > 1 ? files.map(({ name, content }) => `── ${name}\n${content}`) : [source];
  return texts.map((text) => `${text.replaceAll("\r\n", "\n").trimEnd()}\n`).join("");
}

/** The lines that an attempt added and removed. */
export function Difference({ before, after }: { before: Submission; after: Submission }) {
  const parts = useMemo(() => diffLines(textOf(before), textOf(after), { timeout: TIMEOUT_MS }), [before, after]);
  if (!parts) return <p class="muted">The two attempts differ too much to compare.</p>;
  if (!parts.some(({ added, removed }) => added || removed)) return <p class="muted">The code is the same.</p>;
  return (
    <pre class="difference" tabIndex={0}>
      {parts.map(({ added, removed, value }) => {
        const [Part, sign] = added
          ? (["ins", "+"] as const)
          : removed
            ? (["del", "−"] as const)
            : (["span", " "] as const);
        return <Part>{visible(value).replace(/^(?=[^])/gm, `${sign} `)}</Part>;
      })}
    </pre>
  );
}
