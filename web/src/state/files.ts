import type { Code, NamedFile } from "../api/schema";

/** A learner's code. One file with an empty name is what the API calls `source`. */
export type Files = NamedFile[];

/** As the service allows. */
export const MAX_FILES = 100;
const MAX_NAME_BYTES = 255;
const MAX_NAME_PARTS = 16;

export function unnamed(content: string): Files {
  return [{ name: "", content }];
}

export function filesOf({ source, files }: Code): Files {
  return files ?? unnamed(source);
}

/** The fields of a request. */
export function codeOf(files: Files): { source: string } | { files: Files } {
  return files[0]?.name === "" ? { source: files[0].content } : { files };
}

export function isSame(a: Files, b: Files): boolean {
  return a.length === b.length && a.every(({ name, content }, at) => b[at]?.name === name && b[at].content === content);
}

/** FNV-1a, with the length. */
export function fingerprint(files: Files): string {
  const text = JSON.stringify(files.map(({ name, content }) => [name, content]));
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${String(text.length)}:${hash.toString(36)}`;
}

/** How many items two texts or lists share at their start, and then at their end. */
export function sharedEnds<T>(a: ArrayLike<T>, b: ArrayLike<T>): [start: number, end: number] {
  const shortest = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shortest && a[start] === b[start]) start++;
  while (start + end < shortest && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  return [start, end];
}

/** Whether the service would take the name beside the others. */
export function isFreeName(name: string, others: Files): boolean {
  const clashes = (other: string) => `${other}/`.startsWith(`${name}/`) || name.startsWith(`${other}/`);
  return (
    new TextEncoder().encode(name).length <= MAX_NAME_BYTES &&
    !/^[-@]|[\\:\p{Cc}]|(^|\/)_grader_[^/]*$/u.test(name) &&
    name.split("/").length <= MAX_NAME_PARTS &&
    name.split("/").every((part) => !["", ".", ".."].includes(part)) &&
    !others.some((other) => clashes(other.name))
  );
}
