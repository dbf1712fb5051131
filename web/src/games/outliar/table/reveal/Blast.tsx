import { ActionIcon } from "../../pieces/ActionIcon";
import "./blast.css";

const SPIKES = 14;

/** A star about the origin, whose points are of uneven length. */
const star = (radius: number) =>
  Array.from({ length: 2 * SPIKES }, (_, corner) => {
    const reach = radius * (corner % 2 ? 0.58 : 1 - 0.09 * ((corner * 5) % 3));
    const angle = (corner * Math.PI) / SPIKES;
    return `${(reach * Math.cos(angle)).toFixed(1)},${(reach * Math.sin(angle)).toFixed(1)}`;
  }).join(" ");

const STARS = [star(50), star(37), star(25)];

/** A detonation, `--blast` wide. */
export function Blast() {
  return (
    <span class="ol-blast" aria-hidden="true">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        {STARS.map((points) => (
          <polygon key={points} points={points} />
        ))}
      </svg>
      <ActionIcon verb="detonate" />
    </span>
  );
}
