import type { Reason, Said } from "../wire/engine.gen";
import type { SeatInfo } from "../wire/table.gen";

/** How a speaker puts things: a person plainly, and a bot in the manner of its seat. */
export const VOICES = ["plain", "blunt", "chatty", "sly", "quiet"] as const;
export type Voice = (typeof VOICES)[number];

/** A statement, and all that decides its wording. That is the same for every reader, and in a replay. */
export interface Line extends Said {
  /** Its place among the statements that the viewer has heard. */
  index: number;
  voice: Voice;
  /** Which of the voice's wordings to take, counting round and round. */
  variant: number;
}

type Speakers = Pick<SeatInfo, "bot">[];

const voiceOf = (seats: Speakers, seat: number) => VOICES[seats[seat]?.bot ? 1 + (seat % 4) : 0] ?? "plain";

/** A small number that differs from text to text. */
export const scatter = (text: string) =>
  [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);

export const verbOf = (statement: string) => statement.split(" ")[0] ?? "";

/** A speaker who says the same kind of thing again takes the next wording. `hash` is the deal's. */
export function linesOf(said: Said[], seats: Speakers, hash = ""): Line[] {
  const next = new Map<string, number>();
  return said.map((each, index) => {
    // Each channel has its own count, or a wording would betray that something was said in private.
    const verb = verbOf(each.statement);
    const kind = `${each.seat} ${verb} ${each.channel ?? ""}`;
    // Two bots of one manner start on different wordings.
    const variant = next.get(kind) ?? scatter(`${hash}${verb}${each.seat % 4}`) + Math.floor(each.seat / 4);
    next.set(kind, variant + 1);
    return { ...each, index, voice: voiceOf(seats, each.seat), variant };
  });
}

export const reasonsOf = (reasons: Reason[], seats: Speakers, hash = "") =>
  linesOf(
    reasons.map((reason) => ({ ...reason, moment: 0 })),
    seats,
    hash,
  );
