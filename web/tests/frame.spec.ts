import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { tables } from "../src/messages";
import { button, Service, solution, test } from "./support";

/** A course site. `localhost` and `127.0.0.1` are different sites to a browser. */
const site = createServer((request, response) => {
  const address = new URL(request.url ?? "", "http://localhost").searchParams.get("frame") ?? "";
  response.writeHead(200, { "Content-Type": "text/html" });
  response.end(`<!doctype html><title>Site</title><iframe src="${address}" width="1200" height="760"></iframe>`);
});
let siteUrl: string;
let own: Service;

test.beforeAll(async () => {
  await once(site.listen(0, "127.0.0.1"), "listening");
  siteUrl = `http://localhost:${String((site.address() as AddressInfo).port)}`;
  own = await Service.start(["--origin", siteUrl]);
});

test.afterAll(async () => {
  await own.stop();
  site.close();
});

test(
  "in another site's frame a learner solves an exercise, and a renewed token keeps the next one open",
  { tag: "@firefox" },
  async ({ context }) => {
    const address = async () => {
      const { token } = (await (await own.post("/v1/tokens", { learner: "framed" })).json()) as { token: string };
      return `${own.url}/?problem=nim-winner&locale=en#token=${token}`;
    };
    const page = await context.newPage();
    await page.goto(`${siteUrl}/?frame=${encodeURIComponent(await address())}`);
    const frame = page.frameLocator("iframe");
    await frame.getByRole("textbox").first().fill(solution("nim-winner", "accepted/xor.py"));
    await button(frame.locator("main"), "Submit").click();
    await expect(frame.locator("[data-verdict]")).toHaveAttribute("data-verdict", "accepted");
    await frame.getByRole("link", { name: tables.en.next }).click();
    const current = frame.locator("[aria-current=page]");
    await expect(current).toHaveText("2");
    await frame.getByRole("combobox", { name: tables.en.pageLanguage }).selectOption("de");

    const renewed = await address();
    const token = renewed.split("token=")[1] ?? "";
    await Promise.all([
      page.waitForRequest((request) => request.headers().authorization === `Bearer ${token}`),
      page.locator("iframe").evaluate((element, src) => {
        element.setAttribute("src", src);
      }, renewed),
    ]);
    await expect(frame.getByRole("tab", { name: tables.de.hints })).toBeVisible();
    await expect(current).toHaveText("2");
  },
);
