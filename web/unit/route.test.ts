import { expect, test } from "vitest";
import { links, route } from "../src/screens/route";

test.each([
  [links.home, { screen: "", subject: "" }],
  [`${links.table("abc")}?from=groupmessage`, { screen: "t", subject: "abc" }],
  [links.move("abc", "ticket"), { screen: "t", subject: "abc", ticket: "ticket" }],
  [links.replay("abc", 2, { step: 0, open: true }), { screen: "replay", subject: "abc", match: 2 }],
  [
    links.tool("outliar", "dealer", { phrase: "a?b/c" }),
    { screen: "tools", subject: "outliar", tool: "dealer", query: "phrase=a%3Fb%2Fc" },
  ],
])("%s leads to its screen", (link, wanted) => {
  location.hash = link;
  dispatchEvent(new Event("hashchange"));
  expect(route.value).toEqual(wanted);
});

test("a replay's link keeps seat 0, and leaves out what is off", () => {
  expect(links.replay("abc", 1, { seat: 0, open: false, deal: undefined })).toBe("#/replay/abc/1?seat=0");
});
