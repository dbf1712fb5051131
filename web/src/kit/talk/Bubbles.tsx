import { useLayoutEffect, useRef } from "preact/hooks";
import { Face } from "../seats/Face";
import { paint } from "../seats/looks";
import { boxIn } from "../ui/boxes";
import { Icon } from "../ui/Icon";
import { COSTS, type Obstacle, type Place, placeBubbles } from "./placing";
import type { TableTalk } from "./useTalk";
import "./bubbles.css";

/** What lights up or moves under a bubble is noticed this soon. */
const LOOK_MS = 250;
const NEEDED = "button:enabled, a, [role=button], [data-focus-home], [data-keep-clear]";

const places = new WeakMap<Element, Place>();

function obstaclesIn(table: Element, layer: HTMLElement): Obstacle[] {
  return [...table.querySelectorAll(`${NEEDED}, [data-seat]`)]
    .filter((element) => !element.closest("dialog, [data-coverable]"))
    .map((element) => {
      const { left, top, right, bottom } = boxIn(layer, element);
      const idleSeat = element.matches('[data-seat]:not([data-lit="true"])');
      return { left, top, right, bottom, cost: idleSeat ? COSTS.seat : COSTS.needed };
    });
}

/** Wrapped text keeps the whole width that it was offered, until it is told its longest line. */
function tighten(words: HTMLElement) {
  const text = document.createRange();
  text.selectNodeContents(words);
  const share = text.getBoundingClientRect().width / words.getBoundingClientRect().width;
  words.style.maxWidth = `${Math.ceil(share * words.offsetWidth) + 2}px`;
}

function arrange(layer: HTMLElement) {
  const table = layer.parentElement;
  if (!table) return;
  const room = boxIn(layer, layer);
  const elements = [...layer.querySelectorAll<HTMLElement>("[data-speaker]:not([data-crowded])")];
  for (const words of layer.querySelectorAll<HTMLElement>(".talk-words:not([style])")) tighten(words);
  const bubbles = elements.map((element) => ({
    width: element.offsetWidth,
    height: element.offsetHeight,
    seat: boxIn(layer, table.querySelector(`[data-seat="${element.dataset.speaker}"]`) ?? layer),
    was: places.get(element),
  }));
  const placed = placeBubbles(bubbles, room, obstaclesIn(table, layer));
  elements.forEach((element, at) => {
    const place = placed[at];
    element.toggleAttribute("data-crowded", !place);
    if (!place) return;
    places.set(element, place);
    element.dataset.side = place.side;
    element.style.left = `${place.left}px`;
    element.style.top = `${place.top}px`;
    element.style.setProperty("--tail-at", `${place.tailAt}px`);
    element.style.setProperty("--tail", `${place.tail}px`);
  });
}

/**
 * What is being said, each line by its speaker's `[data-seat]`. Put it in the table's root. A bubble takes no
 * tap, and keeps off controls, lit seats, the question, and whatever is marked `data-keep-clear`. Mark a control
 * `data-coverable` to let bubbles lie over it.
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
          <Face seat={line.seat} />
          {line.channel && <Icon name="lock" />}
          <span class="talk-words">{talk.wordsOf(line)}</span>
          {talk.vocabulary.picture?.(line.statement.split(" "))}
        </p>
      ))}
    </div>
  );
}
