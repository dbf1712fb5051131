import type { ReadonlySignal } from "@preact/signals";
import { focusHome } from "../../../kit/ui/focus";
import { useAnnounced } from "../../../kit/ui/useAnnounced";
import { textOf } from "../pieces/names";
import { PieceIcon } from "../pieces/PieceIcon";
import { secretsHidden } from "../settings";
import type { Answering } from "./answering";
import { Controls, type ControlsProps } from "./Controls";
import { question, status } from "./questions";
import { isRevealed, ownPlayer } from "./scene";
import { t } from "./texts";

interface DockProps extends Omit<ControlsProps, "answering"> {
  answering: ReadonlySignal<Answering>;
  waitingFor: number[];
  /** What the bots are doing, while they alone are awaited and have room to talk. */
  talking: string;
}

/** What the viewer is asked and the buttons that answer it, or else whom the table waits for. */
export function Dock({ scene, keeping, waitingFor, talking, ...props }: DockProps) {
  const answering = props.answering.value;
  const due = keeping.due.value;
  const asked = answering.legal.length > 0 && !due;
  const { note, text } = question(scene, answering);
  const step = `${answering.prompt}/${answering.verb}`;
  useAnnounced(asked ? `${note} ${text}` : answering.sending, step);

  if (!asked) {
    const idle = status(scene, waitingFor);
    const card = isRevealed(scene.board) && ownPlayer(scene)?.card;
    return (
      <section class="di-dock" data-ask="">
        {card && <PieceIcon name={card} />}
        <p {...focusHome}>{answering.sending || (due ? t(`keeping_${due}`) : idle.text)}</p>
        <p class="di-waiting">{!answering.unstored && (talking || idle.waiting)}</p>
      </section>
    );
  }
  return (
    <section class="di-dock" data-ask={scene.board.ask}>
      <h2 {...focusHome}>
        {note && <em>{note} </em>}
        {text}
      </h2>
      {scene.board.ask === "mutate" && !secretsHidden.value && (
        <p class="di-effect">{textOf(ownPlayer(scene)?.mutation ?? "", scene.board)}</p>
      )}
      <div key={step} class="di-controls">
        <Controls scene={scene} answering={answering} keeping={keeping} />
      </div>
    </section>
  );
}
