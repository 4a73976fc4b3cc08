import { type Signal, signal } from "@preact/signals";
import { call, localized, persist, route } from "../api/client";
import type { Answer, LessonSummary, ProblemSummary, Progress } from "../api/types";

/** The course as one learner sees it. */
export class Course {
  private constructor(
    readonly learner: string,
    readonly lessons: LessonSummary[],
    readonly problems: ProblemSummary[],
    readonly progress: Signal<Progress>,
  ) {}

  /** Null for the site's key, which is no learner's and does not belong in a browser. */
  static async load(abort: AbortSignal): Promise<Course | null> {
    const get = <T>(address: string) => call<T>(localized(address), { signal: abort });
    const [{ learner }, { lessons }, { problems }] = await Promise.all([
      get<{ learner: string | null }>(route`me`),
      get<{ lessons: LessonSummary[] }>(route`lessons`),
      get<{ problems: ProblemSummary[] }>(route`problems`),
    ]);
    if (learner === null) return null;
    return new Course(learner, lessons, problems, signal(await get<Progress>(route`learners/${learner}/progress`)));
  }

  async refresh(): Promise<void> {
    const address = localized(route`learners/${this.learner}/progress`);
    this.progress.value = await call<Progress>(address).catch(() => this.progress.peek());
  }

  async answer(lesson: string, index: number, choice: number): Promise<void> {
    const address = localized(route`learners/${this.learner}/quick-checks/${lesson}/${index}`);
    const answer = await persist(() => call<Answer>(address, { method: "PUT", body: { choice } }));
    const { problems, quick_checks } = this.progress.peek();
    const others = quick_checks.filter((other) => other.lesson !== lesson || other.index !== index);
    this.progress.value = { problems, quick_checks: [...others, answer] };
  }

  standing(problem: string): "solved" | "tried" | "new" {
    const record = this.progress.value.problems.find(({ id }) => id === problem);
    return record ? (record.solved ? "solved" : "tried") : "new";
  }

  problemsOf(lesson: string | null): ProblemSummary[] {
    return this.problems.filter((problem) => problem.lesson === lesson);
  }

  /** The first open, unsolved exercise after the given one, or else from the start. */
  next(after?: string): ProblemSummary | undefined {
    const start = this.problems.findIndex(({ id }) => id === after) + 1;
    const inTurn = [...this.problems.slice(start), ...this.problems.slice(0, start)];
    return inTurn.find(({ id, locked }) => id !== after && !locked && this.standing(id) !== "solved");
  }
}
