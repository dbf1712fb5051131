// The table's larger motions. Each only moves what is already in its place, and a tap or a key ends them all.

const running = new Set<Animation>();

function skip() {
  for (const motion of running) motion.finish();
}

function perform(element: Element, keyframes: Keyframe[], timing: KeyframeAnimationOptions) {
  const motion = element.animate(keyframes, timing);
  running.add(motion);
  addEventListener("pointerdown", skip, true);
  addEventListener("keydown", skip, true);
  motion.addEventListener("finish", () => {
    running.delete(motion);
    if (running.size > 0) return;
    removeEventListener("pointerdown", skip, true);
    removeEventListener("keydown", skip, true);
  });
  return motion;
}

/** The translation that puts the middle of an element on that of another. */
function offset(element: Element, onto: Element) {
  const [from, to] = [element.getBoundingClientRect(), onto.getBoundingClientRect()];
  const x = (to.left + to.right - from.left - from.right) / 2;
  const y = (to.top + to.bottom - from.top - from.bottom) / 2;
  return `translate(${x}px, ${y}px)`;
}

const SLAM_MS = 820;
/** The moment at which a set lands, as a share of that. */
const IMPACT = 0.82;

/** Holds a new set up over the middle of the table, and then strikes it down in its place. The table jolts. */
export function slam(set: HTMLElement, middle: Element) {
  // One that lies sideways is held upright.
  const turned = set.closest('[data-turned="true"]');
  const over = `${offset(set, middle)} rotate(${turned ? "calc(-1 * var(--lie))" : "0deg"})`;
  const [depth = 1, length = 1] = [set.offsetWidth, set.offsetHeight].sort((a, b) => a - b);
  const scale = Math.min((middle.clientWidth * 0.75) / length, (middle.clientHeight * 0.4) / depth) || 1;
  const seat = set.closest<HTMLElement>(".yx-seat");
  seat?.style.setProperty("z-index", "5");
  const keyframes = [
    { transform: `${over} scale(${scale * 0.6})`, opacity: 0, easing: "ease-out" },
    { transform: `${over} scale(${scale})`, opacity: 1, offset: 0.16 },
    { transform: `${over} scale(${scale})`, offset: 0.6, easing: "ease-in" },
    { transform: "translate(0, 0) rotate(0deg) scale(0.9)", offset: IMPACT, easing: "ease-out" },
    { transform: "none", opacity: 1 },
  ];
  perform(set, keyframes, { duration: SLAM_MS }).onfinish = () => seat?.style.removeProperty("z-index");
  const jolt = [0, 3, -2, 1, 0].map((y) => ({ transform: `translateY(${y}px)` }));
  perform(middle, jolt, { duration: 180, delay: SLAM_MS * IMPACT });
}

/** The deal takes about as long as the table rests after it. */
const DEAL_STEP_MS = 40;
const DEALT_AT_ONCE = 4;

/** Deals each hand out of the middle, four tiles at a time and in turn, while those stacks leave the wall. */
export function deal(hands: Element[][], stacks: Element[], middle: Element) {
  // Everything is measured before anything moves.
  const flights = hands.flatMap((tiles, turn) =>
    tiles.map((tile, index) => ({
      tile,
      from: `${offset(tile, middle)} scale(0.6)`,
      delay: (Math.floor(index / DEALT_AT_ONCE) * hands.length + turn) * DEAL_STEP_MS,
    })),
  );
  for (const { tile, from, delay } of flights) {
    const keyframes = [{ transform: from, opacity: 0 }, { opacity: 1, offset: 0.2 }, { transform: "none" }];
    perform(tile, keyframes, { duration: 280, delay, easing: "ease-out", fill: "backwards" });
  }
  stacks.forEach((stack, index) => {
    const timing = { duration: 60, delay: (index * DEAL_STEP_MS) / 2, fill: "backwards" } as const;
    perform(stack, [{ opacity: 1 }, { opacity: 0 }], timing);
  });
}
