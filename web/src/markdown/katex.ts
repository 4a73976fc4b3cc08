import katex from "katex";
import "katex/dist/katex.css";

interface Tree {
  attributes?: { style?: string };
  children?: Tree[];
  toNode(): Node;
}

/** `katex.render`, in two steps. */
const { __renderToDomTree: build } = katex as unknown as { __renderToDomTree: (tex: string, options: object) => Tree };

/** A few commands, such as `\vec`, set a `style` attribute, which the content security policy would refuse. */
function dropStyleAttributes(tree: Tree): void {
  delete tree.attributes?.style;
  tree.children?.forEach(dropStyleAttributes);
}

/** Throws on bad TeX. Without `trust`, no command makes a link, a picture or HTML. */
export function typeset(tex: string, displayMode: boolean): Node {
  const tree = build(tex, { displayMode, throwOnError: true, strict: "ignore", trust: false, maxSize: 50 });
  dropStyleAttributes(tree);
  return tree.toNode();
}
