import { type Signal, signal } from "@preact/signals";
import { ApiError, call, events, localized, persist, route } from "../api/client";
import type { Attempt, Draft as StoredDraft, GradingResult, Offer, ProblemPage, Submission, Test } from "../api/schema";
import type { Result } from "../result/reading";
import { locale } from "../messages";
import { device, tab } from "../storage";
import type { Course } from "./course";
import type { Draft } from "./draft";
import { codeOf, type Files, filesOf, isSame, unnamed } from "./files";
import type { Outgoing } from "./outbox";
import type { Work } from "./work";

/** A second Submit of the same code, this soon after a verdict, belongs to a double tap. */
const DOUBLE_TAP_MS = 1500;
/** As in the service, an edit that deletes this much, or half of a file, has replaced it. */
const MAJOR_EDIT = 30;

/** What became of some code: a submission, or a trial run on the samples or on one input. */
export interface Outcome {
  of: "submission" | "samples" | "input";
  language: string;
  files: Files;
  stage: "queued" | "running" | "explaining" | "done";
  /** The tests as they finish, with null for those still to come. */
  live: (Test | null)[];
  /** Whether the page shows it without having been asked, as after a reload. */
  isRestored?: boolean;
  id?: string;
  result?: Result;
  error?: unknown;
}

type Start = Pick<Outcome, "language" | "files" | "isRestored">;
type Update = (change: Partial<Outcome>) => void;

/** The service keeps no runs, so the tab keeps the last, with the id of the submission before it. */
interface KeptRun {
  outcome: Outcome;
  after: string | null;
}

/** A learner's work on one problem. */
export class Exercise {
  /** The language in the editor. */
  readonly offer: Signal<Offer>;
  /** The name of the file whose tab was last chosen. */
  readonly openFile = signal("");
  readonly graded = signal<Outcome | null>(null);
  /** Always later than `graded`. */
  readonly trial = signal<Outcome | null>(null);
  /** Null while its box is closed. */
  readonly input = signal<string | null>(null);
  /** Those of a run on `input`, where the problem has a command line. */
  readonly arguments = signal<string | undefined>(undefined);
  readonly attempts = signal<Attempt[]>([]);
  readonly hintsShown = signal(0);
  readonly offers: Offer[];
  readonly problem: string;
  private readonly hintsKey: string;
  private readonly runKey: string;
  /** Of the newest submission that this page has shown. */
  private newestId: string | null = null;
  private verdictAt = -Infinity;
  private grading = new AbortController();
  private trying = new AbortController();

  constructor(
    public course: Course,
    readonly work: Work,
    { id, languages }: ProblemPage,
    stored: StoredDraft[],
  ) {
    this.problem = id;
    // With no toolchain on the server the problem is still shown, and a submission is told why it fails.
    this.offers =
      languages.length > 0
        ? languages
        : [{ id: "python", name: "", extensions: ["py"], starter: "", files: [], can_trace: false }];
    this.receive(stored);
    const editedAt = (offer: Offer) => work.draft(id, offer.id).editedAt;
    const latest = this.offers.reduce((best, offer) => (editedAt(offer) > editedAt(best) ? offer : best));
    this.offer = signal(editedAt(latest) > 0 ? latest : (this.offers.find((it) => it.id === "python") ?? latest));
    this.hintsKey = route`hints/${course.learner}/${id}`;
    this.hintsShown.value = Number(device.get(this.hintsKey)) || 0;
    this.runKey = `${work.prefix}runs/${id}`;
  }

  get draft(): Draft {
    return this.work.draft(this.problem, this.offer.value.id);
  }

  get starter(): Files {
    const { files, starter } = this.offer.value;
    return files.length > 1 ? files : unnamed(starter);
  }

  /** What the editor holds. */
  get files(): Files {
    const [files, [first, ...others]] = [this.draft.files.value ?? this.starter, this.starter];
    // A draft from before the problem asked for several files becomes the first of them.
    return first?.name && files[0]?.name === "" ? [{ ...files[0], name: first.name }, ...others] : files;
  }

  /** The same, with a name for a lone file that has none. */
  get namedFiles(): Files {
    const usual = this.offer.value.files[0]?.name ?? this.problem;
    return this.files.map((file) => ({ ...file, name: file.name || usual }));
  }

  /** Whether the editor holds other code than the outcome is of. */
  hasChangedSince({ language, files }: Outcome): boolean {
    return language !== this.offer.value.id || !isSame(files, this.files);
  }

  choose(language: string): void {
    this.offer.value = this.offers.find(({ id }) => id === language) ?? this.offer.value;
  }

  /** The code before it goes into the draft's history. */
  replace(files: Files): void {
    this.draft.replace(files, this.starter);
  }

  /** `deleted` counts the characters that this one edit took out. */
  type(name: string, content: string, deleted: number): void {
    const length = this.files.find((file) => file.name === name)?.content.length ?? 0;
    const files = this.files.map((file) => (file.name === name ? { name, content } : file));
    this.draft.edit(files, deleted >= MAJOR_EDIT || (deleted > 1 && 2 * deleted >= length));
  }

  showHint(): void {
    device.set(this.hintsKey, String(++this.hintsShown.value));
  }

  /** Takes what other devices have saved. */
  async catchUp(): Promise<void> {
    const known = this.offers.map(({ id }) => this.work.draft(this.problem, id));
    this.receive(await this.work.storedDrafts(this.problem, known).catch(() => []));
  }

