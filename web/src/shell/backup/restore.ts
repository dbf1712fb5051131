import { ownScreens } from "../../games";
import { heldCircles } from "../../kit/device/circles";
import { type Collection, collection, union } from "../../kit/device/collection";
import { askToPersist } from "../../kit/device/persistence";
import { isSeats, SEATS_KEY } from "../../kit/device/seats";
import { parsed, replaceItem, storedItems } from "../../kit/device/storage";
import { ruleSets } from "../../kit/options/sets";
import { standalone } from "../../kit/transport";
import { extendTable } from "../../kit/transport/local/entries";
import { Refusal } from "../../kit/transport/transport";
import { seenHashes } from "../fair/seen";
import { cleared, keyOf, type Played, playedMatches } from "../history/store";
import type { Backup } from "./backup";

const howFar = ({ deals, state }: Played) => deals + Number(state !== "playing");

const COLLECTIONS = [
  ruleSets,
  collection(heldCircles.key, heldCircles.accepts, (ours, theirs) => union(ours, theirs, ({ id }) => id)),
  collection(SEATS_KEY, isSeats, (ours, theirs) => union(ours, theirs, ({ id }) => id)),
  collection(playedMatches.key, playedMatches.accepts, (ours, theirs) =>
    union(ours, theirs, keyOf, (copy, own) => howFar(copy) > howFar(own)).sort((a, b) => b.at - a.at),
  ),
  collection(cleared.key, cleared.accepts, (ours, theirs) => union(ours, theirs, String)),
  collection(seenHashes.key, seenHashes.accepts, (ours, theirs) =>
    union(ours, theirs, (seen) => `${keyOf(seen)}/${seen.deal}`),
  ),
];

/** What a key should hold once a backup's text for it has been added. A lone value, such as a setting, stays ours. */
function merged(ours: string | undefined, theirs: string, kind?: Collection): string {
  if (ours === undefined) return theirs;
  if (!kind) return ours;
  return kind.accepts(parsed(ours)) ? JSON.stringify(kind.merge(parsed(ours), parsed(theirs))) : theirs;
}

/** What a restoring left out. */
export interface LeftOut {
  /** A seat or a circle's key on a server is no use in the offline file, nor the other way round. */
  seats: boolean;
  /** Some list in the backup could not be read. */
  damaged: boolean;
}

/** Adds a backup to what this browser keeps. It deletes nothing, and doing it twice changes nothing. */
export async function restore(backup: Backup): Promise<LeftOut> {
  const ofGames = await Promise.all(ownScreens.map((game) => game.loadCollections?.() ?? []));
  const kinds = new Map([...COLLECTIONS, ...ofGames.flat()].map((kind) => [kind.key, kind]));
  const useless = backup.standalone === standalone ? [] : [SEATS_KEY, heldCircles.key];
  const leftOut = { seats: useless.some((key) => (backup.items[key] ?? "[]") !== "[]"), damaged: false };
  askToPersist();
  try {
    // Tables come first, so that no seat is ever without its table.
    if (standalone) for (const [id, entries] of Object.entries(backup.tables)) await extendTable(id, entries);
    const ours = storedItems();
    for (const [key, theirs] of Object.entries(backup.items)) {
      if (useless.includes(key)) continue;
      const kind = kinds.get(key);
      if (kind && !kind.accepts(parsed(theirs))) {
        leftOut.damaged = true;
        continue;
      }
      const text = merged(ours[key], theirs, kind);
      if (text !== ours[key]) replaceItem(key, text, kind?.accepts);
    }
  } catch (error) {
    throw new Refusal("no_room", String(error));
  }
  return leftOut;
}
