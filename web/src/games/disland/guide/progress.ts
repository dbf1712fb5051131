import { isListOf, isRecord, isString, stored } from "../../../kit/device/storage";

interface Progress {
  /** The id of the guided table, or "" for none. */
  table: string;
  /** The names of the tips that have been read. */
  read: string[];
}

const isProgress = (value: unknown): value is Progress =>
  isRecord(value) && isString(value.table) && isListOf(value.read, isString);

export const progress = stored<Progress>("disland-guide", { table: "", read: [] }, isProgress);

export function guideAt(table: string) {
  progress.value = { table, read: [] };
}

export function markRead(tip: string) {
  const { table, read } = progress.peek();
  if (!read.includes(tip)) progress.value = { table, read: [...read, tip] };
}
