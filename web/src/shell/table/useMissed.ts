import { useEffect } from "preact/hooks";
import { draft } from "../../kit/device/drafts";
import { isRecord, isString } from "../../kit/device/storage";
import { hasStandIn } from "../../kit/seats/presence";
import { toast } from "../../kit/ui/notices";
import { CONTINUE, type Snapshot } from "../../kit/wire/table.gen";
import type { Sent, Session } from "../session";
import { t } from "./texts";

/** These change nothing by coming late. */
const IDLE = ["pass", CONTINUE];

const isSent = (value: unknown): value is Sent =>
  isRecord(value) && [value.match, value.prompt].every(Number.isInteger) && isString(value.action);

/** Tells of an answer whose prompt had closed by itself, once the table shows that nothing was played for it. */
function useLateNews(session: Session, table: Snapshot) {
  const late = session.late.value;
  const settled = late !== null && late.prompt !== table.prompt?.id;
  useEffect(() => {
    if (!settled) return;
    session.late.value = null;
    const replaced = table.missed?.some(({ prompt }) => prompt === late.prompt);
    if (late.match === table.match && !replaced && !IDLE.includes(late.action)) toast(t("tooLate"));
  }, [settled]);
}

/** The moves that were played for the viewer and are still news, and the one whose own answer never arrived. */
export function useMissed(session: Session, table: Snapshot) {
  const seat = `${session.place.id}/${table.seat}`;
  const sent = draft(`sent/${seat}`, isSent);
  const read = draft(`read/${seat}`, isSent);
  useEffect(
    () =>
      session.sent.subscribe((answer) => {
        if (answer) sent.value = answer;
      }),
    [session, sent],
  );
  useLateNews(session, table);

  const inMatch = (mark?: Sent) => (mark?.match === table.match ? mark : undefined);
  // While a stand-in plays, the strip says so, and the list waits.
  const all = hasStandIn(table) && table.status === "playing" ? [] : (table.missed ?? []);
  const own = all.length > 0 ? inMatch(sent.value) : undefined;
  const moves = all.filter(
    ({ prompt, action }) =>
      prompt > (inMatch(read.value)?.prompt ?? 0) &&
      action !== CONTINUE &&
      !(prompt === own?.prompt && action === own.action),
  );
  const dismiss = () => {
    const last = moves[moves.length - 1];
    read.value = last && { ...last, match: table.match };
  };
  return { moves, lost: moves.find(({ prompt }) => prompt === own?.prompt), dismiss };
}
