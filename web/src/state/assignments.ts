import { signal } from "@preact/signals";
import { call, pause, route } from "../api/client";
import type { OwnAssignments } from "../api/schema";

const REFRESH_MS = 30_000;

/** Changes when an assignment opens or an exam ends, after which the course has to be loaded again. */
export const courseRevision = signal(0);

/** A learner's assignments in the class of their token. */
export class Assignments {
  readonly current;

  private constructor(loaded: OwnAssignments) {
    this.current = signal(loaded);
  }

  static async load(abort: AbortSignal): Promise<Assignments> {
    return new Assignments(await call<OwnAssignments>(route`me/assignments`, { signal: abort }));
  }

  async refresh(): Promise<void> {
    const old = this.current.peek();
    const fresh = await call<OwnAssignments>(route`me/assignments`).catch(() => old);
    this.current.value = fresh;
    if (outline(fresh) !== outline(old)) courseRevision.value++;
  }

  /** Also refreshes as a deadline passes, by the service's clock. */
  async keepFresh(abort: AbortSignal): Promise<void> {
    while (!abort.aborted) {
      const { now, assignments } = this.current.peek();
      const times = assignments.flatMap(({ due_at, closes_at }) => [due_at ?? [], closes_at ?? []].flat());
      const waits = times.map((time) => Date.parse(time) - Date.parse(now) + 1).filter((wait) => wait > 0);
      await pause(Math.min(REFRESH_MS, ...waits.map((wait) => Math.max(wait, 500))));
      if (!document.hidden) await this.refresh();
    }
  }
}

function outline({ assignments }: OwnAssignments): string {
  const state = ({ exam, is_closed, problems }: OwnAssignments["assignments"][number]) =>
    problems.map(({ problem, verdict }) => [problem, exam, exam && is_closed && verdict !== "withheld"]);
  return JSON.stringify(assignments.map(state));
}
