import { signal } from "@preact/signals";
import { device, tab } from "../storage";

export const isEmbedded = window.self !== window.top;

/** An embedding site hands over a token at each load, so there it is not kept beyond the tab. */
export const token = signal(tab.get("token") ?? (isEmbedded ? null : device.get("token")));

/** Takes the token out of the address, so that a copied link does not carry it. */
export function takeTokenFromAddress(): void {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!given || !/^[\x21-\x7e]+$/.test(given)) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  tab.set("token", given);
  if (!isEmbedded) device.set("token", given);
  token.value = given;
}

export function signOut(): void {
  tab.set("token", null);
  device.set("token", null);
  token.value = null;
}
