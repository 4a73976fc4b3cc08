import type { LanguageSupport } from "@codemirror/language";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { type ComponentChild, h } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Attachment } from "../api/schema";
import { grammarOf } from "../editor/languages";
import { type Direction, directionOf, proseOf } from "../markdown/direction";
import { Formula } from "../markdown/formula";
import { parser, type Token } from "../markdown/parser";

interface Props {
  text: string;
  /** The files that its links may name. */
  attachments?: Attachment[];
  /** The level of the heading above it. */
  under?: number;
}

interface Context {
  /** Added to each heading's level. */
  shift: number;
  attachments: Attachment[];
}

/** Tokens become elements directly. No string is ever parsed as HTML, so no text can bring markup. */
export function Markdown({ text, attachments, under = 1 }: Props) {
  return useMemo(() => {
    const tokens = parser.parse(text, {});
    const top = Math.min(...tokens.filter((token) => token.type === "heading_open").map(headingLevel));
    return (
      <div class="prose" dir={directionOf(proseOf(tokens))}>
        {render(tokens, { shift: under + 1 - top, attachments: attachments ?? [] })}
      </div>
    );
  }, [text, attachments, under]);
}

/** For a text that is most often a few words. Alone on its line, `> 0`, `1.` or `-` is no quote or list. */
export function ShortMarkdown({ text, attachments = [] }: Props) {
  if (text.includes("\n")) return <Markdown text={text} attachments={attachments} under={2} />;
  const tokens = parser.parseInline(text, {});
  // With no words it is a number or code, such as `-1` or `3, 5, 6`.
  return (
    <span class="prose" dir={directionOf(proseOf(tokens)) ?? "ltr"}>
      {render(tokens, { shift: 0, attachments })}
    </span>
  );
}

export function directionOfMarkdown(text: string): Direction {
  return directionOf(proseOf(parser.parse(text, {})));
}

/** The grader's sentences quote a learner's output, so only their code spans are formatting. */
export function Sentence({ text }: { text: string }) {
  const parts = text.split(/`([^`\n]+)`/);
  return (
    <p class="sentence" dir="auto">
      {parts.map((part, index) => (index % 2 ? codeSpan(part) : part))}
    </p>
  );
}

export function Code({ text, language }: { text: string; language: string }) {
  const [grammar, setGrammar] = useState<LanguageSupport | null>(null);
  useEffect(() => {
    void grammarOf(language).then(setGrammar);
  }, [language]);
  const code = text.trimEnd();
  const parts: ComponentChild[] = grammar ? [] : [code];
  if (grammar) {
    const put = (part: string, classes: string) => parts.push(classes ? <span class={classes}>{part}</span> : part);
    highlightCode(code, grammar.language.parser.parse(code), classHighlighter, put, () => parts.push("\n"));
  }
  return (
    <pre dir="ltr" tabIndex={0}>
      <code>{parts}</code>
    </pre>
  );
}

/** A formula that broke across lines would be hard to read, and in Arabic would read in the wrong order. */
function codeSpan(text: string): ComponentChild {
  return (
    <code dir="ltr" class={text.length <= 24 ? "short" : "long"}>
      {text}
    </code>
  );
}

function headingLevel(token: Token): number {
  return Number(token.tag.slice(1));
}

function render(tokens: Token[], context: Context): ComponentChild[] {
  let nodes: ComponentChild[] = [];
  const open: { token: Token; start: number; siblings: ComponentChild[] }[] = [];
  tokens.forEach((token, index) => {
    const parent = token.nesting < 0 && open.pop();
    if (parent) {
      parent.siblings.push(container(parent.token, nodes, tokens.slice(parent.start, index), context));
      nodes = parent.siblings;
    } else if (token.nesting > 0) {
      open.push({ token, start: index, siblings: nodes });
      nodes = [];
    } else nodes.push(leaf(token, context));
  });
  return nodes;
}

function container(token: Token, children: ComponentChild[], inside: Token[], context: Context): ComponentChild {
  const dir = token.block ? directionOf(proseOf(inside)) : undefined;
  switch (token.type) {
    case "heading_open":
      return h(`h${String(Math.min(6, headingLevel(token) + context.shift))}`, { dir }, children);
    case "paragraph_open":
      return token.hidden ? children : <p dir={dir}>{children}</p>;
    case "bullet_list_open":
    case "blockquote_open":
      return h(token.tag, { dir }, children);
    case "ordered_list_open":
      return (
        <ol dir={dir} start={Number(token.attrGet("start") ?? 1)}>
          {children}
        </ol>
      );
    case "table_open":
      return (
        <div class="table" dir={dir} tabIndex={0}>
          <table>{children}</table>
        </div>
      );
    case "th_open":
    case "td_open": {
      const alignment = String(token.attrGet("style")).split(":")[1];
      return h(token.tag, { class: alignment }, <bdi dir={dir ?? "ltr"}>{children}</bdi>);
    }
    case "link_open":
      return link(String(token.attrGet("href")), children, context);
    default:
      return h(token.tag, null, children);
  }
}

function attachmentAt(address: string, { attachments }: Context): Attachment | undefined {
  const path = parser.utils.lib.mdurl.decode(address.replace(/[?#].*/, ""), "");
  return attachments.find(({ link }) => link === path);
}

function link(address: string, children: ComponentChild[], context: Context): ComponentChild {
  const file = attachmentAt(address, context);
  if (!file && !/^(https?:\/\/|mailto:)/i.test(address)) return children;
  const action = file && !file.is_picture ? { download: "" } : { target: "_blank", rel: "noopener noreferrer" };
  return (
    <a href={file?.url ?? address} {...action}>
      {children}
    </a>
  );
}

function picture(token: Token, context: Context): ComponentChild {
  const address = String(token.attrGet("src"));
  const file = attachmentAt(address, context);
  const parts = token.children ?? [];
  const src = file?.is_picture ? file.url : address.startsWith("data:image/") && address;
  const alt = parts.map(({ content }) => content).join("");
  if (src) return <img src={src} alt={alt} title={token.attrGet("title")?.toString()} />;
  // One on another host would tell that host who reads the course, so its description stands in for it.
  return file ? link(address, [alt || file.link], context) : render(parts, context);
}

function leaf(token: Token, context: Context): ComponentChild {
  switch (token.type) {
    case "image":
      return picture(token, context);
    case "inline":
      return render(token.children ?? [], context);
    case "code_inline":
      return codeSpan(token.content);
    case "fence":
    case "code_block": {
      const language = token.info.trim();
      if (language === "math") return <Formula tex={token.content} isDisplay />;
      return <Code text={token.content} language={language} />;
    }
    case "math_inline":
    case "math_display":
    case "math_block":
      return <Formula tex={token.content} isDisplay={token.type !== "math_inline"} />;
    case "sup":
    case "sub":
      return h(token.type, null, token.content);
    case "comment":
      return null;
    case "softbreak":
      return "\n";
    case "hardbreak":
      return <br />;
    case "hr":
      return <hr />;
    default:
      return token.content;
  }
}
