import { type Signal, signal } from "@preact/signals";
import { ApiError, call, events, persist, route } from "../api/client";
import type { Attempt, Draft as StoredDraft, GradingResult, ProblemPage, Submission, Test } from "../api/schema";
import type { Result } from "../result/reading";
import { locale } from "../messages";
import { device } from "../storage";
import type { Course } from "./course";
import { Draft } from "./draft";

/** What became of one text: a submission, or a trial run on the samples or on one input. */
export interface Outcome {
  of: "submission" | "samples" | "input";
  language: string;
  source: string;
  stage: "queued" | "running" | "explaining" | "done";
  /** The tests as they finish, with null for those still to come. */
  live: (Test | null)[];
  id?: string;
  result?: Result;
  error?: unknown;
}

export function storedDrafts(learner: string, problem: string, abort?: AbortSignal): Promise<StoredDraft[]> {
  const address = route`learners/${learner}/drafts/${problem}`;
  return call<{ drafts: StoredDraft[] }>(address, { signal: abort }).then(({ drafts }) => drafts);
}

/** A learner's work on one problem. */
export class Exercise {
  readonly draft: Signal<Draft>;
  /** The text that a button has just replaced, for undoing that. */
  readonly replaced = signal<string | null>(null);
  readonly graded = signal<Outcome | null>(null);
  /** Always later than `graded`. */
  readonly trial = signal<Outcome | null>(null);
  /** Null while its box is closed. */
  readonly input = signal<string | null>(null);
  readonly attempts = signal<Attempt[]>([]);
  readonly hintsShown = signal(0);
  private readonly drafts: Draft[];
  private readonly problem: string;
  private readonly hintsKey: string;
  private grading = new AbortController();
  private trying = new AbortController();

  constructor(
    public course: Course,
    { id, languages }: ProblemPage,
    stored: StoredDraft[],
  ) {
    this.problem = id;
    // With no toolchain on the server the problem is still shown, and a submission is told why it fails.
    const offered = languages.length > 0 ? languages : [{ id: "python", starter: "" }];
    this.drafts = offered.map(({ id: language, starter }) => {
      const draft = stored.find((candidate) => candidate.language === language);
      return new Draft(course.learner, id, language, starter, draft);
    });
    const latest = this.drafts.reduce((best, draft) => (draft.age > best.age ? draft : best));
    this.draft = signal(latest.age > 0 ? latest : (this.draftIn("python") ?? latest));
    this.hintsKey = route`hints/${course.learner}/${id}`;
    this.hintsShown.value = Number(device.get(this.hintsKey)) || 0;
  }

  private draftIn(language: string): Draft | undefined {
    return this.drafts.find((draft) => draft.language === language);
  }

  choose(language: string): void {
    this.draft.value = this.draftIn(language) ?? this.draft.value;
    this.replaced.value = null;
  }

  replace(text: string): void {
    const draft = this.draft.value;
    if (draft.text.value !== text) this.replaced.value = draft.text.value;
    draft.edit(text);
  }

  undoReplace(): void {
    if (this.replaced.value !== null) this.draft.value.edit(this.replaced.value);
    this.replaced.value = null;
  }

  /** Typing accepts a replacement, since undoing it later would lose what was typed. */
  type(text: string): void {
    const draft = this.draft.peek();
    if (text !== draft.text.peek()) this.replaced.value = null;
    draft.edit(text);
  }

  showHint(): void {
    device.set(this.hintsKey, String(++this.hintsShown.value));
  }

  /** Catches up with other devices, and with a submission that was under way before a reload. */
  async refresh(): Promise<void> {
    for (const stored of await storedDrafts(this.course.learner, this.problem).catch(() => [])) {
      this.draftIn(stored.language)?.adopt(stored);
    }
    await this.listAttempts();
    const [newest] = this.attempts.value;
    if (newest?.verdict === null && !this.graded.value) await this.view(newest);
  }

  save(): void {
    for (const draft of this.drafts) void draft.send();
  }

  close(): void {
    this.save();
    this.grading.abort();
    this.trying.abort();
  }

