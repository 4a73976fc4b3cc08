import { join } from "node:path";
import { expect } from "@playwright/test";
import { audit, button, Service, submit, test } from "./support";

test("a dialogue is shown as two sessions, with the first wrong word marked", async ({ page, service }) => {
  await service.open(page, "problem=play-the-pile");
  await expect(page.locator(".statement .session").first()).toContainText("Stones? 7\nI take 1, leaving 6");
  await submit(page, 'input("Pile: ")\nprint("I take 2, leaving 5")\ninput("You: ")\n', "wrong_answer");
  const sessions = page.locator(".outcome .session");
  await expect(sessions.last()).toContainText("Pile: 7\nI take 2, leaving 5\nYou: 2");
  await expect(sessions.locator("mark")).toHaveText(["1,", "2,"]);
  await audit(page, "dialogue");
});

test("a program's files and exit status are shown, and it runs with the learner's own arguments", async ({ page }) => {
  const own = await Service.start(["--problems", join(import.meta.dirname, "programs")]);
  try {
    await own.open(page, "problem=shout");
    await expect(page.locator(".statement")).toContainText("shout in.txt out.txt");
    await expect(page.locator(".statement")).toContainText("Expected exit status 1");
    const source = 'import sys\nopen(sys.argv[2], "w").write(open(sys.argv[1]).read().upper()[:-2] + "x")\n';
    await submit(page, source, "wrong_answer");
    await expect(page.locator(".outcome")).toContainText("Your file out.txt<B>A</B> x");
    await expect(page.locator(".outcome mark")).toHaveText(["B", "x"]);
    await button(page, "Own input").click();
    await expect(page.getByLabel("Arguments")).toHaveValue("in.txt out.txt");
    await audit(page, "files");
    await page.getByLabel("Arguments").fill("in.txt 'my copy'");
    await button(page, "Run this input").click();
    await expect(page.locator(".outcome").first()).toContainText("Your file my copy<B>A</B> x");
  } finally {
    await own.stop();
  }
});
