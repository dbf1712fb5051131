import { listOf } from "../../../kit/i18n/list";
import { scatter } from "../../../kit/talk/lines";
import { defineWordings } from "../../../kit/talk/wordings";
import type { Outcome, Told } from "../wire.gen";
import { en } from "./en";
import { ja } from "./ja";
import { zh } from "./zh";

const word = defineWordings({ en, zh, ja });

/** Something that the host says, of public events alone. */
export interface Remark {
  key: keyof typeof en;
  variant: number;
  /** The event that it follows, if any. */
  after?: Told;
  seats: number[];
  other?: number;
}

type Topic = Pick<Remark, "key" | "seats" | "other">;

const pairOf = (a: number, b: number) => [a, b].sort().join();

function topicOf(event: Told, allies: Set<string>): Topic | undefined {
  const { kind, why, seat, other, seats = [], amount } = event;
  if (kind === "died")
    return { key: amount ? (why === "drowned" ? "drowned" : "fell") : "out", seats: [seat] };
  if (kind === "attacked" && allies.has(pairOf(seat, other))) return { key: "stabbed", seats: [seat], other };
  if (kind !== "parted" || why === "out") return undefined;
  if (why === "cards_differ") return { key: "differed", seats: [seat], other };
  const [leaver = seat] = seats;
  return { key: "left", seats: [leaver], other: leaver === seat ? other : seat };
}

/** How many turns must pass before the host remarks on the same kind of thing. A last life always gets a word. */
const REST: Partial<Record<Remark["key"], number>> = {
  fell: 2,
  drowned: 1,
  stabbed: 1,
  left: 2,
  differed: 3,
};

/** The welcome, and a word at some of the deaths and betrayals. `hash` is the deal's, and picks the lines. */
export function remarksOn(log: Told[], hash: string): Remark[] {
  const remarks: Remark[] = [];
  const add = (topic: Topic, after?: Told) => {
    const earlier = remarks.filter(({ key }) => key === topic.key).length;
    remarks.push({ ...topic, after, variant: scatter(hash + topic.key) + earlier });
  };
  add({ key: "welcome", seats: [] }, log[0]);
  add({ key: "advice", seats: [] }, log[0]);

  const allies = new Set<string>();
  const restsUntil = new Map<string, number>();
  let turn = 0;
  for (const event of log) {
    if (event.kind === "turn") turn = event.amount;
    const topic = topicOf(event, allies);
    if (event.kind === "allied") allies.add(pairOf(event.seat, event.other));
    if (event.kind === "parted") allies.delete(pairOf(event.seat, event.other));
    if (!topic || turn < (restsUntil.get(topic.key) ?? 0)) continue;
    restsUntil.set(topic.key, turn + (REST[topic.key] ?? 0));
    add(topic, event);
  }
  return remarks;
}

export function farewell({ winners }: Outcome, hash: string): Remark {
  const key = winners.length > 1 ? "shared" : winners.length ? "won" : "nobody";
  return { key, seats: winners, variant: scatter(hash + key) };
}

export const hostTitle = () => word(["title"], { voice: "plain", variant: 0 }, {}) ?? "";

export const remarkWords = ({ key, variant, seats, other = -1 }: Remark, names: string[]) =>
  word(
    [key],
    { voice: "plain", variant },
    { name: listOf(seats.map((seat) => names[seat] ?? "")), other: names[other] ?? "" },
  ) ?? "";
