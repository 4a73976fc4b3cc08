import { signal } from "@preact/signals";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { locale, type MessageId, say } from "../messages";
import { token } from "../state/token";
import { readJson } from "./json";

/** False from a request that found no service until one that does. */
export const connected = signal(true);

/** Status 0 means that no answer came. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code = "",
    detail = "",
  ) {
    super(detail);
  }
}

interface Options {
  method?: "POST" | "PUT" | "DELETE";
  /** A file goes as it is, and anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
  keepalive?: boolean;
  /** In place of the session's token. */
  bearer?: string;
  /** In milliseconds, after which the connection counts as lost. It takes the place of `signal`. */
  timeout?: number;
}

/** A relative address, so the page also works under a proxy's prefix. Each value is escaped. */
export function route(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return `v1/${String.raw(parts, ...values.map(encodeURIComponent))}`;
}

export function localized(address: string): string {
  return `${address}${address.includes("?") ? "&" : "?"}locale=${locale.peek()}`;
}

function lost(signal: AbortSignal | undefined): never {
  signal?.throwIfAborted();
  connected.value = false;
  throw new ApiError(0);
}

async function send(
  address: string,
  { body, headers, timeout, bearer: given, ...options }: Options,
): Promise<Response> {
  const bearer = given ?? token.peek();
  const response = await fetch(address, {
    ...options,
    signal: timeout ? AbortSignal.timeout(timeout) : options.signal,
    cache: "no-store",
    body: body === undefined ? null : body instanceof Blob ? body : JSON.stringify(body),
    headers: { ...headers, Authorization: `Bearer ${bearer ?? ""}`, "Content-Type": "application/json" },
  }).catch(() => lost(options.signal));
  // A proxy answers so while the service behind it restarts.
  if (response.status === 502 || response.status === 504) lost(options.signal);
  connected.value = true;
  if (response.ok) return response;
  if (response.status === 401 && token.peek() === bearer) token.value = null;
  const problem = (await response.json().catch(() => ({}))) as { code?: string; detail?: string };
  throw new ApiError(response.status, problem.code, problem.detail);
}

export async function call<T>(address: string, options: Options = {}): Promise<T> {
  const response = await send(address, options);
  if (response.status === 204) return undefined as T;
  return readJson(await response.text().catch(() => lost(options.signal))) as T;
}

export async function fetchFile(address: string): Promise<Blob> {
  return (await send(address, {})).blob();
}

/** Server-sent events, read with `fetch` because `EventSource` cannot send a token. */
export async function* events(address: string, options: Options): AsyncGenerator<{ name: string; data: unknown }> {
  const { body } = await send(address, options);
  const reader = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  while (reader) {
    const { done, value } = await reader.read().catch(() => lost(options.signal));
    if (done) return;
    yield { name: value.event ?? "", data: readJson(value.data) };
  }
}

/** Whether the same request may succeed later. */
export function isTransient({ status }: ApiError): boolean {
  return status === 0 || status === 429 || status >= 500;
}

/** Repeats a step that is safe to repeat for as long as the connection is down, or its error `mayPass`. */
export async function persist<T>(
  step: () => Promise<T>,
  signal?: AbortSignal,
  mayPass = (error: ApiError) => error.status === 0,
): Promise<T> {
  for (let delay = 500; ; delay = Math.min(2 * delay, 8000)) {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof ApiError && mayPass(error))) throw error;
    }
    await pause(delay);
    signal?.throwIfAborted();
  }
}

/** Ends early when the browser comes back online. */
export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      removeEventListener("online", wake);
      resolve();
    };
    const timer = setTimeout(wake, milliseconds);
    addEventListener("online", wake);
  });
}

const REFUSALS: Record<number, MessageId> = { 404: "notFound", 413: "tooLarge", 429: "tooFast", 503: "busy" };

export function describe(error: unknown): string {
  if (!(error instanceof ApiError)) return say("failed");
  if (["invalid_input", "closed", "no_attempts_left"].includes(error.code)) return error.message;
  if (error.code === "exam") return say("examHelp");
  if (error.code === "locked") return say("lockedWhy");
  const known = REFUSALS[error.status];
  return known ? say(known) : `${say("failed")} ${error.message}`;
}
