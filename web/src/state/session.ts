import { batch, effect, signal } from "@preact/signals";
import { ApiError, call, connected, isTransient, pause, persist, route } from "../api/client";
import type { Identity } from "../api/schema";
import { device, tab } from "../storage";
import { isEmbedded, linkToken, token } from "./token";
import { prefixOf, Work } from "./work";

const CHECK_INTERVAL_MS = 5000;
const SIGN_OUT_TIMEOUT_MS = 10_000;
/** Starts the keys of tokens that were signed out while the service could not be reached. */
const UNVOIDED = "unvoided/";

/** The work of whoever is signed in. Null for nobody, and undefined until that is known. */
export const session = signal<Work | null | undefined>(undefined);
/** Why the token in the address was not used. */
export const refusedLink = signal<"badLink" | "siteKeyLink" | null>(null);

/** Carries the id of a learner who has signed out. */
const otherTabs = new BroadcastChannel("grader.1.sign-out");
let expiresAt = Infinity;
let signingIn = new AbortController();

export function startSession(): void {
  effect(() => {
    if (token.value === null && session.peek()) leave();
  });
  otherTabs.onmessage = ({ data }) => {
    const work = session.peek();
    if (work && work.id === data) void end(work);
  };
  addEventListener("hashchange", () => linkToken() !== null && void signIn());
  addEventListener("pagehide", () => void session.peek()?.flush());
  document.addEventListener("visibilitychange", () => void (document.hidden ? session.peek()?.flush() : check()));
  void signIn();
  void watch();
}

/** Saves first. Unless `discard` is set, it changes nothing and gives false where some work cannot be saved. */
export async function signOut(discard: boolean): Promise<boolean> {
  const work = session.peek();
  if (!work) return true;
  work.resume();
  const timeout = new Promise((resolve) => setTimeout(resolve, SIGN_OUT_TIMEOUT_MS, false));
  if (!discard && !(await Promise.race([work.flush(), timeout]))) return false;
  otherTabs.postMessage(work.id);
  await end(work);
  return true;
}

/**
 * Voids every token of the learner that this browser was given, since its history holds their links. A link that an
 * instructor handed out is their only way in, so it is only forgotten.
 */
async function end(work: Work): Promise<void> {
  const used = device.keys(`${work.prefix}tokens/`).map((key) => key.slice(`${work.prefix}tokens/`.length));
  for (const bearer of [work.token, ...used]) {
    if (!work.identity.is_link || used.includes(bearer)) device.set(UNVOIDED + bearer, "");
    forget(bearer);
  }
  work.erase();
  await Promise.race([voidTokens(), pause(SIGN_OUT_TIMEOUT_MS)]);
  if (session.peek() === work) leave();
}

async function voidTokens(): Promise<void> {
  const requests = device.keys(UNVOIDED).map(async (key) => {
    try {
      await call(route`me/token`, { method: "DELETE", bearer: key.slice(UNVOIDED.length), keepalive: true });
    } catch (error) {
      if (!(error instanceof ApiError) || isTransient(error)) return;
    }
    device.set(key, null);
  });
  await Promise.all(requests);
}

/** Clears the screen. */
function leave(): void {
  const work = session.peek();
  if (work) {
    forget(work.token);
    retire(work);
  }
  batch(() => ([session.value, token.value, refusedLink.value] = [null, null, null]));
}

/** Its token may still work, so what is unsent gets one more try. */
function retire(work: Work): void {
  tab.clear(work.prefix);
  void work.flush().then(() => {
    work.close();
  });
}

function forget(bearer: string): void {
  for (const store of [tab, device]) if (store.get("token") === bearer) store.set("token", null);
}

/** With the address's token, or else with a stored one. None is stored before the service has vouched for it. */
async function signIn(): Promise<void> {
  signingIn.abort();
  const { signal: abort } = (signingIn = new AbortController());
  const given = linkToken();
  // A site that embeds the page decides who is signed in, so a token that is not theirs ends the last one's session.
  const last = tab.get("token");
  if (isEmbedded && given !== null && last !== null && subjectOf(given) !== subjectOf(last)) {
    forget(last);
    if (session.peek()) leave();
  }
  try {
    const identity = given === null ? null : await identify(given, abort);
    if (given !== null) history.replaceState(history.state, "", location.pathname + location.search);
    if (given && identity?.learner) enter(given, identity.learner, identity);
    else if (!session.peek()) await resumeStored(abort);
    refusedLink.value = !given || identity?.learner ? null : identity ? "siteKeyLink" : "badLink";
  } catch (error) {
    if (!abort.aborted) throw error;
  }
}

async function resumeStored(abort: AbortSignal): Promise<void> {
  for (const stored of [tab.get("token"), isEmbedded ? null : device.get("token")]) {
    if (stored === null) continue;
    const identity = await identify(stored, abort);
    if (identity?.learner) {
      enter(stored, identity.learner, identity);
      return;
    }
    forget(stored);
  }
  tab.clear(route`learners/`);
  tab.clear(route`classes/`);
  session.value = null;
}

/** Null for a token that does not work. */
async function identify(bearer: string, abort: AbortSignal): Promise<Identity | null> {
  if (!/^[\x21-\x7e]+$/.test(bearer) || device.get(UNVOIDED + bearer) !== null) return null;
  return persist(() => call<Identity>(route`me`, { bearer, signal: abort }), abort, isTransient).catch(() => {
    abort.throwIfAborted();
    return null;
  });
}

function enter(bearer: string, learner: string, identity: Identity): void {
  const last = session.peek();
  const work =
    last?.prefix === prefixOf(learner, identity) && !last.isClosed ? last : new Work(learner, bearer, identity);
  if (last && last !== work) retire(last);
  [work.token, work.identity, expiresAt] = [bearer, identity, Date.parse(identity.expires_at ?? "")];
  tab.set("token", bearer);
  // An embedding site hands over a token at each load, so there it is not kept beyond the tab.
  if (!isEmbedded) {
    device.set("token", bearer);
    const used = `${work.prefix}tokens/`;
    for (const key of device.keys(used)) if (Number(device.get(key)) < Date.now()) device.set(key, null);
    if (!identity.is_link) device.set(used + bearer, String(expiresAt));
  }
  batch(() => ([session.value, token.value] = [work, bearer]));
}

/** The learner whom a token claims to be for. */
function subjectOf(bearer: string): unknown {
  try {
    const claims = atob((bearer.split(".")[1] ?? "").replaceAll("-", "+").replaceAll("_", "/"));
    return (JSON.parse(claims) as { sub?: unknown }).sub;
  } catch {
    return undefined;
  }
}

/** Notices an expired or a revoked token, and a connection that is back, without the learner doing anything. */
async function watch(): Promise<never> {
  for (;;) {
    await Promise.all([voidTokens(), document.hidden ? null : check()]);
    const left = expiresAt - Date.now();
    await pause(left > 0 ? Math.min(left + 1, CHECK_INTERVAL_MS) : CHECK_INTERVAL_MS);
  }
}

async function check(): Promise<void> {
  if (!session.peek()) {
    if (navigator.onLine && session.peek() === null) connected.value = true;
    return;
  }
  await call(route`me`, { timeout: 2 * CHECK_INTERVAL_MS }).catch((error: unknown) => {
    // The device's clock may be wrong, so it decides only where the service cannot.
    if (error instanceof ApiError && error.status === 0 && expiresAt <= Date.now()) token.value = null;
  });
}
