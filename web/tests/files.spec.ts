import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { tables } from "../src/messages";
import { Learner, test } from "./learner";
import { audit, button, editor, Service, submit, write } from "./support";

const words = tables.en;
const MAIN = "from twice import twice\nprint(twice(int(input())))\n";

const tabs = (page: Page) => page.getByRole("tablist", { name: words.files }).getByRole("tab");

async function name(page: Page, action: string, typed: string): Promise<void> {
  await button(page, action).click();
  await page.getByRole("textbox", { name: words.fileName }).fill(typed);
  await page.keyboard.press("Enter");
}

test("a problem's files open in tabs, a mark goes to its tab, and all follow to a phone", async ({ page, phone }) => {
  const service = await Service.start(["--problems", join(import.meta.dirname, "problems")]);
  try {
    const learner = await Learner.of(service);
    await learner.open(page, "problem=two-files");
    await expect(tabs(page)).toHaveText(["main.py", "twice.py"]);
    await tabs(page).last().click();
    await write(page, "def twice(n):\n    return n.twice\n");
    await tabs(page).last().press("ArrowLeft");
    await submit(page, MAIN, "runtime_error");
    await expect(editor(page).locator(".error-line")).toHaveCount(0);
    await page.getByRole("button", { name: /Go to line 2 of .twice\.py/ }).click();
    await expect(editor(page).locator(".error-line.cm-activeLine")).toHaveText("return n.twice");
    await audit(page, "files");

    await learner.open(phone, "problem=two-files&locale=ar");
    await expect(editor(phone)).toContainText("from twice import twice");
    await audit(phone, "files-ar");
    await submit(page, "def twice(n): return 2 * n", "accepted");

    await button(page, words.removeFile).click();
    await button(page, "Submit").click();
    await expect(page.locator(".notice.bad")).toContainText("twice.py");
    await button(page, "Undo").click();
    await expect(tabs(page)).toHaveCount(2);
    expect(await learner.attempts()).toBe(2);
  } finally {
    await service.stop();
  }
});

test("files are added, renamed, uploaded and downloaded in any exercise", async ({ page, learner }) => {
  await learner.open(page, "problem=take-one-or-two");
  await write(page, "from rule import wins\ndef win(n): return wins(n)");
  await name(page, words.addFile, "helper");
  await expect(tabs(page)).toHaveText(["take-one-or-two.py", "helper.py"]);
  await write(page, "def wins(n): return n % 3 != 0");
  for (const bad of ["../rule.py", "take-one-or-two.py"]) {
    await name(page, words.renameFile, bad);
    await expect(page.getByRole("alert")).toContainText(bad);
    await button(page, words.cancel).click();
  }
  await name(page, words.renameFile, "rule.py");
  await button(page, "Submit").click();
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "accepted");

  const zip = zipSync({ "mine/rule.py": strToU8("# zipped"), "__MACOSX/._rule.py": new Uint8Array(9) });
  await page.locator("input[type=file]").setInputFiles([
    { name: "mine.zip", mimeType: "", buffer: Buffer.from(zip) },
    { name: "more.py", mimeType: "", buffer: Buffer.from("# größer") },
  ]);
  await expect(tabs(page)).toHaveText(["take-one-or-two.py", "rule.py", "more.py"]);
  await page.reload();
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, words.download).click()]);
  const texts = Object.entries(unzipSync(readFileSync(await saved.path()))).map(([at, it]) => [at, strFromU8(it)]);
  expect(texts.slice(1)).toEqual([
    ["rule.py", "# zipped"],
    ["more.py", "# größer"],
  ]);
});
