import { join } from "node:path";
import { expect } from "@playwright/test";
import { audit, button, Service, submit, test } from "./support";

test("a suite's failure shows its test and its values, and an uploaded notebook's names the cell", async ({ page }) => {
  const own = await Service.start(["--problems", join(import.meta.dirname, "../../src/author/templates")]);
  try {
    await own.open(page, "problem=unit");
    await expect(page.locator(".statement")).toContainText("Tests in test_basics.py");
    await expect(button(page, "Own input")).toHaveCount(0);
    await submit(page, "def left(biscuits, eaten):\n    return biscuits\n", "wrong_answer");
    const outcome = page.locator(".outcome").first();
    await expect(outcome).toContainText(
      "self.assertEqual(left(5, 2), 3)Expected 3Your code gave 5The test says 5 != 3",
    );
    await expect(page.locator("body")).not.toContainText("left(1, 3)");
    await audit(page, "suite");

    const cells = [
      { cell_type: "markdown", source: ["# Homework"] },
      { cell_type: "code", source: ["%matplotlib inline\n", "def left(a, b):\n", "    return a // 0"] },
    ];
    const buffer = Buffer.from(JSON.stringify({ cells }));
    await page.locator("input[type=file]").setInputFiles({ name: "lab.ipynb", mimeType: "text/plain", buffer });
    await expect(page.locator(".cm-content")).toContainText("pass  # %matplotlib inline");
    await page.locator(".actions button").first().click();
    await expect(outcome).toContainText('"tin.py", cell 2, line 3');
    await expect(outcome.getByRole("button", { name: "line 4" })).toBeVisible();
  } finally {
    await own.stop();
  }
});
