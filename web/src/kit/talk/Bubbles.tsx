import { useLayoutEffect, useRef } from "preact/hooks";
import { paint } from "../seats/looks";
import { SeatMark } from "../seats/SeatMark";
import { Icon } from "../ui/Icon";
import { type Obstacle, type Place, placeBubble } from "./placing";
import type { TableTalk } from "./useTalk";
import "./bubbles.css";

/** What lights up or moves under a bubble is noticed this soon. */
const LOOK_MS = 250;
const NEEDED = "button:enabled, a, [role=button], [data-focus-home], [data-keep-clear]";
const COSTS = { seat: 0.5, bubble: 10, needed: 20 };

const places = new WeakMap<Element, Place>();

function obstaclesIn(table: Element): Obstacle[] {
  return [...table.querySelectorAll(`${NEEDED}, [data-seat]`)]
    .filter((element) => !element.closest("dialog"))
    .map((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const idleSeat = element.matches('[data-seat]:not([data-lit="true"])');
      return { left, top, right, bottom, cost: idleSeat ? COSTS.seat : COSTS.needed };
    });
}

function arrange(layer: HTMLElement) {
  const table = layer.parentElement;
  if (!table) return;
  const room = layer.getBoundingClientRect();
  const obstacles = obstaclesIn(table);
  const placed = [...layer.querySelectorAll<HTMLElement>("[data-speaker]")].map((bubble) => {
    const seat = table.querySelector(`[data-seat="${bubble.dataset.speaker}"]`) ?? table.firstElementChild;
    const size = { width: bubble.offsetWidth, height: bubble.offsetHeight };
    const box = seat?.getBoundingClientRect() ?? room;
    const place = placeBubble(size, box, room, obstacles, places.get(bubble));
    obstacles.push({ ...place, cost: COSTS.bubble });
    return { bubble, place };
  });
  for (const { bubble, place } of placed) {
    places.set(bubble, place);
    bubble.dataset.side = place.side;
    bubble.style.left = `${place.left - room.left}px`;
    bubble.style.top = `${place.top - room.top}px`;
    bubble.style.setProperty("--tail-at", `${place.tailAt}px`);
    bubble.style.setProperty("--tail", `${place.tail}px`);
  }
}

/**
 * What is being said, each line by its speaker's `[data-seat]`. Put it in the table's root. A bubble takes no
 * tap, and keeps off controls, lit seats, the question, and whatever is marked `data-keep-clear`.
 */
export function Bubbles({ talk }: { talk: TableTalk }) {
  const layer = useRef<HTMLDivElement>(null);
  const shown = talk.pacer.shown.value;
  const lines = shown.length ? talk.lines.value.filter(({ index }) => shown.includes(index)) : [];
  const picking = talk.picking.value;
  useLayoutEffect(() => {
    if (!lines.length) return;
    const look = () => layer.current && arrange(layer.current);
    look();
    const timer = setInterval(look, LOOK_MS);
    return () => clearInterval(timer);
  }, [shown, picking]);
  return (
    <div ref={layer} class="talk-bubbles" aria-hidden="true">
      {lines.map((line, at) => (
        <p
          key={line.index}
          class="talk-bubble"
          data-speaker={line.seat}
          data-private={Boolean(line.channel)}
          style={{ ...paint(line.seat), zIndex: lines.length - at }}
        >
          <SeatMark seat={line.seat} />
          {line.channel && <Icon name="lock" />}
          <span class="talk-words">{talk.wordsOf(line)}</span>
          {talk.vocabulary.picture?.(line.statement.split(" "))}
        </p>
      ))}
    </div>
  );
}
