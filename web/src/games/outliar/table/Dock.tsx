import type { PromptSignals } from "../../../kit/prompts/usePrompt";
import { SeatMark } from "../../../kit/seats/SeatMark";
import { focusHome } from "../../../kit/ui/focus";
import { shake } from "../../../kit/ui/motion";
import { useAnnounced } from "../../../kit/ui/useAnnounced";
import { Card } from "../pieces/Card";
import { Actions } from "./Actions";
import { activeMove, type Scene } from "./scene";
import { t } from "./texts";
import { question, status } from "./words";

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

interface DockProps {
  scene: Scene;
  /** The hand as it is shown while no card is to be picked from it. */
  hand: string[];
  /** The viewer's choice is hidden from a neighbour. */
  hidden: boolean;
  waitingFor: number[];
  /** What the bots are doing, while they alone are awaited and have room to talk. */
  talking: string;
  asked: PromptSignals;
  replaying?: boolean;
}

function Hand({ cards }: { cards: string[] }) {
  return (
    <section class="ol-hand" aria-label={t("hand")} data-keep-clear>
      {cards.map((card, i) => (
        <Card key={`${i}${card}`} card={card} />
      ))}
    </section>
  );
}

/** The viewer's hand and every choice, under the thumb. */
export function Dock({ scene, hand, hidden, waitingFor, talking, asked, replaying }: DockProps) {
  const { board, me } = scene;
  const prompt = asked.prompt.value;
  const sending = asked.sending.value;
  const asking = { legal: asked.legal.value, onAnswer: asked.answer };
  const verb = asking.legal[0]?.split(" ")[0] ?? "";
  const says = verb ? question(scene, verb) : sending || talking || status(scene, waitingFor);
  const chosen = hidden ? "" : asked.pending.value || board.sealed;
  useAnnounced((verb || sending) && says, prompt);
  const fromHand = verb === "cast" || verb === "give";
  const choosing = board.stage === "choosing" && !replaying;
  return (
    <div class="ol-dock" data-asked={verb !== ""} data-watching={me === null} data-unstored={asked.unstored}>
      {me !== null && !fromHand && <Hand cards={hand} />}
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
