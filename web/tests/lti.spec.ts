import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { audit, button, ROOT, Service, solution, test } from "./support";

test("Open edX's library deep-links, launches the page in a frame with no cookies, and gets the score", async ({
  context,
}) => {
  const service = await Service.start();
  const python = join(ROOT, "target/test-tools/bin/python");
  const platform = spawn(python, [join(import.meta.dirname, "edx_platform.py"), service.url], {
    env: { ...process.env, no_proxy: "127.0.0.1" },
  });
  let log = "";
  platform.stderr.on("data", (bytes: Buffer) => (log += bytes.toString()));
  try {
    const site = String(await Promise.race([once(platform.stdout, "data"), once(platform, "exit")])).trim();
    expect(site, log).toContain("localhost");
    const addresses = { auth_url: `${site}/authorize`, token_url: `${site}/token`, jwks_url: `${site}/jwks` };
    const registration = { issuer: site, client_id: "grader", deployment_ids: ["1"], ...addresses };
    expect((await service.send("PUT", "/v1/lti/platforms/edx", registration)).status).toBe(200);
    const page = await context.newPage();
    const frame = page.frameLocator("iframe");
    // Chromium would keep the launch's partitioned cookie, which Safari does not.
    await page.route("**/authorize?*", (route) => context.clearCookies().then(() => route.continue()));

    await page.goto(`${site}/course?user=tess&role=instructor&pick=1`);
    await frame.getByLabel("Who wins at Nim?").check();
    if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "lti-pick.png") });
    await button(frame.locator("main"), "Add").click();
    await expect(frame.getByText(/^Added/)).toBeVisible();

    for (const user of ["ana", "refused"]) {
      await page.goto(`${site}/course?user=${user}&role=student`);
      await frame.getByRole("textbox").first().fill(solution("nim-winner", "accepted/xor.py"));
      await button(frame.locator("main"), "Submit").click();
      await expect(frame.locator("[data-verdict]")).toHaveAttribute("data-verdict", "accepted");
    }
    await expect
      .poll(async () => (await fetch(`${site}/scores`)).json() as Promise<unknown>)
      .toEqual({ ana: [100, 100] });

    const launched = page.waitForResponse("**/lti/launch");
    await page.goto(`${site}/course?user=tess&role=staff`);
    await expect(frame.getByRole("row", { name: /^Ana.*100/ })).toBeVisible();
    await expect(frame.getByRole("row", { name: /^Refused.*answered 400/ })).toBeVisible();
    await page.goto((await launched).headers().location ?? "");
    await expect(page.getByText("Arrived: 1 grade. Still to go: 1.")).toBeVisible();
    await audit(page, "teach-deliveries");
  } finally {
    platform.kill();
    await service.stop();
  }
});