  async submit(): Promise<void> {
    // It names the learner, so that a retry under someone else's token is refused.
    const body = { ...this.request(), learner: this.course.learner };
    const before = this.graded.value;
    const isUnderWay = before?.stage === "queued" || before?.stage === "running";
    if (isUnderWay && before.source === body.source && before.language === body.language) return;
    this.save();
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const options = { method: "POST", body, headers: { "Idempotency-Key": key } } as const;
    // Not tied to this view: a submission made offline still goes out after the learner has moved on.
    await this.follow(body, () => persist(() => call<Submission>(route`submissions`, options)));
  }

  async view({ id, language }: Attempt): Promise<void> {
    await this.follow({ language, source: "" }, () => persist(() => call<Submission>(route`submissions/${id}`)));
  }

  async restore({ id }: Attempt): Promise<void> {
    const { language, source } = await persist(() => call<Submission>(route`submissions/${id}`));
    this.choose(language);
    this.replace(source);
  }

  /** On the samples, unless an input is given. */
  async run(input?: string): Promise<void> {
    this.trying.abort();
    const { signal: abort } = (this.trying = new AbortController());
    const body = { ...this.request(), input };
    const update = track(this.trial, abort, { ...body, of: input === undefined ? "samples" : "input" });
    try {
      const result = await persist(() => call<Result>(route`runs`, { method: "POST", body, signal: abort }), abort);
      update({ stage: "done", result });
    } catch (error) {
      update({ stage: "done", error });
    }
  }

  private request() {
    const { language, text } = this.draft.value;
    return { problem: this.problem, language, source: text.value, locale: locale.value };
  }

  private async follow(code: Pick<Outcome, "language" | "source">, begin: () => Promise<Submission>): Promise<void> {
    this.grading.abort();
    this.trying.abort();
    this.trial.value = null;
    const { signal: abort } = (this.grading = new AbortController());
    const update = track(this.graded, abort, { ...code, of: "submission" });
    try {
      const { id, source } = await begin();
      update({ id, source: code.source || source });
      await persist(() => this.listen(id, update, abort), abort);
    } catch (error) {
      update({ stage: "done", error });
    }
  }

  private async listen(id: string, update: (change: Partial<Outcome>) => void, abort: AbortSignal): Promise<void> {
    let live: Outcome["live"] = [];
    let result: Result | undefined;
    for await (const { name, data } of events(route`submissions/${id}/events`, { signal: abort })) {
      if (name === "compiling") {
        update({ stage: "running" });
      } else if (name === "testing") {
        live = Array<null>((data as { total: number }).total).fill(null);
        update({ stage: "running", live });
      } else if (name === "test") {
        const test = data as Test & { index: number };
        live = live.map((known, index) => (index === test.index ? test : known));
        update({ stage: "running", live });
      } else if (name === "result") {
        const submission = data as Submission;
        result = submission.result ?? undefined;
        update({ stage: submission.explaining ? "explaining" : "done", result });
        void this.course.refresh();
        void this.listAttempts();
        if (!submission.explaining) return;
      } else if (name === "explanation" && result) {
        update({ stage: "done", result: { ...result, ...(data as Pick<GradingResult, "hints" | "counterexample">) } });
        return;
      }
    }
    // The stream ended early, as when the service restarts.
    throw new ApiError(0);
  }

  private async listAttempts(): Promise<void> {
    const address = route`submissions?learner=${this.course.learner}&problem=${this.problem}&limit=50`;
    const found = await call<{ submissions: Attempt[] }>(address).catch(() => null);
    if (found) this.attempts.value = found.submissions;
  }
}

/** Starts an outcome, and gives a way to change it that does nothing once a later one has taken its place. */
function track(shown: Signal<Outcome | null>, abort: AbortSignal, start: Pick<Outcome, "of" | "language" | "source">) {
  let outcome: Outcome = { ...start, stage: start.of === "submission" ? "queued" : "running", live: [] };
  shown.value = outcome;
  return (change: Partial<Outcome>) => {
    if (!abort.aborted) shown.value = outcome = { ...outcome, ...change };
  };
}
