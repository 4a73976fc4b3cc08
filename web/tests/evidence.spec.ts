import { expect } from "@playwright/test";
import { tables } from "../src/messages";
import { audit, button, editor, submit, test, write } from "./support";

test("a crash and a compile error each mark their line in the editor", async ({ page, service }) => {
  await service.open(page, "problem=mex");
  await submit(page, "def mex(values):\n    size = len(values)\n    return values[size]\n", "runtime_error");
  await expect(page.locator(".error-line")).toHaveText("return values[size]");
  await expect(page.locator(".counterexample")).toContainText("mex([])");
  await audit(page, "crash");

  await page.getByRole("combobox", { name: "Programming language" }).selectOption("c");
  await expect(editor(page)).toContainText("long long mex(");
  await submit(page, "long long mex(const long long *values, int n) {\n    return oops;\n}\n", "compile_error");
  await button(page, "Go to line 2").click();
  await expect(page.locator(".error-line.cm-activeLine")).toHaveText("return oops;");
  await audit(page, "compile-error");
});

test("a hint's line is marked, follows edits, and is there again after a reload", async ({ page, service }) => {
  await service.open(page, "problem=mex");
  await page.getByRole("combobox", { name: "Programming language" }).selectOption("c");
  const crash = "return *nothing;";
  await submit(
    page,
    `long long mex(const long long *values, int n) {\n  int *volatile nothing = 0;\n  ${crash}\n}\n`,
    "runtime_error",
  );
  const marked = page.locator(".error-line");
  await expect(marked).toHaveText(crash);
  await editor(page).press("Control+Home");
  await page.keyboard.insertText("// one\n// two\n");
  await expect(marked).toHaveText(crash);
  await expect(page.getByText(tables.en.codeChanged)).toBeVisible();

  await page.reload();
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "runtime_error");
  await button(page, "Go to line 3").click();
  await expect(page.locator(".error-line.cm-activeLine")).toHaveText(crash);
  await page.keyboard.type(" // here");
  await expect(marked).toHaveText(`${crash} // here`);
  await page.keyboard.press("Control+Shift+K");
  await expect(marked).toHaveCount(0);
});

test("an endless loop is marked, and so are a run's crash and its caller", async ({ page, service }) => {
  await service.open(page, "problem=take-one-or-two");
  await submit(page, "def win(n):\n    while True: pass\n", "time_limit");
  await expect(page.locator(".error-line")).toHaveText("while True: pass");
  await write(page, "def half(n):\n    return n.half\ndef win(n):\n    return half(n)\n");
  await button(page, "Run examples").click();
  await expect(page.locator(".error-line")).toHaveText("return n.half");
  await expect(page.locator(".caller-line")).toHaveText("return half(n)");
});

test("tests light up before the verdict comes", async ({ page, service }) => {
  await service.open(page, "problem=take-one-or-two");
  // Watched from inside the page, since the state may pass between two looks from outside.
  await page.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector(".lights:has(.pending):has(.good)")) document.body.dataset.seenHalfLit = "yes";
    }).observe(document.body, { childList: true, subtree: true });
  });
  await submit(page, "import time\ndef win(n):\n    time.sleep(0.15)\n    return n % 3 != 0\n", "accepted");
  await expect(page.locator("body")).toHaveAttribute("data-seen-half-lit", "yes");
});

test("a game can be stepped through move by move", async ({ page, service }) => {
  await service.open(page, "problem=play-nim");
  await submit(page, "input()\ninput()\nprint(1, 1000)\n", "wrong_answer");
  const game = page.locator(".counterexample .game");
  await expect(game.locator(".last code")).toHaveText("1 1000");
  await audit(page, "game");
  await button(game, "Previous move").click();
  await expect(game.locator(".submission")).toHaveCount(0);
  await expect(game.locator(".opponent").first()).toBeVisible();
});

test("a breaker shows its target and takes an input", async ({ page, service }) => {
  await service.open(page, "problem=break-the-greedy");
  await expect(page.locator(".statement .tok-keyword").first()).toBeVisible();
  await submit(page, "not an input", "wrong_answer");
  await expect(page.locator(".outcome")).toContainText("This is not a valid input.");
  await audit(page, "breaker");
});

test("an input that breaks the rules is refused with the reason", async ({ page, service }) => {
  await service.open(page, "problem=take-one-or-two");
  await button(page, "Own input").click();
  await page.getByRole("textbox", { name: "Own input" }).fill("win(999)");
  await button(page, "Run this input").click();
  await expect(page.locator(".notice.bad")).toContainText("200");
});
