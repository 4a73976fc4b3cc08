// A Jupyter notebook as a script, written as `src/notebook.rs` writes it, so that messages can name its cells.

/** With its pictures. */
export const MAX_NOTEBOOK_BYTES = 32 << 20;

interface Notebook {
  cells: { cell_type: string; source: string | string[] }[];
  metadata?: { kernelspec?: { language?: string }; language_info?: { name?: string } };
}

export function isNotebook(name: string): boolean {
  return /\.ipynb$/i.test(name);
}

/** Null for a text that is no Python notebook. */
export function scriptOf(text: string): string | null {
  try {
    const { cells, metadata } = JSON.parse(text) as Notebook;
    if (!/^python/i.test(metadata?.kernelspec?.language ?? metadata?.language_info?.name ?? "python")) return null;
    const code = ({ cell_type, source }: Notebook["cells"][number], index: number) =>
      cell_type === "code" ? `# %% cell ${String(index + 1)}\n${withoutMagics([source].flat().join(""))}` : "";
    return cells.map(code).join("");
  } catch {
    return null;
  }
}

/** IPython's own commands become comments. Each line keeps its number. */
function withoutMagics(cell: string): string {
  const isForeign = /^\s*%%(?!(time|timeit|capture)(\s|$))/.test(cell);
  let isInText = false;
  const lines = cell ? cell.replace(/\r?\n$/, "").split(/\r?\n/) : [];
  const converted = lines.map((line) => {
    const [, indent = "", command] = (!isInText && /^(\s*)(%%?\p{L}.*|!(?!=).*)$/u.exec(line)) || [];
    if ((line.match(/"""|'''/g)?.length ?? 0) % 2 === 1) isInText = !isInText;
    if (isForeign) return `# ${line}\n`;
    if (command === undefined) return `${line}\n`;
    return `${indent}${command.startsWith("%time ") ? command.slice("%time ".length).trimStart() : `pass  # ${command}`}\n`;
  });
  return converted.join("");
}
