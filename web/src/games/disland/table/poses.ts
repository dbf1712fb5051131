import type { Mood } from "../../../kit/seats/faces";
import type { Board, PlayerBoard, Told } from "../wire.gen";
import type { Pose } from "./Piece";
import { type Beat, thisTurn } from "./story";

/** Whether the beat's attack is on the attacker's ally, or on one who was that earlier in the turn. */
export function isBetrayal({ alliances, log }: Board, beat: Beat) {
  const attack = beat.find(({ kind }) => kind === "attacked");
  if (!attack) return false;
  const joins = (...pair: number[]) => pair.includes(attack.seat) && pair.includes(attack.other);
  return (
    attack.seat !== attack.other &&
    (alliances.some(({ leader, partner }) => joins(leader, partner)) ||
      thisTurn(log).some(({ kind, seat, other }) => kind === "parted" && joins(seat, other)))
  );
}

function reactionTo({ kind, why, seat, other, seats = [], amount }: Told, me: number): Pose | undefined {
  if (kind === "attacked" && me === other) return { mood: "hurt", motion: "reel" };
  if (kind === "attacked" && seats.includes(me)) return { mood: "calm", motion: "lunge", aim: other };
  if (kind === "allied" && (me === seat || me === other)) return { mood: "glad", motion: "hop" };
  if (kind === "parted" && (me === seat || me === other) && !seats.includes(me)) return { mood: "hurt" };
  if (me !== seat) return undefined;
  if (kind === "died") return { mood: "out", motion: why === "drowned" ? "drown" : "fall" };
  if (kind === "harmed" || kind === "wounded") return { mood: "hurt", motion: "reel" };
  if (kind === "lapsed" || kind === "fizzled") return { mood: "hurt" };
  if (kind === "returned") return { mood: "glad", motion: "arrive" };
  if (kind === "moved" && amount > 0) return { mood: "calm", motion: "hop" };
  if (["blocked", "voided", "mutated", "floated"].includes(kind)) return { mood: "glad", motion: "hop" };
  return undefined;
}

/** How a player takes the beat: as it takes the last event in it that concerns it. */
export function poseOf(player: PlayerBoard | undefined, seat: number, beat: Beat): Pose {
  const pose = beat.reduce<Pose>((last, event) => reactionTo(event, seat) ?? last, { mood: "calm" });
  return player?.cell === null ? { ...pose, mood: "out" } : pose;
}

export const moodOf = ({ players }: Board, seat: number, beat: Beat): Mood =>
  poseOf(players[seat], seat, beat).mood;
