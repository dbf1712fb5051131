import { FULL_HEALTH, type PlayerBoard } from "../wire.gen";
import { CROWN } from "./marks";

export function Heart() {
  return (
    <svg class="di-heart" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 22C-7 10 5-3 12 6 19-3 31 10 12 22z" />
    </svg>
  );
}

export function Crown() {
  return (
    <svg class="di-crown" viewBox="-14 -12 28 22" aria-hidden="true">
      <path d={CROWN} />
    </svg>
  );
}

/** Lives, and a chip for each point of health. The chips that this turn's damage will take are marked. */
export function Vitals({ player: { lives, health, damage, padding } }: { player: PlayerBoard }) {
  const left = health - Math.max(0, damage - padding);
  const stateOf = (chip: number) => (chip >= health ? "lost" : chip >= left ? "doomed" : "whole");
  return (
    <span class="di-vitals">
      <b key={lives}>
        <Heart />
        {lives}
      </b>
      {Array.from({ length: FULL_HEALTH }, (_, chip) => (
        <i key={chip} data-chip={stateOf(chip)} />
      ))}
    </span>
  );
}
