import { boxIn } from "../../kit/ui/boxes";
import { isClear, type Spot, spotBy } from "./spots";

const CONTROLS =
  "button:enabled, a, input, summary, [role=button], [data-focus-home], [data-keep-clear], .talk-bubble";
const WORDS = "bdi, b, h1, h2, p, [role=img], [data-face-of]";

const placed = new WeakMap<Element, { spot: Spot; sender: string }>();

/** Whether an element is drawn, and no panel lies over it. A stretched button beside it is no panel. */
function isInSight(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  if (!width || getComputedStyle(element).visibility === "hidden") return false;
  const top = document.elementFromPoint(x + width / 2, y + height / 2);
  if (!top) return false;
  const cover = top.closest("button")?.parentElement ?? top;
  return cover.contains(element) || element.contains(top) || Boolean(top.closest("svg")?.contains(element));
}

/** What stands for a seat on screen: its face at its place, or else that place, or else its face anywhere. */
function senderIn(table: Element, seat: number) {
  const face = `[data-face-of="${seat}"]`;
  const places = [...table.querySelectorAll(`[data-seat="${seat}"], [data-badge-of="${seat}"]`)].map(
    (mark) => (mark.matches("[data-seat]") ? mark : (mark.parentElement ?? mark)),
  );
  const faces = places.flatMap((each) => [...each.querySelectorAll(face)]);
  const all = [...faces, ...places, ...table.querySelectorAll(face)];
  return { inSight: all.find(isInSight), covered: all.find((each) => each.getBoundingClientRect().width) };
}

/** Puts a reaction by its seat, and leaves it there unless the seat moves or a control comes under it. */
export function place(pop: HTMLElement, seat: number) {
  const layer = pop.parentElement;
  const table = layer?.parentElement;
  if (!layer || !table) return;
  const { inSight, covered } = senderIn(table, seat);
  const element = inSight ?? covered;
  pop.hidden = !element;
  if (!element) return;
  const sender = boxIn(layer, element);
  const boxes = (elements: Iterable<Element>) => [...elements].map((each) => boxIn(layer, each));
  const find = (selector: string) =>
    [...table.querySelectorAll(selector)].filter((each) => !each.closest("dialog, [data-coverable]"));
  const holdsSender = ({ left, top, right, bottom }: DOMRect) =>
    left <= sender.x + sender.width / 2 &&
    right >= sender.x + sender.width / 2 &&
    top <= sender.y + sender.height / 2 &&
    bottom >= sender.y + sender.height / 2;
  const around = {
    room: boxIn(layer, layer),
    // The sender's own seat may be one large button, which a reaction cannot help touching.
    needed: boxes([
      ...find(CONTROLS),
      ...[...layer.children].filter((other) => other !== pop && placed.has(other)),
    ]).filter((box) => !holdsSender(box)),
    wanted: boxes(find(WORDS)),
  };
  const was = placed.get(pop);
  const at = [sender.x, sender.y].map((pixels) => Math.round(pixels / 12)).join();
  if (was?.sender === at && isClear(was.spot, around)) return;
  const spot = spotBy(sender, pop.offsetWidth, around);
  placed.set(pop, { spot, sender: at });
  pop.dataset.tail = String(spot.tail !== undefined);
  pop.style.left = `${spot.x}px`;
  pop.style.top = `${spot.y}px`;
  pop.style.setProperty("--scale", String(spot.size / pop.offsetWidth));
  pop.style.setProperty("--tail", `${spot.tail ?? 0}rad`);
}
