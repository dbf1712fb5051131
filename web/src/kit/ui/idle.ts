/** Lets the next frame go first. A hidden page paints nothing, and so does not wait. */
export function afterPaint(chore: () => void) {
  if (document.hidden) chore();
  else requestAnimationFrame(() => setTimeout(chore));
}

/** Does slow chores ahead of need, one to a task, while the page has nothing else to do. */
export function whenIdle([chore, ...rest]: (() => unknown)[]) {
  if (!chore) return;
  // Safari has no idle callbacks.
  (window.requestIdleCallback ?? setTimeout)(() => {
    chore();
    whenIdle(rest);
  });
}
