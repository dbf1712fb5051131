import type { ComponentChildren } from "preact";
import type { Board, PlayerBoard } from "../wire.gen";
import { Arrow } from "./Arrow";
import { bowOf } from "./bows";
import { Drama, Trails } from "./Drama";
import { written } from "./hexes";
import { IslandFrame } from "./Island";
import type { Layout } from "./layout";
import { CardMark, CROWN, DamageMark } from "./marks";
import { Piece } from "./Piece";
import { isBetrayal, poseOf } from "./poses";
import { isCommanding, isLeader, type Scene } from "./scene";
import type { Beat } from "./story";
import { t } from "./texts";
import "./styles/drama.css";

/** An arrow from each leader to its partner. */
function Links({ board, layout }: { board: Board; layout: Layout }) {
  return (
    <>
      {board.alliances.map((alliance) => {
        const bow = bowOf(layout, alliance.leader, alliance.partner);
        const name = `${alliance.leader}-${alliance.partner}`;
        return (
          bow && (
            // It cannot glide with its pieces, so it is made anew where they arrive.
            <g key={`${name} ${written(bow.start, bow.end)}`} class="di-link" data-link={name}>
              <Arrow bow={bow} kind={isCommanding(board, alliance) ? "command" : "link"} />
            </g>
          )
        );
      })}
    </>
  );
}

/** The step in which each action is carried out. */
const CARRIED_OUT: Record<string, Board["step"]> = {
  negotiate: "offering",
  attack: "attacking",
  move: "moving",
};

const isAttack = (beat: Beat) => beat.some(({ kind }) => kind === "attacked");

/** A piece wears its action at the reveal, and again in that action's step, except while a blow is shown. */
const wearsCard = ({ step }: Board, beat: Beat, card: string) =>
  beat[0]?.kind === "shown" || (step === CARRIED_OUT[card] && !isAttack(beat));

interface WornProps {
  player: PlayerBoard;
  leads: boolean;
  card: string;
  damage: number;
}

/** What a piece wears: a leader's crown, its action, its mutation, and the damage to come. */
function Worn({ player, leads, card, damage }: WornProps) {
  return (
    <>
      {player.effect && <circle class="di-mutant" r="26" />}
      {leads && <path class="di-crown" d={CROWN} transform="translate(0 -24)" />}
      {card && (
        <g class="di-action" transform="translate(-18 16) scale(0.58)">
          <CardMark key={card} card={card} />
        </g>
      )}
      {damage > 0 && (
        <g transform="translate(20 -20)">
          <DamageMark amount={damage} />
        </g>
      )}
    </>
  );
}

interface LiveIslandProps {
  scene: Scene;
  beat: Beat;
  layout: Layout;
  label: string;
  /** Drawn between the land and the pieces. */
  ground?: ComponentChildren;
  /** Drawn on top, in the layout's units. */
  children?: ComponentChildren;
}

/** The island in play, which acts out the latest beat. It fills its parent. */
export function LiveIsland({ scene: { board, me }, beat, layout, label, ground, children }: LiveIslandProps) {
  const take = board.log.length - beat.length;
  const landed = ["sinking", "marking"].includes(board.step) || beat.some(({ kind }) => kind === "wounded");
  const betrayal = isBetrayal(board, beat);
  const pieces = board.players.map((player, seat) => {
    const spot = layout.spots[seat];
    const { aim, ...pose } = poseOf(player, seat, beat);
    const flying = beat.some((event) => event.kind === "harmed" && event.seat === seat);
    return (
      spot && (
        <Piece
          key={seat}
          seat={seat}
          spot={spot}
          {...pose}
          target={layout.spots[aim ?? -1]}
          take={take}
          mine={seat === me}
        >
          {player.cell !== null && (
            <Worn
              player={player}
              leads={isLeader(board, seat)}
              card={wearsCard(board, beat, player.card) ? player.card : ""}
              damage={flying || landed ? 0 : player.damage}
            />
          )}
        </Piece>
      )
    );
  });
  return (
    <div class="di-live" data-beat={isAttack(beat) ? "attacked" : beat[0]?.kind}>
      <IslandFrame cells={board.cells} layout={layout} label={label}>
        <g>{ground}</g>
        {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus. */}
        <g aria-hidden="true">
          <Links board={board} layout={layout} />
          <Trails key={`trails ${take}`} board={board} beat={beat} layout={layout} />
          {pieces}
          <Drama key={`drama ${take}`} board={board} beat={beat} layout={layout} />
        </g>
        {children}
      </IslandFrame>
      {betrayal && (
        <p key={take} class="di-stamp">
          {t("betrayal")}
        </p>
      )}
    </div>
  );
}
