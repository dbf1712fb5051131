// The Worker's side of cmd/parlor-wasm. The build puts Go's wasm_exec.js in front of it.
import type { FromWorker, ToWorker } from "./messages";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

type Say = (json: string) => void;
type Done = (error: string, entries: string) => void;

let call: (call: string, body: Uint8Array, reply: Say) => void;
let watch: (id: string, token: string, message: Say, dropped: Say) => () => void;

const send = (message: FromWorker) => postMessage(message);
const watching = new Map<number, () => void>();
const storing = new Map<number, Done>();
let lastRef = 0;

function expect(done: Done) {
  storing.set(++lastRef, done);
  return lastRef;
}

Object.assign(globalThis, {
  parlorStarted(givenCall: typeof call, givenWatch: typeof watch) {
    [call, watch] = [givenCall, givenWatch];
    send({ type: "ready" });
    return {
      append: (id: string, entries: string, done: Done) =>
        send({ type: "append", ref: expect(done), id, entries }),
      read: (id: string, match: number, done: Done) => send({ type: "read", ref: expect(done), id, match }),
    };
  },
});

async function start(packed: ArrayBuffer) {
  // Not a Blob: WebKit lets a Worker of a page on disk read none.
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(
    await new Response(unpacked).arrayBuffer(),
    go.importObject,
  );
  await go.run(instance);
  throw new Error("the rules stopped");
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") {
    start(data.module).catch((error) => send({ type: "failed", cause: String(error) }));
    return;
  }
  const { ref } = data;
  const say = (type: "answer" | "message" | "dropped") => (json: string) => send({ type, ref, json });
  switch (data.type) {
    case "call":
      return call(JSON.stringify(data.call), data.body, say("answer"));
    case "watch":
      return void watching.set(ref, watch(data.id, data.token, say("message"), say("dropped")));
    case "unwatch":
      watching.get(ref)?.();
      return void watching.delete(ref);
    case "stored":
      storing.get(ref)?.(data.error, data.entries);
      return void storing.delete(ref);
  }
});
