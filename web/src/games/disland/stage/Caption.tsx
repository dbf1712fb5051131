import { Face } from "../../../kit/seats/Face";
import { Fit } from "../../../kit/ui/Fit";
import { ACTIONS } from "../pieces/kinds";
import { nameOf, textOf } from "../pieces/names";
import { PieceIcon } from "../pieces/PieceIcon";
import type { Scene } from "../table/scene";
import { type Beat, pictureOf, wordsOf } from "../table/story";
import { Words } from "../table/Words";

/** In a caption of more events than this, faces stand for the names. */
const MOST_NAMED = 4;

interface CaptionProps {
  scene: Scene;
  beat: Beat;
}

/** Cards that were played together, each with the faces of those who played it. */
function Cards({ beat }: { beat: Beat }) {
  const cardOf = ({ card, mutation }: Beat[number]) => mutation ?? card ?? "";
  const cards = new Set([...ACTIONS, ...beat.map(cardOf)]);
  return (
    <ul class="ds-cards" data-kind={beat[0]?.kind}>
      {[...cards].map((card) => {
        const played = beat.filter((event) => cardOf(event) === card);
        return (
          played.length > 0 && (
            <li key={card} data-card={card}>
              <PieceIcon name={card} />
              {nameOf(card)}
              {played.map(({ seat }) => (
                <Face key={seat} seat={seat} />
              ))}
            </li>
          )
        );
      })}
    </ul>
  );
}

/** The beat in words. Deaths leave the wounds to the island, and a card that is declared comes with its text. */
function Sentence({ scene, beat }: CaptionProps) {
  const deaths = beat.filter(({ kind }) => kind === "died");
  const told = deaths.length ? deaths : beat.filter(({ kind }) => kind !== "shown");
  const picture = pictureOf(told);
  const declared = told[0]?.kind === "declared" && told[0].mutation;
  return (
    <p data-named={told.length <= MOST_NAMED} data-hurts={deaths.length > 0}>
      {picture && <PieceIcon name={picture} />}{" "}
      <Words names={scene.names} say={(names) => wordsOf({ ...scene, names }, told)} />{" "}
      {declared && <i>{textOf(declared, scene.board)}</i>}
    </p>
  );
}

/** What has just happened, in a line. */
export function Caption({ scene, beat }: CaptionProps) {
  const together = beat.length > 1 && beat.every(({ kind }) => kind === "shown" || kind === "declared");
  return (
    <footer class="ds-caption" data-keep-clear>
      <Fit key={scene.board.log.length - beat.length}>
        {together ? <Cards beat={beat} /> : <Sentence scene={scene} beat={beat} />}
      </Fit>
    </footer>
  );
}
