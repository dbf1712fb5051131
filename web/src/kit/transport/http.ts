import type { Once } from "../wire/table.gen";
import { newNonce } from "./nonce";
import { Refusal } from "./transport";

const TIMEOUT_MS = 8000;
/** An upload gets longer, as if over a link of this many bytes a millisecond. */
const SLOW_LINK = 32;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 2000;
const WRITE_TRIES = 4;

interface Sending {
  body?: unknown;
  token?: string;
  method?: "DELETE";
  /** Ends the request early, as if the server could not be reached. */
  signal?: AbortSignal;
}

/** A fault that may pass. `wait` is how long the server asked to be left alone, in milliseconds. */
class Fault extends Refusal {
  wait = 0;
}

async function exchange(path: string, { body, token, signal, method }: Sending): Promise<[Response, string]> {
  const timeout = new AbortController();
  const payload = body instanceof Blob ? body : JSON.stringify(body);
  const size = payload instanceof Blob ? payload.size : (payload?.length ?? 0);
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS + size / SLOW_LINK);
  signal?.addEventListener("abort", () => timeout.abort());
  try {
    const response = await fetch(path, {
      method: method ?? (body ? "POST" : "GET"),
      headers: {
        ...(body ? { "Content-Type": "application/json" } : {}),
        ...(token ? { Authorization: `Bearer ${token}` } : {}),
      },
      body: payload,
      signal: timeout.signal,
    });
    return [response, await response.text()];
  } catch {
    throw new Fault("unreachable");
  } finally {
    clearTimeout(timer);
  }
}

// A proxy in front of the server may answer with a page of its own.
function parse(text: string) {
  try {
    return JSON.parse(text || "{}");
  } catch {
    return undefined;
  }
}

/** Sends once. `path` is relative, so the page works under any prefix. */
export async function request<T>(path: string, options: Sending = {}): Promise<T> {
  const [response, text] = await exchange(path, options);
  const reply = parse(text);
  if (response.ok && reply !== undefined) return reply;
  const { code = "unreachable", message = `HTTP ${response.status}`, details } = reply?.error ?? {};
  // During an upgrade, an older node does not know a nonce or a face, and the next node may.
  const passing =
    [429, 502, 503, 504].includes(response.status) || /^unknown field "(nonce|face)"$/.test(message);
  if (!passing) throw new Refusal(code, message, details);
  const fault = new Fault(code, message);
  fault.wait = 1000 * (Number(response.headers.get("Retry-After")) || 0);
  throw fault;
}

/** Sends a request that is safe to repeat, and again after each passing fault for as long as `goesOn` says. */
async function repeat<T>(path: string, options: Sending, goesOn: (fault: Fault, tries: number) => boolean) {
  for (let tries = 1; ; tries++) {
    try {
      return await request<T>(path, options);
    } catch (error) {
      if (!(error instanceof Fault) || !goesOn(error, tries)) throw error;
      const pause = Math.min(FIRST_PAUSE_MS * 2 ** (tries - 1), LONGEST_PAUSE_MS);
      await new Promise((resolve) => setTimeout(resolve, Math.max(pause, error.wait)));
      if (!goesOn(error, tries)) throw error;
    }
  }
}

/** Keeps trying until it is given up. */
export const insist = <T = void>(path: string, options: Sending, giveUp: AbortSignal) =>
  repeat<T>(path, options, () => !giveUp.aborted);

/** A write that somebody waits for. It counts once, and fails soon if the server stays out of reach. */
export const write = <T>(path: string, body: Once, token?: string, method?: "DELETE") =>
  repeat<T>(
    path,
    { body: { ...body, nonce: body.nonce ?? newNonce() }, token, method },
    ({ wait }, tries) => tries < WRITE_TRIES && wait <= LONGEST_PAUSE_MS,
  );

/** The given values as the query of a path. */
export function queryOf(values: Record<string, string | number | boolean | undefined>) {
  const given = Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
  return given.length ? `?${new URLSearchParams(given)}` : "";
}
