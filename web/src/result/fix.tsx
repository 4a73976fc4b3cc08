import { useState } from "preact/hooks";
import { call, describe, route } from "../api/client";
import type { Fix, Submission } from "../api/schema";
import { say } from "../messages";
import { Notice } from "../views/parts";
import { Data } from "./data";
import { visible } from "./reading";

/** The page learns the fix only when the learner asks for it. */
export function AskedFix({ submission, fileCount }: { submission: string; fileCount: number }) {
  const [state, setState] = useState<{ fix?: Fix | null; error?: unknown }>({});
  const ask = async () => {
    try {
      const { result } = await call<Submission>(route`submissions/${submission}?show_fix=true`);
      setState({ fix: result?.fix ?? null });
    } catch (error) {
      setState({ error });
    }
  };
  const { fix, error } = state;
  return (
    <div class="case" aria-live="polite">
      {fix === undefined && (
        <div class="row">
          <button onClick={() => void ask()}>{say("showFix")}</button>
        </div>
      )}
      {error !== undefined && <Notice tone="bad">{visible(describe(error))}</Notice>}
      {fix === null && <p>{say("noFix")}</p>}
      {fix && (
        <>
          <h3>{say("fixFrom", { line: String(fix.line) })}</h3>
          <dl class="evidence fix">
            <Data label="yourLines" name={fileCount > 1 ? fix.file : undefined} text={fix.old} kind="wide" />
            <Data label="fixedLines" text={fix.new} kind="wide" />
          </dl>
        </>
      )}
    </div>
  );
}
