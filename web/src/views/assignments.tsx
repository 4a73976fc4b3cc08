import type { OwnAssignment, OwnProblem } from "../api/schema";
import { formatLocale, say } from "../messages";
import { pointsText } from "../result/reading";
import type { Course } from "../state/course";
import { Icon } from "./icon";
import { Link, Notice } from "./parts";

/** In the learner's own time zone, which it names. */
function timeText(time: string): string {
  const day = { weekday: "short", day: "numeric", month: "short" } as const;
  const clock = { hour: "numeric", minute: "2-digit", timeZoneName: "short" } as const;
  return new Date(time).toLocaleString(formatLocale(), { ...day, ...clock });
}

/** Open ones first, and among them the one that is due soonest. */
function inOrder(course: Course): OwnAssignment[] {
  const due = ({ due_at, closes_at }: OwnAssignment) => Date.parse(due_at ?? closes_at ?? "9999");
  const all = course.assignments?.current.value.assignments ?? [];
  return all.toSorted((a, b) => Number(a.is_closed) - Number(b.is_closed) || due(a) - due(b));
}

function Deadline({ assignment }: { assignment: OwnAssignment }) {
  const { due_at, closes_at, is_closed, late_percent_per_day, penalty_now } = assignment;
  const canBeLate = due_at && due_at !== closes_at && late_percent_per_day > 0 && !is_closed;
  return (
    <>
      <p class="row">
        {assignment.exam && <span class="chip warn">{say("exam")}</span>}
        {due_at && <span class="chip">{say("dueAt", { time: timeText(due_at) })}</span>}
        {is_closed && <span class="chip">{say("closed")}</span>}
        {!is_closed && closes_at && closes_at !== due_at && (
          <span class="chip">{say("closesAt", { time: timeText(closes_at) })}</span>
        )}
        {assignment.is_extended && <span class="chip good">{say("extended")}</span>}
      </p>
      {canBeLate && penalty_now > 0 && <Notice tone="warn">{say("lateNow", { percent: penalty_now })}</Notice>}
      {!is_closed && (
        <p class="muted small">
          {say(assignment.attempt === "best" ? "bestCounts" : "lastCounts")}{" "}
          {canBeLate && say("lateCost", { percent: late_percent_per_day })}
        </p>
      )}
    </>
  );
}

function Comment({ text }: { text: string }) {
  return (
    <div class="hint">
      <p class="eyebrow">{say("instructorComment")}</p>
      <p class="sentence" dir="auto">
        {text}
      </p>
    </div>
  );
}

function standingText({ score, max_score, attempts }: OwnProblem): string {
  return score === null ? (attempts > 0 ? say("handedIn") : "") : pointsText(score, max_score);
}

export function AssignmentList({ course }: { course: Course }) {
  const assignments = inOrder(course);
  return assignments.length === 0 ? null : (
    <section class="lessons" aria-label={say("assignments")}>
      {assignments.map((assignment) => (
        <div class="card assignment" key={assignment.id}>
          <h2>
            <bdi>{assignment.title}</bdi>
          </h2>
          <Deadline assignment={assignment} />
          <ol class="exercises">
            {assignment.problems.map((own, index) => {
              const standing = course.standing(own.problem);
              return (
                <li>
                  <Link to={{ problem: own.problem }}>
                    <span class={`step ${standing}`} aria-hidden="true">
                      {standing === "solved" ? <Icon name="check" /> : index + 1}
                    </span>
                    <span class="grow">
                      <bdi>{course.problems.find(({ id }) => id === own.problem)?.title ?? own.problem}</bdi>
                    </span>
                    <span class="muted small">{standingText(own)}</span>
                  </Link>
                  {own.comment && <Comment text={own.comment} />}
                </li>
              );
            })}
          </ol>
        </div>
      ))}
    </section>
  );
}

/** Each assignment that has the problem, with the learner's grade and attempts in it. */
export function AssignmentsOf({ course, problem }: { course: Course; problem: string }) {
  return inOrder(course).map((assignment) => {
    const own = assignment.problems.find((it) => it.problem === problem);
    if (!own) return null;
    const left = assignment.is_closed ? null : (own.attempts_left ?? null);
    return (
      <section class="card assignment" key={assignment.id}>
        <div class="row">
          <h2 class="grow">
            <bdi>{assignment.title}</bdi>
          </h2>
          {left !== null && (
            <span class={`chip ${left > 1 ? "" : "warn"}`}>{say("attemptsLeft", { count: left })}</span>
          )}
          {Boolean(own.penalty) && <span class="chip warn">{say("lateLost", { percent: own.penalty ?? 0 })}</span>}
          {typeof (own.adjust ?? own.set_score) === "number" && <span class="chip">{say("marked")}</span>}
          {own.score !== null && <strong>{say("yourGrade", { points: standingText(own) })}</strong>}
        </div>
        <Deadline assignment={assignment} />
        {own.comment && <Comment text={own.comment} />}
      </section>
    );
  });
}

/** For a problem in an exam of another class than the token's. */
export function ExamElsewhere({ course, problem }: { course: Course; problem: string }) {
  const isHere = inOrder(course).some(({ exam, problems }) => exam && problems.some((it) => it.problem === problem));
  return isHere ? null : <Notice tone="warn">{say("examElsewhere")}</Notice>;
}
