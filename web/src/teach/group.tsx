import { call } from "../api/client";
import { counted, routeOf } from "./format";
import { type Graded, nameOf, WorkLink } from "./graded";
import { Form, type Submit, useAction } from "./parts";

const NAMES_SHOWN = 30;

type Props = Graded & { problem: string; learners: string[] };

export function Names({ assignment, table, problem, learners }: Props) {
  return (
    <p class="row small">
      {learners.slice(0, NAMES_SHOWN).map((learner) => (
        <WorkLink {...{ assignment, learner, problem }}>
          <bdi>{nameOf(table, learner)}</bdi>
        </WorkLink>
      ))}
      {learners.length > NAMES_SHOWN && <span class="muted">and {learners.length - NAMES_SHOWN} more</span>}
    </p>
  );
}

export function GroupComment({ assignment, problem, learners }: Props) {
  const { run, outcome } = useAction();
  const address = `${routeOf(assignment)}/comments/${encodeURIComponent(problem)}`;
  const send: Submit = (text) => {
    const body = { learners, comment: text("comment") };
    run(() => call(address, { method: "POST", body }), `${counted(learners.length, "learner")} now have the comment.`);
  };
  return (
    <Form submit={send}>
      <div class="row">
        <input
          class="grow"
          name="comment"
          required
          aria-label="A comment for them all"
          placeholder="A comment for them all"
        />
        <button>Send</button>
      </div>
      {outcome}
    </Form>
  );
}
