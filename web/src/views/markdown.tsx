import type { LanguageSupport } from "@codemirror/language";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import MarkdownIt from "markdown-it";
import { type ComponentChild, h } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { grammarOf } from "../editor/languages";

const parser = new MarkdownIt({ html: false });
type Token = ReturnType<typeof parser.parse>[number];

/** Tokens become elements directly. No string is ever parsed as HTML, so no text can bring markup. */
export function Markdown({ text, under = 1 }: { text: string; under?: number }) {
  const nodes = useMemo(() => {
    const tokens = parser.parse(text, {});
    const top = Math.min(...tokens.filter((token) => token.type === "heading_open").map(headingLevel));
    return render(tokens.values(), under + 1 - top);
  }, [text, under]);
  return <div class="prose">{nodes}</div>;
}

export function InlineMarkdown({ text }: { text: string }) {
  return <>{render(parser.parseInline(text, {}).values(), 0)}</>;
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

/** Reads up to the token that closes the element being built. */
function render(tokens: Iterator<Token, undefined>, shift: number): ComponentChild[] {
  const nodes: ComponentChild[] = [];
  for (let token = tokens.next().value; token && token.nesting >= 0; token = tokens.next().value) {
    nodes.push(token.nesting > 0 ? container(token, render(tokens, shift), shift) : leaf(token));
  }
  return nodes;
}

function container(token: Token, children: ComponentChild[], shift: number): ComponentChild {
  switch (token.type) {
    case "heading_open":
      return h(`h${String(Math.min(6, headingLevel(token) + shift))}`, { dir: "auto" }, children);
    case "paragraph_open":
      return token.hidden ? children : <p dir={direction(children)}>{children}</p>;
    case "ordered_list_open":
      return <ol start={Number(token.attrGet("start") ?? 1)}>{children}</ol>;
    case "table_open":
      return (
        <div class="table" tabIndex={0}>
          <table>{children}</table>
        </div>
      );
    case "link_open": {
      const href = String(token.attrGet("href"));
      const link = { href, target: "_blank", rel: "noopener noreferrer" };
      return /^(https?:\/\/|mailto:)/i.test(href) ? <a {...link}>{children}</a> : children;
    }
    default:
      return h(token.tag, null, children);
  }
}

function leaf(token: Token): ComponentChild {
  switch (token.type) {
    // An image would be a request to another host, so its description stands in for it.
    case "image":
    case "inline":
      return render((token.children ?? []).values(), 0);
    case "code_inline":
      return codeSpan(token.content);
    case "fence":
    case "code_block":
      return <Code text={token.content} language={token.info.trim()} />;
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

/** Untranslated text runs its own way, but Arabic that begins with a Latin name is still Arabic. */
function direction(children: ComponentChild[]): "rtl" | "auto" {
  return children.flat().some((child) => typeof child === "string" && /\p{Script=Arabic}/u.test(child))
    ? "rtl"
    : "auto";
}
