import { useState } from "preact/hooks";
import { call, route } from "../api/client";
import type { RegradePreview, TableProblem } from "../api/schema";
import { Notice } from "../views/parts";
import { counted, scoreText } from "./format";
import type { Graded } from "./graded";
import { Form, Reason, type Submit, Table, useAction, usePages, usePolling, VerdictChip } from "./parts";

const POLL_MS = 700;

export function Regrade(props: Graded) {
  return (
    <>
      <p class="muted">
        Mend a problem's files, then see whose grade would change. Nothing changes until you apply it. It covers all of
        this class's work on that problem.
      </p>
      {props.table.problems.map((problem) => (
        <ProblemRegrade {...props} problem={problem} key={problem.id} />
      ))}
    </>
  );
}

function ProblemRegrade({ assignment, refresh, problem }: Graded & { problem: TableProblem }) {
  const { run, outcome } = useAction();
  const [preview, setPreview] = useState<RegradePreview>();
  const regrades = route`classes/${assignment.class}/regrades`;
  const { shown, pager } = usePages(preview?.changes ?? []);
  const poll = () => {
    run(() => call<RegradePreview>(`${regrades}/${preview?.id ?? ""}`).then(setPreview));
  };
  usePolling(poll, preview?.status === "running" ? POLL_MS : null);
  const begin = () => {
    run(() => call<RegradePreview>(regrades, { method: "POST", body: { problem: problem.id } }).then(setPreview));
  };
  const apply: Submit = (text) => {
    const address = `${regrades}/${preview?.id ?? ""}/apply?reason=${encodeURIComponent(text("reason"))}`;
    run(
      () => call<RegradePreview>(address, { method: "POST" }).then(setPreview).then(refresh),
      "The regrade is applied.",
    );
  };
  return (
    <section class="card" aria-label={problem.title}>
      <div class="row">
        <h2 class="grow">
          <bdi>{problem.title}</bdi>
        </h2>
        {problem.outdated > 0 && <span class="chip warn">Changed since {counted(problem.outdated, "attempt")}</span>}
        <button disabled={preview?.status === "running"} onClick={begin}>
          Preview a regrade
        </button>
      </div>
      {preview?.status === "running" && (
        <progress
          value={preview.submissions - preview.remaining}
          max={preview.submissions}
          aria-label="Attempts graded"
        />
      )}
      {preview?.status === "ready" && (
        <>
          <p>{`${counted(preview.submissions, "attempt")} graded again. ${counted(preview.changes.length, "grade")} would change.`}</p>
          {preview.failed > 0 && (
            <Notice tone="warn">
              The grader failed on {counted(preview.failed, "attempt")}; their old results stay.
            </Notice>
          )}
          {shown.length > 0 && (
            <Table label={`Changes in ${problem.title}`} headings={["Learner", "Now", "After", "Why"]}>
              {shown.map((change) => (
                <tr>
                  <th scope="row">
                    <bdi>{change.name ?? change.learner}</bdi>
                    {change.assignment !== assignment.id && <span class="muted small id">in another assignment</span>}
                  </th>
                  <td class="total">
                    {scoreText(change.old_score)} <VerdictChip verdict={change.old_verdict} />
                  </td>
                  <td class="total">
                    {scoreText(change.new_score)} <VerdictChip verdict={change.new_verdict} />
                  </td>
                  <td>{change.why}</td>
                </tr>
              ))}
            </Table>
          )}
          {pager}
          <Form submit={apply}>
            <Reason />
            <div class="row">
              <button class="primary">Apply the regrade</button>
            </div>
          </Form>
        </>
      )}
      {outcome}
    </section>
  );
}
