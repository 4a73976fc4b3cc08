import { signal } from "@preact/signals";
import { ar } from "./ar";
import { de } from "./de";
import { en, type Messages } from "./en";
import { es } from "./es";
import { id } from "./id";
import { pt } from "./pt";

export const tables = { en, de, es, pt, id, ar } satisfies Record<string, Messages>;
export type Locale = keyof typeof tables;
export type MessageId = keyof Messages;

export const locale = signal<Locale>("en");

/** The first of the tags, such as `pt-BR`, whose language the page speaks. */
export function chooseLocale(tags: (string | null | undefined)[]): Locale {
  const languages = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "");
  return languages.find((language): language is Locale => Object.hasOwn(tables, language)) ?? "en";
}

/** Digits stay Latin in Arabic too, as in the code and data beside them. */
export function formatLocale(): string {
  return `${locale.value}-u-nu-latn`;
}

export function say(message: MessageId, values: Record<string, string | number> = {}): string {
  return tables[locale.value][message].replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? value.toLocaleString(formatLocale(), { maximumFractionDigits: 2 }) : value;
  });
}

/** A kind of problem that has no message here is shown by its id. */
export function kindName(kind: string): string {
  return Object.hasOwn(en, kind) ? say(kind as MessageId) : kind;
}
