import { call, route } from "../api/client";
import type { Assignment, LessonList, ProblemList, Terms } from "../api/schema";
import { go } from "../state/place";
import { randomId } from "../storage";
import { useLoaded } from "../views/parts";
import { instant, localTime, routeOf, ZONE } from "./format";
import { Field, Form, Reason, type Submit, useAction } from "./parts";

interface Props {
  classId: string;
  /** Undefined for a new one. */
  old?: Assignment;
  reload: () => void;
}

/** The course's problems by lesson, each once. One that has left the course stays in its assignment. */
async function loadChoices(kept: string[], signal: AbortSignal) {
  const [{ lessons }, { problems }] = await Promise.all([
    call<LessonList>(route`lessons`, { signal }),
    call<ProblemList>(route`problems`, { signal }),
  ]);
  const gone = kept.filter((id) => !problems.some((it) => it.id === id)).map((id) => ({ id, title: id, lesson: null }));
  const groups = [...lessons, { id: null, title: lessons.length > 0 ? "Other problems" : "Problems" }];
  return groups
    .map(({ id, title }) => ({ title, problems: [...problems, ...gone].filter(({ lesson }) => lesson === id) }))
    .filter((group) => group.problems.length > 0);
}

function termsOf(text: (name: string) => string, data: FormData, old?: Assignment): Terms {
  const [due_at, exam] = [instant(text("due"), old?.due_at, true), data.has("exam")];
  const terms: Terms = {
    title: text("title"),
    problems: data.getAll("problem") as string[],
    opens_at: instant(text("opens"), old?.opens_at, false),
    due_at,
    closes_at: instant(text("closes"), old?.closes_at, true) ?? (exam ? due_at : null),
    late_percent_per_day: Number(text("late")),
    max_attempts: Number(text("attempts")) || null,
    attempt: text("attempt") as Terms["attempt"],
    exam,
  };
  const times = [terms.opens_at, terms.due_at, terms.closes_at].flatMap((time) => (time ? Date.parse(time) : []));
  if (terms.problems.length === 0) throw new Error("choose at least one problem");
  if (times.some((time, at) => time < (times[at - 1] ?? 0))) throw new Error("it must open, then fall due, then close");
  if (exam && !terms.closes_at) throw new Error("an exam needs a time at which it closes");
  return terms;
}

export function AssignmentForm({ classId, old, reload }: Props) {
  const { value: groups, waiting } = useLoaded((signal) => loadChoices(old?.problems ?? [], signal), []);
  const { run, outcome } = useAction();
  const save: Submit = (text, data) => {
    run(async () => {
      const id = old?.id ?? randomId();
      const address = route`classes/${classId}/assignments/${id}?reason=${text("reason")}`;
      await call(address, { method: "PUT", body: termsOf(text, data, old) });
      reload();
      go({ class: classId, assignment: id });
    });
  };
  const remove = (assignment: Assignment) => () => {
    if (!confirm(`Remove ${assignment.title} and its grades from the class? Its problems become practice.`)) return;
    run(async () => {
      await call(routeOf(assignment), { method: "DELETE" });
      reload();
      go({ class: classId });
    });
  };
  if (!groups) return waiting;
  return (
    <Form class="columns" submit={save}>
      <section class="card">
        <h2>{old ? "What it asks" : "New assignment"}</h2>
        <Field label="Title">
          <input name="title" required maxLength={200} defaultValue={old?.title} />
        </Field>
        <div class="tiles">
          {groups.map(({ title, problems }) => (
            <fieldset>
              <legend>
                <bdi>{title}</bdi>
              </legend>
              {problems.map(({ id, title }) => (
                <label class="choice">
                  <input type="checkbox" name="problem" value={id} defaultChecked={old?.problems.includes(id)} />
                  <bdi>{title}</bdi>
                </label>
              ))}
            </fieldset>
          ))}
        </div>
      </section>
      <section class="card">
        <h2>Times and rules</h2>
        <p class="muted small">All are optional. Times are in {ZONE}, and learners see them in their own zone.</p>
        <Field label="Opens" help="Until then its problems are hidden.">
          <input type="datetime-local" name="opens" defaultValue={localTime(old?.opens_at)} />
        </Field>
        <Field label="Due">
          <input type="datetime-local" name="due" defaultValue={localTime(old?.due_at)} />
        </Field>
        <Field label="Closes" help="After that nothing is taken, not even late.">
          <input type="datetime-local" name="closes" defaultValue={localTime(old?.closes_at)} />
        </Field>
        <div class="row fields">
          <Field label="% for each late day">
            <input
              type="number"
              name="late"
              min={0}
              max={100}
              step="any"
              defaultValue={String(old?.late_percent_per_day ?? 0)}
            />
          </Field>
          <Field label="Attempts for each problem">
            <input
              type="number"
              name="attempts"
              min={1}
              placeholder="No limit"
              defaultValue={String(old?.max_attempts ?? "")}
            />
          </Field>
        </div>
        <fieldset class="row">
          <legend>The attempt that counts</legend>
          {(["best", "last"] as const).map((rule) => (
            <label class="choice">
              <input type="radio" name="attempt" value={rule} defaultChecked={rule === (old?.attempt ?? "best")} />
              The {rule}
            </label>
          ))}
        </fieldset>
        <label class="choice">
          <input type="checkbox" name="exam" defaultChecked={old?.exam} />
          <span>
            <strong>Exam:</strong> no hints, no tutor and no score until it has closed for everyone
          </span>
        </label>
        {old && <Reason />}
        {outcome}
        <div class="row">
          <button class="primary grow">Save the assignment</button>
          {old && (
            <button type="button" class="quiet" onClick={remove(old)}>
              Remove
            </button>
          )}
        </div>
      </section>
    </Form>
  );
}
