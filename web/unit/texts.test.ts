import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import type { Info } from "../src/kit/wire/engine.gen";
import { build } from "../tests/support/build";
import { Server } from "../tests/support/server";
import { Tables } from "../tests/support/tables";

type Bundle = Record<"en" | "zh" | "ja", Record<string, string>>;

const defined = vi.hoisted((): [namespace: string, texts: Bundle][] => []);

vi.mock("../src/kit/i18n/texts", () => ({
  defineTexts(namespace: string, texts: Bundle) {
    defined.push([namespace, texts]);
    return Object.assign(() => "", { find() {} });
  },
}));

/** The files under a folder of the repository whose names match. */
const sources = (folder: string, name: RegExp) =>
  readdirSync(join(import.meta.dirname, "../..", folder), { recursive: true, encoding: "utf8" })
    .filter((path) => name.test(path))
    .map((path) => join(import.meta.dirname, "../..", folder, path))
    .map((path) => ({ path, text: readFileSync(path, "utf8") }));

const server = new Server();
const tables = new Tables(server);

beforeAll(async () => {
  for (const { path, text } of sources("web/src", /\.tsx?$/))
    if (text.includes("defineTexts(")) await import(path);
  const removeBuild = build("PARLOR_BIN");
  await server.start();
  window.happyDOM.setURL(server.url);
  return async () => {
    await server.dispose();
    removeBuild();
  };
}, 300_000);

/** The keys that some language of a namespace has no text for. */
function lacking(namespace: string, keys: string[]) {
  const bundles = Object.values(new Map(defined).get(namespace) ?? [{}]) as Record<string, string>[];
  return [...new Set(keys)].filter((key) => !bundles.every((texts) => texts[key]));
}

const placeholders = (text = "") => [...new Set(text.match(/{{.*?}}/g))].sort().join();

test("every language has every text, with the same placeholders", () => {
  const namespaces = defined.map(([namespace]) => namespace);
  expect(namespaces).toContain("errors");
  expect(namespaces).toEqual([...new Set(namespaces)]);
  const faults = defined.flatMap(([namespace, { en, zh, ja }]) =>
    Object.keys(en)
      .filter((key) => !(key.endsWith("_one") && key.replace(/one$/, "other") in en))
      .filter((key) =>
        [zh, ja].some((other) => !other[key] || placeholders(other[key]) !== placeholders(en[key])),
      )
      .map((key) => `${namespace} ${key}: ${en[key]} | ${zh[key]} | ${ja[key]}`),
  );
  expect(faults).toEqual([]);
});

/** The codes of the refusals in some Go source. `all` is searched for the values of constants. */
function refusalsIn(files: { text: string }[], all: { text: string }[]) {
  const joined = (list: typeof all) => list.map(({ text }) => text).join("\n");
  const given = joined(files).matchAll(
    /(?<!func )(?:\bRefuse\(|\basRefusal\(|Refusal{Code: )(?:\w+\.)?("?\w+"?),/g,
  );
  return [...new Set([...given].map(([, name]) => name))]
    .filter((name) => name !== "code")
    .map((name) => name.match(/"(\w+)"/)?.[1] ?? joined(all).match(`\\b${name} += "(\\w+)"`)?.[1] ?? name);
}

const go = ["game", "internal"].flatMap((folder) => sources(folder, /(?<!_test)\.go$/));
const gameOf = ({ path }: { path: string }) => path.match(/internal.games.(\w+)/)?.[1];

test("every refusal outside the games has a text", () => {
  const codes = refusalsIn(
    go.filter((file) => !gameOf(file)),
    go,
  );
  expect(codes).toContain("table_full");
  expect(lacking("errors", codes)).toEqual([]);
});

for (const game of ["yixing", "outliar", "disland"]) {
  test(`every refusal of ${game} has a text`, () => {
    const codes = refusalsIn(
      go.filter((file) => gameOf(file) === game),
      go,
    );
    expect(codes).not.toEqual([]);
    expect(lacking(`${game}.refusals`, lacking("errors", codes))).toEqual([]);
  });

  test(`every option of ${game} has a text`, async () => {
    const { min_seats, max_seats } = await tables.call<Info>(`games/${game}`);
    for (let seats = min_seats; seats <= max_seats; seats++) {
      const { options } = await tables.call<Info>(`games/${game}?seats=${seats}`);
      const keys = options.flatMap(({ name, group, choices = [] }) => [
        /weapons|mutations/.test(group ?? "") ? name.replace(/.*_/, "card.") : name,
        ...(group ? [`group.${group}`] : []),
        ...choices.map((choice) => `${name}.${choice}`),
      ]);
      expect(lacking(`${game}.options`, keys)).toEqual([]);
    }
  });
}
