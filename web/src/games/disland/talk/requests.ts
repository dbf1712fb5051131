import { type Line, verbOf } from "../../../kit/talk/lines";
import { alliesOf } from "../table/scene";
import type { Board } from "../wire.gen";
import { isPresent } from "./moments";

const REQUESTS = ["play", "which", "ally", "truce", "target"];

function isPutTo(me: number, { seat, statement, channel }: Line, board: Board) {
  const [verb = "", object] = statement.split(" ");
  if (seat === me || !REQUESTS.includes(verb)) return false;
  if (channel) return true;
  if (verb === "target") return Number(object) !== me;
  if (verb === "ally" || verb === "truce") return Number(object) === me;
  const allies = alliesOf(board, seat);
  return allies.length === 0 || allies.includes(me);
}

/** A yes or a no goes to the latest request in its channel, so an earlier one there can no longer be answered. */
function closes(later: Line, request: Line, me: number, board: Board) {
  if (`${later.channel}` !== `${request.channel}`) return false;
  const [verb, asked] = [verbOf(later.statement), verbOf(request.statement)];
  if (later.seat !== me) return isPutTo(me, later, board) && (verb !== "which" || asked === "which");
  if (verb === "will" || verb === "play") return asked === "play" || asked === "which";
  return (verb === "yes" || verb === "no") && asked !== "which";
}

/**
 * The request or question that awaits the viewer's answer, a private one first. `lines` is all that was said,
 * and `heard` as much as the viewer has been shown.
 */
export function openRequest(lines: Line[], heard: Line[], board: Board, me: number) {
  const open = heard.filter(
    (line) =>
      isPresent(line.moment, board) &&
      isPutTo(me, line, board) &&
      !lines.some((later) => later.index > line.index && closes(later, line, me, board)),
  );
  return open.filter(({ channel }) => channel).pop() ?? open.pop();
}
