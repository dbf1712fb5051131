import { boxIn } from "../../kit/ui/boxes";
import { senderIn } from "./sender";
import { boxOf, isClear, type Spot, spotBy } from "./spots";

const CONTROLS =
  "button:enabled, a, input, summary, [role=button], [data-focus-home], [data-keep-clear], .talk-bubble";
const WORDS = "bdi, b, h1, h2, p, [role=img], [data-face-of]";
/** A sender that shifts by less, as a nodding face does, has not moved. */
const STILL_PX = 10;

const placed = new WeakMap<Element, { spot: Spot; sender: DOMRect }>();

function holdsMiddleOf({ x, y, width, height }: DOMRect, box: DOMRect) {
  const [across, down] = [x + width / 2, y + height / 2];
  return box.left <= across && across <= box.right && box.top <= down && down <= box.bottom;
}

/**
 * Puts a reaction by its seat, or at the top of the screen if that is out of sight. It stays there unless the
 * seat moves or a control comes under it.
 */
export function place(pop: HTMLElement, seat: number) {
  const layer = pop.parentElement;
  const table = layer?.parentElement;
  if (!layer || !table) return;
  const size = pop.offsetWidth;
  const room = boxIn(layer, layer);
  const element = senderIn(table, seat);
  const sender = element ? boxIn(layer, element) : new DOMRect((room.width - size) / 2, 0, size, size);
  const boxesOf = (selector: string) =>
    [...table.querySelectorAll(selector)]
      .filter((each) => !each.closest("dialog, .reactions, [data-coverable]"))
      .map((each) => boxIn(layer, each));
  // The sender's own seat may be one large button, which a reaction cannot help touching.
  const controls = boxesOf(CONTROLS).filter((box) => !element || !holdsMiddleOf(sender, box));
  const others = [...layer.children].flatMap((other) => {
    const spot = other !== pop && placed.get(other)?.spot;
    return spot ? [boxOf(spot)] : [];
  });
  const around = { room, needed: [...controls, ...others], wanted: boxesOf(WORDS) };

  const was = placed.get(pop);
  const still = was && Math.hypot(was.sender.x - sender.x, was.sender.y - sender.y) < STILL_PX;
  if (still && isClear(was.spot, around)) return;
  const spot = spotBy(sender, size, around);
  placed.set(pop, { spot, sender });
  pop.dataset.adrift = String(!element);
  pop.dataset.tail = String(element !== undefined && spot.tail !== undefined);
  pop.style.left = `${spot.x}px`;
  pop.style.top = `${spot.y}px`;
  pop.style.setProperty("--scale", String(spot.size / size));
  pop.style.setProperty("--tail", `${spot.tail ?? 0}rad`);
}
