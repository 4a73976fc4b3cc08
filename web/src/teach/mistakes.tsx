import { call } from "../api/client";
import type { Mistakes as Shared } from "../api/schema";
import { useLoaded } from "../views/parts";
import { Tip } from "./evidence";
import { counted, routeOf } from "./format";
import type { Graded } from "./graded";
import { GroupComment, Names } from "./group";
import { Empty, ProblemChoice, VerdictChip } from "./parts";

const TESTS_SHOWN = 15;

export function Mistakes(props: Graded & { problem: string }) {
  const address = `${routeOf(props.assignment)}/mistakes/${encodeURIComponent(props.problem)}`;
  const { value, waiting } = useLoaded((signal) => call<Shared>(address, { signal }), []);
  return (
    <>
      <ProblemChoice problems={props.table.problems} />
      {!value && waiting}
      {value?.groups.length === 0 && <Empty>Nobody's latest attempt fails.</Empty>}
      {value && value.groups.length > 0 && (
        <div class="columns">
          <div class="stack">
            {value.groups.map(({ verdict, test, hint, learners }) => (
              <section class="card">
                <div class="row">
                  <h2>{counted(learners.length, "learner")}</h2>
                  <VerdictChip verdict={verdict} />
                  {test && <span class="muted small">first on {test}</span>}
                </div>
                {hint && <Tip text={hint} />}
                <Names {...props} learners={learners} />
                <GroupComment {...props} learners={learners} />
              </section>
            ))}
          </div>
          <section class="card">
            <h2>Tests that most fail</h2>
            <p class="muted small">By the latest attempts of {counted(value.graded, "learner")}.</p>
            {value.tests.slice(0, TESTS_SHOWN).map(({ title, visible, failed }) => (
              <div class="share">
                <span>
                  <bdi>{title}</bdi> {!visible && <span class="chip">Hidden</span>}
                </span>
                <strong>{failed}</strong>
                <progress value={failed} max={value.graded} aria-hidden="true" />
              </div>
            ))}
          </section>
        </div>
      )}
    </>
  );
}
