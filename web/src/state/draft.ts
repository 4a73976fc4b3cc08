import { signal } from "@preact/signals";
import { ApiError, call, pause, route } from "../api/client";
import type { Draft as StoredDraft } from "../api/schema";
import { device } from "../storage";

const QUIET_MS = 800;
const RETRY_MS = 5000;
/** Browsers refuse `keepalive` bodies over 64 KiB, and a character may take six bytes of JSON. */
const KEEPALIVE_CHARACTERS = 10_000;

/** One problem's text in one language. Each edit is kept on the device until the service has it. */
export class Draft {
  readonly text = signal("");
  readonly status = signal<"saved" | "saving" | "savedHere" | "unsaved" | null>(null);
  /** A newer text from another device, which the learner may prefer. */
  readonly rival = signal<string | null>(null);
  private readonly address: string;
  private editedAt = 0;
  private newestKnown = 0;
  private isUnsent = false;
  private isOnDevice = false;
  private isSending = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    learner: string,
    problem: string,
    readonly language: string,
    readonly starter: string,
    stored: StoredDraft | undefined,
  ) {
    this.address = route`learners/${learner}/drafts/${problem}/${language}`;
    this.text.value = starter;
    if (stored) this.adopt(stored);
    const [, time, unsent] = /^(\d{1,15}) (.*)$/s.exec(device.get(this.address) ?? "") ?? [];
    if (unsent !== undefined) {
      this.text.value = unsent;
      this.editedAt = Number(time);
      this.isUnsent = this.isOnDevice = true;
      void this.send();
    }
  }

  /** When it was last edited anywhere, or 0. */
  get age(): number {
    return Math.max(this.editedAt, this.newestKnown);
  }

  /** Takes what another device has saved since, unless there are edits here. */
  adopt(stored: StoredDraft): void {
    const time = Date.parse(stored.edited_at);
    if (this.isUnsent || time <= this.age) return;
    this.newestKnown = time;
    this.text.value = stored.source;
    this.status.value = "saved";
  }

  edit(text: string): void {
    if (text === this.text.peek()) return;
    this.text.value = text;
    // The later time wins, so a device whose clock is behind must still pass the draft that it has seen.
    this.editedAt = Math.max(Date.now(), this.age + 1);
    this.isUnsent = true;
    this.isOnDevice = device.set(this.address, `${String(this.editedAt)} ${text}`);
    if (!this.isSending) this.status.value = "saving";
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.send(), QUIET_MS);
  }

  async send(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    while (this.isUnsent) {
      try {
        await this.put();
      } catch (error) {
        this.status.value = this.isOnDevice ? "savedHere" : "unsaved";
        const mayPass = error instanceof ApiError && (error.status === 0 || error.status >= 429);
        if (!mayPass) break;
        await pause(RETRY_MS);
      }
    }
    this.isSending = false;
  }

  private async put(): Promise<void> {
    const [source, editedAt] = [this.text.peek(), this.editedAt];
    const body = { source, edited_at: new Date(editedAt).toISOString() };
    const keepalive = source.length <= KEEPALIVE_CHARACTERS;
    const stored = await call<StoredDraft>(this.address, { method: "PUT", body, keepalive });
    this.newestKnown = Date.parse(stored.edited_at);
    if (stored.source !== source) this.rival.value = stored.source;
    if (this.editedAt !== editedAt) return pause(QUIET_MS);
    this.isUnsent = false;
    if (stored.source === source) device.set(this.address, null);
    this.status.value = stored.source === source ? "saved" : "savedHere";
  }
}
