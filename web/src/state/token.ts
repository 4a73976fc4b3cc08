import { signal } from "@preact/signals";

export const isEmbedded = window.self !== window.top;

/** The token that requests carry. `session.ts` sets it, and an answer of 401 clears it. */
export const token = signal<string | null>(null);

/** The token in the address. */
export function linkToken(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get("token");
}
