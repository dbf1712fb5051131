// The backup file: all that this browser keeps for Parlor. docs/browsers.md describes it.
import { heldSeats } from "../../kit/device/seats";
import { isBoolean, isListOf, isRecord, isString, storedItems } from "../../kit/device/storage";
import { standalone } from "../../kit/transport";
import { tableEntries } from "../../kit/transport/local/entries";
import { Refusal } from "../../kit/transport/transport";
import type { StoredEntry } from "../../kit/wire/local.gen";

const FORMAT = "parlor-backup";
const VERSION = 1;
/** Fifty tables of ordinary length take under a tenth of this. */
export const MAX_BYTES = 128 << 20;

export interface Backup {
  format: typeof FORMAT;
  version: number;
  /** Whether its tables run in the browser, or on a server. */
  standalone: boolean;
  /** Each of Parlor's keys in localStorage, with its text. */
  items: Record<string, string>;
  /** The journals of the tables that run in the browser, by id. */
  tables: Record<string, StoredEntry[]>;
}

/** `whole` is false if a table could not be read, and so is not in it. */
export async function makeBackup(): Promise<{ backup: Backup; whole: boolean }> {
  const ids = standalone ? heldSeats.peek().map(({ id }) => id) : [];
  const read = await Promise.allSettled(ids.map(async (id) => [id, await tableEntries(id)] as const));
  const tables = Object.fromEntries(
    read.flatMap((each) => (each.status === "fulfilled" ? [each.value] : [])),
  );
  return {
    backup: { format: FORMAT, version: VERSION, standalone, items: storedItems(), tables },
    whole: Object.keys(tables).length === ids.length,
  };
}

const isEntry = (value: unknown) =>
  isRecord(value) && [value.seq, value.match].every(Number.isInteger) && isString(value.data);

const isWhole = (value: Record<string, unknown>): value is Backup & Record<string, unknown> =>
  value.version === VERSION &&
  isBoolean(value.standalone) &&
  isRecord(value.items) &&
  Object.entries(value.items).every(([key, text]) => key.startsWith("parlor.") && isString(text)) &&
  isRecord(value.tables) &&
  Object.values(value.tables).every((entries) => isListOf(entries, isEntry));

export function readBackup(text: string): Backup {
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch {
    throw new Refusal(text.includes(FORMAT) ? "damaged_backup" : "not_backup");
  }
  if (!isRecord(value) || value.format !== FORMAT) throw new Refusal("not_backup");
  if (Number(value.version) > VERSION) throw new Refusal("newer_backup");
  if (!isWhole(value)) throw new Refusal("damaged_backup");
  return value;
}
