import { useMemo, useState } from "preact/hooks";
import type { GradeRow, GradeTable, TableLearner } from "../api/schema";
import { Icon } from "../views/icon";
import { Link, Notice } from "../views/parts";
import { byName, counted, scoreText, toneOf, verdictText } from "./format";
import { type Graded, WorkLink } from "./graded";
import { Empty, Table, usePages } from "./parts";

type Line = TableLearner & { grades: GradeRow[] };

const FILTERS: Record<string, (line: Line) => boolean> = {
  Learners: () => true,
  "Not started": ({ grades }) => grades.every((grade) => grade.attempts === 0),
  Stuck: ({ grades }) => grades.some((grade) => grade.is_stuck),
  Late: ({ grades }) => grades.some((grade) => grade.days_late),
  "All solved": ({ grades }) => grades.every((grade) => grade.verdict === "accepted"),
};

function linesOf({ learners, problems, grades }: GradeTable): Line[] {
  const own = (index: number) => grades.slice(index * problems.length, (index + 1) * problems.length);
  return learners.map((learner, index) => ({ ...learner, grades: own(index) })).sort(byName);
}

function total(grades: GradeRow[]): number | null {
  const scores = grades.flatMap(({ score }) => score ?? []);
  return scores.length > 0 ? scores.reduce((sum, score) => sum + score) : null;
}

export function Grades({ assignment, table }: Graded) {
  const lines = useMemo(() => linesOf(table), [table]);
  const [[filter, setFilter], [search, setSearch]] = [useState("Learners"), useState("")];
  const matches = (line: Line) => `${line.name ?? ""} ${line.learner}`.toLowerCase().includes(search.toLowerCase());
  const { shown, pager } = usePages(lines.filter((line) => FILTERS[filter]?.(line) && matches(line)));
  const here = { class: assignment.class, assignment: assignment.id };
  const failed = table.grades.filter(({ verdict }) => verdict === "grader_error").length;
  if (lines.length === 0) {
    return (
      <Empty>
        The class has no learners yet. <Link to={{ class: assignment.class, view: "people" }}>Add them</Link>.
      </Empty>
    );
  }
  return (
    <>
      {(failed > 0 || table.problems.some(({ outdated }) => outdated > 0)) && (
        <Notice tone="warn">
          <span>
            {failed > 0
              ? `The grader failed on ${counted(failed, "submission")}, and that is nobody's zero. `
              : "A problem has changed since some of this work was graded. "}
            <Link to={{ ...here, view: "regrade" }}>See what a regrade would change</Link>.
          </span>
        </Notice>
      )}
      <div class="counts" role="group" aria-label="Show only">
        {Object.entries(FILTERS).map(([name, holds]) => (
          <button
            aria-pressed={name === filter}
            onClick={() => {
              setFilter(name);
            }}
          >
            <strong>{lines.filter(holds).length}</strong> {name}
          </button>
        ))}
      </div>
      <section class="card">
        <div class="row">
          <input
            placeholder="Find a learner"
            aria-label="Find a learner"
            value={search}
            onInput={({ currentTarget }) => {
              setSearch(currentTarget.value);
            }}
          />
          <span class="grow muted small end">Kept up to date. “Stuck” is three attempts with none accepted.</span>
        </div>
        <Table label="Grades" headings={["Learner", ...table.problems.map(({ title }) => title), "Total"]}>
          {shown.map(({ learner, name, extension, grades }) => (
            <tr key={learner}>
              <th scope="row">
                <WorkLink assignment={assignment} learner={learner}>
                  <bdi>{name ?? learner}</bdi>
                </WorkLink>{" "}
                {extension && <span class="chip">Extension</span>}
              </th>
              {grades.map((grade) => (
                <td>
                  <WorkLink
                    assignment={assignment}
                    {...{ learner, problem: grade.problem }}
                    class={`grade ${toneOf(grade.verdict)}`}
                  >
                    <Cell grade={grade} />
                  </WorkLink>
                </td>
              ))}
              <td class="total">
                {scoreText(total(grades))}{" "}
                <span class="muted small">
                  / {scoreText(grades.reduce((sum, { max_score }) => sum + max_score, 0))}
                </span>
              </td>
            </tr>
          ))}
        </Table>
        {shown.length === 0 && <Empty>Nobody fits that.</Empty>}
        {pager}
      </section>
    </>
  );
}

function Cell({ grade }: { grade: GradeRow }) {
  const { verdict, score } = grade;
  const isMarked = (grade.adjust ?? grade.set_score ?? grade.comment ?? null) !== null;
  const notes = [grade.is_stuck && "stuck", grade.days_late && "late", isMarked && "marked"].filter(Boolean);
  return (
    <>
      {verdict === "accepted" && <Icon name="check" />}
      {verdict === "grader_error" && <Icon name="alert" />}
      {verdict === "pending" ? <span class="spinner" /> : <strong>{scoreText(score)}</strong>}
      <span class="unseen">{verdictText(verdict)}</span>
      {notes.length > 0 && <span class="small">{notes.join(", ")}</span>}
    </>
  );
}
