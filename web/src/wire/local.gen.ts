// Generated from Go by `make web`. Do not edit.

/** Call is a request's route and query. Name is "describe", "tool", "create", "snapshot", "record",
 * "hint", a study of a record, or one of a table's inputs. */
export interface Call {
  name: string;
  game?: string;
  tool?: string;
  seats?: number;
  id?: string;
  token?: string;
  match?: number;
  deal?: number;
  seat?: number;
  open?: boolean;
  skip?: number;
}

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
