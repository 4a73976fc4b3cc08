import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";
import type { DraftList, SubmissionList, TokenRequest } from "../src/api/schema";
import { test as base, type Service } from "./support";

/** One token of a learner, for opening the page and for asking the service what it has. */
export class Learner {
  readonly address: string;

  private constructor(
    readonly service: Service,
    readonly id: string,
    readonly token: string,
  ) {
    this.address = `/v1/learners/${encodeURIComponent(id)}`;
  }

  static async of(service: Service, given: Partial<TokenRequest> = {}): Promise<Learner> {
    const request = { learner: `Zoë/${randomUUID()}`, ...given };
    const { token } = (await (await service.post("/v1/tokens", request)).json()) as { token: string };
    return new Learner(service, request.learner, token);
  }

  link(query: string): string {
    return `${this.service.url}/?${query}#token=${this.token}`;
  }

  async open(page: Page, query: string): Promise<void> {
    await page.goto(this.link(query));
  }

  request(method: string, path: string, body?: object, bearer = this.token): Promise<Response> {
    const headers = { Authorization: `Bearer ${bearer}` };
    return fetch(this.service.url + path, { method, headers, body: JSON.stringify(body) });
  }

  async isSignedIn(): Promise<boolean> {
    return (await this.request("GET", "/v1/me")).ok;
  }

  async draft(problem: string): Promise<string> {
    const { drafts } = (await (await this.request("GET", `${this.address}/drafts/${problem}`)).json()) as DraftList;
    return drafts[0]?.source ?? "";
  }

  async submit(problem: string, source: string): Promise<void> {
    await this.request("POST", "/v1/submissions", { problem, language: "python", source });
  }

  async attempts(): Promise<number> {
    return ((await (await this.request("GET", "/v1/submissions")).json()) as SubmissionList).submissions.length;
  }
}

/** `phone` is a second device, which shares no storage with `page`. */
export const test = base.extend<{ learner: Learner; phone: Page }>({
  learner: async ({ service }, use) => {
    await use(await Learner.of(service));
  },
  phone: async ({ browser }, use) => {
    const context = await browser.newContext({ viewport: { width: 360, height: 800 }, hasTouch: true });
    await use(await context.newPage());
    await context.close();
  },
});
