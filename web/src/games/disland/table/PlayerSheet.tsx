import { Face } from "../../../kit/seats/Face";
import { Button } from "../../../kit/ui/Button";
import { Sheet } from "../../../kit/ui/Sheet";
import { nameOf, textOf } from "../pieces/names";
import { PieceIcon } from "../pieces/PieceIcon";
import { cluesOf, factsOf } from "./facts";
import { alliesOf, playerName, type Scene } from "./scene";
import { t } from "./texts";
import { Vitals } from "./Vitals";

interface PlayerSheetProps {
  scene: Scene;
  seat: number;
  onTalk?(ally: number): void;
  onClose(): void;
}

/** All that the viewer knows of one player, and the weapons that it might hold. */
export function PlayerSheet({ scene, seat, onTalk, onClose }: PlayerSheetProps) {
  const { board, me } = scene;
  const name = playerName(scene, seat);
  const player = board.players[seat];
  const talk = onTalk && alliesOf(board, me).includes(seat) && (
    <Button variant="primary" icon="chat" onClick={() => onTalk(seat)}>
      {t("talk_to", { name })}
    </Button>
  );
  return (
    <Sheet title={name} class="di-sheet" footer={talk} onClose={onClose}>
      <div class="di-portrait">
        <Face seat={seat} />
        {player && <Vitals player={player} />}
      </div>
      {seat !== me && <p class="di-cost">{cluesOf(scene, seat).join(" · ")}</p>}
      <ul class="di-facts">
        {factsOf(scene, seat).map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
      <h3>{t("deck")}</h3>
      <ul class="di-lines">
        {board.weapons.map(({ weapon, points, copies }) => (
          <li key={weapon}>
            <PieceIcon name={weapon} />
            <p>
              <b class="di-weapon">
                {nameOf(weapon)}
                {copies > 1 && ` ×${copies}`} · {t("points", { count: points })}
              </b>{" "}
              {board.goals && textOf(weapon, board)}
            </p>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
