import { expect, test } from "vitest";
import { linkTo, readLink } from "../src/games/outliar/aids/link";
import { readQuery } from "../src/games/yixing/tools/address";
import { links, route, routeOf } from "../src/kit/links/route";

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

const ID = "abcdefghijklmnopqrstuvwx27";
const LINKS = [
  links.table(ID),
  links.move(ID, "0123456789abcdef0123456789abcdef"),
  links.replay(ID),
  links.replay(ID, 2),
  links.history,
  links.start("yixing"),
  links.rules("outliar"),
  links.tool("yixing", "sheet"),
];
const TAILS = [
  "。",
  "，快来",
  "快来",
  ".",
  ")",
  ").",
  "!",
  "&shareTo=weixin",
  "?from=singlemessage",
  "/",
  " see you",
  "-",
  "#wechat_redirect",
];

/** As a browser holds it, with all that is not ASCII escaped. */
const opened = (link: string) => new URL(link, "http://parlor.example").hash;

test.each(LINKS)("%s leads to the same place, whatever follows it", (link) => {
  const { query: _, ...place } = routeOf(link);
  for (const tail of TAILS) expect(routeOf(opened(link + tail)), tail).toMatchObject(place);
  expect(routeOf(`#${encodeURIComponent(link.slice(1))}`)).toMatchObject(place);
});

test("a word straight after a table's id is no part of it", () => {
  expect(routeOf(`#/t/${ID.toUpperCase()}come`).subject).toBe(ID);
});

test.each(TAILS)("the last value of a tool's link is read before %s", (tail) => {
  const query = (link: string) => new URLSearchParams(routeOf(opened(link + tail)).query);
  const room = { phrase: "你好。", players: 5 };
  expect(readLink(query(linkTo(room)))).toEqual({ room });
  const { sum, unread } = readQuery(
    query(links.tool("yixing", "calculator", { hand: "11m", streak: "2" })),
    [],
  );
  expect([sum.streak, unread]).toEqual([2, []]);
});
