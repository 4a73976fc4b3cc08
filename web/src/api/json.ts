/** An integer that a JavaScript number would round, such as a 64-bit argument. */
class Digits {
  constructor(readonly text: string) {}
}

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** As `JSON.parse`, but a long integer keeps its digits for `writeJson`. */
export function readJson(text: string): unknown {
  const guarded = text.replace(STRING_OR_NUMBER, (token) => (/^-?\d{16,}$/.test(token) ? `{"#":"${token}"}` : token));
  return JSON.parse(guarded, (_, value: unknown) =>
    value instanceof Object && "#" in value ? new Digits(String(value["#"])) : value,
  );
}

/** For a function's arguments, which hold no objects. */
export function writeJson(value: unknown): string {
  if (value instanceof Digits) return value.text;
  return Array.isArray(value) ? `[${value.map(writeJson).join(",")}]` : JSON.stringify(value);
}
