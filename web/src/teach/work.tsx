import { useState } from "preact/hooks";
import { call } from "../api/client";
import type { AttemptList, GradedAttempt } from "../api/schema";
import { useLoaded } from "../views/parts";
import { ExtensionForm, MarkForm } from "./decisions";
import { Difference } from "./difference";
import { OwnReport } from "./downloads";
import { Findings, loadSubmission, Sources } from "./evidence";
import { counted, routeOf, scoreText, timeText } from "./format";
import { type Graded, nameOf } from "./graded";
import { History } from "./history";
import { Empty, ProblemChoice, VerdictChip } from "./parts";

/** One learner's attempts at one problem, and what the instructor decides about them. */
export function LearnerWork(props: Graded & { learner: string; problem: string }) {
  const { assignment, table, learner, problem } = props;
  const address = `${routeOf(assignment)}/attempts/${encodeURIComponent(learner)}/${encodeURIComponent(problem)}`;
  const { value, waiting } = useLoaded((signal) => call<AttemptList>(address, { signal }), [table]);
  const [picked, pick] = useState<string>();
  if (!value) return waiting;
  const { grade, attempts } = value;
  const at = attempts.findIndex(({ id }) => id === (picked ?? grade.submission));
  const [shown, before] = [attempts[at], attempts[at - 1]];
  return (
    <>
      <div class="row">
        <h2 class="grow name">
          <bdi>{nameOf(table, learner)}</bdi>
        </h2>
        <ProblemChoice problems={table.problems} />
      </div>
      <div class="columns">
        <div class="stack">
          <section class="card">
            <h2>{counted(attempts.length, "attempt")}</h2>
            {attempts.length === 0 && <Empty>Nothing has been handed in.</Empty>}
            <div class="attempt-list">
              {attempts.map(({ id, created_at, verdict, score, days_late }, index) => (
                <button
                  aria-pressed={index === at}
                  onClick={() => {
                    pick(id);
                  }}
                >
                  <span>{`${String(index + 1)}. ${timeText(created_at)}`}</span>
                  <VerdictChip verdict={verdict} />
                  {days_late > 0 && <span class="chip warn">{counted(days_late, "day")} late</span>}
                  <span class="grow muted end">{id === grade.submission && "Counts"}</span>
                  <strong>{scoreText(score)}</strong>
                </button>
              ))}
            </div>
          </section>
          {shown && <Attempt attempt={shown} before={before} number={at + 1} key={shown.id} />}
          <History {...props} />
        </div>
        <div class="stack">
          <MarkForm {...props} grade={grade} />
          <ExtensionForm {...props} />
          <OwnReport {...props} />
        </div>
      </div>
    </>
  );
}

function Attempt({ attempt, before, number }: { attempt: GradedAttempt; before?: GradedAttempt; number: number }) {
  const load = (signal: AbortSignal) =>
    Promise.all([loadSubmission(attempt.id, signal), before && loadSubmission(before.id, signal)]);
  const { value: [submission, earlier] = [], waiting } = useLoaded(load, [attempt.verdict, attempt.score]);
  const [showsChanges, setShowsChanges] = useState(false);
  if (!submission) return waiting;
  return (
    <section class="card">
      <div class="row">
        <h2 class="grow">Attempt {number}</h2>
        {earlier && (
          <button
            aria-pressed={showsChanges}
            onClick={() => {
              setShowsChanges(!showsChanges);
            }}
          >
            Changes since attempt {number - 1}
          </button>
        )}
      </div>
      {showsChanges && earlier ? (
        <Difference before={earlier} after={submission} />
      ) : (
        <Sources submission={submission} />
      )}
      {submission.result && <Findings result={submission.result} />}
    </section>
  );
}
