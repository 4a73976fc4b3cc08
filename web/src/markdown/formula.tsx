import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/** KaTeX is fetched with the first formula. */
const katex = signal<typeof import("./katex") | null>(null);

/** Shows the TeX as typed until KaTeX is there, and where it is wrong. */
export function Formula({ tex, isDisplay }: { tex: string; isDisplay: boolean }) {
  const element = useRef<HTMLSpanElement>(null);
  const typeset = katex.value?.typeset;
  useLayoutEffect(() => {
    let content: Node = Object.assign(document.createElement("code"), { textContent: tex });
    if (!typeset) {
      import("./katex").then((loaded) => (katex.value = loaded)).catch(() => null);
    }
    try {
      content = typeset?.(tex, isDisplay) ?? content;
    } catch (error) {
      if (error instanceof Error) Object.assign(content, { title: error.message });
    }
    element.current?.replaceChildren(content);
  }, [tex, isDisplay, typeset]);
  // A wide formula scrolls, which the keyboard must be able to do too.
  return (
    <span
      ref={element}
      dir="ltr"
      class={isDisplay ? "formula display" : "formula"}
      tabIndex={isDisplay ? 0 : undefined}
    />
  );
}
