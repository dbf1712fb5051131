import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paint } from "../../../../kit/seats/looks";
import type { Snapshot } from "../../../../kit/wire/table.gen";
import { Couriers } from "../Couriers";
import { type Beat, isBeforeResult } from "../reveal/beats";
import { huntedSeat } from "../reveal/hunt";
import { activeMove, roleOf, type Scene } from "../scene";
import { t } from "../texts";
import { caption } from "./caption";
import { Middle } from "./Middle";
import { shortened, widthOf } from "./names";
import { Played, Points } from "./Played";
import { FELT, placeOf, RIM } from "./places";
import { Sitter } from "./Sitter";
import { Thread } from "./Thread";
import { winnersOf } from "./winners";
import "./felt.css";
import "./sitters.css";
import "./played.css";
import "./middle.css";

/** A caption of more Latin letters than this is set smaller, to keep to one line. */
const LONG_CAPTION = 56;

interface FeltProps {
  scene: Scene;
  table: Snapshot;
  beat: Beat;
  /** Said in place of the usual caption. */
  says?: string;
  /** Wraps a player in an element of the class `ol-sitter` that has `data-seat`. */
  sitter(seat: number, figure: ComponentChildren): ComponentChildren;
}

/** The table with the players round it, for a desktop and for the stage. Its font size scales it. */
export function Felt({ scene, table, beat, says, sitter }: FeltProps) {
  const { board, names } = scene;
  const root = useRef<HTMLDivElement>(null);
  // What was on the table before this screen opened is simply there.
  useLayoutEffect(() => {
    for (const motion of root.current?.getAnimations({ subtree: true }) ?? [])
      if (motion.effect?.getComputedTiming().endTime !== Infinity) motion.finish();
  }, []);

  const onlooker = { board, names: names.map(shortened), me: null };
  const move = table.abandoned ? undefined : activeMove(board);
  const points = isBeforeResult(beat) || table.abandoned ? undefined : board.outcome?.points;
  const winners = points ? winnersOf(table) : [];
  const lit = board.secrets?.outliar ?? huntedSeat(beat, names.length);
  const words = table.abandoned ? "" : (says ?? caption(onlooker, beat));
  return (
    <div
      ref={root}
      class="ol-felt"
      data-beat={beat.name}
      data-seats={names.length}
      style={{ height: `${FELT.height}em`, "--seats": names.length }}
    >
      <div class="ol-cloth" style={{ top: `${RIM.top}em`, height: `${2 * RIM.radius}em` }} />
      {move && <Thread key={move.seat} move={move} seats={names.length} />}
      <ul aria-label={t("seats")}>
        {names.map((_, seat) => {
          const { x, y } = placeOf(seat, names.length);
          const awaited = !board.outcome && table.waiting_for.includes(seat);
          return (
            <li
              key={seat}
              data-role={roleOf(move, seat)}
              data-awaited={awaited}
              data-spotlit={seat === lit}
              style={{ ...paint(seat), left: `${x}%`, top: `${y}em` }}
            >
              {sitter(
                seat,
                <Sitter scene={scene} seat={seat} beat={beat} crowned={winners.includes(seat)} />,
              )}
              <div class="ol-played" data-played={seat} data-keep-clear>
                {points && (
                  <Points
                    points={points[seat] ?? 0}
                    total={board.game > 1 ? table.scores[seat] : undefined}
                  />
                )}
                {!points && !table.abandoned && <Played board={board} seat={seat} awaited={awaited} />}
              </div>
            </li>
          );
        })}
      </ul>
      <div class="ol-middle">
        <Middle scene={onlooker} table={table} beat={beat} />
      </div>
      {words && (
        <p key={words} class="ol-caption" data-long={widthOf(words) > LONG_CAPTION} data-keep-clear>
          {words}
        </p>
      )}
      <Couriers board={board} />
    </div>
  );
}
