import { call, route } from "../api/client";
import type { Assignment, Class, ClassList, ClassPage } from "../api/schema";
import { go, place } from "../state/place";
import { Icon } from "../views/icon";
import { Link, Title, useLoaded, useTitle } from "../views/parts";
import { AssignmentForm } from "./assignment-form";
import { counted, timeText } from "./format";
import { Empty, Field, Form, type Submit, useAction, Views } from "./parts";
import { People } from "./people";

export function Classes() {
  useTitle("Classes");
  const { value, waiting } = useLoaded((signal) => call<ClassList>(route`classes`, { signal }), []);
  const { run, outcome } = useAction();
  const create: Submit = (text) => {
    run(async () => {
      const { id } = await call<Class>(route`classes`, { method: "POST", body: { title: text("title") } });
      go({ class: id, view: "people" });
    });
  };
  if (!value) return waiting;
  return (
    <>
      <section class="hero">
        <div class="grow">
          <h1>Your classes</h1>
          <p>Make a class, add its learners, and set the first assignment. Work is graded as it comes in.</p>
        </div>
      </section>
      <div class="tiles">
        {value.classes.map(({ id, title }) => (
          <Link to={{ class: id }} class="card entry">
            <h2>
              <bdi>{title}</bdi> <Icon name="forward" />
            </h2>
          </Link>
        ))}
        <Form class="card" submit={create}>
          <Field label="Name of a new class">
            <input name="title" required maxLength={200} placeholder="Programming 1, spring" />
          </Field>
          <button class="primary">Make the class</button>
          {outcome}
        </Form>
      </div>
    </>
  );
}

export function ClassView({ taught, reload }: { taught: ClassPage; reload: () => void }) {
  useTitle(taught.title);
  const [here, { view }] = [{ class: taught.id }, place.value];
  return (
    <>
      <div class="row">
        <div class="grow">
          <Title text={taught.title} />
        </div>
        <Link to={{ ...here, view: "new" }} class="button primary">
          <Icon name="plus" /> New assignment
        </Link>
      </div>
      <Views of={here} views={{ assignments: "Assignments", people: "People" }} />
      {view === "people" ? (
        <People id={taught.id} />
      ) : view === "new" ? (
        <AssignmentForm classId={taught.id} reload={reload} />
      ) : taught.assignments.length === 0 ? (
        <Empty>There is no assignment yet. Until then, learners can practise on the whole course.</Empty>
      ) : (
        <div class="tiles">
          {taught.assignments.toReversed().map((assignment) => (
            <Link to={{ ...here, assignment: assignment.id }} class="card entry">
              <h2>
                <bdi>{assignment.title}</bdi> <Icon name="forward" />
              </h2>
              <Terms assignment={assignment} />
            </Link>
          ))}
        </div>
      )}
    </>
  );
}

export function Terms({ assignment }: { assignment: Assignment }) {
  const { opens_at, due_at, closes_at, late_percent_per_day: percent, max_attempts, extended_until } = assignment;
  const isPast = (time?: string | null) => Date.parse(time ?? "") < Date.now();
  const [state, tone] = isPast(closes_at)
    ? [extended_until && !isPast(extended_until) ? "Open only by extension" : "Closed", "plain"]
    : opens_at && !isPast(opens_at)
      ? [`Opens ${timeText(opens_at)}`, "warn"]
      : ["Open", "good"];
  const facts = [
    counted(assignment.problems.length, "problem"),
    due_at && `due ${timeText(due_at)}`,
    closes_at && closes_at !== due_at && `closes ${timeText(closes_at)}`,
    percent && `${String(percent)}% for each late day`,
    max_attempts && `at most ${counted(max_attempts, "attempt")}`,
    `the ${assignment.attempt ?? "best"} attempt counts`,
  ];
  return (
    <p class="row">
      <span class={`chip ${tone}`}>{state}</span>
      {assignment.exam && <span class="chip warn">Exam</span>}
      <span class="muted small">{facts.filter(Boolean).join(" · ")}</span>
    </p>
  );
}
