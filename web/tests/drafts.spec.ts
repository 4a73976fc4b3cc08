import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { tables } from "../src/messages";
import { Learner, test } from "./learner";
import { audit, button, editor, submit, write } from "./support";

const RIGHT = "def win(n): return n % 3 != 0";

async function draft(page: Page, source: string, status = "Saved"): Promise<void> {
  await write(page, source);
  await expect(page.locator(".save")).toHaveText(status);
}

/** Until the page is left. A request made while leaving would get past the browser's own offline mode. */
async function disconnect(page: Page): Promise<void> {
  await expect(editor(page)).toBeVisible();
  await page.evaluate(() => {
    window.fetch = () => Promise.reject(new TypeError("offline"));
  });
}

async function useVersion(page: Page, text: string): Promise<void> {
  await button(page, "History").click();
  await button(page.locator(".versions .row", { hasText: text }).first(), tables.en.useVersion).click();
  await expect(editor(page)).toHaveText(text);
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

test("a stale editor overwrites nothing, shows both drafts, and keeps the one not chosen", async ({
  page: laptop,
  learner,
  phone,
}) => {
  await learner.open(laptop, "problem=mex");
  await draft(laptop, "# laptop");
  await learner.open(phone, "problem=mex");
  await draft(phone, "# caught up");
  await expect(editor(laptop)).toHaveText("# caught up");

  // The laptop hears nothing more until its own save is refused.
  await laptop.route("**/drafts/mex?*", (route) => route.abort());
  await draft(phone, "# an hour on the phone");
  await editor(laptop).press("End");
  const [refused] = await Promise.all([laptop.waitForResponse("**/drafts/mex/python"), laptop.keyboard.type("!")]);
  expect(refused.status()).toBe(409);
  await laptop.unroute("**/drafts/mex?*");
  await expect(laptop.locator(".conflict pre")).toHaveText("# an hour on the phone");
  await expect(laptop.locator(".save")).toHaveText(tables.en.savedHere);
  await audit(laptop, "conflict");

  await button(laptop, tables.en.keepMine).click();
  await expect(editor(phone)).toHaveText("# caught up!");
  await useVersion(phone, "# an hour on the phone");
});

test("a save whose answer is lost is no conflict with the next one", async ({ page, learner }) => {
  await learner.open(page, "problem=mex");
  await expect(editor(page)).toBeVisible();
  await page.route("**/drafts/mex?*", (route) => route.abort());
  await page.route("**/drafts/mex/python", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await draft(page, "# one", tables.en.savedHere);
  await page.keyboard.type(" two");
  await page.unroute("**/drafts/mex?*");
  await page.reload();
  await expect(page.locator(".save")).toHaveText("Saved");
  expect(await learner.draft("mex")).toBe("# one two");
});

test("what Restore code and Start over replaced can be had back later, on a phone", async ({
  page,
  learner,
  phone,
}) => {
  for (const source of ["# first try", "# second try"]) await learner.submit("take-one-or-two", source);
  await learner.open(page, "problem=take-one-or-two");
  await write(page, "# never submitted");
  await page.getByRole("tab", { name: "Attempts" }).click();
  for (const [at, source] of ["# second try", "# first try"].entries()) {
    await button(page, "Restore code").nth(at).click();
    await expect(editor(page)).toHaveText(source);
  }
  await write(page, "# another idea");
  await button(page, "Start over").click();
  await page.getByRole("combobox", { name: "Programming language" }).selectOption("c");
  await expect.poll(() => learner.draft("take-one-or-two")).toContain("def win");

  await learner.open(phone, "problem=take-one-or-two");
  await useVersion(phone, "# never submitted");
  await useVersion(phone, "# another idea");
  await button(phone, "History").click();
  await expect(phone.locator(".versions")).toContainText("# never submitted");
  await audit(phone, "history");
});

test("a submission made offline outlasts a reload, and two tabs send it once", async ({ page, learner, context }) => {
  await learner.open(page, "problem=take-one-or-two");
  await disconnect(page);
  await write(page, RIGHT);
  await button(page, "Submit").click();
  await expect(page.getByText(tables.en.sentLater)).toBeVisible();
  const address = page.url();
  await page.close();
  expect(await learner.attempts()).toBe(0);
  const tabs = [await context.newPage(), await context.newPage()] as const;
  await Promise.all([tabs[0].goto(learner.service.url), tabs[1].goto(address)]);
  await expect(tabs[1].locator("[data-verdict=accepted]")).toBeVisible();
  await expect(editor(tabs[1])).toHaveText(RIGHT);
  expect(await learner.attempts()).toBe(1);
});

test("a delayed submission that is refused says why when its exercise is next opened", async ({ page, learner }) => {
  await learner.open(page, "problem=mex");
  await disconnect(page);
  await button(page, "Submit").click();
  await expect(page.getByText(tables.en.sentLater)).toBeVisible();
  const narrowed = await Learner.of(learner.service, { learner: learner.id, lessons: [] });
  await Promise.all([page.waitForResponse("**/v1/submissions"), narrowed.open(page, "")]);
  await page.locator("a[href*='problem=mex']").first().click();
  await expect(page.locator(".notice.bad")).toHaveText(tables.en.lockedWhy);
});

test("a double tap on Submit is one attempt, even when the verdict comes between", async ({ page, learner }) => {
  await page.clock.install();
  await learner.open(page, "problem=take-one-or-two");
  await write(page, RIGHT);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, "Submit").dblclick();
  await expect(page.locator("[data-verdict=accepted]")).toBeVisible();
  await page.clock.runFor(300);
  await button(page, "Submit").click();
  await page.clock.runFor(2000);
  await submit(page, RIGHT, "accepted");
  await expect(page.locator(".attempts strong")).toHaveText(["Accepted", "Accepted"]);
  expect(await learner.attempts()).toBe(2);
});

test("an unsent draft that the last release left in the browser is saved", async ({ page, learner }) => {
  await learner.request("PUT", `${learner.address}/drafts/mex/python`, { source: "# older" });
  await page.goto(learner.service.url);
  await page.evaluate(
    ([token, address]) => {
      localStorage.setItem("grader.1.token", token);
      localStorage.setItem(`grader.1.${address.slice(1)}/drafts/mex/python`, `${String(Date.now())} # left\n# here`);
    },
    [learner.token, learner.address] as const,
  );
  await page.goto(`${learner.service.url}/?problem=mex`);
  await expect(page.locator(".save")).toHaveText("Saved");
  expect(await learner.draft("mex")).toBe("# left\n# here");
});

test("a file is uploaded in its language and encoding, and downloaded again", async ({ page, learner }) => {
  await learner.open(page, "problem=mex");
  const upload = async (name: string, buffer: Buffer) => {
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), button(page, tables.en.upload).click()]);
    await picker.setFiles({ name, buffer, mimeType: "" });
  };
  await write(page, "# typed");
  await upload("photo.png", Buffer.from([137, 80, 0, 0]));
  await expect(page.getByRole("alert")).toContainText("is not a text file");
  await upload("big.py", Buffer.alloc(256 * 1024 + 1, "#"));
  await expect(page.getByRole("alert")).toContainText("at most 256 KiB");
  await upload("mine.py", Buffer.from("\ufeff# größer", "utf16le"));
  await expect(editor(page)).toHaveText("# größer");
  await useVersion(page, "# typed");

  await upload("Mine.C", Buffer.from("// größer\r\nint a;\r\n", "latin1"));
  await expect(page.getByRole("combobox", { name: "Programming language" })).toHaveValue("c");
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, tables.en.download).click()]);
  expect([saved.suggestedFilename(), readFileSync(await saved.path(), "utf8")]).toEqual([
    "mex.c",
    "// größer\nint a;\n",
  ]);
});

