import type { Line } from "../../kit/talk/lines";
import { SeatChoice } from "../../kit/talk/Picker";
import type { Reader, Vocabulary } from "../../kit/talk/vocabulary";
import { Parts } from "./table/Said";
import { flatten, seatIn, type Words } from "./words";

/** Stands for the arguments that are yet to be picked. More than a label has are left out. */
const UNPICKED = Array<string>(8).fill("…");

/** A game's talk, worded by its `statements` as its actions are by its `actions`. */
export function vocabularyOf(game: Words): Vocabulary {
  const words = game.ofTalk();
  const statement = (line: Line, { names }: Reader) => flatten(words.action(line.statement), names);
  const outline = (picked: string[], { names }: Reader) =>
    flatten(
      words.action([...picked, ...(words.hasArguments(picked[0] ?? "") ? UNPICKED : [])].join(" ")),
      names,
    );
  return {
    statement,
    reason: statement,
    question: outline,
    choice([verb = "", ...values], reader) {
      const value = values[values.length - 1];
      if (value === undefined) return outline([verb], reader);
      const part = words.argument(verb, values.length - 1, value);
      const seat = seatIn(part, reader.names);
      return seat === undefined ? <Parts parts={[part]} /> : <SeatChoice seat={seat} names={reader.names} />;
    },
  };
}
