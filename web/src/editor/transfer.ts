import { strToU8, zipSync } from "fflate";
import type { NamedFile } from "../api/schema";
import type { Files } from "../state/files";

/** Null for a file that is not text. */
export async function readText(file: File): Promise<NamedFile | null> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  let text;
  try {
    text = new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder(document.documentElement.lang === "ar" ? "windows-1256" : "windows-1252").decode(bytes);
  }
  return text.includes("\0") ? null : { name: file.name, content: text.replace(/\r\n?/g, "\n") };
}

/** One file is saved as it is, and several as a zip. */
export function download(files: Files, zipName: string): void {
  const [lone] = files.length === 1 ? files : [];
  const entries = files.map(({ name, content }) => [name, strToU8(content)] as const);
  const content = lone ? lone.content : zipSync(Object.fromEntries(entries));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = lone?.name ?? zipName;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}
