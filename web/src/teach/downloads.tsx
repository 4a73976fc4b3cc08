import { useState } from "preact/hooks";
import { call, fetchFile } from "../api/client";
import type { FilledGradebook } from "../api/schema";
import { saveFile } from "../save-file";
import { Icon } from "../views/icon";
import { Notice } from "../views/parts";
import { routeOf } from "./format";
import { type Graded, nameOf } from "./graded";
import { Field, Form, type Submit, useAction } from "./parts";

const FILES = [
  ["grades.csv", "Grades", "A row for each learner and problem, for any spreadsheet."],
  ["report.html", "Report", "Scores, shared mistakes and everyone's code. It shows the hidden tests."],
  ["sources.zip", "Sources", "Every attempt, with the policy by which grader regrade gives the same grades."],
] as const;

export function Downloads({ assignment }: Graded) {
  const { run, outcome } = useAction();
  const [warnings, setWarnings] = useState<string[]>([]);
  const get = (name: string) => () => {
    run(async () => {
      saveFile(`${assignment.title} ${name}`, await fetchFile(`${routeOf(assignment)}/${name}`));
    });
  };
  const fill: Submit = (text, data) => {
    const query = text("column") && `?column=${encodeURIComponent(text("column"))}`;
    setWarnings([]);
    run(async () => {
      const address = `${routeOf(assignment)}/gradebook${query}`;
      const filled = await call<FilledGradebook>(address, { method: "POST", body: data.get("file") });
      saveFile(`${assignment.title} gradebook.csv`, filled.csv);
      setWarnings(filled.warnings);
    }, "The filled gradebook is downloaded. Upload it where the empty one came from.");
  };
  return (
    <>
      <div class="tiles">
        {FILES.map(([name, title, about]) => (
          <section class="card">
            <h2>{title}</h2>
            <p class="grow muted small">{about}</p>
            <button onClick={get(name)}>
              <Icon name="download" /> {name}
            </button>
          </section>
        ))}
      </div>
      <Form class="card" submit={fill}>
        <h2>Fill a Moodle or Canvas gradebook</h2>
        <div class="row fields">
          <Field label="The exported file" help="Moodle's grading worksheet or Canvas's gradebook, as CSV.">
            <input type="file" name="file" required />
          </Field>
          <Field label="Canvas column" help="Needed only if its title differs from this assignment's.">
            <input name="column" />
          </Field>
        </div>
        <div class="row">
          <button class="primary">Fill it in</button>
        </div>
      </Form>
      {outcome}
      {warnings.map((warning) => (
        <Notice tone="warn">{warning}</Notice>
      ))}
    </>
  );
}

export function OwnReport({ assignment, table, learner }: Graded & { learner: string }) {
  const { run, outcome } = useAction();
  const get: Submit = (_, data) => {
    const address = `${routeOf(assignment)}/reports/${encodeURIComponent(learner)}?reveal=${String(data.has("reveal"))}`;
    run(async () => {
      saveFile(`${assignment.title} ${nameOf(table, learner)}.html`, await fetchFile(address));
    });
  };
  return (
    <Form class="card" submit={get}>
      <h2>For an appeal</h2>
      <p class="muted small">This learner's grades, code, attempts and changes, with nothing of the others.</p>
      <label class="choice">
        <input type="checkbox" name="reveal" /> Show the hidden tests that fail
      </label>
      <button>
        <Icon name="download" /> Their report
      </button>
      {outcome}
    </Form>
  );
}
