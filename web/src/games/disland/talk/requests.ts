import { type Line, verbOf } from "../../../kit/talk/lines";
import { alliesOf } from "../table/scene";
import type { Board } from "../wire.gen";
import { isPresent } from "./moments";

const PROPOSALS = ["play", "ally", "truce", "target"];

const isOf = (verbs: string[]) => (line: Line) => verbs.includes(verbOf(line.statement));
const isProposal = isOf(PROPOSALS);
const isReply = isOf(["yes", "no"]);
const asksCard = isOf(["play", "which"]);
const namesCard = isOf(["play", "will"]);

const inOneChannel = (a: Line, b: Line) => `${a.channel}` === `${b.channel}`;

/** `allies` is the speaker's, to whom its public talk of cards is put. */
function isPutTo(hearer: number, line: Line, allies: number[] = []) {
  const [verb, object] = line.statement.split(" ");
  if (line.seat === hearer || !(isProposal(line) || asksCard(line))) return false;
  if (line.channel) return true;
  if (asksCard(line)) return allies.length === 0 || allies.includes(hearer);
  return (Number(object) === hearer) !== (verb === "target");
}

/** The proposal that a yes or a no answered. */
export function answered(reply: Line, lines: Line[]) {
  if (!isReply(reply)) return undefined;
  return lines
    .filter((line) => line.index < reply.index && inOneChannel(line, reply))
    .filter((line) => isProposal(line) && isPutTo(reply.seat, line))
    .pop();
}

/**
 * What awaits the viewer's answer, a private one first. `lines` is all that was said, and `heard` as much as the
 * viewer has been shown. A yes or a no goes to the latest proposal in its channel, so an earlier one for a card
 * is answered `byCard`, with a promise.
 */
export function openRequest(lines: Line[], heard: Line[], board: Board, me: number) {
  const toMe = (line: Line) => isPutTo(me, line, alliesOf(board, line.seat));
  const open = heard
    .filter((line) => isPresent(line.moment, board) && toMe(line))
    .flatMap((line) => {
      const later = lines.filter((each) => each.index > line.index && inOneChannel(each, line));
      const own = later.filter(({ seat }) => seat === me);
      const next = later.find((each) => (each.seat === me ? isReply(each) : isProposal(each) && toMe(each)));
      if (!asksCard(line)) return next ? [] : [{ line, byCard: false }];
      const replied = isProposal(line) && next?.seat === me;
      if (replied || own.some(namesCard) || later.some((each) => asksCard(each) && toMe(each))) return [];
      return [{ line, byCard: !isProposal(line) || next !== undefined }];
    });
  return open.find(({ line }) => line.channel) ?? open[0];
}
