const PREFIX = "grader.1.";

/** Browser storage, which an embedded or private window may refuse at any step. */
class Store {
  /** What the browser refused lasts until the page is closed. */
  private readonly refused = new Map<string, string>();

  constructor(private readonly area: () => Storage) {}

  get(key: string): string | null {
    return this.refused.get(key) ?? attempt(() => this.area().getItem(PREFIX + key)) ?? null;
  }

  /** Null removes the entry. Says whether the browser has it. */
  set(key: string, value: string | null): boolean {
    this.refused.delete(key);
    try {
      if (value === null) this.area().removeItem(PREFIX + key);
      else this.area().setItem(PREFIX + key, value);
      return true;
    } catch {
      if (value !== null) this.refused.set(key, value);
      return false;
    }
  }

  /** Undefined for an entry that is missing or damaged. */
  json(key: string): unknown {
    return attempt(() => JSON.parse(this.get(key) ?? "") as unknown);
  }

  keys(start: string): string[] {
    const stored = (attempt(() => Object.keys(this.area())) ?? []).filter((key) => key.startsWith(PREFIX));
    const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...this.refused.keys()]);
    return [...all].filter((key) => key.startsWith(start));
  }

  clear(start: string): void {
    for (const key of this.keys(start)) this.set(key, null);
  }
}

function attempt<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

export const device = new Store(() => localStorage);
export const tab = new Store(() => sessionStorage);

/** `crypto.randomUUID` is missing from pages that are served without TLS. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
