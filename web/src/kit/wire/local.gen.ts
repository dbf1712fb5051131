// Generated from Go by `make web`. Do not edit.

/** Answer is a reply's body, or a refusal. */
export interface Answer {
  value: unknown;
  error?: { code: string; message: string };
}

/** StoredPage is a table.Page as the browser keeps it. */
export interface StoredPage {
  seq: number;
  match: number;
  data: string;
}
