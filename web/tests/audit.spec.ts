import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { audit, button, Service, test } from "./support";

const COPIED = `def biggest(numbers):
    best = 0
    seen = {}
    for place in range(len(numbers)):
        seen[place] = numbers[place] * 2 - numbers[place]
        if seen[place] > best and place % 1 == 0:
            best = seen.get(place, 1)
    return best

print(biggest([int(word) for word in input().split()]))`;
const PROGRAMS = {
  Ana: "print(max(map(int, input().split())))",
  Bo: COPIED,
  Cy: COPIED.replaceAll("best", "top").replaceAll("seen", "memo") + "  # <b>mine",
  Di: "print(input().split()[0])",
  Ed: "print(sorted(map(int, input().split()))[1])",
};

test("an audit shows weak tests, shared mistakes and similar programs", async ({ page, browser }, info) => {
  const service = await Service.start(["--problems", `${import.meta.dirname}/weak`]);
  try {
    await service.send("PUT", "/v1/classes/a", { title: "Programming 1" });
    await service.send("PUT", "/v1/classes/a/members/instructor", { role: "instructor" });
    await service.send("PUT", "/v1/classes/a/assignments/week", { title: "Week 2", problems: ["larger"] });
    for (const [name, source] of Object.entries(PROGRAMS)) {
      const learner = name.toLowerCase();
      await service.send("PUT", `/v1/classes/a/members/${learner}`, { name, role: "learner" });
      await service.post("/v1/submissions?wait=true", {
        class: "a",
        learner,
        problem: "larger",
        language: "python",
        source,
      });
    }
    await page.goto(service.instructorLink.replace("#", "?class=a&assignment=week&view=audit#"));
    await button(page, "Run the audit").click();
    await expect(page.getByRole("heading", { name: /^3 accepted programs are wrong/ })).toBeVisible();
    await expect(page.locator("summary").last()).toHaveText(/Bo and Cy The same rare wrong answers/);
    await expect(page.locator(".sides mark").filter({ hasText: "top = memo.get" })).toBeVisible();
    await page.getByLabel("A comment for them all").first().fill("Try two negative numbers.");
    await button(page, "Send").first().click();
    await expect(page.getByText("2 learners now have the comment.")).toBeVisible();
    await audit(page, "teach-audit");

    const text = await (await service.send("GET", "/v1/classes/a/assignments/week/report.html")).text();
    writeFileSync(info.outputPath("report.html"), text);
    const report = await (await browser.newContext()).newPage();
    await report.goto(pathToFileURL(info.outputPath("report.html")).href);
    await expect(report.locator("#audit-1")).toContainText(/3 accepted programs.*Bo \(bo\) and Cy \(cy\)/s);
    await report.context().close();

    await service.send("DELETE", "/v1/learners/bo");
    await page.reload();
    await expect(button(page, "Run the audit")).toBeVisible();
    await expect(page.locator("summary")).toHaveCount(0);
  } finally {
    await service.stop();
  }
});
