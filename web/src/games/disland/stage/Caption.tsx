import { Face } from "../../../kit/seats/Face";
import { ACTIONS } from "../pieces/kinds";
import { nameOf, textOf } from "../pieces/names";
import { PieceIcon } from "../pieces/PieceIcon";
import type { Scene } from "../table/scene";
import { type Beat, pictureOf, wordsOf } from "../table/story";
import { Words } from "../table/Words";
import { Fitted } from "./Fitted";

interface CaptionProps {
  scene: Scene;
  beat: Beat;
}

/** Who showed which card. */
function Reveal({ beat }: { beat: Beat }) {
  return (
    <>
      {ACTIONS.map((card) => {
        const shown = beat.filter((event) => event.kind === "shown" && event.card === card);
        return (
          shown.length > 0 && (
            <p key={card} class="ds-shown" data-card={card}>
              <PieceIcon name={card} />
              {nameOf(card)}
              {shown.map(({ seat }) => (
                <Face key={seat} seat={seat} />
              ))}
            </p>
          )
        );
      })}
    </>
  );
}

/** The beat's sentence. A card that is declared alone comes with its text. */
function Sentence({ scene, beat }: CaptionProps) {
  const told = beat.filter(({ kind }) => kind !== "shown");
  const picture = pictureOf(told);
  const declared = told.length === 1 && told[0]?.kind === "declared" && told[0].mutation;
  return (
    <Fitted size={24}>
      {picture && <PieceIcon name={picture} />}{" "}
      <Words names={scene.names} say={(names) => wordsOf({ ...scene, names }, told)} />{" "}
      {declared && <i>{textOf(declared, scene.board.swap_back)}</i>}
    </Fitted>
  );
}

/** What has just happened, in a line. */
export function Caption({ scene, beat }: CaptionProps) {
  const revealing = beat.length > 0 && beat.every(({ kind }) => kind === "shown");
  return (
    <footer key={scene.board.log.length - beat.length} class="ds-caption" data-keep-clear>
      {revealing ? <Reveal beat={beat} /> : <Sentence scene={scene} beat={beat} />}
    </footer>
  );
}
