import { expect, type Page } from "@playwright/test";
import { tables } from "../src/messages";
import { audit, button, editor, test, write } from "./support";

async function draft(page: Page, source: string, status = "Saved"): Promise<void> {
  await write(page, source);
  await expect(page.locator(".save")).toHaveText(status);
}

test("a draft survives an instant reload, follows to a second device, and outlives Start over", async ({
  page,
  service,
  browser,
}) => {
  const address = await service.open(page, "problem=mex");
  await write(page, "# my idea");
  await page.reload();
  await expect(editor(page)).toHaveText("# my idea");
  await expect(page.locator(".save")).toHaveText("Saved");

  const second = await browser.newPage();
  await second.goto(address);
  await button(second, "Start over").click();
  await expect(editor(second)).toContainText("def mex(values):");
  await button(second, "Undo").click();
  await expect(editor(second)).toHaveText("# my idea");
  await second.close();
});

test("a draft and a submission made offline arrive once the connection is back", async ({ page, service, context }) => {
  await service.open(page, "problem=take-one-or-two");
  await expect(editor(page)).toBeVisible();
  await context.setOffline(true);
  await draft(page, "def win(n): return n % 3 != 0", tables.en.savedHere);
  await page.keyboard.press("Control+Enter");
  await expect(page.getByText(tables.en.offline)).toBeVisible();
  await audit(page, "offline");
  await context.setOffline(false);
  await expect(page.locator("[data-verdict=accepted]")).toBeVisible();
  await expect(page.locator(".save")).toHaveText("Saved");
});

test("a submission whose answer is lost counts once", async ({ page, service }) => {
  await service.open(page, "problem=take-one-or-two");
  await page.route("**/v1/submissions", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.route("**/events", (route) => route.abort(), { times: 1 });
  await write(page, "def win(n): return n % 3 != 0");
  await page.keyboard.press("Control+Enter");
  await expect(page.locator("[data-verdict=accepted]")).toBeVisible();
  await expect(page.locator(".attempts strong")).toHaveText(["Accepted"]);
});

test("a device that comes back online overwrites no newer draft, and loses none", async ({
  page,
  service,
  context,
  browser,
}) => {
  const address = await service.open(page, "problem=mex");
  await expect(editor(page)).toBeVisible();
  await context.setOffline(true);
  await draft(page, "# on the train", tables.en.savedHere);
  const second = await browser.newPage();
  await second.goto(address);
  await draft(second, "# at school");
  await second.close();

  await context.setOffline(false);
  await expect(page.getByText(tables.en.conflict)).toBeVisible();
  await expect(editor(page)).toHaveText("# on the train");
  await button(page, "Use that draft").click();
  await expect(editor(page)).toHaveText("# at school");
});
