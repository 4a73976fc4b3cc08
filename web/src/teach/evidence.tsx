import { call, route } from "../api/client";
import type { GradingResult, ProblemPage, Submission } from "../api/schema";
import { Evidence } from "../result/evidence";
import { advice, visible } from "../result/reading";
import { Icon } from "../views/icon";
import { Code, Sentence } from "../views/markdown";
import { useLoaded } from "../views/parts";
import { counted, verdictText } from "./format";

const FAILURES_SHOWN = 3;

export function loadSubmission(id: string, signal: AbortSignal): Promise<Submission> {
  return call<Submission>(route`submissions/${id}?reveal=true&show_fix=true&locale=en`, { signal });
}

export function Sources({ submission: { source, files, language } }: { submission: Submission }) {
  return (files ?? [{ name: "", content: source }]).map(({ name, content }) => (
    <div class="stack">
      {name && <bdi class="muted small">{visible(name)}</bdi>}
      <Code text={visible(content.replaceAll("\r\n", "\n"))} language={language} />
    </div>
  ));
}

/** What went wrong, with the hidden tests in full. */
export function Findings({ result }: { result: GradingResult }) {
  const load = (signal: AbortSignal) => call<ProblemPage>(route`problems/${result.problem}`, { signal });
  const { value: problem } = useLoaded(load, [result.problem]);
  const { tests, compile, counterexample, fault } = result;
  const failed = tests.filter(({ verdict }) => verdict !== "accepted" && verdict !== "skipped");
  const passed = tests.filter(({ verdict }) => verdict === "accepted").length;
  const runs = failed.slice(0, FAILURES_SHOWN).map((run) => {
    const title = `${run.visible ? "Test" : "Hidden test"} ${run.group} / ${run.name}: ${verdictText(run.verdict)}`;
    return { title, run };
  });
  return (
    <>
      {compile.ok && <p class="muted">{`Passed ${String(passed)} of ${counted(tests.length, "test")}.`}</p>}
      {fault && <Sentence text={visible(fault)} />}
      {!compile.ok && <pre tabIndex={0}>{visible(compile.message.trimEnd())}</pre>}
      {advice(result).map(({ text }) => (
        <Tip text={text} />
      ))}
      {[...(counterexample ? [{ title: "Smallest input that fails", run: counterexample }] : []), ...runs].map(
        ({ title, run }) => (
          <div class="case">
            <h3>{title}</h3>
            {problem && <Evidence problem={problem} run={run} language={result.language ?? ""} />}
          </div>
        ),
      )}
    </>
  );
}

export function Tip({ text }: { text: string }) {
  return (
    <div class="tip">
      <Icon name="bulb" />
      <Sentence text={visible(text)} />
    </div>
  );
}
