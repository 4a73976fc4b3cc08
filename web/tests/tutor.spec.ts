import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, type Page } from "@playwright/test";
import { tables } from "../src/messages";
import { audit, button, Service, solution, submit, test, write } from "./support";

const MARKUP = `<img src=x onerror="document.title='injected'">`;
/** It passes the sample, and echoes each input, so a hidden test's would show in its output too. */
const SQUARES = "import sys\nn = int(input())\nprint(n, file=sys.stderr)\nprint(n * n)\n";

const requests: { path?: string; key?: string; body: string }[] = [];

/** A model that records what it is sent, and fails when the question says so. */
const model = createServer((request, response) => {
  void json(request).then((sent) => {
    requests.push({ path: request.url, key: request.headers.authorization, body: JSON.stringify(sent) });
    const question = (sent as { messages: { content: string }[] }).messages.at(-1)?.content;
    response.writeHead(question === "refuse" ? 500 : 200, { "Content-Type": "text/event-stream" });
    for (const content of ["What is ", `**twice** 1? ${MARKUP}`]) {
      response.write(`data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`);
    }
    if (question === "never end") return;
    response.end(question === "break off" ? "" : "data: [DONE]\n\n");
  });
});
const modelUrl = () => `http://127.0.0.1:${String((model.address() as AddressInfo).port)}/v1/`;
let chatty: Service;

test.beforeAll(async () => {
  await once(model.listen(0, "127.0.0.1"), "listening");
  chatty = await Service.start(["--problems", join(import.meta.dirname, "problems")], {
    GRADER_TUTOR_URL: modelUrl(),
    GRADER_TUTOR_MODEL: "mock",
    GRADER_TUTOR_KEY: "model-key",
    GRADER_TUTOR_RATE: "2",
  });
});

test.afterAll(async () => {
  await chatty.stop();
  model.close();
});

async function failAndOpenTutor(page: Page, source: string): Promise<void> {
  await submit(page, source, "wrong_answer");
  await expect(page.locator(".counterexample")).toBeVisible();
  await page.getByRole("tab", { name: "Tutor" }).click();
}

async function ask(page: Page, question: string) {
  await page.getByRole("textbox", { name: "Your question" }).fill(question);
  await button(page, "Send").click();
  await expect(page.locator(".asked").last()).toHaveText(question);
  await expect(page.getByRole("log")).toHaveAttribute("aria-busy", "false");
  return page.locator(".answer").last();
}

test("with no model the tutor answers from the evidence and the hints, and claims no AI", async ({ page, service }) => {
  await service.open(page, "problem=nim-winner");
  await failAndOpenTutor(page, solution("nim-winner", "wrong_answer/odd_total.py"));
  await button(page, tables.en.askWhy).click();
  await expect(page.locator(".answer mark")).toHaveText(["First", "Second"]);
  await button(page, tables.en.askHint).click();
  await expect(page.locator(".answer").last()).toContainText("The piles are too large for any search.");
  await expect(page.getByRole("tabpanel")).not.toContainText(/\bAI\b/);
  await audit(page, "tutor-guide");
});

test("the model gets the statement, the code and the counterexample, and nothing hidden", async ({ page }) => {
  await chatty.open(page, "problem=secret-double");
  await failAndOpenTutor(page, SQUARES);
  const answer = await ask(page, "Why is it wrong?");
  await expect(answer).toHaveText(`What is twice 1? ${MARKUP}`);
  await audit(page, "tutor-chat");

  const { path, key, body } = requests.at(-1) ?? { body: "" };
  expect([path, key]).toEqual(["/v1/chat/completions", "Bearer model-key"]);
  for (const given of ["Print twice the number.", "print(n * n)", "wrong_answer", "Why is it wrong?"]) {
    expect(body).toContain(given);
  }
  expect(body).toMatch(/smallest input that fails.*Input:\\n1\\nA right answer:\\n2\\n/);
  for (const hidden of ["SECRET", "731190557", "1462381114", String(731190557n ** 2n), "2 * int", "Zoë"]) {
    expect(body).not.toContain(hidden);
  }
});

test("after a reload the tutor knows the latest result, a later run, and that the code has changed", async ({
  page,
  service,
}) => {
  const askWhy = async () => {
    await page.getByRole("tab", { name: "Tutor" }).click();
    await button(page, tables.en.askWhy).click();
    return page.locator(".answer").last();
  };
  await service.open(page, "problem=take-one-or-two");
  await submit(page, "def win(n): return n % 3 != 0", "accepted");
  await page.reload();
  await expect(page.locator("[data-verdict=accepted]")).toBeVisible();
  await expect(await askWhy()).toHaveText(tables.en.guideAccepted);
  await write(page, "def win(n): return None");
  await expect(await askWhy()).toHaveText(tables.en.guideChanged);
  await button(page, "Run examples").click();
  await expect(page.locator("[data-trial]")).toBeVisible();
  await page.reload();
  await expect(page.locator("[data-trial], [data-verdict]")).toHaveCount(2);
  await expect(await askWhy()).toContainText(tables.en.guideCase);
});

