import { signal } from "@preact/signals";

/** With neither, the course's overview. */
export interface Place {
  problem?: string;
  lesson?: string;
}

function read(): Place {
  const query = new URLSearchParams(location.search);
  const [problem, lesson] = [query.get("problem"), query.get("lesson")];
  return problem ? { problem } : lesson ? { lesson } : {};
}

export const place = signal(read());

addEventListener("popstate", () => (place.value = read()));

export function addressOf(target: Place): string {
  const locale = new URLSearchParams(location.search).get("locale");
  const query = new URLSearchParams({ ...target, ...(locale ? { locale } : {}) }).toString();
  return location.pathname + (query && `?${query}`);
}

export function go(target: Place): void {
  history.pushState(null, "", addressOf(target));
  place.value = target;
  scrollTo(0, 0);
  document.querySelector("main")?.focus({ preventScroll: true });
}
