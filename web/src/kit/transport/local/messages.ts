import type { Call } from "../../wire/dispatch.gen";

/** What the page sends its Worker. Each `ref` pairs a reply with its request. */
export type ToWorker =
  | { type: "start"; module: ArrayBuffer }
  | { type: "call"; ref: number; call: Call; body: Uint8Array }
  | { type: "watch"; ref: number; id: string; token: string }
  | { type: "unwatch"; ref: number }
  | { type: "stored"; ref: number; error: string; entries: string };

/** What the Worker sends back. Storage is the page's, because a Worker from a file has none. */
export type FromWorker =
  | { type: "ready" }
  | { type: "failed"; cause: string }
  | { type: "answer" | "message" | "dropped"; ref: number; json: string }
  | { type: "append"; ref: number; id: string; entries: string }
  | { type: "read"; ref: number; id: string; match: number };
