/** Lets the next frame go first. A hidden page paints nothing, and so does not wait. */
export function afterPaint(chore: () => void) {
  if (document.hidden) chore();
  else requestAnimationFrame(() => setTimeout(chore));
}

/** Waits a frame longer than `afterPaint`, while other threads put the painted one on the screen. */
export const afterShown = (chore: () => void) => afterPaint(() => afterPaint(chore));

/** Does slow chores ahead of need, one to a task, while the page has nothing else to do. */
export function whenIdle([chore, ...rest]: (() => unknown)[]) {
  if (!chore) return;
  // Safari has no idle callbacks.
  (window.requestIdleCallback ?? setTimeout)(() => {
    chore();
    whenIdle(rest);
  });
}
