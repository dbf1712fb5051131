import type { ComponentChildren } from "preact";
import { Face } from "../../../kit/seats/Face";
import { Button } from "../../../kit/ui/Button";
import { nameOf } from "../pieces/names";
import { PieceIcon } from "../pieces/PieceIcon";
import { secretsHidden } from "../settings";
import type { AimedVerb, Answering } from "./answering";
import { ownPlayer, playerName, playerNames, type Scene } from "./scene";
import { t } from "./texts";
import type { Keeping } from "./useKeeping";

export interface ControlsProps {
  scene: Scene;
  answering: Answering;
  keeping: Keeping;
}

interface ReplyProps {
  answering: Answering;
  action: string;
  primary?: boolean;
  children: ComponentChildren;
}

function Reply({ answering, action, primary, children }: ReplyProps) {
  return (
    <Button
      variant={primary ? "primary" : "secondary"}
      data-action={action}
      disabled={!action}
      onClick={() => answering.answer(action)}
    >
      {children}
    </Button>
  );
}

const objectOf = (action: string) => action.split(" ")[1] ?? "";

function CardFace({ card }: { card: string }) {
  return (
    <>
      <PieceIcon name={card} />
      <span>{nameOf(card)}</span>
    </>
  );
}

/** One button for each kind of card. Those from the hand say how many are left. */
function Cards({ scene, answering }: ControlsProps) {
  const { ask } = scene.board;
  const hand = ask === "card" || ask === "switch" ? (ownPlayer(scene)?.hand ?? []) : [];
  return (
    <>
      {answering.legal.map((action) => {
        const card = objectOf(action);
        const count = hand.filter((held) => held === card).length;
        return (
          <button
            key={action}
            type="button"
            class="di-card"
            data-card={card}
            data-action={action}
            onClick={() => answering.answer(action)}
          >
            <CardFace card={card} />
            {count > 0 && <small>×{count}</small>}
          </button>
        );
      })}
    </>
  );
}

function Pair({ scene, answering: { places, revise } }: ControlsProps) {
  return (
    <>
      {ownPlayer(scene)?.hand.map((card, place) => (
        <button
          key={place}
          type="button"
          class="di-card di-card-narrow"
          data-card={card}
          aria-pressed={places.includes(place)}
          onClick={() => revise({ places: places.includes(place) ? [] : [...places, place] })}
        >
          <CardFace card={card} />
        </button>
      ))}
    </>
  );
}

/** The way out of aiming, and the button that confirms it. */
function Aim({ scene, answering, verb }: ControlsProps & { verb: AimedVerb }) {
  const { picked, built, litCells, revise } = answering;
  const here = `move ${scene.board.players[scene.board.actor ?? -1]?.cell}`;
  const missing = t(litCells.length ? "choose_cell" : "choose_player");
  return (
    <>
      {verb === "move" && (
        <Reply answering={answering} action={here}>
          {t("stay")}
        </Reply>
      )}
      {(verb === "offer" || verb === "attack") && (
        <Reply answering={answering} action={`${verb} nobody`}>
          {t(`nobody_${verb}`)}
        </Reply>
      )}
      {["hand", "use", "teleport", "leave"].includes(verb) && (
        <Button icon="back" onClick={() => revise({})}>
          {t("back")}
        </Button>
      )}
      <Reply answering={answering} action={built} primary>
        {built ? t(`do_${verb}`, { name: playerNames(scene, picked) }) : missing}
      </Reply>
    </>
  );
}

/** Keep it this once, keep it from now on, or go on to spend it. */
function KeepOrSpend({ scene, answering, keeping }: ControlsProps) {
  const ask = scene.board.ask === "mutate" ? "mutate" : "part";
  const [safe = ""] = answering.legal;
  const mutation = secretsHidden.value ? "" : ownPlayer(scene)?.mutation;
  const spend = () => (answering.offered ? answering.revise({ aiming: true }) : answering.answer("use"));
  return (
    <>
      <Reply answering={answering} action={safe} primary={ask === "part"}>
        {t(ask === "mutate" ? "pass" : "keep")}
      </Reply>
      <Button onClick={() => keeping.set(ask, true)}>{t(`always_${ask}`)}</Button>
      <Button variant={ask === "mutate" ? "primary" : "secondary"} data-spend onClick={spend}>
        {ask === "mutate" && mutation && <PieceIcon name={mutation} />}
        {t(ask === "mutate" ? "use" : "leave_some")}
      </Button>
    </>
  );
}

function Label({ scene, action, most }: { scene: Scene; action: string; most: number }) {
  const number = Number(objectOf(action));
  if (action.startsWith("lead"))
    return (
      <>
        <Face seat={number} />
        {t("lead", { name: playerName(scene, number) })}
      </>
    );
  if (action.startsWith("boost"))
    return (
      <small>
        {t("boost_attack", { count: number })}
        <br />
        {t("boost_health", { count: most - number })}
      </small>
    );
  return <>{t.find(action)}</>;
}

/** The buttons for the open prompt, at the step that its answer has reached. */
export function Controls(props: ControlsProps) {
  const { scene, answering } = props;
  const { ask } = scene.board;
  const { verb, offered, legal } = answering;
  if (verb) return <Aim {...props} verb={verb} />;
  if (offered === "hand") return <Pair {...props} />;
  if (ask === "mutate" || ask === "part") return <KeepOrSpend {...props} />;
  if (["card", "pick", "charm", "switch"].includes(ask)) return <Cards {...props} />;
  return (
    <>
      {legal.map((action) => (
        <Reply key={action} answering={answering} action={action} primary={action === "accept"}>
          <Label scene={scene} action={action} most={legal.length - 1} />
        </Reply>
      ))}
    </>
  );
}
