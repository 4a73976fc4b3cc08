import { signal } from "@preact/signals";
import { ApiError, isTransient, route } from "../api/client";
import type { Draft as StoredDraft } from "../api/schema";
import { device, randomId } from "../storage";
import { codeOf, type Files, filesOf, fingerprint, isSame } from "./files";
import type { Work } from "./work";

const QUIET_MS = 800;
const RETRY_MS = 5000;
/** As many as the service's history holds. */
const MAX_DISPLACED = 100;

/** What the device keeps of a draft until the service has it. Each tab writes a record of its own. */
export interface Unsent {
  problem: string;
  language: string;
  /** Null where only `displaced` is unsent. */
  files: Files | null;
  /** The revision that was edited. Null from a release of the page that knew none. */
  base: number | null;
  editedAt: number;
  /** Fingerprints of the saves that got no answer. Finding one of them stored is no conflict. */
  unanswered: string[];
  displaced: Files[];
}

/** One problem's code in one language, kept in step with the service. */
export class Draft {
  /** Null until there is a draft. */
  readonly files = signal<Files | null>(null);
  readonly status = signal<"saved" | "saving" | "savedHere" | "unsaved" | null>(null);
  /** What another device saved while there were unsent edits here. Saving stops until the learner chooses. */
  readonly conflict = signal<StoredDraft | null>(null);
  /** What a button has just replaced, for undoing that. */
  readonly replaced = signal<Files | null>(null);
  /** Why the service will not take it. */
  readonly refusal = signal<ApiError | null>(null);
  /** Texts on their way to the history, oldest first. */
  readonly displaced = signal<Files[]>([]);
  readonly address: string;
  /** When it was last edited anywhere, or 0. */
  editedAt = 0;
  /** Of its record on the device. */
  readonly key: string;
  private base: number | null = 0;
  private isEdited = false;
  private hasFailed = false;
  private unanswered = new Set<string>();
  private sending = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly work: Work,
    private readonly problem: string,
    readonly language: string,
  ) {
    this.address = route`learners/${work.learner}/drafts/${problem}/${language}`;
    this.key = `${work.prefix}drafts/${randomId()}`;
  }

  /** The newest that this page has seen, or 0. */
  get revision(): number {
    return this.conflict.peek()?.revision ?? this.base ?? 0;
  }

  /** Takes over what an earlier page or another tab left unsent. Says whether the device now has this copy of it. */
  resume(unsent: Unsent): boolean {
    for (const files of unsent.displaced) this.displace(files);
    if (unsent.files && this.isEdited) this.displace(unsent.files);
    else if (unsent.files) {
      [this.files.value, this.base, this.editedAt] = [unsent.files, unsent.base, unsent.editedAt];
      this.unanswered = new Set(unsent.unanswered);
      this.isEdited = true;
    }
    return this.record();
  }

  /** Catches up with what the service has. */
  receive(stored: StoredDraft): void {
    if (stored.revision <= this.revision) return;
    this.reconcile(stored);
    this.record();
    void this.send();
  }

  /** With `isMajor`, the code before it goes into the history, even if it was never saved. */
  edit(files: Files, isMajor: boolean): void {
    const before = this.files.peek();
    if (before && isSame(before, files)) return;
    if (before && isMajor) this.displace(before);
    [this.files.value, this.replaced.value, this.editedAt] = [files, null, Date.now()];
    this.isEdited = true;
    this.record();
    this.sendAfter(QUIET_MS);
  }

  replace(files: Files, starter: Files): void {
    const before = this.files.peek() ?? starter;
    if (isSame(before, files)) return;
    this.edit(files, !isSame(before, starter));
    this.replaced.value = before;
  }

  resolve(choice: "mine" | "theirs"): void {
    const [stored, mine] = [this.conflict.peek(), this.files.peek()];
    if (!stored || !mine) return;
    this.displace(choice === "mine" ? filesOf(stored) : mine);
    [this.base, this.conflict.value] = [stored.revision, null];
    if (choice === "theirs") [this.files.value, this.replaced.value, this.isEdited] = [filesOf(stored), mine, false];
    this.record();
    void this.send();
  }

  /** Says whether the service now has everything, as the draft or in its history. */
  async flush(): Promise<boolean> {
    const mine = this.files.peek();
    if (mine && this.conflict.peek()) this.displace(mine);
    await this.send();
    return this.displaced.peek().length === 0 && (!this.isEdited || this.conflict.peek() !== null);
  }

  send(): Promise<void> {
    clearTimeout(this.timer);
    return (this.sending = this.sending.then(() => this.sendUnsent()));
  }

  private sendAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.send(), milliseconds);
  }

  private async sendUnsent(): Promise<void> {
    if (this.work.isClosed || (!this.isEdited && this.displaced.peek().length === 0)) return;
    try {
      await this.sendDisplaced();
      while (this.isEdited && !this.conflict.peek() && !(await this.put()));
      await this.sendDisplaced();
      [this.hasFailed, this.refusal.value] = [false, null];
    } catch (error) {
      this.hasFailed = true;
      if (error instanceof ApiError && !isTransient(error)) this.refusal.value = error;
      else this.sendAfter(RETRY_MS);
    }
    this.record();
  }

  private async sendDisplaced(): Promise<void> {
    for (const files of this.displaced.peek()) {
      await this.work.request(`${this.address}/history`, "POST", codeOf(files)).catch((error: unknown) => {
        // A text that is too large could never be kept, and must not hold up the others.
        if (!(error instanceof ApiError && error.status === 413)) throw error;
      });
      this.displaced.value = this.displaced.peek().filter((other) => other !== files);
    }
  }

  /** False where it was stale. */
  private async put(): Promise<boolean> {
    const files = this.files.peek() ?? [];
    this.unanswered.add(fingerprint(files));
    this.record();
    try {
      const body = { ...codeOf(files), base_revision: this.base ?? 0 };
      const { revision } = await this.work.request<StoredDraft>(this.address, "PUT", body);
      this.base = Math.max(revision, this.base ?? 0);
      this.unanswered.clear();
      if (files === this.files.peek()) this.isEdited = false;
      const later = this.conflict.peek();
      if (later) this.reconcile(later);
      return true;
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      const stored = (await this.work.storedDrafts(this.problem)).find(({ language }) => language === this.language);
      if (stored) this.reconcile(stored);
      else this.base = 0;
      return false;
    }
  }

  private reconcile(stored: StoredDraft): void {
    const [theirs, mine, editedAt] = [filesOf(stored), this.files.peek(), Date.parse(stored.edited_at)];
    if (!mine || !this.isEdited || isSame(mine, theirs)) {
      [this.files.value, this.editedAt, this.isEdited, this.hasFailed] = [theirs, editedAt, false, false];
    } else if (!this.unanswered.has(fingerprint(theirs)) && !(this.base === null && editedAt <= this.editedAt)) {
      this.conflict.value = stored;
      this.displace(mine);
      return;
    }
    [this.base, this.conflict.value] = [stored.revision, null];
  }

  private displace(files: Files): void {
    this.displaced.value = [...this.displaced.peek().filter((other) => !isSame(other, files)), files].slice(
      -MAX_DISPLACED,
    );
  }

  /** Writes what is unsent to the device, and updates `status`. Says whether that worked. */
  private record(): boolean {
    if (this.work.isClosed) return false;
    const { problem, language, base, editedAt } = this;
    const displaced = this.displaced.peek();
    const [files, unanswered] = [this.isEdited ? this.files.peek() : null, [...this.unanswered]];
    const unsent: Unsent = { problem, language, files, base, editedAt, unanswered, displaced };
    const isDone = !files && displaced.length === 0;
    const isOnDevice = device.set(this.key, isDone ? null : JSON.stringify(unsent));
    const isStuck = this.hasFailed || this.conflict.peek() !== null;
    this.status.value = isDone ? "saved" : !isStuck ? "saving" : isOnDevice ? "savedHere" : "unsaved";
    return isOnDevice;
  }
}
