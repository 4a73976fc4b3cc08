import { call } from "../api/client";
import type { GradeHistory } from "../api/schema";
import { useLoaded } from "../views/parts";
import { routeOf, scoreText, timeText } from "./format";
import { type Graded, nameOf, titleOf } from "./graded";
import { Empty, Table, usePages } from "./parts";

const TIMES = /\d{4}-\d\d-\d\dT[\d:.]+Z/g;

/** With a learner, only what concerns them. */
export function History({ assignment, table, learner = "" }: Graded & { learner?: string }) {
  const address = `${routeOf(assignment)}/history?learner=${encodeURIComponent(learner)}`;
  const { value } = useLoaded((signal) => call<GradeHistory>(address, { signal }), [table]);
  const { shown, pager } = usePages(value?.changes ?? []);
  return (
    <section class="card">
      <h2>Changes on record</h2>
      {value?.changes.length === 0 && <Empty>Marks, extensions, regrades and edits will be listed here.</Empty>}
      {shown.length > 0 && (
        <Table label="Changes" headings={["When and by whom", "For", "What and why", "Grade"]}>
          {shown.map(({ at, by, learner, problem, what, reason, old_score, new_score }) => (
            <tr>
              <td>
                {timeText(at)} <bdi class="muted small id">{by ?? "the site"}</bdi>
              </td>
              <td>
                <bdi>{learner ? nameOf(table, learner) : "Everyone"}</bdi>
                {problem && <bdi class="muted small id">{titleOf(table, problem)}</bdi>}
              </td>
              <td>
                <bdi>{what.replace(TIMES, timeText)}</bdi> {reason && <bdi class="muted small id">{reason}</bdi>}
              </td>
              <td class="total">{old_score !== new_score && `${scoreText(old_score)} → ${scoreText(new_score)}`}</td>
            </tr>
          ))}
        </Table>
      )}
      {pager}
    </section>
  );
}
