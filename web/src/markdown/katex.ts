import katex from "katex";
import "katex/dist/katex.css";

interface Tree {
  attributes?: Record<string, string>;
  children?: Tree[];
  toNode(): Element;
}

/** `katex.render`, in two steps. */
const { __renderToDomTree: build } = katex as unknown as { __renderToDomTree: (tex: string, options: object) => Tree };

/** A few commands, such as `\vec`, set a `style` attribute. The content security policy allows only the property. */
function renameStyleAttributes({ attributes, children }: Tree): void {
  if (attributes?.style) {
    attributes["data-style"] = attributes.style;
    delete attributes.style;
  }
  children?.forEach(renameStyleAttributes);
}

/** Throws on bad TeX. Without `trust`, no command makes a link, a picture or HTML. */
export function typeset(tex: string, displayMode: boolean): Node {
  const tree = build(tex, { displayMode, throwOnError: true, strict: "ignore", trust: false, maxSize: 50 });
  renameStyleAttributes(tree);
  const element = tree.toNode();
  for (const part of element.querySelectorAll<SVGElement>("[data-style]"))
    part.style.cssText = part.dataset.style ?? "";
  return element;
}
