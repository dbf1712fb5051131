import { readable } from "../../../kit/i18n/readable";
import { SeatMark } from "../../../kit/seats/SeatMark";
import type { Line } from "../../../kit/talk/lines";
import { SeatChoice } from "../../../kit/talk/Picker";
import type { Reader, Vocabulary } from "../../../kit/talk/vocabulary";
import { asSpelled, defineWordings, formsOf } from "../../../kit/talk/wordings";
import { Card } from "../pieces/Card";
import { seatOfCard } from "../pieces/names";
import { t as table } from "../table/texts";
import { en } from "./en";
import { ja } from "./ja";
import { t } from "./texts";
import { zh } from "./zh";

const MOMENTS_IN_ROUND = 16;

export const roundOf = (moment: number) => Math.floor(moment / MOMENTS_IN_ROUND);

/** Whether a moment came before its round's choices were revealed. */
export const isBeforeReveal = (moment: number) => moment % MOMENTS_IN_ROUND === 0;

const word = defineWordings({ en, zh, ja });

/** A card goes by whose colour it is, since that is what a vote needs. */
function cardWords(card: string, holder: number, line: Line, { names, me }: Reader) {
  const owner = seatOfCard(card);
  if (owner === null) return word([`card_${card}`], line, {}) ?? card;
  const forms = formsOf(owner === holder ? "card_own" : "card_colour", owner, line.seat, me);
  return word(forms, line, { name: names[owner] ?? "" }) ?? card;
}

function statement(line: Line, reader: Reader) {
  const [verb = "", object, card] = line.statement.split(" ");
  const about = Number(object);
  const fillings = {
    name: reader.names[about] ?? "",
    card: card ? cardWords(card, about, line, reader) : "",
  };
  return word(formsOf(verb, about, line.seat, reader.me), line, fillings) ?? asSpelled(line);
}

/** A reason's figures are a percentage, and then a seat or a count of players. `misled` has only a seat. */
function reason(line: Line, { names, me }: Reader) {
  const [verb = "", ...figures] = line.statement.split(" ");
  const last = Number(figures[figures.length - 1]);
  const fillings = {
    sure: figures[0] ?? "",
    name: (last === me ? word(["you"], line, {}) : names[last]) ?? "",
    players: word(["players"], { ...line, variant: last - 1 }, {}) ?? "",
  };
  return word(formsOf(verb, last, line.seat, me), line, fillings) ?? asSpelled(line);
}

export const vocabulary: Vocabulary = {
  statement,
  reason,
  verbs: ["suspect", "trust", "saw", "ask", "liar", "not_me", "ready", "not_ready", "no_comment"],
  picture([, seat, card]) {
    if (card) return <Card card={card} />;
    return seat && /^\d$/.test(seat) && <SeatMark seat={Number(seat)} />;
  },
  choice([verb = "", seat, card], { names }) {
    if (card) return <Card card={card} />;
    return seat ? <SeatChoice seat={Number(seat)} names={names} /> : (t.find(verb) ?? readable(verb));
  },
  question: ([verb = "", seat], { names }) =>
    seat ? t("which_card", { name: names[Number(seat)] ?? "" }) : (t.find(`${verb}.whom`) ?? readable(verb)),
  when: (moment) => table("round", { round: roundOf(moment) }),
};