test("whatever two devices type while they go on and off line can still be had", async ({ page, learner, phone }) => {
  let state = Number(process.env.SEED ?? 17);
  const random = (bound: number) => (state = (state * 48271) % 2147483647) % bound;
  const devices = [page, phone].map((screen) => ({ screen, isOffline: false }));
  for (const { screen } of devices) {
    await screen.clock.install();
    await learner.open(screen, "problem=mex");
    await expect(editor(screen)).toBeVisible();
  }
  const typed: string[] = [];
  let conflicts = 0;
  // Inside the page, since a conflict may come or go between a look and a click.
  const choose = async (screen: Page, at: number) => {
    conflicts += await screen.locator(".conflict button").evaluateAll((buttons: HTMLElement[], index) => {
      buttons[index]?.click();
      return buttons.length / 2;
    }, at);
  };
  for (let step = 0; step < 70; step++) {
    const device = devices[random(2)];
    if (!device) throw new Error("there are two devices");
    const { screen } = device;
    const action = random(12);
    if (action < 5) {
      typed.push(`# line ${String(step)} of the work`);
      await editor(screen).press(action < 2 ? "Control+a" : "Control+End");
      await screen.keyboard.insertText(`\n${typed.at(-1) ?? ""}`);
    } else if (action < 7) await screen.context().setOffline((device.isOffline = !device.isOffline));
    else if (action < 10) await choose(screen, random(2));
    else if (action === 10) await button(screen, "Start over").dispatchEvent("click");
    else if (!device.isOffline) {
      await screen.reload();
      await expect(editor(screen)).toBeVisible();
    }
    if (random(2)) await screen.clock.fastForward(5000);
  }

  for (const { screen } of devices) await screen.context().setOffline(false);
  await expect(async () => {
    for (const { screen } of devices) {
      await screen.clock.fastForward(5000);
      await choose(screen, 0);
    }
    for (const { screen } of devices) expect(await screen.locator(".save").textContent()).toBe("Saved");
    expect(await editor(page).textContent()).toBe(await editor(phone).textContent());
  }).toPass();
  const history = await learner.request("GET", `${learner.address}/drafts/mex/python/history`);
  const kept = `${await learner.draft("mex")}${await history.text()}`;
  expect(typed.filter((line) => !kept.includes(line))).toEqual([]);
  expect(conflicts).toBeGreaterThan(0);
});
