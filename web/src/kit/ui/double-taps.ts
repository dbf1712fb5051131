/** A second press this soon after a tap, and this near it, is the tail of a double tap. */
const TAIL_MS = 350;
const FINGER_PX = 40;
const MOUSE_PX = 4;

const CONTROLS = "button, a, input, select, textarea, summary, [role=button], dialog";

/** Where a second tap means something: text, and what is marked, such as a stepper or a two-tap discard. */
const REPEATING = "input:not([type=radio]), textarea, select, [data-repeats]";

interface Tap {
  time: number;
  x: number;
  y: number;
  control: Element;
  box: DOMRect;
  /** The controls that could be seen then. It is empty once they have changed their meaning. */
  offered: Set<Element>;
}

let last: Tap | undefined;

/** Anything may take a tap, such as a row of a table. */
function controlAt({ target }: Event) {
  return target instanceof Element ? (target.closest("label") ?? target.closest(CONTROLS) ?? target) : null;
}

const isNear = ({ x, y }: Tap, event: MouseEvent, reach: number) =>
  Math.hypot(event.clientX - x, event.clientY - y) <= reach;

/** Whether a quick second tap is on the same text, on a control that takes two, or on a neighbour that was there before. */
function isMeant(first: Tap, control: Element, { clientX: x, clientY: y }: MouseEvent) {
  if (control === first.control && !control.matches(`label, ${CONTROLS}`)) return true;
  if (!first.offered.has(control)) return false;
  if (control === first.control)
    return control.closest(REPEATING)?.matches(':not([data-repeats="false"])') ?? false;
  const { left, right, top, bottom } = first.box;
  return x < left || x > right || y < top || y > bottom;
}

function remember(control: Element, { timeStamp: time, clientX: x, clientY: y }: MouseEvent) {
  const offered = new Set((control.closest("dialog") ?? document).querySelectorAll(`label, ${CONTROLS}`));
  last = { time, x, y, control, offered, box: control.getBoundingClientRect() };
}

/** Says that the controls on show now mean something else, even those that look the same. */
export function controlsChanged() {
  last?.offered.clear();
}

/** Keeps the tail of a double tap from whatever has come under the finger. A keyboard is never held up. */
export function dropDoubleTaps() {
  /** The tap that the present press is near, and whether it also came soon after. */
  let first: Tap | undefined;
  let soon = false;
  let byMouse = false;
  const screen = (event: MouseEvent) => {
    const control = controlAt(event);
    // The system counts a slower double click too, if its user has asked for that.
    if (!control || !first || !(soon || (byMouse && event.detail === 2)) || isMeant(first, control, event))
      return control;
    event.preventDefault();
    event.stopPropagation();
    return null;
  };
  const press = (event: PointerEvent) => {
    byMouse = event.pointerType === "mouse";
    first = last && isNear(last, event, byMouse ? MOUSE_PX : FINGER_PX) ? last : undefined;
    soon = first !== undefined && event.timeStamp - first.time < TAIL_MS;
    screen(event);
  };
  const click = (event: MouseEvent) => {
    // A click with no count comes from a keyboard or a screen reader.
    const control = event.detail > 0 && screen(event);
    if (!control) return;
    first = undefined;
    remember(control, event);
  };
  addEventListener("pointerdown", press, true);
  addEventListener("mousedown", screen, true);
  addEventListener("click", click, true);
}
