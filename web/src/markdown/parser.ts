import MarkdownIt from "markdown-it";

/** CommonMark with tables, and with rules for formulas, comments and three plain tags. Other HTML stays text. */
export const parser = new MarkdownIt({ html: false });
export type Token = ReturnType<typeof parser.parse>[number];

/** Each at the reading position. No formula runs into a code span. */
const INLINE: [type: string, pattern: RegExp][] = [
  ["math_display", /\$\$((?:\\[^]|[^\\$`]|\$(?!\$))+?)\$\$/y],
  ["math_inline", /\$`([^`]+)`\$/y],
  // As in Pandoc, so that "$5 and $6" are prices: no space inside either dollar, and no digit after the last.
  ["math_inline", /\$(?!\s)((?:\\[^]|[^\\$`])+)(?<!\s)\$(?!\d)/y],
  ["math_inline", /\\\(((?:\\[^()]|[^\\`])+)\\\)/y],
  ["comment", /<!--((?:(?!<!--)[^])*?)-->/y],
  ["hardbreak", /<br ?\/?>()/y],
  ["sup", /<sup>([^<]*)<\/sup>/y],
  ["sub", /<sub>([^<]*)<\/sub>/y],
];

parser.inline.ruler.before("escape", "extras", (state, silent) => {
  if (!"$\\<".includes(state.src.charAt(state.pos))) return false;
  for (const [type, pattern] of INLINE) {
    pattern.lastIndex = state.pos;
    const found = pattern.exec(state.src);
    if (!found || pattern.lastIndex > state.posMax) continue;
    if (!silent) state.push(type, "", 0).content = found[1] ?? "";
    state.pos = pattern.lastIndex;
    return true;
  }
  return false;
});

/** What opens and closes a block, whose lines would otherwise be read as lists, headings or paragraphs. */
function blockAt(line: string): { type: string; opening: string; closing: string } | undefined {
  if (line.startsWith("<!--")) return { type: "comment", opening: "<!--", closing: "-->" };
  if (line.startsWith("$$")) return { type: "math_block", opening: "$$", closing: "$$" };
  if (line.startsWith("\\[")) return { type: "math_block", opening: "\\[", closing: "\\]" };
  const environment = /^\\begin\{(\w+\*?)\}/.exec(line)?.[1];
  return environment ? { type: "math_block", opening: "", closing: `\\end{${environment}}` } : undefined;
}

parser.block.ruler.before(
  "table",
  "extras",
  (state, start, end, silent) => {
    const lineAt = (line: number) =>
      state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
    const block = (state.sCount[start] ?? 0) - state.blkIndent < 4 && blockAt(lineAt(start));
    if (!block) return false;
    const { type, opening, closing } = block;
    const lines: string[] = [];
    for (let line = start; line < end; line++) {
      const text = lineAt(line).slice(line === start ? opening.length : 0);
      const at = text.indexOf(closing);
      // TeX allows no empty line in a formula, so a stray `$$` spoils only its paragraph.
      if (type !== "comment" && line > start && !text.trim()) return false;
      if (at < 0) {
        lines.push(text);
        continue;
      }
      const rest = text.slice(at + closing.length).trim();
      if (rest && (type !== "comment" || line === start)) return false;
      if (silent) return true;
      state.push(type, "", 0).content = [...lines, text.slice(0, opening ? at : at + closing.length)].join("\n");
      if (rest) Object.assign(state.push("inline", "", 0), { content: rest, children: [] });
      state.line = line + 1;
      return true;
    }
    return false;
  },
  { alt: ["paragraph", "reference", "blockquote", "list"] },
);
