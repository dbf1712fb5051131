import { signal } from "@preact/signals";
import { afterShown } from "../../ui/idle";
import type { Call } from "../../wire/dispatch.gen";
import type { Answer } from "../../wire/local.gen";
import type { Answer as Move } from "../../wire/table.gen";
import { type Feed, type Place, Refusal, type Watcher } from "../transport";
import { appendEntries, readEntries } from "./entries";
import type { FromWorker, ToWorker } from "./messages";

/** The Worker's script and the gzipped rules. Each build supplies them in its own way. */
declare const parlorEngine: () => Promise<{ script: string; module: ArrayBuffer }>;

type Listener = (type: string, json: string) => void;

const listeners = new Map<number, Listener>();
let lastRef = 0;
let started: Promise<Worker> | undefined;

/** Set if the rules die after they have started. Only a reload brings them back. */
export const engineStopped = signal<Refusal | null>(null);

function listen(listener: Listener) {
  listeners.set(++lastRef, listener);
  return lastRef;
}

async function store(worker: Worker, ref: number, work: Promise<unknown>) {
  const [error, entries] = await work.then(
    (result) => ["", JSON.stringify(result ?? [])],
    (cause) => [String(cause), ""],
  );
  worker.postMessage({ type: "stored", ref, error, entries });
}

async function launch(): Promise<Worker> {
  const { script, module } = await parlorEngine();
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  return new Promise((resolve, reject) => {
    let ready = false;
    const fail = (cause: string) => {
      if (ready) engineStopped.value ??= new Refusal("engine_stopped", cause);
      else reject(cause);
    };
    worker.onerror = ({ message }) => fail(message);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.type === "ready") {
        ready = true;
        resolve(worker);
      } else if (data.type === "failed") fail(data.cause);
      else if (data.type === "append")
        store(worker, data.ref, appendEntries(data.id, JSON.parse(data.entries)));
      else if (data.type === "read") store(worker, data.ref, readEntries(data.id, data.match));
      else listeners.get(data.ref)?.(data.type, data.json);
    };
    worker.postMessage({ type: "start", module }, [module]);
  });
}

/** Starts the rules, once. Call it early, so that they are ready by the first tap. */
export function startEngine() {
  started ??= launch().catch((cause) => {
    started = undefined;
    throw new Refusal("no_engine", String(cause));
  });
  return started;
}

const send = async (message: ToWorker) => (await startEngine()).postMessage(message);

/** Sends one call to the Worker, and returns its reply or throws its refusal. */
export async function ask<T>(call: Call, body: object = {}): Promise<T> {
  const bytes =
    body instanceof Blob
      ? new Uint8Array(await body.arrayBuffer())
      : new TextEncoder().encode(JSON.stringify(body));
  const { value, error } = await new Promise<Answer>((resolve, reject) => {
    const ref = listen((_, json) => {
      listeners.delete(ref);
      resolve(JSON.parse(json));
    });
    send({ type: "call", ref, call, body: bytes }).catch(reject);
  });
  if (error) throw new Refusal(error.code, error.message);
  return value as T;
}

/** Opens a feed of a table in the Worker. */
export function follow({ id, token = "" }: Place, watcher: Watcher): Feed {
  let ref = 0;
  const close = () => {
    if (listeners.delete(ref)) send({ type: "unwatch", ref }).catch(() => {});
  };
  const restart = () => {
    close();
    ref = listen((type, json) => {
      const parsed = JSON.parse(json);
      if (type === "message") watcher.message(parsed);
      else watcher.refused(new Refusal(parsed.code, parsed.message));
    });
    send({ type: "watch", ref, id, token }).catch((refusal) => watcher.refused(refusal));
  };
  restart();
  async function answer(given: Move) {
    // The bots reply at once, on the cores that are still drawing the tap.
    await new Promise<void>(afterShown);
    await ask({ name: "actions", id, token }, given);
  }
  return { restart, close, answer };
}
