// Generated from Go by `make web`. Do not edit.

/** Answer is a reply's body, or a refusal. */
export interface Answer {
  value: unknown;
  error?: { code: string; message: string };
}

/** StoredEntry is a table.Entry as the browser keeps it. */
export interface StoredEntry {
  seq: number;
  match: number;
  data: string;
}
