import type { ComponentChildren } from "preact";
import type { TableTalk } from "../../../kit/talk/useTalk";
import { Suspect, Unveil } from "./Secrets";
import { Speak } from "./Speak";
import type { Scene } from "./scene";
import { Unmasked } from "./Unmasked";

interface ToolsProps {
  scene: Scene;
  talk: TableTalk;
  replaying?: boolean;
  /** Present while the viewer's cards are hidden from a neighbour. */
  onUnveil?(held: boolean): void;
  logButton: ComponentChildren;
}

/** The row above the viewer's hand: its suspect, its hidden cards, the log and talk. */
export function Tools({ scene: { board, names }, talk, replaying, onUnveil, logButton }: ToolsProps) {
  const { secrets, suspect } = board;
  return (
    <div class="ol-secrets">
      {secrets && <Unmasked secrets={secrets} names={names} />}
      {suspect !== null && !secrets && (
        <Suspect key={board.game} open={replaying} seat={suspect} name={names[suspect] ?? ""} />
      )}
      {suspect !== null && onUnveil && <Unveil onChange={onUnveil} />}
      {logButton}
      <Speak talk={talk} round={board.round} />
    </div>
  );
}
