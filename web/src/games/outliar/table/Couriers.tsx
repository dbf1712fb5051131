import { useEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../../kit/device/media";
import { boxIn } from "../../../kit/ui/boxes";
import { ActionIcon } from "../pieces/ActionIcon";
import { Card } from "../pieces/Card";
import type { Board } from "../wire.gen";
import { activeMove } from "./scene";
import "./styles/motion.css";

const FLIGHT_MS = 1000;
/** How far a flight bows to its right, as a share of its length, so that two cards pass each other. */
const BOW = 0.12;

function carry(courier: Element | undefined, from: DOMRect, to: DOMRect) {
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  const [across, down] = [to.x + to.width / 2 - x, to.y + to.height / 2 - y];
  const at = (offset: number, along: number, opacity: number, easing = "linear") => {
    const bow = 4 * BOW * along * (1 - along);
    const place = `${x + across * along - down * bow}px, ${y + down * along + across * bow}px`;
    const transform = `translate(${place}) translate(-50%, -50%) scale(${0.6 + 0.4 * opacity + 2 * bow})`;
    return { offset, transform, opacity, easing };
  };
  courier?.animate(
    [at(0, 0, 0), at(0.12, 0, 1, "ease-in"), at(0.45, 0.5, 1, "ease-out"), at(0.8, 1, 1), at(1, 1, 0)],
    FLIGHT_MS,
  );
}

/** As a move resolves, sends the eye to its target, or a card each way. Its parent holds the seats and the pile. */
export function Couriers({ board }: { board: Board }) {
  const layer = useRef<HTMLDivElement>(null);
  const move = activeMove(board);
  const resolved = move?.done ? `${board.game}/${board.round}/${move.seat}` : "";
  useEffect(() => {
    const frame = layer.current;
    if (!resolved || !move || !frame || reducedMotion.peek()) return;
    const find = (selector: string) => frame.parentElement?.querySelector(selector);
    const mover = find(`[data-seat="${move.seat}"]`);
    const other = find(move.place === null ? `[data-seat="${move.target}"]` : `[data-place="${move.place}"]`);
    if (!mover || !other) return;
    const [from, to] = [boxIn(frame, mover), boxIn(frame, other)];
    const [eye, given, taken] = frame.children;
    carry(move.verb === "peek" ? eye : given, from, to);
    if (move.verb !== "peek") carry(taken, to, from);
  }, [resolved]);
  return (
    <div ref={layer} class="ol-couriers" aria-hidden="true">
      <ActionIcon verb="peek" />
      <Card card="" />
      <Card card="" />
    </div>
  );
}
