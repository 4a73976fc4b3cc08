/** Browser storage, which an embedded or private window may refuse at any step. */
class Shelf {
  constructor(private readonly area: () => Storage) {}

  get(key: string): string | null {
    try {
      return this.area().getItem(`grader.1.${key}`);
    } catch {
      return null;
    }
  }

  /** Null removes the entry. Says whether it worked. */
  set(key: string, value: string | null): boolean {
    try {
      if (value === null) this.area().removeItem(`grader.1.${key}`);
      else this.area().setItem(`grader.1.${key}`, value);
      return true;
    } catch {
      return false;
    }
  }
}

export const device = new Shelf(() => localStorage);
export const tab = new Shelf(() => sessionStorage);