test("the model is told of the latest submission and run, and whether the code has changed", async ({ page }) => {
  await chatty.open(page, "problem=secret-double");
  await submit(page, "print(2 * int(input()))", "accepted");
  await page.reload();
  await page.getByRole("tab", { name: "Tutor" }).click();
  await ask(page, "Is it right?");
  expect(requests.at(-1)?.body).toContain("submission: accepted");
  expect(requests.at(-1)?.body).not.toContain("has changed");
  await write(page, "print(input().doubled)");
  await button(page, "Run examples").click();
  await expect(page.locator("[data-trial]")).toBeVisible();
  await ask(page, "And now?");
  expect(requests.at(-1)?.body).toMatch(/accepted.*code has changed.*trial run.*runtime_error.*AttributeError/);
});

test("the model gets each of several files under its name", async () => {
  const files = ["main", "twice"].map((name) => ({ name: `${name}.py`, content: `# in ${name}` }));
  await (
    await chatty.post("/v1/tutor", { problem: "two-files", question: "Why?", files }, await chatty.token())
  ).text();
  expect(requests.at(-1)?.body).toMatch(/main\.py.*# in main.*twice\.py.*# in twice/);
});

test("the offline banner clears by itself after a question that was asked offline", async ({ page, context }) => {
  await chatty.open(page, "problem=secret-double");
  await page.getByRole("tab", { name: "Tutor" }).click();
  await expect(button(page, "Send")).toBeVisible();
  await context.setOffline(true);
  await expect(await ask(page, "Hello?")).toContainText(tables.en.fallback);
  await expect(page.getByText(tables.en.offline)).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByText(tables.en.offline)).toBeHidden();
});

test("the grader answers when the model refuses, breaks off or is asked too often", async ({ page }) => {
  await chatty.open(page, "problem=secret-double");
  await failAndOpenTutor(page, SQUARES);
  const before = requests.length;
  for (const question of ["refuse", "break off", "a third in one minute"]) {
    const answer = await ask(page, question);
    await expect(answer).toContainText(tables.en.fallback);
    await expect(answer.locator("mark")).toHaveText(["2", "1"]);
  }
  await expect(page.locator(".answer").last()).toContainText(tables.en.tooFast);
  expect(requests.length - before).toBe(2);
  await expect(page.locator(".attempts li")).toHaveCount(1);
});

test("the tutor opens neither another learner's submission nor a locked exercise", async () => {
  const problem = "secret-double";
  const made = await chatty.post("/v1/submissions", {
    problem,
    language: "python",
    source: "print(4)",
    learner: "other",
  });
  const { id } = (await made.json()) as { id: string };
  const status = async (more: object, lessons?: string[]) =>
    (await chatty.post("/v1/tutor", { problem, question: "Why?", ...more }, await chatty.token(lessons))).status;
  expect(await status({ submission: id })).toBe(404);
  expect(await status({}, [])).toBe(403);
  expect(await status({ question: "?".repeat(2001) })).toBe(422);
});

test("one learner cannot take all of the tutor's replies", async () => {
  const service = await Service.start([], { GRADER_TUTOR_URL: modelUrl(), GRADER_TUTOR_MODEL: "mock" });
  const [ana, bo] = [await service.token(), await service.token()];
  const replies: Response[] = [];
  for (const token of [ana, ana, ana, ana, ana, bo]) {
    replies.push(await service.post("/v1/tutor", { problem: "mex", question: "never end" }, token));
  }
  for (const reply of replies) await reply.body?.cancel();
  await service.stop();
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200, 429, 200]);
});

test("in an exam the page and the tutor show no hidden measurement and no answer to one's own input", async ({
  page,
}) => {
  const right = "print(2 * int(input()))\n";
  await chatty.open(page, "problem=secret-double");
  await submit(page, right, "accepted");
  await expect(page.locator(".outcome")).toContainText("MiB");

  await chatty.open(page, "problem=exam-double");
  await submit(page, right, "accepted");
  await expect(page.locator(".outcome")).not.toContainText("MiB");
  await submit(page, "print({2: 4}[int(input())])\n", "runtime_error");
  await page.getByRole("tab", { name: "Tutor" }).click();
  await ask(page, "Why?");
  expect(requests.at(-1)?.body).toContain("The first failing test is hidden.");
  expect(requests.at(-1)?.body).not.toMatch(/KeyError|731190557/);

  await chatty.open(page, "problem=exam-double");
  await write(page, "print(7)\n");
  await button(page, "Own input").click();
  await page.getByRole("textbox", { name: "Own input" }).fill("4321");
  await button(page, "Run this input").click();
  await expect(page.locator(".outcome h2")).toHaveText(tables.en.unchecked);
  await expect(page.locator(".outcome")).not.toContainText("8642");
});

test("an author's Markdown and a learner's output stay text", async ({ page }) => {
  await chatty.open(page, "problem=secret-double");
  await submit(page, `print(${JSON.stringify(MARKUP)} + "\\u202e")`, "wrong_answer");
  await expect(page.locator(".outcome")).toContainText(`${MARKUP}\\u{202e}`);
  await expect(page.locator(".statement")).toContainText(MARKUP);
  await expect(page.locator("main").locator("img:not(.cm-widgetBuffer), script, b")).toHaveCount(0);
  await expect(page.locator(".statement a")).toHaveText(["a page"]);
  await expect(page).toHaveTitle("Double <b>it</b>");
});
