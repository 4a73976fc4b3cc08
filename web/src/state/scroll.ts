/** The browser restores a position before the text, its pictures and its formulas have loaded, so the page does it. */

const READER_EVENTS = ["wheel", "touchstart", "pointerdown", "keydown"];

/** The position being restored, and the nearest to it that the page's height has allowed. */
let restoring: { wanted: number; reached: number } | null = null;

function scroll(): void {
  if (!restoring) return;
  scrollTo(0, restoring.wanted);
  restoring.reached = scrollY;
}

function stop(): void {
  restoring = null;
  document.documentElement.classList.remove("restoring");
}

new ResizeObserver(scroll).observe(document.body);
for (const name of READER_EVENTS) addEventListener(name, stop, { passive: true, capture: true });
// The scroll bar, a search and a screen reader send none of those. A page that shrinks also scrolls, to its end.
addEventListener("scroll", () => {
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  if (restoring && scrollY !== restoring.reached && !(isAtEnd && scrollY < restoring.reached)) stop();
});

/** Holds the position as the page grows, until the reader does anything. */
export function restoreScroll(wanted: number): void {
  stop();
  scrollTo(0, wanted);
  if (wanted === 0) return;
  restoring = { wanted, reached: scrollY };
  document.documentElement.classList.add("restoring");
}

export function scrollPosition(): number {
  return restoring?.wanted ?? scrollY;
}
