import { type Signal, signal } from "@preact/signals";
import { call, localized, persist, route } from "../api/client";
import type { Answer, LearnerProgress, LessonHeading, LessonPage, ProblemHeading, Question } from "../api/schema";
import { Assignments } from "./assignments";
import type { Place } from "./place";
import type { Work } from "./work";

/** The course as one learner sees it. */
export class Course {
  private constructor(
    readonly work: Work,
    readonly learner: string,
    readonly lessons: LessonHeading[],
    readonly problems: ProblemHeading[],
    readonly progress: Signal<LearnerProgress>,
    /** Null outside a class. */
    readonly assignments: Assignments | null,
  ) {}

  static async load(work: Work, abort: AbortSignal): Promise<Course> {
    const { learner } = work;
    const get = <T>(address: string) => call<T>(localized(address), { signal: abort });
    const [{ lessons }, { problems }, progress, assignments] = await Promise.all([
      get<{ lessons: LessonHeading[] }>(route`lessons`),
      get<{ problems: ProblemHeading[] }>(route`problems`),
      get<LearnerProgress>(route`learners/${learner}/progress`),
      work.identity.class ? Assignments.load(abort) : null,
    ]);
    return new Course(work, learner, lessons, problems, signal(progress), assignments);
  }

  async refresh(): Promise<void> {
    void this.assignments?.refresh();
    const address = localized(route`learners/${this.learner}/progress`);
    this.progress.value = await call<LearnerProgress>(address).catch(() => this.progress.peek());
  }

  answerTo(lesson: string, question: number): Answer | undefined {
    return this.progress.value.quick_checks.find((it) => it.lesson === lesson && it.question_id === question);
  }

  /** It sends ids, since the lesson may have been edited since it was loaded. */
  async answer(lesson: LessonPage, check: Question, option: number): Promise<void> {
    const index = lesson.quick_checks.indexOf(check);
    const address = localized(route`learners/${this.learner}/quick-checks/${lesson.id}/${index}`);
    const body = { choice: Math.max(0, check.option_ids.indexOf(option)), question_id: check.id, option_id: option };
    const answer = await persist(() => call<Answer>(address, { method: "PUT", body }));
    const [progress, old] = [this.progress.peek(), this.answerTo(lesson.id, check.id)];
    this.progress.value = { ...progress, quick_checks: [...progress.quick_checks.filter((it) => it !== old), answer] };
  }

  standing(problem: string): "solved" | "tried" | "new" {
    const record = this.progress.value.problems.find(({ id }) => id === problem);
    return record ? (record.solved ? "solved" : "tried") : "new";
  }

  /** In the lesson's own order. With null, those of no lesson. */
  problemsOf(lesson: string | null): ProblemHeading[] {
    if (lesson === null) return this.problems.filter((problem) => problem.lesson === null);
    const ids = this.lessons.find(({ id }) => id === lesson)?.problems ?? [];
    return ids.flatMap((id) => this.problems.find((problem) => problem.id === id) ?? []);
  }

  /** The lesson that an exercise was opened from, or else the first that has it, an open one before a locked one. */
  lessonAt({ problem, lesson }: Place): LessonHeading | undefined {
    const having = this.lessons.filter(({ problems }) => problem !== undefined && problems.includes(problem));
    return having.find(({ id }) => id === lesson) ?? having.find(({ locked }) => !locked) ?? having[0];
  }

  /** It names the lesson only where that is not the exercise's usual one. */
  placeOf(problem: string, lesson: string | null): Place {
    return lesson === null || this.lessonAt({ problem })?.id === lesson ? { problem } : { problem, lesson };
  }

  /** The first open, unsolved exercise after the given one, or else from the start. */
  next(after: Place): Place | undefined {
    const lessons = [...this.lessons.map(({ id }) => id), null];
    const all = lessons.flatMap((lesson) => this.problemsOf(lesson).map((problem) => ({ ...problem, lesson })));
    const here = this.lessonAt(after)?.id ?? null;
    const start = all.findIndex(({ id, lesson }) => id === after.problem && lesson === here) + 1;
    const inTurn = [...all.slice(start), ...all.slice(0, start)];
    const found = inTurn.find(({ id, locked }) => id !== after.problem && !locked && this.standing(id) !== "solved");
    return found && this.placeOf(found.id, found.lesson);
  }
}
