import { readable } from "../../../kit/i18n/readable";
import { Face } from "../../../kit/seats/Face";
import type { Line } from "../../../kit/talk/lines";
import { SeatChoice } from "../../../kit/talk/Picker";
import type { Reader, Vocabulary } from "../../../kit/talk/vocabulary";
import { asSpelled, defineWordings, formsOf } from "../../../kit/talk/wordings";
import { nameOf } from "../pieces/names";
import { PieceIcon } from "../pieces/PieceIcon";
import { t as table } from "../table/texts";
import { en } from "./en";
import { ja } from "./ja";
import { turnOf } from "./moments";
import { answered } from "./requests";
import { t } from "./texts";
import { zh } from "./zh";
import "./vocabulary.css";

const word = defineWordings({ en, zh, ja });

const isSeat = (object: string) => /^\d$/.test(object);

function statement(line: Line, { names, me }: Reader) {
  const [verb = "", object = ""] = line.statement.split(" ");
  const about = isSeat(object) ? Number(object) : Number.NaN;
  const absent = line.channel && isSeat(object) && !line.channel.includes(about);
  const forms = absent ? [`${verb}_third`, verb] : formsOf(verb, about, line.seat, me);
  return word(forms, line, { name: names[about] ?? "", card: nameOf(object) }) ?? asSpelled(line);
}

/** A reason's first figure is a seat, a weapon or a number, and its wording knows which. */
function reason(line: Line, { names, me }: Reader) {
  const [verb = "", first = "", second = ""] = line.statement.split(" ");
  const about = Number(first);
  const fact = word(formsOf(verb, about, line.seat, me), line, {
    first,
    second,
    name: (about === me ? word(["you"], line, {}) : names[about]) ?? "",
    weapon: nameOf(first).toLowerCase(),
    lives: word([`lives_${first}`, "lives"], line, { count: first }) ?? "",
  });
  const mood = verb.startsWith("won") ? "as_winner" : "as_loser";
  return (fact && word([mood], line, { reason: fact })) ?? asSpelled(line);
}

export const vocabulary: Vocabulary = {
  statement,
  reason,
  answered,
  verbs: ["will", "play", "which", "ally", "truce", "target", "yes", "no", "liar", "thanks"],
  picture([, object]) {
    return (
      object &&
      (isSeat(object) ? (
        <span class="di-spoken-of">
          <Face seat={Number(object)} />
        </span>
      ) : (
        <PieceIcon name={object} />
      ))
    );
  },
  choice([verb = "", object], { names }) {
    if (!object) return t.find(verb) ?? readable(verb);
    if (isSeat(object)) return <SeatChoice seat={Number(object)} names={names} />;
    return (
      <>
        <PieceIcon name={object} />
        {nameOf(object)}
      </>
    );
  },
  question: ([verb = ""]) => t.find(`${verb}.what`) ?? readable(verb),
  when: (moment) => table("turn_title", { turn: turnOf(moment) }),
};
