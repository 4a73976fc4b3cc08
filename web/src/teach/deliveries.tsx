import { call } from "../api/client";
import type { Deliveries as Outbox } from "../api/schema";
import { useLoaded } from "../views/parts";
import { counted, routeOf, timeText } from "./format";
import { type Graded, nameOf } from "./graded";
import { Table, useAction, usePages } from "./parts";

/** For a link in a platform's course: which grades have not reached its gradebook. */
export function Deliveries({ assignment, table, refresh }: Graded) {
  const address = `${routeOf(assignment)}/deliveries`;
  const { value } = useLoaded((signal) => call<Outbox>(address, { signal }), [table]);
  const { shown, pager } = usePages(value?.waiting.filter(({ reason }) => reason) ?? []);
  const { run, outcome } = useAction();
  if (!value?.is_linked) return null;
  const sendAgain = () => {
    run(() => call(address, { method: "POST" }).then(refresh), "They are being sent.");
  };
  return (
    <section class="card">
      <div class="row">
        <h2 class="grow">Your course's gradebook</h2>
        <button onClick={sendAgain}>Send all again</button>
      </div>
      <p class="muted">{`Arrived: ${counted(value.delivered, "grade")}. Still to go: ${String(value.waiting.length)}.`}</p>
      {outcome}
      {shown.length > 0 && (
        <Table label="Grades that have not arrived" headings={["Learner", "Since", "Why it has not arrived"]}>
          {shown.map(({ learner, since, reason }) => (
            <tr>
              <td>
                <bdi>{nameOf(table, learner)}</bdi>
              </td>
              <td>{timeText(since)}</td>
              <td>
                <bdi>{reason?.replaceAll("`", "")}</bdi>
              </td>
            </tr>
          ))}
        </Table>
      )}
      {pager}
    </section>
  );
}
