import { effect, signal } from "@preact/signals";
import { chooseLocale, type Locale, locale } from "../messages";
import { device } from "../storage";

const system = matchMedia("(prefers-color-scheme: dark)");
const wantsDark = () => (device.get("theme") ?? (system.matches ? "dark" : "light")) === "dark";

export const isDark = signal(wantsDark());

/** A choice that agrees with the system goes back to following it. */
export function setDark(dark: boolean): void {
  device.set("theme", dark === system.matches ? null : dark ? "dark" : "light");
  isDark.value = dark;
}

export function setLocale(chosen: Locale): void {
  const address = new URL(location.href);
  address.searchParams.set("locale", chosen);
  history.replaceState(null, "", address);
  device.set("locale", chosen);
  locale.value = chosen;
}

export function applyPreferences(): void {
  const asked = new URLSearchParams(location.search).get("locale");
  locale.value = chooseLocale([asked, device.get("locale"), ...navigator.languages]);
  system.addEventListener("change", () => (isDark.value = wantsDark()));
  effect(() => {
    const root = document.documentElement;
    root.lang = locale.value;
    root.dir = locale.value === "ar" ? "rtl" : "ltr";
    root.dataset.theme = isDark.value ? "dark" : "light";
  });
}
