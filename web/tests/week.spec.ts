import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { audit, BINARY, button, Service, submit, test } from "./support";

const SUM = "print(sum(map(int, input().split())))";
const tests = (answer: number) => `groups:
  - {name: samples, visible: true, points: 40, tests: [{input: 1 2, output: 3}]}
  - {name: large, points: 60, tests: [{input: 700 800, output: ${String(answer)}}]}`;
const PEOPLE = ["Ana Müller", "Bo Li", "Cy <b>Roy", "=Di Ito"];
const address = (name: string) => `${name.replace("=", "").slice(0, 2).toLowerCase()}@example.org`;

/** As a field holds it in UTC, which is the instructor's zone. */
const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString().slice(0, 16);
const follow = (page: Page, name: string | RegExp) => page.getByRole("link", { name }).first().click();

async function downloaded(page: Page, trigger: Locator): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFileSync(await download.path());
}

test.use({ timezoneId: "UTC" });

test("an instructor runs a week, and regrade gives the same grades", async ({ page, browser }) => {
  const folder = mkdtempSync(join(tmpdir(), "week-"));
  const write = (name: string, content: string | Uint8Array) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  for (const [id, title, answer] of [
    ["sum", "Add two numbers", 1600],
    ["total", "Total price", 1500],
  ] as const) {
    write(`course/${id}/problem.yaml`, `title: ${title}\nlimits: {time: 10s}`);
    write(`course/${id}/statement.md`, "Print the sum of the numbers.");
    write(`course/${id}/tests.yaml`, tests(answer));
  }
  const service = await Service.start(["--problems", join(folder, "course")]);
  const laptop = await (await browser.newContext({ timezoneId: "Asia/Tokyo", locale: "en-US" })).newPage();
  try {
    await page.goto(service.instructorLink);
    await page.getByLabel("Name of a new class").fill("Programming 1");
    await audit(page, "teach-classes");
    await button(page, "Make the class").click();
    const roster = ["Name;E-Mail", ...PEOPLE.map((name) => `${name};${address(name)}`)].join("\r\n");
    await page.getByLabel("Or choose a file").setInputFiles(write("roster.csv", Buffer.from(roster, "latin1")));
    await button(page, "Add them to the class").click();
    const links = (await downloaded(page, button(page, "All links"))).toString();
    expect(links).toContain(`"'=Di Ito"`);
    await audit(page, "teach-people");
    const open = async (name: string, query = "?problem=sum") => {
      const link = new RegExp(`${address(name)}","(http[^"]+)`).exec(links)?.[1] ?? "";
      await laptop.goto("about:blank");
      await laptop.goto(link.replace("#", `${query}#`));
      await expect(laptop.locator(".account")).toContainText(name);
    };

    await follow(page, "New assignment");
    await page.getByLabel("Title").fill("Week 1");
    for (const title of ["Add two numbers", "Total price"]) await page.getByLabel(title).check();
    await page.getByLabel("Due").fill(inHours(24));
    await page.getByLabel("% for each late day").fill("10");
    await page.getByLabel("Attempts for each problem").fill("5");
    await audit(page, "teach-assignment");
    await button(page, "Save the assignment").click();
    await expect(button(page, "4 Not started")).toBeVisible();

    await open("Ana Müller", "?problem=total");
    await expect(laptop.getByText(/^Due .*GMT\+9$/)).toBeVisible();
    await submit(laptop, SUM, "accepted");
    await open("Ana Müller");
    await submit(laptop, SUM, "wrong_answer");
    await expect(laptop.getByText("Attempts left: 4")).toBeVisible();

    // A field holds no seconds, so the API moves the deadline to between Ana's work and the others'.
    const here = new URL(page.url()).searchParams;
    const path = `/v1/classes/${here.get("class") ?? ""}/assignments/${here.get("assignment") ?? ""}`;
    const terms = { title: "Week 1", problems: ["sum", "total"], late_percent_per_day: 10, max_attempts: 5 };
    expect((await service.send("PUT", path, { ...terms, due_at: new Date() })).status).toBe(200);
    await open("Bo Li");
    await expect(laptop.getByText("What you submit now loses 10% of its score")).toBeVisible();
    await submit(laptop, SUM, "wrong_answer");
    await open("Cy <b>Roy");
    await submit(laptop, "print(", "compile_error");
    await submit(laptop, "a, b = input().split()\nprint(a + b)", "wrong_answer");
    await submit(laptop, "a, b = input().split()\nprint(int(b) + 1)", "wrong_answer");

    const totals = page.locator("td.total");
    await expect(totals).toHaveText(["– / 200", "140 / 200", "36 / 200", "36 / 200"]);
    await expect(button(page, "1 Stuck")).toBeVisible();
    await page.reload();
    await expect(totals).toHaveCount(4);
    await audit(page, "teach-grades");
    await follow(page, "Cy <b>Roy");
    await button(page, "Changes since attempt 2").click();
    await expect(page.locator("ins")).toHaveText("+ print(int(b) + 1)");
    await expect(page.getByText("700 800")).toBeVisible();
    await page.getByLabel("Due for this learner").fill(inHours(48));
    await button(page, "Save the extension").click();
    await expect(page.locator(".figure")).toHaveText("40 / 100");
    await audit(page, "teach-work");
    await follow(page, "Grades");
    await follow(page, "Bo Li");
    await page.getByLabel("Add or take points").fill("-5");
    await page.getByLabel("Comment").fill("Name your values.");
    await button(page, "Save the mark").click();
    await expect(page.locator(".figure")).toHaveText("31 / 100");
    await follow(page, "Mistakes");
    await expect(page.locator(".share")).toHaveText(/large \/ 1 Hidden\s*3/);
    await audit(page, "teach-mistakes");

    write("course/sum/tests.yaml", tests(1500));
    await follow(page, /^Regrade$/);
    await button(page, "Preview a regrade").first().click();
    await expect(page.getByText("attempt 1 now passes large / 1")).toHaveCount(2);
    await page.getByLabel("Reason").fill("The answer of a test was wrong");
    await audit(page, "teach-regrade");
    await button(page, "Apply the regrade").click();
    await expect(page.getByText("The regrade is applied.")).toBeVisible();
    await follow(page, "History");
    await expect(page.getByText("31 → 85")).toBeVisible();
    await page.emulateMedia({ colorScheme: "dark" });
    await audit(page, "teach-history");
    await page.emulateMedia({ colorScheme: "light" });
    await open("Bo Li");
    await expect(laptop.locator(".assignment")).toContainText(/Your grade: 85.*Name your values/s);
    await audit(laptop, "assignment");
    await open("Bo Li", "");
    await expect(laptop.getByText("Name your values.")).toBeVisible();
    await audit(laptop, "assignments");

    await follow(page, "Downloads");
    const rows = PEOPLE.map((name, at) => `x,${String(at + 1)},${address(name)},A,`);
    const canvas = write(
      "canvas.csv",
      ["Student,ID,SIS Login ID,Section,Week 1 (9)", "Points Possible,,,,20", ...rows].join("\n"),
    );
    await page.getByLabel("The exported file").setInputFiles(canvas);
    const gradebook = (await downloaded(page, button(page, "Fill it in"))).toString();
    expect(gradebook.match(/,A,.*/g)).toEqual([",A,20.00", ",A,8.50", ",A,4.00", ",A,"]);
    await audit(page, "teach-downloads");
    const grades = (await downloaded(page, button(page, "grades.csv"))).toString();
    const sources = await downloaded(page, button(page, "sources.zip"));
    const policy = write("policy.yaml", strFromU8(unzipSync(sources)["policy.yaml"] ?? new Uint8Array()));
    const given = [join(folder, "course"), write("sources.zip", sources), "--policy", policy, "--gradebook", canvas];
    execFileSync(BINARY, ["regrade", ...given, "--no-explain", "--out", join(folder, "out")], {
      env: { ...process.env, GRADER_HOME: join(folder, "home") },
      stdio: "pipe",
    });
    const written = (name: string) => readFileSync(join(folder, "out", name), "utf8");
    const withoutFiles = (table: string) => table.replace(/,[^,\n]*$/gm, "");
    expect(withoutFiles(written("grades.csv"))).toBe(withoutFiles(grades));
    expect(written("gradebook.csv")).toBe(gradebook);

    await follow(page, "Settings");
    await page.getByLabel("Exam:").check();
    await page.getByLabel("Closes").fill(inHours(1));
    await button(page, "Save the assignment").click();
    await expect(page.locator(".chip", { hasText: "Exam" })).toBeVisible();
    await open("=Di Ito");
    await submit(laptop, "print(3)", "skipped");
    await expect(laptop.locator("[data-verdict]")).toHaveText("Handed in");
    await audit(laptop, "exam");
    const warning = laptop.getByText("does not count for your exam");
    await expect(warning).toBeHidden();
    const learner = address("=Di Ito");
    await service.send("PUT", "/v1/classes/other", { title: "Other" });
    await service.send("PUT", `/v1/classes/other/members/${learner}`, { role: "learner" });
    const { token } = (await (await service.post("/v1/tokens", { learner, class: "other" })).json()) as {
      token: string;
    };
    await laptop.goto("about:blank");
    await laptop.goto(`${service.url}/?problem=sum#token=${token}`);
    await expect(warning).toBeVisible();
    await page.setViewportSize({ width: 360, height: 800 });
    await audit(page, "teach-phone");
  } finally {
    await laptop.context().close();
    await service.stop();
    rmSync(folder, { recursive: true });
  }
});
