import { effect, signal } from "@preact/signals";
import { chooseLocale, type Locale, locale } from "../messages";
import { device, tab } from "../storage";
import { arrivedAt, showLocaleInAddress } from "./place";

const system = matchMedia("(prefers-color-scheme: dark)");
const wantsDark = () => (device.get("theme") ?? (system.matches ? "dark" : "light")) === "dark";

export const isDark = signal(wantsDark());

/** A choice that agrees with the system goes back to following it. */
export function setDark(dark: boolean): void {
  device.set("theme", dark === system.matches ? null : dark ? "dark" : "light");
  isDark.value = dark;
}

export function setLocale(chosen: Locale): void {
  device.set("locale", chosen);
  tab.set("locale", JSON.stringify({ chosen, at: Date.now() }));
  locale.value = chosen;
  showLocaleInAddress(chosen);
}

export function applyPreferences(): void {
  const asked = () => new URLSearchParams(location.search).get("locale");
  // A choice outranks the addresses that were opened before it, which Back returns to.
  const { chosen, at } = JSON.parse(tab.get("locale") ?? "{}") as { chosen?: string; at?: number };
  const recent = at !== undefined && at >= arrivedAt() ? chosen : undefined;
  locale.value = chooseLocale([recent, asked(), device.get("locale"), ...navigator.languages]);
  const correctAddress = () => {
    if (asked() !== null && chooseLocale([asked(), locale.value]) !== locale.value) showLocaleInAddress(locale.value);
  };
  correctAddress();
  addEventListener("popstate", correctAddress);
  system.addEventListener("change", () => (isDark.value = wantsDark()));
  effect(() => {
    const root = document.documentElement;
    root.lang = locale.value;
    root.dir = locale.value === "ar" ? "rtl" : "ltr";
    root.dataset.theme = isDark.value ? "dark" : "light";
  });
}
