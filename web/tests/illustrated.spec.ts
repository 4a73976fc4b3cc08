import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";
import { parser } from "../src/markdown/parser";
import { tables } from "../src/messages";
import { audit, button, Service, submit, test } from "./support";

let folder: string;
let own: Service;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "page-illustrated-"));
  cpSync(join(import.meta.dirname, "illustrated"), folder, { recursive: true });
  own = await Service.start(["--problems", folder]);
});

test.afterAll(async () => {
  await own.stop();
  rmSync(folder, { recursive: true });
});

async function expectPicture(page: Page, name: string, width: number): Promise<void> {
  await expect(page.getByRole("img", { name })).toHaveJSProperty("naturalWidth", width);
}

async function choose(question: Locator, option: string): Promise<void> {
  await question.getByRole("radio", { name: option }).check();
  await button(question, "Check").click();
}

test("pictures are shown and files can be downloaded, but no test or solution", async ({ page }) => {
  await own.open(page, "lesson=triangles");
  await expectPicture(page, "A right triangle", 420);
  await expectPicture(page, "A square", 48);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download some").click()]);
  expect(download.suggestedFilename()).toBe("triples.csv");
  expect(readFileSync(await download.path(), "utf8")).toBe("a,b,c\n3,4,5\n");

  await page.getByRole("link", { name: "Area" }).click();
  await expectPicture(page, "A triangle on a grid", 601);
  await button(page, tables.en.showHint).click();
  await expectPicture(page, "The grid again", 601);
  await expect(page.locator(".statement")).toContainText("Here are the tests and a solution.");
  await expect(page.locator(".statement a")).toHaveCount(0);
});

test("an SVG runs no script, even when it is opened by itself", { tag: "@firefox" }, async ({ page, context }) => {
  await own.open(page, "lesson=triangles");
  const address = await page.getByRole("img", { name: "A right triangle" }).getAttribute("src");
  const alone = await context.newPage();
  await alone.goto(`${own.url}/${address ?? ""}`);
  await expect(alone.locator("svg script")).toHaveCount(1);
  await expect(alone.locator("svg")).not.toHaveAttribute("data-ran");
});

test("TeX is drawn as mathematics, by a library that only such a text loads", { tag: "@firefox" }, async ({ page }) => {
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  await own.open(page, "lesson=revision");
  await expect(page.getByText("Solve both again.")).toBeVisible();
  expect(requested.join()).not.toMatch(/katex/i);

  await own.open(page, "lesson=triangles");
  const first = page.locator(".prose p").first();
  await expect(first.locator("math mrow")).toHaveText(["a", "b", "c", "a∗b∗c", "{a,b}"]);
  await expect(first).toContainText("A ruler costs $5 and a compass $6, and echo $a $b$ is code.");
  await expect(page.locator("math[display=block] mtable")).toHaveCount(1);
  await expect(page.locator(".formula code")).toHaveText("\\nosuch{x}");
  await page.waitForFunction(() => [...document.fonts].some((font) => font.status === "loaded"));
  expect(await (await fetch(`${own.url}/assets/licenses.txt`)).text()).toContain("Khan Academy");
});

test("only what is written as a formula is one", () => {
  const formulas = (text: string) =>
    parser
      .parse(text, {})
      .flatMap((token) => token.children ?? [token])
      .filter(({ type }) => type.startsWith("math"))
      .map(({ content }) => content.trim());
  for (const text of ["$5-$6", "5 $ or 6 $", "\\$a\\$", "$5 or `$x`", "    $a$", "a\\[i\\]", "$$\n\ntext\n\n$$"]) {
    expect(formulas(text), text).toEqual([]);
  }
  expect(formulas("Pay $5 for $n_1$ or $n_2\\$$, [$x$](y) and $$z$$.")).toEqual(["n_1", "n_2\\$", "x", "z"]);
  expect(formulas("- So\n  \\[\n  a\n  - b\n  \\]\n> $$\n> c\n> $$")).toEqual(["a\n- b", "c"]);
});

test("a code block in a quick check, a comment and a table's alignment are as in any Markdown", async ({ page }) => {
  await own.open(page, "lesson=triangles");
  expect(await page.locator(".question pre").innerText()).toBe("for side in (3, 4):\n    print(-side)");
  await expect(page.getByRole("radio", { name: "> 0" })).toBeVisible();
  await expect(page.locator("article")).not.toContainText(/Ask Ana|other teachers|two paragraphs|<sup>/);
  for (const [column, alignment] of ["left", "center", "right"].entries()) {
    await expect(page.locator("td").nth(column)).toHaveCSS("text-align", alignment);
  }
});

