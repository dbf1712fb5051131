import { expect, test } from "./support";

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
