import { effect, signal } from "@preact/signals";
import { call, isTransient, persist, route } from "../api/client";
import type { Identity } from "../api/schema";
import { isEmbedded, linkToken, token } from "../state/token";
import { device, tab } from "../storage";

/** Apart from the learner's page, so that she can try a learner's link in the same browser. */
const KEY = "teach-token";

/** Null for nobody, and undefined until that is known. */
export const instructor = signal<Identity | null | undefined>(undefined);

export function startSession(): void {
  effect(() => {
    if (token.value === null && instructor.peek()) signOut();
  });
  addEventListener("hashchange", () => linkToken() !== null && void signIn());
  void signIn();
}

export function signOut(): void {
  const bearer = token.peek();
  if (bearer && !instructor.peek()?.is_link) call(route`me/token`, { method: "DELETE", bearer }).catch(() => null);
  for (const store of [tab, device]) store.set(KEY, null);
  [instructor.value, token.value] = [null, null];
}

async function signIn(): Promise<void> {
  const bearer = linkToken() ?? tab.get(KEY) ?? (isEmbedded ? null : device.get(KEY));
  const identify = (bearer: string) => persist(() => call<Identity>(route`me`, { bearer }), undefined, isTransient);
  const identity = bearer && /^[\x21-\x7e]+$/.test(bearer) ? await identify(bearer).catch(() => null) : null;
  history.replaceState(history.state, "", location.pathname + location.search);
  if (identity?.role !== "instructor") {
    instructor.value = null;
    return;
  }
  for (const store of isEmbedded ? [tab] : [tab, device]) store.set(KEY, bearer);
  [token.value, instructor.value] = [bearer, identity];
}
