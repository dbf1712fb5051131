import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import type { Record as MatchRecord } from "../../kit/wire/record.gen";
import { seenAt, seenHashes } from "./seen";

export interface Comparison {
  deal: number;
  finding: "same" | "unseen" | "changed";
  seed: string;
  /** The seed's hash, worked out here so that the server's word is not needed. */
  hash: string;
  /** The hash that this device saw during play. */
  kept?: string;
}

const hashOf = (seed: string) => (/^[\da-f]{64}$/i.test(seed) ? bytesToHex(sha256(hexToBytes(seed))) : "");

/** Compares each deal's seed with the hash kept for it. A file names no table, so it is known by its hashes. */
export function compare(record: MatchRecord, table?: string, match?: number): Comparison[] {
  const seen = seenHashes.items.value;
  const found = record.deals.map(({ number, seed, hash: claimed }): Comparison => {
    const hash = hashOf(seed);
    const kept = (table && match ? seenAt(table, match, number) : seen.find((each) => each.hash === hash))
      ?.hash;
    const changed = hash !== claimed.toLowerCase() || hash !== (kept ?? hash);
    return { deal: number, seed, hash, kept, finding: changed ? "changed" : kept ? "same" : "unseen" };
  });
  if (record.ending === "excerpt") return found;
  const dropped = seen
    .filter((each) => each.table === table && each.match === match && each.deal > record.deals.length)
    .map(({ deal, hash }): Comparison => ({ deal, seed: "", hash: "", kept: hash, finding: "changed" }));
  return [...found, ...dropped.reverse()];
}
