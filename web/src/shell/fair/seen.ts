import { isRecord, isString, storedList } from "../../kit/device/storage";
import { defineTexts } from "../../kit/i18n";
import { toast } from "../../kit/ui/notices";
import type { Snapshot } from "../../kit/wire/table.gen";

const HASHES_KEPT = 2000;

/** The first hash that this device was shown for a deal, while its seed was still secret. */
interface Seen {
  table: string;
  match: number;
  deal: number;
  hash: string;
}

const isSeen = (value: unknown): value is Seen =>
  isRecord(value) &&
  [value.table, value.hash].every(isString) &&
  [value.match, value.deal].every(Number.isInteger);

export const seenHashes = storedList("hashes", isSeen, HASHES_KEPT);

export const seenAt = (table: string, match: number, deal: number) =>
  seenHashes.items.value.find((seen) => seen.table === table && seen.match === match && seen.deal === deal);

export const alarm = defineTexts("fair.alarm", {
  en: { changed: "This deal was changed after it began!" },
  zh: { changed: "这一局开始后被改动过！" },
  ja: { changed: "この配り方は開始後に変更されています！" },
});

/** Keeps a deal's hash, once, and raises the alarm if the table shows another one later. */
export function noteHash(table: string, { match, deal }: Snapshot) {
  if (!deal) return;
  const { number, hash, seed } = deal;
  seenHashes.change((list) =>
    seed || seenAt(table, match, number) ? list : [{ table, match, deal: number, hash }, ...list],
  );
  if ((seenAt(table, match, number)?.hash ?? hash) !== hash) toast(alarm("changed"));
}
