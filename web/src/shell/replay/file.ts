import { createStore, get, set } from "idb-keyval";
import { transport } from "../../kit/transport";
import { Refusal } from "../../kit/transport/transport";
import { type Source, sourceOf } from "./source";

const KEPT = "parlor.record.v1";

/** Go's record.MaxSize. A server hangs up on more, and a browser then hides its answer. */
const MAX_BYTES = 32 << 20;

function decode(bytes: ArrayBuffer) {
  const mark = new DataView(bytes).getUint16(0);
  return new TextDecoder({ 65534: "utf-16le", 65279: "utf-16be" }[mark] ?? "utf-8").decode(bytes);
}

/** A connection for each use, because iOS closes those of a page in the background. */
const store = () => createStore("keyval-store", "keyval");

/** Storage may be blocked or full. The record then opens all the same, until a reload. */
const ifStorable = <T>(use: () => Promise<T>) =>
  Promise.resolve()
    .then(use)
    .catch(() => undefined);

/** A record that takes the server too long still opens, since a replay sends one deal at a time. */
async function check(bytes: ArrayBuffer): Promise<Source["unchecked"]> {
  try {
    return (await transport.study("verify", new Blob([bytes]), {})).actions_checked ? undefined : "older";
  } catch (error) {
    if (error instanceof Refusal && error.details.why === "time") return "too_long";
    throw error;
  }
}

function parse(bytes: ArrayBuffer): Source {
  try {
    return sourceOf(JSON.parse(decode(bytes)));
  } catch {
    throw new Refusal("bad_record");
  }
}

/** Checks and keeps a file. Given none, it opens the one that was kept. */
export async function sourceIn(file?: File): Promise<Source> {
  if (file && file.size > MAX_BYTES) throw new Refusal("large_record");
  const bytes = await (file?.arrayBuffer() ?? ifStorable(() => get<ArrayBuffer>(KEPT, store())));
  if (!bytes) throw new Refusal("no_file");
  const unchecked = await check(bytes);
  const source = parse(bytes);
  if (file) await ifStorable(() => set(KEPT, bytes, store()));
  return { ...source, unchecked };
}
