import { signal } from "@preact/signals";
import { tab } from "../storage";
import { restoreScroll, scrollPosition } from "./scroll";

const KEYS = ["problem", "lesson", "class", "assignment", "view", "learner"] as const;

/** With nothing, the overview. With a problem and a lesson, an exercise as a part of it. The rest is for `/teach`. */
export type Place = Partial<Record<(typeof KEYS)[number], string>>;

/** What the browser keeps with each step of its history. */
interface Step {
  place: Place;
  /** When it was first opened, which also names it. */
  opened: number;
  /** When the link that led here was followed. */
  arrived: number;
}

const SCROLLS_KEPT = 50;

/**
 * A frame keeps the address that its site gave it. When the site then changes only the token, the browser does not
 * load the first exercise again.
 */
const keepsAddress = window.self !== window.top;

function read(): Place {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries([...query].filter(([key, value]) => value && KEYS.some((known) => known === key)));
}

let step = (history.state as Step | null) ?? { place: read(), opened: Date.now(), arrived: Date.now() };
const scrolls = new Map(JSON.parse(tab.get("scrolls") ?? "[]") as [number, number][]);

export const place = signal(step.place);

function noteScroll(): void {
  scrolls.set(step.opened, scrollPosition());
}

function enter(next: Step): void {
  noteScroll();
  step = next;
  place.value = next.place;
  restoreScroll(scrolls.get(next.opened) ?? 0);
}

export function followHistory(): void {
  history.scrollRestoration = "manual";
  history.replaceState(step, "");
  restoreScroll(scrolls.get(step.opened) ?? 0);
  addEventListener("popstate", () => {
    // A new token in the address is a step with no state, and moves nothing.
    if (history.state) enter(history.state as Step);
    else history.replaceState(step, "");
  });
  addEventListener("pagehide", () => {
    noteScroll();
    tab.set("scrolls", JSON.stringify([...scrolls].slice(-SCROLLS_KEPT)));
  });
}

export function arrivedAt(): number {
  return step.arrived;
}

export function addressOf(target: Place): string {
  const locale = new URLSearchParams(location.search).get("locale");
  const query = new URLSearchParams({ ...target, ...(locale ? { locale } : {}) }).toString();
  return location.pathname + (query && `?${query}`);
}

export function showLocaleInAddress(locale: string): void {
  const address = new URL(location.href);
  address.searchParams.set("locale", locale);
  if (!keepsAddress) history.replaceState(step, "", address);
}

export function go(target: Place): void {
  const next = { ...step, place: target, opened: Math.max(Date.now(), step.opened + 1) };
  history.pushState(next, "", keepsAddress ? null : addressOf(target));
  enter(next);
  document.querySelector("main")?.focus({ preventScroll: true });
}
