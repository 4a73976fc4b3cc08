import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function find(variable: string, names: string[]): string {
  const candidates = (process.env.PATH ?? "").split(delimiter).flatMap((it) => names.map((name) => join(it, name)));
  const path = process.env[variable] ?? candidates.find((path) => existsSync(path));
  if (!path)
    throw new Error(`none of ${names.join(", ")} is on the PATH; run scripts/install-tools, or set ${variable}`);
  return path;
}

export default defineConfig({
  testDir: "tests",
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 300_000,
  expect: { timeout: 45_000 },
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    screenshot: "only-on-failure",
  },
  projects: [
    {
      name: "chromium",
      use: {
        launchOptions: {
          executablePath: find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
          args: ["--disable-gpu", "--disable-quic"],
        },
      },
    },
    {
      name: "firefox",
      grep: /@firefox/,
      use: {
        browserName: "firefox",
        // This channel drives an ordinary Firefox through WebDriver BiDi, where the default needs a patched one.
        // Playwright 1.66 sends a command that Firefox 157 lacks, so package.json names an earlier release.
        channel: "moz-firefox",
        launchOptions: {
          executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
          // Without it, the driver's clicks do not reach a frame from another site.
          firefoxUserPrefs: { "remote.events.async.mouse.enabled": true },
        },
      },
    },
  ],
});