  /** Shows the latest result, which may be from before a reload or from another device. */
  async showLatest(): Promise<void> {
    const [outgoing, before] = [this.work.outbox.latest(this.problem), this.graded.peek()];
    if (outgoing && !before) void this.followOutgoing(outgoing, true);
    await persist(() => this.listAttempts(), this.grading.signal).catch(() => null);
    if (outgoing || this.graded.peek() !== before) return;
    const [newest] = this.attempts.peek();
    if (newest && newest.id !== this.newestId) {
      // A run that was started while the list loaded is later still.
      if (before) this.dropTrial();
      this.newestId = newest.id;
      void this.show(newest, true);
    }
    const kept = tab.json(this.runKey) as KeptRun | undefined;
    if (kept?.after === this.newestId) this.trial.value ??= { ...kept.outcome, isRestored: true };
  }

  close(): void {
    this.save();
    this.grading.abort();
    this.trying.abort();
  }

  async submit(): Promise<void> {
    const before = this.graded.peek();
    const isUnderWay = before?.stage === "queued" || before?.stage === "running";
    const isRepeat = isUnderWay || performance.now() - this.verdictAt < DOUBLE_TAP_MS;
    if (isRepeat && before && !this.hasChangedSince(before)) return;
    this.save();
    this.dropTrial();
    const submission = {
      problem: this.problem,
      language: this.offer.value.id,
      files: this.files,
      locale: locale.value,
    };
    await this.followOutgoing(this.work.outbox.add(submission), false);
  }

  async view(attempt: Attempt): Promise<void> {
    this.dropTrial();
    await this.show(attempt, false);
  }

  async restore({ id }: Attempt): Promise<void> {
    const submission = await persist(() => call<Submission>(route`submissions/${id}`));
    this.choose(submission.language);
    this.replace(filesOf(submission));
  }

  /** On the samples, unless an input is given. */
  async run(input?: string): Promise<void> {
    this.dropTrial();
    const { signal: abort } = (this.trying = new AbortController());
    const [language, files] = [this.offer.value.id, this.files];
    const own = input === undefined ? {} : { input, arguments: this.arguments.value };
    const body = { problem: this.problem, language, ...codeOf(files), locale: locale.value, ...own };
    const update = track(this.trial, abort, input === undefined ? "samples" : "input", { language, files });
    try {
      const result = await persist(() => call<Result>(route`runs`, { method: "POST", body, signal: abort }), abort);
      update({ stage: "done", result });
      if (!abort.aborted) tab.set(this.runKey, JSON.stringify({ outcome: this.trial.peek(), after: this.newestId }));
    } catch (error) {
      update({ stage: "done", error });
    }
  }

  private receive(stored: StoredDraft[]): void {
    for (const draft of stored) this.work.draft(this.problem, draft.language).receive(draft);
  }

  private save(): void {
    for (const { id } of this.offers) void this.work.draft(this.problem, id).send();
  }

  private dropTrial(): void {
    this.trying.abort();
    this.trial.value = null;
    tab.set(this.runKey, null);
  }

  private show({ id, language }: Attempt, isRestored: boolean): Promise<void> {
    const address = localized(route`submissions/${id}`);
    return this.follow({ language, files: [], isRestored }, (signal) =>
      persist(() => call<Submission>(address, { signal }), signal),
    );
  }

  private followOutgoing({ key, sent, language, files }: Outgoing, isRestored: boolean): Promise<void> {
    return this.follow({ language, files, isRestored }, async (abort) => {
      try {
        const submission = await sent;
        this.newestId = submission.id;
        if (submission.result && !isRestored) this.verdictAt = performance.now();
        return submission;
      } catch (error) {
        // The learner is about to read why it was refused.
        if (!abort.aborted && error instanceof ApiError && error.status !== 401) this.work.outbox.remove(key);
        throw error;
      }
    });
  }

  private async follow(start: Start, begin: (abort: AbortSignal) => Promise<Submission>): Promise<void> {
    this.grading.abort();
    const { signal: abort } = (this.grading = new AbortController());
    const update = track(this.graded, abort, "submission", start);
    try {
      const submission = await begin(abort);
      const { id, result, explaining } = submission;
      update({ id, files: start.files.length > 0 ? start.files : filesOf(submission) });
      if (result && !explaining) this.conclude(submission, update);
      else await persist(() => this.listen(id, update, abort), abort);
    } catch (error) {
      update({ stage: "done", error });
    }
  }

  private conclude({ id, result, explaining }: Submission, update: Update): void {
    update({ stage: explaining ? "explaining" : "done", result: result ?? undefined });
    if (this.attempts.peek().some((attempt) => attempt.id === id && attempt.status === "done")) return;
    void this.course.refresh();
    this.listAttempts().catch(() => null);
  }

  private async listen(id: string, update: Update, abort: AbortSignal): Promise<void> {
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
        [result, this.verdictAt] = [submission.result ?? undefined, performance.now()];
        this.conclude(submission, update);
        if (!submission.explaining) return;
      } else if (name === "explanation" && result) {
        update({ stage: "done", result: { ...result, ...(data as Partial<GradingResult>) } });
        return;
      }
    }
    // The stream ended early, as when the service restarts.
    throw new ApiError(0);
  }

  private async listAttempts(): Promise<void> {
    const address = route`submissions?learner=${this.course.learner}&problem=${this.problem}&limit=50`;
    this.attempts.value = (await call<{ submissions: Attempt[] }>(address)).submissions;
  }
}

/** Starts an outcome, and gives a way to change it that does nothing once a later one has taken its place. */
function track(shown: Signal<Outcome | null>, abort: AbortSignal, of: Outcome["of"], start: Start): Update {
  let outcome: Outcome = { ...start, of, stage: of === "submission" ? "queued" : "running", live: [] };
  shown.value = outcome;
  return (change) => {
    if (!abort.aborted) shown.value = outcome = { ...outcome, ...change };
  };
}
