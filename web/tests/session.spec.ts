import { expect, type Page } from "@playwright/test";
import { tables } from "../src/messages";
import { Learner, test } from "./learner";
import { audit, button, editor, KEY, write } from "./support";

const SECRET = "# her own idea";

function stored(page: Page): Promise<string> {
  return page.evaluate(() =>
    JSON.stringify([localStorage, sessionStorage], (key, value: unknown) =>
      key.endsWith("scrolls") ? undefined : value,
    ),
  );
}

async function expectSignedOut(page: Page): Promise<void> {
  await expect(page.getByRole("heading")).toHaveText([tables.en.signedOut]);
  await expect(page.locator("body")).not.toContainText(SECRET);
}

test("signing out saves first, ends every tab, leaves nothing, and voids the links in the history", async ({
  page,
  context,
  learner,
  service,
}) => {
  const again = () => Learner.of(service, { learner: learner.id });
  const [earlier, elsewhere] = [await again(), await again()];
  await earlier.open(page, "lesson=nim");
  await expect(page.locator(".account")).toContainText(learner.id);
  await learner.open(page, "problem=mex");
  await button(page, "Run examples").click();
  await expect(page.locator("[data-trial]")).toBeVisible();
  const other = await context.newPage();
  await other.goto(`${service.url}/?problem=nim-winner`);
  // Neither tab gets to send its draft by itself.
  await expect(editor(other)).toBeVisible();
  await other.route("**/drafts/nim-winner/python", (route) => route.abort());
  await write(other, `${SECRET} too`);
  await write(page, SECRET);
  await button(page, "Sign out").click();

  for (const tab of [page, other]) {
    await expectSignedOut(tab);
    await expect.poll(() => stored(tab)).toBe("[{},{}]");
  }
  expect([await elsewhere.draft("mex"), await elsewhere.draft("nim-winner")]).toEqual([SECRET, `${SECRET} too`]);
  expect(await Promise.all([learner, earlier, elsewhere].map((it) => it.isSignedIn()))).toEqual([false, false, true]);
  await earlier.open(page, "problem=nim-winner");
  await expectSignedOut(page);
});

test("signing out offline warns of unsent work, and voids the token once it can", async ({
  page,
  context,
  learner,
}) => {
  await learner.open(page, "problem=mex");
  await expect(editor(page)).toBeVisible();
  await context.setOffline(true);
  await write(page, SECRET);
  await button(page, "Sign out").click();
  await expect(page.getByRole("alert")).toContainText(tables.en.unsentWork);
  await audit(page, "sign-out-offline");
  await button(page, tables.en.stay).click();
  await expect(editor(page)).toHaveText(SECRET);

  await button(page, "Sign out").click();
  await button(page, tables.en.discardWork).click();
  await expectSignedOut(page);
  expect(await stored(page)).not.toContain(SECRET);
  await learner.open(page, "problem=mex");
  await expect(page).not.toHaveURL(/token/);
  await expectSignedOut(page);
  await context.setOffline(false);
  await expect.poll(() => stored(page)).toBe("[{},{}]");
  expect(await learner.isSignedIn()).toBe(false);
});

test("revocation and expiry clear the screen, and unsent work waits for its owner alone", async ({
  page,
  context,
  learner,
  service,
}) => {
  await page.clock.install();
  await learner.open(page, "problem=mex");
  await write(page, SECRET);
  await expect(page.locator(".save")).toHaveText("Saved");
  await learner.request("DELETE", `${learner.address}/tokens`, undefined, KEY);
  await page.clock.fastForward(5000);
  await expectSignedOut(page);

  await (await Learner.of(service, { learner: learner.id, ttl_seconds: 600 })).open(page, "problem=mex");
  await expect(editor(page)).toHaveText(SECRET);
  await context.setOffline(true);
  await write(page, `${SECRET}, unsent`);
  await page.clock.fastForward(601_000);
  await expectSignedOut(page);
  await context.setOffline(false);

  await (await Learner.of(service)).open(page, "problem=mex");
  await expect(editor(page)).toContainText("def mex");
  await (await Learner.of(service, { learner: learner.id })).open(page, "problem=mex");
  await expect(editor(page)).toHaveText(`${SECRET}, unsent`);
  await expect(page.locator(".save")).toHaveText("Saved");
});

test("a frame that is given an empty token is signed out, and saves first", async ({ page, learner, service }) => {
  // A page of the service's own origin may embed it.
  await page.route("**/site", (route) =>
    route.fulfill({ contentType: "text/html", body: `<iframe src="${learner.link("problem=mex")}"></iframe>` }),
  );
  await page.goto(`${service.url}/site`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".account")).toContainText(learner.id);
  await frame.getByRole("textbox").first().press("Control+a");
  await page.keyboard.insertText(SECRET);
  await page.locator("iframe").evaluate((element: HTMLIFrameElement) => {
    element.src = element.src.replace(/#.*/, "#token=");
  });
  await expect(frame.getByRole("heading")).toHaveText([tables.en.signedOut]);
  await expect.poll(() => learner.draft("mex")).toBe(SECRET);
  await expect.poll(() => stored(page)).toBe("[{},{}]");
});

test("a dead link and a link with the site's key leave the good token in place", async ({ page, learner, service }) => {
  const brief = await Learner.of(service, { ttl_seconds: 1 });
  await learner.open(page, "problem=mex");
  await write(page, SECRET);
  await expect.poll(() => brief.isSignedIn()).toBe(false);
  for (const [link, notice] of [
    [brief.link("problem=mex&locale=en"), tables.en.badLink],
    [`${service.url}/?problem=mex&locale=en#token=${KEY}`, tables.en.siteKeyLink],
  ] as const) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(notice);
    await expect(editor(page)).toHaveText(SECRET);
    expect(`${await stored(page)}${page.url()}`).not.toContain(link.split("#token=")[1]);
  }
  await audit(page, "refused-link");
  await page.reload();
  await expect(editor(page)).toHaveText(SECRET);
});
