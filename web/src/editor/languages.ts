import type { LanguageSupport } from "@codemirror/language";
import { python } from "@codemirror/lang-python";

interface Facts {
  name: string;
  indent: string;
  grammar: () => Promise<LanguageSupport>;
}

const cpp = async () => (await import("@codemirror/lang-cpp")).cpp();

/** Python opens first, so only the other grammars are fetched on demand. */
export const languages = {
  python: { name: "Python", indent: "    ", grammar: () => Promise.resolve(python()) },
  c: { name: "C", indent: "    ", grammar: cpp },
  cpp: { name: "C++", indent: "    ", grammar: cpp },
  rust: { name: "Rust", indent: "    ", grammar: async () => (await import("@codemirror/lang-rust")).rust() },
  java: { name: "Java", indent: "    ", grammar: async () => (await import("@codemirror/lang-java")).java() },
  javascript: {
    name: "JavaScript",
    indent: "  ",
    grammar: async () => (await import("@codemirror/lang-javascript")).javascript(),
  },
  go: { name: "Go", indent: "\t", grammar: async () => (await import("@codemirror/lang-go")).go() },
} satisfies Record<string, Facts>;

export type Language = keyof typeof languages;

export function isLanguage(name: string | null | undefined): name is Language {
  return Object.hasOwn(languages, name ?? "");
}

/** Without its grammar, as when the connection is down, code is only left uncoloured. */
export async function grammarOf(language: Language): Promise<LanguageSupport | null> {
  return languages[language].grammar().catch(() => null);
}
