// @vitest-environment node
import { expect, test } from "vitest";
import { current, departures, offered, withValue } from "../src/kit/options/values";

const preset = { name: "preset", default: "standard", choices: ["standard", "rulebook"] };
const streak = { name: "streak", default: true, presets: { rulebook: false } };
const rounds = { name: "rounds", default: 1, min: 1, max: 4 };
const hands = { name: "hands", default: 4, min: 1, max: 200, replaces: "rounds" };
const all = [preset, streak, rounds, hands];

test("an option that is set back to its usual value follows the next preset", () => {
  const given = withValue(withValue({}, streak, false), streak, true);
  expect(current(streak, withValue(given, preset, "rulebook"))).toBe(false);
});

test("of a table's options, only what departs from its preset is kept", () => {
  const table = { preset: "rulebook", streak: false, hands: 4 };
  expect(departures(all, table)).toEqual({ preset: "rulebook", hands: 4 });
});

test.each([
  [{ preset: "gone", streak: "yes", rounds: 5, jokers: 1 }, {}],
  [{ rounds: 1.5, streak: false }, { streak: false }],
  [{ rounds: 2, hands: 8 }, { hands: 8 }],
])("of the remembered %o, the server is sent %o", (remembered, wanted) => {
  expect(offered(all, remembered)).toEqual(wanted);
});
