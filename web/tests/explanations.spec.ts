import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { tables } from "../src/messages";
import { audit, button, Service, submit, test } from "./support";

const COUNTS_REPEATS = `def mex(values):
    answer = 0
    for value in sorted(values):
        if value <= answer:
            answer += 1
    return answer
`;
const STOPS_SHORT = "n = int(input())\ntotal = 0\nfor i in range(n):\n    total += i\nprint(total)\n";
/** A busy machine must not cut a search short. */
const AMPLE = { GRADER_EXPLAIN_SECONDS: "60", GRADER_FIX_SECONDS: "60" };

async function withService(args: string[], use: (service: Service) => Promise<void>): Promise<void> {
  const service = await Service.start(args, AMPLE);
  await use(service).finally(service.stop);
}

async function press(page: Page, key: string, times: number): Promise<void> {
  for (let count = 0; count < times; count++) await page.keyboard.press(key);
}

test("the suspect line is marked, and its input can be stepped through by keyboard", async ({ page }) => {
  await withService([], async (service) => {
    await service.open(page, "problem=mex");
    await submit(page, COUNTS_REPEATS, "wrong_answer");
    await expect(page.locator(".error-line")).toHaveText("if value <= answer:");
    await expect(page.locator(".tip")).toContainText("Line 4: A small change");
    await expect(button(page, tables.en.showFix)).toHaveCount(0);

    await button(page, tables.en.stepThrough).press("Enter");
    const [stepper, current] = [page.locator(".stepper"), page.locator(".stepper [aria-current]")];
    await expect(stepper.getByRole("slider")).toBeFocused();
    await expect(current).toHaveText("answer = 0");
    await press(page, "ArrowRight", 7);
    await expect(current).toHaveText("for value in sorted(values):");
    await expect(stepper.locator("mark")).toHaveText(["2"]);
    await audit(page, "stepper");
    await press(page, "ArrowLeft", 1);
    await expect(current).toHaveText("answer += 1");
    await expect(stepper).toContainText("answer = 1");
    await page.keyboard.press("End");
    await expect(stepper).toContainText("Your function returned 2");
  });
});

test("on a phone, in Arabic, steps go by touch and a fix comes only when asked for", async ({ page }) => {
  await withService(["--problems", join(import.meta.dirname, "problems")], async (service) => {
    await page.setViewportSize({ width: 360, height: 800 });
    await page.emulateMedia({ colorScheme: "dark" });
    await service.open(page, "problem=fixable-total&locale=ar");
    await submit(page, STOPS_SHORT, "wrong_answer");
    await button(page.locator(".counterexample"), tables.ar.stepThrough).click();
    for (let count = 0; count < 9; count++) await button(page, tables.ar.nextStep).click({ force: true });
    await expect(page.locator(".stepper mark")).toHaveText(["0"]);
    await expect(page.locator(".outcome")).not.toContainText("n + 1");
    await button(page, tables.ar.showFix).click();
    await expect(page.locator(".fix pre")).toHaveText(["for i in range(n):", "for i in range(n + 1):"]);
    await audit(page, "stepper-phone");
  });
});

test("slow code is drawn beside the reference and the limit", async ({ page }) => {
  await withService([], async (service) => {
    await service.open(page, "problem=mex");
    const searches = "def mex(values):\n    n = 0\n    while n in values:\n        n += 1\n    return n\n";
    await submit(page, searches, "time_limit");
    const chart = page.locator(".timings");
    await expect(chart.locator("svg .own circle").nth(3)).toBeVisible();
    await expect(chart.locator("svg .reference circle").nth(1)).toBeVisible();
    await expect(chart.locator(".legend")).toContainText(tables.en.timeLimit);
    await audit(page, "timings");
  });
});
