// Generated from Go by `make web`. Do not edit.

/** Call is a request's route and query. Name is "games", "describe", "tool", "create", "snapshot",
 * "record", "hint", a study of a record, or one of a table's orders. */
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

/** Created names a table. */
export interface Created {
  id: string;
}
