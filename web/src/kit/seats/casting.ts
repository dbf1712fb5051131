// Who wears which face.
import type { Player } from "../wire/record.gen";
import { BOTS, type FaceName, type PersonFace, ZODIAC } from "./faces";

export const PERSON_FACES = Object.keys(ZODIAC) as PersonFace[];
const BOT_FACES = Object.keys(BOTS) as FaceName[];

/** For a person who has chosen none. */
const USUAL = "tiger";

export const isPersonFace = (value: unknown): value is PersonFace =>
  PERSON_FACES.includes(value as PersonFace);

/** The face that a table gives for a wish: that one, or else the next that is not worn. */
export function freeFace(worn: unknown[], wish?: PersonFace): PersonFace {
  const first = PERSON_FACES.indexOf(wish ?? USUAL);
  return (
    [...PERSON_FACES.slice(first), ...PERSON_FACES].find((face) => !worn.includes(face)) ?? wish ?? USUAL
  );
}

/** The face of the table's nth bot, from 0. Its name goes by the same count, so the two stay together. */
const botFace = (nth: number) => BOT_FACES[nth % BOT_FACES.length] ?? USUAL;

/** Each seat's face. A person from an older table or record gets one that nobody has, and so does a free seat. */
export function seatFaces(seats: Player[]): FaceName[] {
  const worn: unknown[] = seats.map(({ face }) => face);
  let bots = 0;
  return seats.map(({ bot, face }) => {
    if (bot) return botFace(bots++);
    if (isPersonFace(face)) return face;
    const spare = freeFace(worn);
    worn.push(spare);
    return spare;
  });
}

/** A seat's face where there is no table, as in an illustration: a person among bots. */
export const sampleFace = (seat: number) => (seat ? botFace(seat - 1) : USUAL);
