import type { Info } from "../src/wire/game.gen";
import { expect, test } from "./support";
import { type Bundle, collectTexts, sources } from "./support/texts";

let defined: [string, Bundle][];

test.beforeAll(async ({ browser }) => {
  const page = await browser.newPage();
  defined = await collectTexts(page);
  await page.close();
});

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

test("every refusal in the Go source has a text", () => {
  const go = sources("internal", /(?<!_test)\.go$/)
    .map(({ text }) => text)
    .join("\n");
  const given = go.matchAll(/(?<!func )(?:\bRefuse\(|Refusal{Code: )(?:\w+\.)?("?\w+"?),/g);
  const codes = [...new Set([...given].map(([, name]) => name))]
    .filter((name) => name !== "code")
    .map((name) => name.match(/"(\w+)"/)?.[1] ?? go.match(`\\b${name} += "(\\w+)"`)?.[1] ?? name);
  expect(codes).toContain("table_full");
  expect(lacking("errors", codes)).toEqual([]);
});

for (const game of ["yixing", "outliar", "disland"]) {
  test(`every option of ${game} has a text`, async ({ tables, baseURL: _started }) => {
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

for (const locale of ["zh", "ja", "en"]) {
  test(`in ${locale}, each Han character is drawn in its own language's font`, async ({ page }) => {
    await page.addInitScript((text) => localStorage.setItem("parlor.language.v1", text), `"${locale}"`);
    await page.goto("");
    await expect(page.getByRole("radio", { name: "日本語" })).toBeVisible();
    const languages = await page.evaluate(() =>
      [...document.querySelectorAll("body :not(noscript)")]
        .filter(({ childNodes }) => [...childNodes].some((node) => /\p{sc=Han}/u.test(node.nodeValue ?? "")))
        .filter((element) => element.checkVisibility())
        .map((element) => {
          element.setAttribute("data-han", "");
          return { text: element.textContent, japanese: element.matches(":lang(ja)") };
        }),
    );
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("DOM.enable");
    await devTools.send("CSS.enable");
    const { root } = await devTools.send("DOM.getDocument");
    const { nodeIds } = await devTools.send("DOM.querySelectorAll", {
      nodeId: root.nodeId,
      selector: "[data-han]",
    });
    expect(nodeIds.length).toBeGreaterThan(1);
    for (const [index, nodeId] of nodeIds.entries()) {
      const { fonts } = await devTools.send("CSS.getPlatformFontsForNode", { nodeId });
      const { text, japanese } = languages[index];
      const used = fonts.map(({ familyName }) => familyName).join();
      expect.soft(used, text).toMatch(japanese ? /JP|Hiragino|Yu |Meiryo/ : /SC|YaHei/);
    }
  });
}
