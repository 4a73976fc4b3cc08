import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const ROOT = join(import.meta.dirname, "../..");
export const BINARY = process.env.GRADER ?? join(ROOT, "target/debug/grader");
export const KEY = "a-key-that-only-these-browser-tests-use";

/** A real `grader serve` on a free loopback port. */
export class Service {
  private constructor(
    readonly url: string,
    /** The link that it printed at its first start. */
    readonly link: string,
    readonly stop: () => Promise<void>,
    /** All that it has printed. */
    readonly log: () => string,
  ) {}

  static async start(args: string[] = [], env: Record<string, string> = {}): Promise<Service> {
    const data = mkdtempSync(join(tmpdir(), "page-test-"));
    const home = process.env.GRADER_HOME ?? join(ROOT, "target/tmp/page-home");
    const child = spawn(BINARY, ["serve", "--listen", "127.0.0.1:0", "--data", data, ...args], {
      env: {
        ...process.env,
        GRADER_API_KEY: KEY,
        GRADER_HOME: home,
        GRADER_TUTOR_URL: "",
        // Another worker's browser shares the cores.
        GRADER_EXPLAIN_SECONDS: "10",
        GRADER_FIX_SECONDS: "0",
        ...env,
      },
    });
    const ended = once(child, "exit");
    let said = "";
    const link = await new Promise<string>((resolve, reject) => {
      const hear = (bytes: Buffer) => {
        const found = /(http:\S+#token=\S+)\s.*teach#token=\S+\s/.exec((said += bytes.toString()))?.[1];
        if (found) resolve(found);
      };
      child.stdout.on("data", hear);
      child.stderr.on("data", hear);
      ended.then(() => {
        reject(new Error(`grader serve ended: ${said}`));
      }, reject);
    });
    return new Service(
      new URL(link).origin,
      link,
      async () => {
        child.kill();
        await ended;
        rmSync(data, { recursive: true });
      },
      () => said,
    );
  }

  /** The other link that it printed. */
  get instructorLink(): string {
    return /http:\S+teach#token=\S+/.exec(this.log())?.[0] ?? "";
  }

  post(path: string, body: object, bearer = KEY): Promise<Response> {
    return this.send("POST", path, body, bearer);
  }

  send(method: string, path: string, body?: object, bearer = KEY): Promise<Response> {
    const headers = { Authorization: `Bearer ${bearer}`, "Content-Type": "application/json" };
    return fetch(this.url + path, { method, headers, body: JSON.stringify(body) });
  }

  /** For a learner who has done nothing yet. */
  async token(lessons?: string[]): Promise<string> {
    const response = await this.post("/v1/tokens", { learner: `Zoë/${randomUUID()}`, lessons });
    return ((await response.json()) as { token: string }).token;
  }

  /** Gives the address, for opening it elsewhere as the same learner. */
  async open(page: Page, query: string, lessons?: string[]): Promise<string> {
    const address = `${this.url}/?${query}#token=${await this.token(lessons)}`;
    await page.goto(address);
    return address;
  }
}

/** Every test also fails on a script error, a breach of the security policy, or a request to another host. */
export const test = base.extend<object, { service: Service }>({
  service: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const service = await Service.start();
      await use(service);
      await service.stop();
    },
    { scope: "worker" },
  ],
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Content Security Policy|Trusted/.test(line.text()) && faults.push(line.text()));
    page.on("request", (request) => new URL(request.url()).hostname !== "127.0.0.1" && faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export function solution(problem: string, path: string): string {
  return readFileSync(join(ROOT, "problems", problem, "solutions", path), "utf8");
}

export function editor(page: Page): Locator {
  return page.getByRole("textbox").first();
}

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

export async function write(page: Page, source: string): Promise<void> {
  await editor(page).press("Control+a");
  await page.keyboard.insertText(source);
}

export async function submit(page: Page, source: string, verdict: string): Promise<void> {
  await write(page, source);
  await Promise.all([page.waitForRequest("**/v1/submissions"), page.keyboard.press("Control+Enter")]);
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", verdict);
}

/** With SCREENSHOTS naming a folder, also saves a picture of the state there. */
export async function audit(page: Page, state: string): Promise<void> {
  // In Firefox, taking one adds a style that the security policy refuses.
  const folder = base.info().project.name === "chromium" && process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${state}.png`), fullPage: true, caret: "initial" });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(found, `axe, in the state ${state}`).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, `sideways scrolling, in the state ${state}`).toBeLessThanOrEqual(0);
}
