import type { ComponentChildren } from "preact";
import type { Assignment, GradeTable } from "../api/schema";
import { Link } from "../views/parts";

/** What each view of an assignment is given. */
export interface Graded {
  assignment: Assignment;
  table: GradeTable;
  /** Loads the table again. */
  refresh: () => void;
}

export function nameOf(table: GradeTable, learner: string): string {
  return table.learners.find((it) => it.learner === learner)?.name ?? learner;
}

export function titleOf(table: GradeTable, problem: string): string {
  return table.problems.find(({ id }) => id === problem)?.title ?? problem;
}

interface WorkLinkProps {
  assignment: Assignment;
  learner: string;
  problem?: string | null;
  children: ComponentChildren;
  class?: string;
  "aria-label"?: string;
}

/** To a learner's attempts. */
export function WorkLink({ assignment, learner, problem, ...rest }: WorkLinkProps) {
  return (
    <Link to={{ class: assignment.class, assignment: assignment.id, learner, ...(problem && { problem }) }} {...rest} />
  );
}
