import { saveFile } from "../save-file";
import { strToU8, type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import type { Files } from "../state/files";

/** What an editor or an archiver leaves beside the code. */
const CLUTTER = /\/$|(^|\/)(\.[^/]|__MACOSX\/|__pycache__\/)/;

/** The file, or those in a zip without their common folder. Null where they have over `limit` bytes. */
export async function unpack(file: File, limit: number): Promise<[name: string, bytes: Uint8Array][] | null> {
  if (file.size > limit) return null;
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!/\.zip$/i.test(file.name)) return [[file.name, bytes]];
  let size = 0;
  const filter = (entry: UnzipFileInfo) => !CLUTTER.test(entry.name) && (size += entry.originalSize) <= limit;
  const entries = Object.entries(unzipSync(bytes, { filter }));
  const folder = /^[^/]+\//.exec(entries[0]?.[0] ?? "")?.[0] ?? "";
  const start = entries.every(([name]) => name.startsWith(folder)) ? folder.length : 0;
  return size > limit ? null : entries.map(([name, content]) => [name.slice(start), content]);
}

/** Null for a file that is not text. */
export function readText(bytes: Uint8Array): string | null {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  let text;
  try {
    text = new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder(document.documentElement.lang === "ar" ? "windows-1256" : "windows-1252").decode(bytes);
  }
  return text.includes("\0") ? null : text.replace(/\r\n?/g, "\n");
}

/** One file is saved as it is, and several as a zip. */
export function download(files: Files, zipName: string): void {
  const [lone] = files.length === 1 ? files : [];
  const entries = files.map(({ name, content }) => [name, strToU8(content)] as const);
  const content = lone ? lone.content : zipSync(Object.fromEntries(entries));
  saveFile(lone?.name ?? zipName, content);
}
