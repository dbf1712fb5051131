import { isListOf, isString, stored } from "../../../kit/device/storage";

/** The lessons that have been played to their end. */
export const lessonsTaken = stored<string[]>("yixing-lessons", [], (value): value is string[] =>
  isListOf(value, isString),
);
