import { call } from "../api/client";
import type { GradeRow } from "../api/schema";
import { instant, localTime, routeOf, scoreText, ZONE } from "./format";
import type { Graded } from "./graded";
import { Field, Form, Reason, type Submit, useAction } from "./parts";

type Props = Graded & { learner: string };

export function MarkForm({ assignment, learner, refresh, grade }: Props & { grade: GradeRow }) {
  const { run, outcome } = useAction();
  const { max_score: max, problem } = grade;
  const save: Submit = (text) => {
    const number = (name: string) => (text(name) ? Number(text(name)) : null);
    const body = { adjust: number("adjust"), score: number("score"), comment: text("comment"), reason: text("reason") };
    const address = `${routeOf(assignment)}/marks/${encodeURIComponent(learner)}/${encodeURIComponent(problem)}`;
    run(() => call(address, { method: "PUT", body }).then(refresh), "The mark is saved.");
  };
  return (
    <Form class="card" submit={save}>
      <div class="row">
        <h2 class="grow">Grade</h2>
        {Boolean(grade.penalty) && <span class="chip warn">Late: −{grade.penalty}%</span>}
        <p class="figure">
          <strong>{scoreText(grade.score)}</strong> / {max}
        </p>
      </div>
      <div class="row fields">
        <Field label="Add or take points">
          <input
            type="number"
            name="adjust"
            step="any"
            min={-max}
            max={max}
            defaultValue={String(grade.adjust ?? "")}
          />
        </Field>
        <Field label="Or set the score">
          <input type="number" name="score" step="any" min={0} max={max} defaultValue={String(grade.set_score ?? "")} />
        </Field>
      </div>
      <Field label="Comment" help="The learner sees it. Points that you add or take stay after a regrade.">
        <textarea name="comment" rows={3} maxLength={10000} defaultValue={grade.comment ?? ""} />
      </Field>
      <Reason />
      <button class="primary">Save the mark</button>
      {outcome}
    </Form>
  );
}

export function ExtensionForm({ assignment, table, learner, refresh }: Props) {
  const { run, outcome } = useAction();
  const old = table.learners.find((it) => it.learner === learner)?.extension;
  const address = `${routeOf(assignment)}/extensions/${encodeURIComponent(learner)}`;
  const save: Submit = (text) => {
    const [due_at, closes_at] = [
      instant(text("due"), old?.due_at, true),
      instant(text("closes"), old?.closes_at, true),
    ];
    const body = { due_at, closes_at, reason: text("reason") };
    run(() => call(address, { method: "PUT", body }).then(refresh), "The extension is saved.");
  };
  const remove = () => {
    run(() => call(address, { method: "DELETE" }).then(refresh), "The class's deadline holds again.");
  };
  return (
    <Form class="card" submit={save}>
      <h2>Extension</h2>
      <Field label="Due for this learner" help={`For the whole assignment, in ${ZONE}.`}>
        <input type="datetime-local" name="due" required defaultValue={localTime(old?.due_at)} key={old?.due_at} />
      </Field>
      <Field label="Closes for this learner" help="If empty, as for the class, but never before it is due.">
        <input type="datetime-local" name="closes" defaultValue={localTime(old?.closes_at)} key={old?.closes_at} />
      </Field>
      <Reason />
      <div class="row">
        <button class="grow">Save the extension</button>
        {old && (
          <button type="button" class="quiet" onClick={remove}>
            Take it back
          </button>
        )}
      </div>
      {outcome}
    </Form>
  );
}
