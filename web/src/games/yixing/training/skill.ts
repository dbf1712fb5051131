import type { Theme } from "../wire.gen";
import { skills } from "./store";
import { GRADES } from "./themes";

/** These hold a learner where three answers in four are right. */
const UP = 0.25;
const DOWN = 0.75;

export const skillAt = (theme: Theme) =>
  skills.items.value.find((skill) => skill.theme === theme) ?? { theme, level: 1, asked: 0, right: 0 };

export const gradeAt = (theme: Theme) => Math.max(1, Math.min(GRADES, Math.floor(skillAt(theme).level)));

export function noteAnswer(theme: Theme, right: boolean) {
  skills.change((list) => {
    const was = skillAt(theme);
    const level = Math.max(1, Math.min(GRADES + DOWN, was.level + (right ? UP : -DOWN)));
    const now = { theme, level, asked: was.asked + 1, right: was.right + Number(right) };
    return [now, ...list.filter((skill) => skill.theme !== theme)];
  });
}
