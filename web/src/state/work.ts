import { ApiError, call, route } from "../api/client";
import type { DraftList, Identity, Draft as StoredDraft } from "../api/schema";
import { device, tab } from "../storage";
import { Draft, type Unsent } from "./draft";
import { unnamed } from "./files";
import { Outbox } from "./outbox";

const REQUEST_TIMEOUT_MS = 60_000;
/** Browsers refuse over 64 KiB of `keepalive` bodies at once, and a character may take three bytes. */
const KEEPALIVE_CHARACTERS = 10_000;

/** One learner's drafts and unsent submissions. They go on being sent whichever exercise is open. */
export class Work {
  /** Starts the key of everything that the browser stores for this learner. */
  readonly prefix: string;
  readonly outbox: Outbox;
  private readonly drafts = new Map<string, Draft>();
  private readonly controller = new AbortController();
  readonly closing = this.controller.signal;

  constructor(
    readonly learner: string,
    /** Its own, so that nothing goes out under the next learner's. */
    public token: string,
    public identity: Identity,
  ) {
    this.prefix = prefixOf(learner, identity);
    this.outbox = new Outbox(this);
    this.resume();
    const send = () => {
      for (const draft of this.drafts.values()) void draft.send();
    };
    send();
    addEventListener("online", send, { signal: this.closing });
  }

  /** The same for every tab of this learner in this class. */
  get id(): string {
    return this.identity.class ? this.prefix : this.learner;
  }

  get isClosed(): boolean {
    return this.closing.aborted;
  }

  draft(problem: string, language: string): Draft {
    const key = `${problem}/${language}`;
    const draft = this.drafts.get(key) ?? new Draft(this, problem, language);
    this.drafts.set(key, draft);
    return draft;
  }

  /** Less those whose revision one of `known` has. */
  async storedDrafts(problem: string, known: Draft[] = []): Promise<StoredDraft[]> {
    const revisions = known.flatMap(({ language, revision }) => (revision ? `${language}:${String(revision)}` : []));
    const address = route`learners/${this.learner}/drafts/${problem}?known=${revisions.join()}`;
    return (await this.request<DraftList>(address)).drafts;
  }

  async request<T>(address: string, method?: "POST" | "PUT", body?: object, idempotencyKey?: string): Promise<T> {
    const bearer = this.token;
    try {
      return await call<T>(address, {
        method,
        body,
        bearer,
        headers: idempotencyKey ? { "Idempotency-Key": idempotencyKey } : {},
        keepalive: body !== undefined && JSON.stringify(body).length <= KEEPALIVE_CHARACTERS,
        timeout: REQUEST_TIMEOUT_MS,
      });
    } catch (error) {
      const wasRenewed = error instanceof ApiError && error.status === 401 && bearer !== this.token;
      if (wasRenewed) return this.request(address, method, body, idempotencyKey);
      throw error;
    }
  }

  /** Takes over what earlier pages and other tabs have left unsent. */
  resume(): void {
    const released = this.identity.class ? [] : device.keys(route`learners/${this.learner}/drafts/`);
    const records = [
      ...device.keys(`${this.prefix}drafts/`).map((key) => ({ key, unsent: device.json(key) as Unsent | undefined })),
      ...released.map((key) => ({ key, unsent: releasedRecord(key) })),
    ];
    const own = [...this.drafts.values()].map(({ key }) => key);
    for (const { key, unsent } of records.sort((a, b) => (b.unsent?.editedAt ?? 0) - (a.unsent?.editedAt ?? 0))) {
      if (!unsent || own.includes(key)) continue;
      if (this.draft(unsent.problem, unsent.language).resume(unsent)) device.set(key, null);
    }
    this.outbox.resume();
  }

  /** Says whether the service now has everything. */
  async flush(): Promise<boolean> {
    const parts = [...this.drafts.values(), this.outbox];
    return (await Promise.all(parts.map((part) => part.flush()))).every(Boolean);
  }

  /** What is unsent stays on the device, for when this learner signs in again. */
  close(): void {
    this.controller.abort();
  }

  erase(): void {
    this.close();
    const start = this.identity.class ? this.prefix : route`learners/${this.learner}/`;
    for (const store of [device, tab]) store.clear(start);
    device.clear(route`hints/${this.learner}/`);
  }
}

/** Each class has its own, so that an unsent submission never goes to another. */
export function prefixOf(learner: string, identity: Identity): string {
  const own = route`learners/${learner}/work/`;
  return identity.class ? `${route`classes/${identity.class.id}`}/${own}` : own;
}

/** Releases before revisions stored `TIME TEXT` under the draft's address. */
function releasedRecord(key: string): Unsent | undefined {
  const [problem, language] = key.split("/").slice(-2).map(decodeURIComponent);
  const [, time, text] = /^(\d{1,15}) (.*)$/s.exec(device.get(key) ?? "") ?? [];
  if (!problem || !language || text === undefined) return undefined;
  return { problem, language, files: unnamed(text), base: null, editedAt: Number(time), unanswered: [], displaced: [] };
}
