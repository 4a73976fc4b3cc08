import type { Assignment } from "../api/schema";
import { route } from "../api/client";
import { type MessageId, say } from "../messages";

export const ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

export function timeText(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** As a `datetime-local` field holds it. */
export function localTime(time: string | null | undefined): string {
  if (!time) return "";
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** A deadline includes the whole of its minute. A time that was not edited stays exactly as it was. */
export function instant(local: string, old: string | null | undefined, isDeadline: boolean): string | null {
  if (local === localTime(old)) return old ?? null;
  return local ? new Date(new Date(local).getTime() + (isDeadline ? 59_999 : 0)).toISOString() : null;
}

export function scoreText(score: number | null | undefined): string {
  return typeof score === "number" ? String(Math.floor(score * 100 + 1e-6) / 100) : "–";
}

export function verdictText(verdict: string): string {
  return { no_submission: "Not started", pending: "Being graded" }[verdict] ?? say(verdict as MessageId);
}

export function toneOf(verdict: string): string {
  return { accepted: "good", grader_error: "warn", no_submission: "plain", pending: "plain" }[verdict] ?? "bad";
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function byName(a: { learner: string; name?: string | null }, b: typeof a): number {
  return (a.name ?? a.learner).localeCompare(b.name ?? b.learner);
}

/** The address under which an assignment's routes are. */
export function routeOf(assignment: Assignment): string {
  return route`classes/${assignment.class}/assignments/${assignment.id}`;
}
