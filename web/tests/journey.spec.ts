import { expect } from "@playwright/test";
import { tables } from "../src/messages";
import { audit, button, editor, solution, submit, test } from "./support";

const SETTINGS = [
  { locale: "en", width: 1280, colorScheme: "light" },
  { locale: "en", width: 360, colorScheme: "dark" },
  { locale: "ar", width: 1280, colorScheme: "dark" },
  { locale: "ar", width: 360, colorScheme: "light" },
] as const;

for (const { locale, width, colorScheme } of SETTINGS) {
  const setting = `${locale}-${String(width)}-${colorScheme}`;
  const words = tables[locale];
  const tag = colorScheme === "light" ? ["@firefox"] : [];

  test(
    `a learner gets from a wrong answer through the counterexample to accepted: ${setting}`,
    { tag },
    async ({ page, service }) => {
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      await service.open(page, `problem=nim-winner&locale=${locale}`);
      await expect(editor(page)).toHaveAttribute("data-language", "python");
      await expect(page.getByRole("combobox", { name: words.codeLanguage })).toHaveValue("python");
      await expect(page.locator("html")).toHaveAttribute("dir", locale === "ar" ? "rtl" : "ltr");
      await expect(editor(page)).toHaveCSS("direction", "ltr");
      expect(page.url()).not.toContain("token");

      await submit(page, solution("nim-winner", "wrong_answer/odd_total.py"), "wrong_answer");
      await expect(page.locator("[data-verdict]")).toBeInViewport();
      const counterexample = page.locator(".counterexample");
      await expect(counterexample.locator("mark")).toHaveText(["First", "Second"]);
      await expect(counterexample.locator("pre").first()).toHaveCSS("direction", "ltr");
      await button(page, words.showHint).click();
      await audit(page, `wrong-${setting}`);

      await button(counterexample, words.runInput).click();
      await expect(page.locator("[data-trial]")).toHaveAttribute("data-trial", "wrong_answer");
      await expect(page.getByRole("textbox", { name: words.ownInput })).toHaveValue("1\n2\n");

      await submit(page, solution("nim-winner", "accepted/xor.py"), "accepted");
      await page.getByRole("tab", { name: words.attempts }).click();
      await expect(page.locator(".attempts strong")).toHaveText([words.accepted, words.wrong_answer]);
      await audit(page, `accepted-${setting}`);

      await page.getByRole("link", { name: words.next }).click();
      await expect(page).toHaveURL(/problem=nim-move/);
      await page.getByRole("link", { name: words.course }).click();
      await expect(page.locator(".exercises .solved")).toHaveCount(1);
      await audit(page, `course-${setting}`);
    },
  );
}

test("the printed link leads to a lesson, whose answers survive a reload and a change of language", async ({
  page,
  service,
}) => {
  await page.goto(service.link);
  await page.getByRole("link", { name: "Nim and Grundy numbers" }).click();
  const question = page.locator(".question").first();
  await question.getByLabel("3, 3, 3").check();
  await button(question, "Check").click();
  await expect(question.getByRole("status")).toContainText("Not quite. Two of the piles cancel");
  await question.getByLabel("3, 5, 6").check();
  await button(question, "Check").click();
  await expect(question.getByRole("status")).toContainText("Right.");
  await audit(page, "lesson-en");
  await page.reload();
  await page.setViewportSize({ width: 360, height: 800 });
  await page.getByRole("combobox").selectOption("ar");
  await expect(question.getByRole("status")).toContainText("صحيح. هي بالنظام الثنائي");
  await audit(page, "lesson-ar");
});

test("a locked exercise can be read, and says why it cannot be submitted", async ({ page, service }) => {
  await service.open(page, "problem=mex", ["winning-states"]);
  await expect(page.getByText("mex(values: list<int>) -> int")).toBeVisible();
  await expect(page.getByText(tables.en.lockedWhy)).toBeVisible();
  await expect(button(page, "Submit")).toBeDisabled();
  await audit(page, "locked");
});

test("a bad token and an unknown exercise are each explained", async ({ page, service }) => {
  await page.goto(`${service.url}/#token=expired`);
  await expect(page.getByRole("heading")).toHaveText(tables.en.signedOut);
  await audit(page, "signed-out");
  await service.open(page, "problem=no-such-thing");
  await expect(page.getByRole("heading")).toHaveText(tables.en.notFound);
});

test("the keyboard alone reaches the editor, leaves it, and runs the examples", async ({ page, service }) => {
  await service.open(page, "problem=take-one-or-two");
  await expect(editor(page)).toBeVisible();
  for (let presses = 0; presses < 40 && (await page.locator(".cm-content:focus").count()) === 0; presses++) {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Control+a");
  await page.keyboard.type("def win(n): return n % 3 != 0");
  for (const key of ["Escape", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("[data-trial]")).toContainText(tables.en.samplesPass);
  await expect(page.locator("[data-verdict]")).toHaveCount(0);
});
