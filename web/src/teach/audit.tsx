import { call, route } from "../api/client";
import type { Audit, AuditState, ClassList, ProblemPage } from "../api/schema";
import { Evidence } from "../result/evidence";
import { visible } from "../result/reading";
import { saveFile } from "../save-file";
import { Icon } from "../views/icon";
import { Code } from "../views/markdown";
import { Notice, useLoaded } from "../views/parts";
import { Tip } from "./evidence";
import { counted, routeOf, timeText } from "./format";
import type { Graded } from "./graded";
import { GroupComment, Names } from "./group";
import { Pairs } from "./pairs";
import { Field, Form, ProblemChoice, type Submit, useAction, usePolling } from "./parts";

const POLL_MS = 1000;

type Props = Graded & { problem: string };

export function AuditView(props: Props) {
  const { assignment, table, problem } = props;
  const address = `${routeOf(assignment)}/audits/${encodeURIComponent(problem)}`;
  const { value: state, waiting, reload } = useLoaded((signal) => call<AuditState>(address, { signal }), []);
  const { value: page } = useLoaded((signal) => call<ProblemPage>(route`problems/${problem}`, { signal }), []);
  const { value: taught } = useLoaded((signal) => call<ClassList>(route`classes`, { signal }), []);
  const { run, outcome } = useAction();
  usePolling(reload, state?.status === "running" ? POLL_MS : null);
  const begin: Submit = (text, data) => {
    const body = { seconds: 60 * Number(text("minutes")), earlier: data.getAll("earlier") };
    run(() => call(address, { method: "POST", body }).then(reload));
  };
  if (!state) return waiting;
  const others = taught?.classes.filter(({ id }) => id !== assignment.class) ?? [];
  return (
    <>
      <ProblemChoice problems={table.problems} />
      <Form class="card" submit={begin}>
        <div class="row fields">
          <p class="grow about">
            An audit runs each program on the inputs that the others fail, and compares the code. It changes no grade.
            {state.status === "done" && <span class="muted small id">Last run: {timeText(state.finished_at)}</span>}
          </p>
          <Field label="Minutes at most">
            <input type="number" name="minutes" required min={1} max={60} defaultValue="2" />
          </Field>
          <button class="primary" disabled={state.status === "running"}>
            Run the audit
          </button>
        </div>
        {others.length > 0 && (
          <fieldset class="row">
            <legend>Also compare the code with</legend>
            {others.map(({ id, title }) => (
              <label class="choice">
                <input type="checkbox" name="earlier" value={id} /> <bdi>{title}</bdi>
              </label>
            ))}
          </fieldset>
        )}
        {state.status === "running" && [
          <p class="muted small">{state.stage}</p>,
          <progress value={state.done} max={state.total || 1} aria-label={state.stage} />,
        ]}
        {state.status === "failed" && <Notice tone="bad">The audit did not finish: {state.why}.</Notice>}
        {outcome}
      </Form>
      {state.status === "done" && page && (
        <>
          <WeakTests {...props} audit={state.audit} headline={state.headline} page={page} />
          <Groups {...props} audit={state.audit} page={page} />
          <Pairs {...props} pairs={state.audit.pairs} />
        </>
      )}
    </>
  );
}

type Found = Props & { audit: Audit; page: ProblemPage };

function WeakTests(props: Found & { headline: string }) {
  const { tests, unfinished, disagreement, programs } = props.audit;
  const save = () => {
    saveFile("proposed-tests.yaml", ["tests:\n", ...tests.map(({ yaml }) => `  - ${yaml}\n`)].join(""));
  };
  return (
    <section class="card">
      <div class="row">
        <h2 class="grow">{props.headline.replaceAll("`", "")}</h2>
        {tests.length > 0 && (
          <button onClick={save}>
            <Icon name="download" /> The tests
          </button>
        )}
      </div>
      {unfinished > 0 && (
        <Notice tone="warn">The time ran out with {counted(unfinished, "program")} left. Run it again to go on.</Notice>
      )}
      {disagreement && [
        <Notice tone="warn">
          {disagreement.students} of {programs} learners disagree with the reference in this one way, so the reference
          or the statement may be at fault.
        </Notice>,
        <Evidence problem={props.page} run={disagreement.example} language="" />,
      ]}
      {tests.map(({ yaml, students }) => [
        <pre tabIndex={0}>- {visible(yaml)}</pre>,
        <Names {...props} learners={students} />,
      ])}
      {tests.length > 0 && <p class="muted small">Add them to the problem's tests.yaml, and then preview a regrade.</p>}
    </section>
  );
}

function Groups(props: Found) {
  const { groups } = props.audit;
  return groups.length === 0 ? null : (
    <section class="card">
      <h2>Shared mistakes</h2>
      <p class="muted small">The programs of a group fail the same inputs, with the same answers.</p>
      {groups.map(({ students, accepted, example }, index) => (
        <details open={index === 0}>
          <summary>
            <strong>{counted(students.length, "learner")}</strong>{" "}
            {accepted > 0 && <span class="chip warn">{accepted} accepted</span>}{" "}
            <span class="muted">{visible(example?.advice[0] ?? example?.run.message ?? "").replaceAll("`", "")}</span>
          </summary>
          <div class="case">
            <Names {...props} learners={students} />
            {example && [
              <Evidence problem={props.page} run={example.run} language="" />,
              example.advice.map((text) => <Tip text={text} />),
              <Code text={visible(example.source.replaceAll("\r", ""))} language="" />,
            ]}
            <GroupComment {...props} learners={students} />
          </div>
        </details>
      ))}
    </section>
  );
}
