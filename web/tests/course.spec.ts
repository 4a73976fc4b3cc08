import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { Service, submit, test } from "./support";

const FILES = {
  "languages/posix.yaml": 'name: POSIX shell\nextensions: [posix]\nrun: [sh, "{main}"]\n',
  "course/nearly/problem.yaml": "title: Nearly\n",
  "course/nearly/statement.md": "Print the input.\n",
  "course/nearly/tests.yaml": `groups:
  - {name: most, visible: true, points: 99.996, tests: [{input: "1", output: "1"}]}
  - {name: rest, visible: true, points: 0.004, tests: [{input: "🙂 a 2", output: "🙂 a 2"}]}
`,
};
const NEARLY = 'print(input().replace("2", "3"))';

let folder: string;
let own: Service;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "page-course-"));
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  own = await Service.start(["--problems", join(folder, "course"), "--languages", join(folder, "languages")]);
});

test.afterAll(async () => {
  await own.stop();
  rmSync(folder, { recursive: true });
});

test("a score short of the maximum is never shown as full, and the first difference is marked", async ({ page }) => {
  await own.open(page, "problem=nearly");
  await submit(page, NEARLY, "wrong_answer");
  await expect(page.locator(".outcome .score")).toHaveText("99.99 of 100 points");
  await expect(page.locator(".outcome .case").first().locator("mark")).toHaveText(["2", "3"]);
  await page.getByRole("tab").last().click();
  await expect(page.locator(".attempts li")).toContainText("99.99 of 100 points");
});

test("a language that an operator added can be written and submitted", async ({ page }) => {
  await own.open(page, "problem=nearly");
  await page.getByRole("combobox", { name: "Programming language" }).selectOption({ label: "POSIX shell" });
  await submit(page, 'read line; echo "$line"', "accepted");
  await expect(page.locator(".outcome .score")).toHaveText("100 of 100 points");
});
