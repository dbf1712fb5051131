import { expect, type Page } from "@playwright/test";
import { choice, tapAnswer } from "./outliar";

export const LESSON = "#/tools/outliar/lesson";

/** The answers that the first round holds the learner to. */
export const FIRST_ROUND = ["trade", "target 2", "give c0", "give c0"];

const CUES = ["choose", "target", "give", "give_again", "decide", "cast"];

export const closing = (page: Page) => page.locator(".ol-closing");

/** Waits for the lesson's prompt of this number, from 0. */
export const reach = (page: Page, prompt: number) =>
  expect(page.locator(".ol-lesson")).toHaveAttribute("data-cue", CUES[prompt]);

/** Gives answers from the first prompt on. `before` may look at each prompt first. */
export async function follow(page: Page, answers: string[], before?: (answer: string) => Promise<unknown>) {
  for (const [prompt, answer] of answers.entries()) {
    await reach(page, prompt);
    await expect(choice(page, answer)).toBeVisible();
    await before?.(answer);
    await tapAnswer(page, answer);
  }
}

/** Makes the page's pauses a tenth as long. */
export const hurry = (page: Page) =>
  page.addInitScript(() => {
    const wait = window.setTimeout;
    Reflect.set(window, "setTimeout", (then: () => void, ms = 0) => wait(then, ms / 10));
  });
