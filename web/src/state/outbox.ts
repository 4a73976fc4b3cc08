import { ApiError, isTransient, persist, route } from "../api/client";
import type { Submission } from "../api/schema";
import { device, randomId } from "../storage";
import { codeOf, type Files } from "./files";
import type { Work } from "./work";

/** A submission as the device keeps it. */
interface Entry {
  problem: string;
  language: string;
  files: Files;
  locale: string;
  madeAt: number;
  /** It is kept until the learner has seen this, and is not sent again. */
  refusal?: { status: number; code: string; detail: string };
}

export interface Outgoing extends Entry {
  /** Its idempotency key, so that it counts once however many tabs send it. */
  key: string;
  sent: Promise<Submission>;
}

/** Submissions that the service has not acknowledged. They outlast a reload, and go out in order. */
export class Outbox {
  private waiting: Outgoing[] = [];
  private readonly prefix: string;

  constructor(private readonly work: Work) {
    this.prefix = `${work.prefix}outbox/`;
  }

  /** Takes on what an earlier page or another tab left. */
  resume(): void {
    const stored = device.keys(this.prefix).flatMap((name) => {
      const entry = device.json(name) as Entry | undefined;
      return entry ? [{ entry, key: name.slice(this.prefix.length) }] : [];
    });
    for (const { entry, key } of stored.sort((a, b) => a.entry.madeAt - b.entry.madeAt)) {
      if (!this.waiting.some((known) => known.key === key)) this.enqueue(key, entry, !entry.refusal);
    }
  }

  add(submission: Omit<Entry, "madeAt">): Outgoing {
    const [key, entry] = [randomId(), { ...submission, madeAt: Date.now() }];
    device.set(this.prefix + key, JSON.stringify(entry));
    return this.enqueue(key, entry, false);
  }

  latest(problem: string): Outgoing | undefined {
    return this.waiting.findLast((outgoing) => outgoing.problem === problem);
  }

  remove(key: string): void {
    this.waiting = this.waiting.filter((outgoing) => outgoing.key !== key);
    device.set(this.prefix + key, null);
  }

  /** One more try for each. Says whether the service now has them all. */
  async flush(): Promise<boolean> {
    for (const outgoing of this.waiting) await this.post(outgoing.key, outgoing).catch(() => null);
    return this.waiting.length === 0;
  }

  private enqueue(key: string, entry: Entry, isDelayed: boolean): Outgoing {
    // A learner who is watching is told at once that the service is busy. Later, nobody may be there to try again.
    const mayPass = (error: ApiError) => (isDelayed ||= error.status === 0) && isTransient(error);
    const earlier = Promise.allSettled(this.waiting.map(({ sent }) => sent));
    const sent = earlier.then(() => persist(() => this.post(key, entry), this.work.closing, mayPass));
    const outgoing: Outgoing = { ...entry, key, sent };
    sent.catch((error: unknown) => {
      if (!(error instanceof ApiError) || error.status === 401 || this.work.isClosed) return;
      outgoing.refusal = { status: error.status, code: error.code, detail: error.message };
      device.set(this.prefix + key, JSON.stringify({ ...entry, refusal: outgoing.refusal }));
    });
    this.waiting.push(outgoing);
    return outgoing;
  }

  private async post(key: string, { problem, language, files, locale, refusal }: Entry): Promise<Submission> {
    if (refusal) throw new ApiError(refusal.status, refusal.code, refusal.detail);
    const body = { problem, language, ...codeOf(files), locale };
    const submission = await this.work.request<Submission>(route`submissions`, "POST", body, key);
    this.remove(key);
    return submission;
  }
}
