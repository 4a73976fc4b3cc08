import type { LanguageSupport } from "@codemirror/language";
import { python } from "@codemirror/lang-python";

const cpp = async () => (await import("@codemirror/lang-cpp")).cpp();
const script = async (typescript: boolean) => (await import("@codemirror/lang-javascript")).javascript({ typescript });

/** Python opens first, so only the other grammars are fetched on demand. Any language not listed is plain text. */
const GRAMMARS = new Map<string, () => Promise<LanguageSupport>>([
  ["python", () => Promise.resolve(python())],
  ["pypy", () => Promise.resolve(python())],
  ["c", cpp],
  ["cpp", cpp],
  ["rust", async () => (await import("@codemirror/lang-rust")).rust()],
  ["java", async () => (await import("@codemirror/lang-java")).java()],
  ["javascript", () => script(false)],
  ["typescript", () => script(true)],
  ["go", async () => (await import("@codemirror/lang-go")).go()],
]);

export function indentOf(language: string): string {
  if (language === "go") return "\t";
  return ["javascript", "typescript", "ruby", "lua", "r"].includes(language) ? "  " : "    ";
}

/** Without its grammar, as when the connection is down, code is only left uncoloured. */
export async function grammarOf(language: string): Promise<LanguageSupport | null> {
  return (await GRAMMARS.get(language)?.().catch(() => null)) ?? null;
}
