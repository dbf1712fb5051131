import { SeatMark } from "../../../kit/seats/SeatMark";
import { focusHome } from "../../../kit/ui/focus";
import { shake } from "../../../kit/ui/motion";
import { Card } from "../pieces/Card";
import { Actions } from "./Actions";
import { activeMove, type Scene } from "./scene";
import { t } from "./texts";

interface Asking {
  legal: string[];
  onAnswer(action: string): void;
}

function CardChoices({ verb, cards, legal, onAnswer }: Asking & { verb: string; cards: string[] }) {
  const allowed = (card: string) => legal.includes(`${verb} ${card}`);
  return (
    <>
      {!cards.every(allowed) && <p class="ol-rule">{t("own_colour")}</p>}
      <div class="ol-picks">
        {cards.map((card, i) => (
          <button
            key={i}
            class="ol-pick"
            type="button"
            data-action={`${verb} ${card}`}
            aria-disabled={!allowed(card)}
            onClick={(event) => (allowed(card) ? onAnswer(`${verb} ${card}`) : shake(event.currentTarget))}
          >
            <Card card={card} />
          </button>
        ))}
      </div>
    </>
  );
}

/** The seats or the pile's places that may be named. */
function Aims({ scene, verb, legal, onAnswer }: Asking & { scene: Scene; verb: string }) {
  return (
    <div class={verb === "place" ? "ol-picks ol-places" : "ol-targets"}>
      {legal.map((action) => {
        const at = Number(action.split(" ")[1]);
        return (
          <button
            key={action}
            class={verb === "place" ? "ol-pick" : "ol-target"}
            type="button"
            data-action={action}
            onClick={() => onAnswer(action)}
          >
            {verb === "place" ? (
              <>
                <small>{at + 1}</small>
                <Card card={scene.board.pile[at] ?? ""} />
              </>
            ) : (
              <>
                <SeatMark seat={at} />
                <bdi>{scene.names[at]}</bdi>
              </>
            )}
          </button>
        );
      })}
    </div>
  );
}

interface DockProps extends Asking {
  scene: Scene;
  /** The hand as it is shown while no card is to be picked from it. */
  hand: string[];
  prompt: string;
  /** The first word of every legal answer, or "". */
  verb: string;
  chosen: string;
  says: string;
}

/** The viewer's hand and every choice, under the thumb. */
export function Dock({ scene, hand, prompt, verb, chosen, says, ...asking }: DockProps) {
  const { board, me } = scene;
  const fromHand = verb === "cast" || verb === "give";
  const choosing = board.stage === "choosing";
  return (
    <div class="ol-dock" data-asked={verb !== ""} data-watching={me === null}>
      {me !== null && !fromHand && (
        <section class="ol-hand" aria-label={t("hand")}>
          {hand.map((card, i) => (
            <Card key={`${i}${card}`} card={card} />
          ))}
        </section>
      )}
      <h2 {...focusHome}>{says}</h2>
      {me !== null && choosing && <Actions key={board.round} chosen={chosen} {...asking} />}
      {fromHand && <CardChoices key={prompt} verb={verb} cards={board.hand} {...asking} />}
      {verb === "take" && (
        <CardChoices key={prompt} verb={verb} cards={activeMove(board)?.seen ?? []} {...asking} />
      )}
      {(verb === "target" || verb === "place") && <Aims key={prompt} scene={scene} verb={verb} {...asking} />}
    </div>
  );
}
