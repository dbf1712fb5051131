let asked = false;

/**
 * Asks the browser not to delete what Parlor stores, as Safari may after a week with no visit.
 * Firefox puts the question to the player, so call it only once there is something to lose.
 */
export function askToPersist() {
  if (asked) return;
  asked = true;
  // Plain HTTP has no navigator.storage.
  navigator.storage?.persist?.().catch(() => {});
}

/** Whether the browser has promised to keep it. */
export const isPersisted = async () => (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
