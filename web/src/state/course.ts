import { type Signal, signal } from "@preact/signals";
import { call, localized, persist, route } from "../api/client";
import type { Answer, LearnerProgress, LessonHeading, ProblemHeading } from "../api/schema";

/** The course as one learner sees it. */
export class Course {
  private constructor(
    readonly learner: string,
    readonly lessons: LessonHeading[],
    readonly problems: ProblemHeading[],
    readonly progress: Signal<LearnerProgress>,
  ) {}

  /** Null for the site's key, which is no learner's and does not belong in a browser. */
  static async load(abort: AbortSignal): Promise<Course | null> {
    const get = <T>(address: string) => call<T>(localized(address), { signal: abort });
    const [{ learner }, { lessons }, { problems }] = await Promise.all([
      get<{ learner: string | null }>(route`me`),
      get<{ lessons: LessonHeading[] }>(route`lessons`),
      get<{ problems: ProblemHeading[] }>(route`problems`),
    ]);
    if (learner === null) return null;
    return new Course(
      learner,
      lessons,
      problems,
      signal(await get<LearnerProgress>(route`learners/${learner}/progress`)),
    );
  }

  async refresh(): Promise<void> {
    const address = localized(route`learners/${this.learner}/progress`);
    this.progress.value = await call<LearnerProgress>(address).catch(() => this.progress.peek());
  }

  async answer(lesson: string, index: number, choice: number): Promise<void> {
    const address = localized(route`learners/${this.learner}/quick-checks/${lesson}/${index}`);
    const answer = await persist(() => call<Answer>(address, { method: "PUT", body: { choice } }));
    const progress = this.progress.peek();
    const others = progress.quick_checks.filter((other) => other.lesson !== lesson || other.index !== index);
    this.progress.value = { ...progress, quick_checks: [...others, answer] };
  }

  standing(problem: string): "solved" | "tried" | "new" {
    const record = this.progress.value.problems.find(({ id }) => id === problem);
    return record ? (record.solved ? "solved" : "tried") : "new";
  }

  problemsOf(lesson: string | null): ProblemHeading[] {
    return this.problems.filter((problem) => problem.lesson === lesson);
  }

  /** The first open, unsolved exercise after the given one, or else from the start. */
  next(after?: string): ProblemHeading | undefined {
    const start = this.problems.findIndex(({ id }) => id === after) + 1;
    const inTurn = [...this.problems.slice(start), ...this.problems.slice(0, start)];
    return inTurn.find(({ id, locked }) => id !== after && !locked && this.standing(id) !== "solved");
  }
}
