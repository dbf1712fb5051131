// @vitest-environment node
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "../src");

const files = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .filter((path) => /\.(css|tsx?)$/.test(path))
  .map((path) => ({ path, text: readFileSync(join(SOURCE, path), "utf8").replace(/\/\*.*?\*\//gs, "") }));

const HEX = /(?<![\w&])#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})(?![\w-])/;
const FUNCTION = /\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\(/;
const NAMES =
  "white|black|gr[ae]y|silver|red|green|blue|yellow|orange|gold|pink|purple|brown|navy|teal|ivory";
/** A colour's name in a declaration's value, or as an attribute of a drawing. */
const NAMED = new RegExp(
  `^\\s*[\\w-]+:(?: [^"'\\n]*[ ,(]| )(?:${NAMES})[ ,);][^"'{\\n]*$|(?:fill|stroke|color)(?:=|: )"(?:${NAMES})"`,
);

const hasColour = (line: string) => [HEX, FUNCTION, NAMED].some((literal) => literal.test(line));

test.each([
  ["  color: #fff;", true],
  ["  box-shadow: 0 1px rgb(0 0 0 / 5%);", true],
  ["  border: 1px solid black;", true],
  ['<path fill="red" />', true],
  ["  color: var(--white);", false],
  ["  white-space: nowrap;", false],
  ['  red: "red triangle",', false],
])("whether %s has a colour is %s", (line, wanted) => {
  expect(hasColour(line)).toBe(wanted);
});

test("colours are written only in tokens.css and palette.ts", () => {
  const strays = files
    .filter(({ path }) => !/\b(tokens\.css|palette\.ts)$/.test(path))
    .flatMap(({ path, text }) =>
      text
        .split("\n")
        .filter(hasColour)
        .map((line) => `${path}: ${line.trim()}`),
    );
  expect(strays).toEqual([]);
});

test("every custom property that is read without a fallback is set somewhere", () => {
  const all = files.map(({ text }) => text).join("\n");
  const set = new Set(all.match(/--[\w-]+(?=:|")/g));
  expect(all.match(/(?<=var\()--[\w-]+(?=\))/g)?.filter((name) => !set.has(name))).toEqual([]);
});
