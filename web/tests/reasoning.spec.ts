import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, type Page } from "@playwright/test";
import { tables } from "../src/messages";
import { button, Service, test } from "./support";

const KEY = "the-models-own-key";
const REASONING_TOKENS = 1500;
const ANSWER = { content: "Try a small case." };
/** What the model streams for each question. */
const DELTAS: Record<string, object[]> = {
  fields: [{ reasoning_content: "SECRET" }, { reasoning: "SECRET", content: "" }, ANSWER],
  tags: [{ content: "<thi" }, { content: "nk>SECRET</th" }, { content: "ink>\n\n" }, ANSWER],
  unopened: [{ content: "SECRET" }, { content: "</think>" }, ANSWER],
};

interface Sent {
  messages: { content: string }[];
  max_tokens?: number;
  max_completion_tokens?: number;
}
const requests: { path?: string; key: unknown; sent: Sent }[] = [];

/** Like Azure's reasoning models, it refuses `max_tokens`, and reasoning counts against the limit. */
const model = createServer((request, response) => {
  void json(request).then(async (body) => {
    const sent = body as Sent;
    requests.push({ path: request.url, key: request.headers["api-key"], sent });
    const deltas = DELTAS[sent.messages.at(-1)?.content ?? ""];
    if (sent.max_tokens !== undefined || !deltas) {
      const message = deltas ? "'max_tokens' is not supported with this model." : `No quota is left for ${KEY}.`;
      response.writeHead(deltas ? 400 : 429).end(JSON.stringify({ error: { message } }, null, 2));
      return;
    }
    const send = (choices: object[]) => response.write(`data: ${JSON.stringify({ choices })}\n\n`);
    const isCut = (sent.max_completion_tokens ?? 0) < REASONING_TOKENS;
    send([]);
    for (const delta of isCut ? deltas.slice(0, -1) : deltas) {
      send([{ delta }]);
      await sleep(20);
    }
    send([{ delta: {}, finish_reason: isCut ? "length" : "stop" }]);
    response.end("data: [DONE]\n\n");
  });
});

test.beforeAll(() => once(model.listen(0, "127.0.0.1"), "listening"));
test.afterAll(() => model.close());

async function withTutor(page: Page, path: string, more: object, steps: (service: Service) => Promise<void>) {
  const service = await Service.start([], {
    GRADER_TUTOR_URL: `http://127.0.0.1:${String((model.address() as AddressInfo).port)}${path}`,
    GRADER_TUTOR_MODEL: "mock",
    GRADER_TUTOR_KEY: KEY,
    ...more,
  });
  requests.length = 0;
  await service.open(page, "problem=mex");
  await page.getByRole("tab", { name: "Tutor" }).click();
  await steps(service).finally(service.stop);
}

async function ask(page: Page, question: string) {
  await page.getByRole("textbox", { name: "Your question" }).fill(question);
  await button(page, "Send").click();
  await expect(page.locator(".asked").last()).toHaveText(question);
  await expect(page.getByRole("log")).toHaveAttribute("aria-busy", "false");
  return page.locator(".answer").last();
}

test("a reasoning model behind any address replies, and its reasoning is not shown", ({ page }) =>
  withTutor(page, "/v1", {}, async (service) => {
    for (const question of Object.keys(DELTAS)) await expect(await ask(page, question)).toHaveText(ANSWER.content);
    expect(requests.map(({ sent }) => "max_tokens" in sent)).toEqual([true, false, false, false]);
    for (const question of Object.keys(DELTAS)) {
      const stream = await (await service.post("/v1/tutor", { problem: "mex", question })).text();
      expect(stream).toContain(ANSWER.content);
      expect(stream).not.toContain("SECRET");
    }
  }));

test("Azure gets its own fields, and the log has the cause of an empty reply or an error, without the key", ({
  page,
}) =>
  withTutor(page, "/openai/deployments/o4?api-version=1", { GRADER_TUTOR_MAX_TOKENS: "700" }, async (service) => {
    for (const question of ["tags", "refuse"])
      await expect(await ask(page, question)).toContainText(tables.en.fallback);
    expect(requests[0]).toMatchObject({
      path: "/openai/deployments/o4/chat/completions?api-version=1",
      key: KEY,
      sent: { max_completion_tokens: 700 },
    });
    await expect.poll(service.log).toMatch(/all 700 tokens.*GRADER_TUTOR_MAX_TOKENS[^]*429.*No quota is left/);
    expect(service.log()).not.toContain(KEY);
  }));
