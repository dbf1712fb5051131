import { signal } from "@preact/signals";
import type { StoredEntry } from "../../wire/local.gen";
import { addRows, deleteRows, isConflict, type Row, readRows } from "./database";

/** Whether something is not saved yet, so that a game would not outlive this tab. */
export const cannotSaveTables = /* @__PURE__ */ signal(false);

const RETRY_MS = 2000;

/** The entries that storage refused, by table. A table's later entries wait behind them. */
const unsaved = new Map<string, Row[]>();
/** Tables that another tab played on while this one could not save. */
const overtaken = new Set<string>();
/** Deleted tables, whose bots may still be finishing a move. */
const deleted = new Set<string>();

function setUnsaved(id: string, rows: Row[]) {
  if (rows.length) unsaved.set(id, rows);
  else unsaved.delete(id);
  cannotSaveTables.value = unsaved.size > 0;
}

/** Offers storage a table's unsaved entries until it has taken them all. Play does not wait for it. */
async function catchUp(id: string) {
  for (let pause = RETRY_MS; unsaved.has(id); ) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const rows = unsaved.get(id) ?? [];
    try {
      await addRows(rows);
      setUnsaved(id, unsaved.get(id)?.slice(rows.length) ?? []);
      pause = 0;
    } catch (error) {
      pause = RETRY_MS;
      if (!isConflict(error)) continue;
      overtaken.add(id);
      setUnsaved(id, []);
    }
  }
}

/** Only ever adds. It fails if another tab has written one of these entries, so that this one reloads. */
export async function appendEntries(id: string, entries: StoredEntry[]) {
  if (deleted.has(id)) return;
  if (overtaken.has(id)) throw new Error("another tab has played on");
  const rows = entries.map((entry) => ({ ...entry, id }));
  const waiting = unsaved.get(id);
  if (waiting) return setUnsaved(id, [...waiting, ...rows]);
  try {
    await addRows(rows);
  } catch (error) {
    if (isConflict(error)) throw error;
    setUnsaved(id, rows);
    catchUp(id);
  }
}

/** Whatever a damaged row holds, the rules get an entry that they can refuse. */
const entryOf = ({ seq, match, data }: Row) => ({ seq, match: Number(match) || 0, data: String(data) });

/** All of a table's entries, saved or not. It fails if storage cannot be read. */
export async function tableEntries(id: string): Promise<StoredEntry[]> {
  const kept = unsaved.get(id) ?? [];
  return [...(await readRows(id, kept[0]?.seq)), ...kept].map(entryOf);
}

/** One match's entries, or for -1 the latest's, which is how a table is loaded. */
export async function readEntries(id: string, match: number): Promise<StoredEntry[]> {
  if (match < 0) overtaken.delete(id);
  const entries = await tableEntries(id).catch(() => unsaved.get(id)?.map(entryOf) ?? []);
  const wanted = match < 0 ? entries[entries.length - 1]?.match : match;
  return entries.filter((entry) => entry.match === wanted);
}

/** Adds what a copy of a table has beyond this browser's. If the two were played apart, this browser's stays. */
export async function extendTable(id: string, copy: StoredEntry[]) {
  const own = await readRows(id);
  if (!own.every(({ data }, at) => data === copy[at]?.data)) return;
  deleted.delete(id);
  await addRows(copy.slice(own.length).map(({ seq, match, data }) => ({ id, seq, match, data })));
}

/** Deletes a table's journal, and ignores what is appended to it later. */
export async function deleteEntries(id: string) {
  deleted.add(id);
  setUnsaved(id, []);
  await deleteRows(id).catch(() => {});
}
