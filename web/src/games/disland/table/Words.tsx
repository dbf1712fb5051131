import { Face } from "../../../kit/seats/Face";
import "./styles/words.css";

/** The first of eight characters for private use, which stand for the seats in a sentence. */
const FIRST_TOKEN = 0xe000;
const TOKEN = /([\ue000-\ue007])/;

interface WordsProps {
  names: string[];
  /** Makes the sentence, with the names that it is given. */
  say(names: string[]): string;
}

/** A sentence in which each name comes with its player's face. */
export function Words({ names, say }: WordsProps) {
  const parts = say(names.map((_, seat) => String.fromCharCode(FIRST_TOKEN + seat))).split(TOKEN);
  return (
    <>
      {parts.map((part, index) => {
        if (index % 2 === 0) return part;
        const seat = part.charCodeAt(0) - FIRST_TOKEN;
        return (
          <span key={index} class="di-named">
            <Face seat={seat} />
            <bdi>{names[seat]}</bdi>
          </span>
        );
      })}
    </>
  );
}