test("an exercise in two lessons is in both, and stays in the one that it was opened from", async ({ page }) => {
  await own.open(page, "");
  await expect(page.locator(".exercises bdi")).toHaveText(["Area", "Sides", "Sides", "Area"]);
  await page.getByRole("link", { name: "Sides" }).last().click();
  await page.reload();
  await expect(page.locator(".crumb")).toHaveText("Revision");
  await submit(page, "print(5)", "accepted");
  await page.getByRole("link", { name: tables.en.next }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Area");
  await expect(page.locator(".crumb")).toHaveText("Revision");
});

test("a chosen locale is kept on going back, and after a reload there", async ({ page }) => {
  await own.open(page, "lesson=revision&locale=es");
  await page.getByRole("link", { name: "Area" }).click();
  await page.getByRole("combobox", { name: tables.es.pageLanguage }).selectOption("de");
  await page.goBack();
  await expect(page.getByRole("heading", { name: tables.de.exercises })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("heading", { name: tables.de.exercises })).toBeVisible();
  await own.open(page, "lesson=triangles&locale=pt");
  await expect(page.locator("html")).toHaveAttribute("lang", "pt");
});

test("a long lesson keeps its scroll position on a reload and on going back", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 400 });
  await own.open(page, "lesson=triangles");
  await expectPicture(page, "A right triangle", 420);
  await expect(page.locator(".katex").first()).toBeVisible();
  await page.evaluate(async () => {
    await document.fonts.ready;
    scrollTo(0, 900);
  });
  await page.reload();
  await expect(page.locator(".katex").first()).toBeAttached();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(900);
  await page.getByRole("link", { name: "Area" }).dispatchEvent("click");
  await expect(page.locator(".statement")).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(900);
});

test.describe("in an Arabic browser", () => {
  test.use({ locale: "ar-EG" });

  test("each text runs in its own direction", async ({ page }) => {
    await own.open(page, "lesson=triangles");
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    for (const part of ["h1", ".prose ol", ".prose ul", "table", "legend", ".question label", "label .prose"]) {
      await expect(page.locator(part).first(), part).toHaveCSS("direction", "ltr");
    }
    await own.open(page, "lesson=revision");
    await expect(page.locator(".prose p").first()).toHaveCSS("direction", "rtl");
    await expect(page.locator(".prose ul")).toHaveCSS("direction", "rtl");
    await expect(page.locator(".formula").first()).toHaveCSS("direction", "ltr");
    await expect(page.locator(".prose p").last()).toHaveCSS("direction", "ltr");
  });
});

for (const [query, width, colorScheme] of [
  ["lesson=triangles&locale=en", 1280, "light"],
  ["lesson=triangles&locale=en", 360, "dark"],
  ["lesson=triangles&locale=ar", 1280, "dark"],
  ["lesson=revision&locale=ar", 360, "light"],
  ["problem=area&locale=ar", 1280, "light"],
] as const) {
  const state = `${query.replace(/\w+=/g, "").replace("&", "-")}-${String(width)}-${colorScheme}`;
  test(`pictures, formulas and tables are accessible and fit the screen: ${state}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await own.open(page, query);
    await expect(page.locator(".katex").first()).toBeVisible();
    await page.evaluate(() => document.fonts.ready.then(() => null));
    await audit(page, state);
  });
}

test("answers stay with their question when one is added above, also in a tab opened before", async ({ page }) => {
  await own.open(page, "lesson=triangles");
  const question = (text: string) => page.locator(".question", { hasText: text });
  await choose(question("four sides"), "A triangle.");
  await expect(question("four sides").getByRole("status")).toContainText("It has three.");

  const file = join(folder, "lessons/triangles/lesson.yaml");
  const added =
    "  - {question: New?, options: [{text: Aye, correct: true, reason: So.}, {text: Nay, reason: Not so.}]}";
  const edited = readFileSync(file, "utf8").replace("quick_checks:", `$&\n${added}`);
  writeFileSync(file, edited.replace("Which shape", "Which of these shapes"));
  const headers = { Authorization: `Bearer ${await own.token()}` };
  await expect.poll(async () => (await fetch(`${own.url}/v1/lessons/triangles`, { headers })).text()).toContain("New?");
  await choose(question("print"), "-3, -4");
  await expect(question("print").getByRole("status")).toContainText("Each is");

  await page.reload();
  await expect(page.locator(".question [role=status]")).toHaveText(["", /^Right\. Each is/, /It has three\.$/]);
  await expect(question("four sides").getByRole("radio", { name: "A triangle." })).toBeChecked();
});
