import type { Page } from "@playwright/test";

/** Changes a setting in place, as another tab would. */
export const choose = (page: Page, setting: "theme" | "language", value: string) =>
  page.evaluate(
    async ([key, text]) => {
      localStorage.setItem(key, text);
      dispatchEvent(new StorageEvent("storage", { key }));
      await new Promise((drawn) => setTimeout(drawn));
      for (const motion of document.getAnimations())
        if (motion.effect?.getComputedTiming().endTime !== Infinity) motion.finish();
    },
    [`parlor.${setting}.v1`, JSON.stringify(value)],
  );
