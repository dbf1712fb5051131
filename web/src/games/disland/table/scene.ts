import { listOf } from "../../../kit/i18n/list";
import type { Snapshot } from "../../../kit/wire/table.gen";
import type { AllianceBoard, Board } from "../wire.gen";

/** The board, and who looks at it. */
export interface Scene {
  board: Board;
  names: string[];
  /** Null for a spectator. */
  me: number | null;
}

export const playerName = ({ names }: Scene, seat: number | null | undefined) => names[seat ?? -1] ?? "";

export const playerNames = (scene: Scene, seats: number[] = []) =>
  listOf(seats.map((seat) => playerName(scene, seat)));

export const ownPlayer = ({ board, me }: Scene) => board.players[me ?? -1];

export const isLeader = ({ alliances }: Board, seat: number) =>
  alliances.some(({ leader }) => leader === seat);

/** Whether this is the oldest of its partner's alliances that leads up to the partner's commander. */
export const isCommanding = ({ alliances, players }: Board, alliance: AllianceBoard) =>
  alliance ===
  alliances.find(
    ({ leader, partner }) =>
      partner === alliance.partner && (players[leader]?.commander ?? leader) === players[partner]?.commander,
  );

export const alliesOf = ({ alliances }: Board, seat: number | null) =>
  alliances.flatMap(({ leader, partner }) =>
    leader === seat ? [partner] : partner === seat ? [leader] : [],
  );

export const pointsOf = ({ weapons }: Board, weapon: string) =>
  weapons.find((kind) => kind.weapon === weapon)?.points;

export const isRevealed = ({ step }: Board) => step !== "placing" && step !== "choosing";

/** Tells one game from every other, for what a device remembers until that game ends. */
export const gameKey = ({ code, match, view }: Snapshot) => `${code}/${match}/${(view as Board).game}`;
