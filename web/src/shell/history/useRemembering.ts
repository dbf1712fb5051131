import { untracked } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { noteHash } from "../fair/seen";
import type { Session } from "../session";
import { catchUp } from "./catch-up";
import { noteMatch } from "./store";

/** Keeps each deal's hash and each match's course on this device, also while the tab is hidden. */
export function useRemembering({ table, place: { id } }: Session) {
  useEffect(() => {
    let noted = "";
    return table.subscribe((now) => {
      const moment = JSON.stringify([now?.match, now?.status, now?.deal]);
      if (!now || moment === noted) return;
      noted = moment;
      untracked(() => {
        noteHash(id, now);
        noteMatch(id, now);
        catchUp(id, now);
      });
    });
  }, [table, id]);
}
